/* What the menu leads to besides the games: when each link is offered, its words, and its screen.
 */
#ifndef SWERVE_UI_SCREENS_MENU_LINKS_H
#define SWERVE_UI_SCREENS_MENU_LINKS_H

#include "ui/screen.h"
#include "ui/widgets/text_field.h"

enum {
    MENU_LINK_COUNT = 13,
    MENU_UPPER_LINKS = 5, /* the first go above the games, and the rest below */
    MENU_DAILY_LINK = 0,
    MENU_CONTINUE_LINK = 1,
    MENU_LABEL_SIZE = 256,
};

/* What the links depend on. */
typedef struct {
    Services *services;
    int game; /* the chosen one, in the registry */
    UnfinishedList unfinished;
    TextField typed; /* lately, in case it is a share code pasted as plain keys */
} MenuState;

typedef struct {
    const char *name;
    const char *about; /* at most 39 cells */
    Screen *(*open)(const MenuState *menu);
    bool (*is_offered)(const MenuState *menu);                            /* NULL if it always is */
    void (*write_label)(const MenuState *menu, int columns, char *label); /* NULL for its name */
} MenuLink;

extern const MenuLink MENU_LINKS[MENU_LINK_COUNT];

/* The prompt for a code, which begins with what has been typed. */
Screen *menu_open_code(const MenuState *menu);

#endif
