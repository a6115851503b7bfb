/* What the menu leads to besides the games: when each link is offered, its words, and its screen.
 */
#ifndef SWERVE_UI_SCREENS_MENU_MENU_LINKS_H
#define SWERVE_UI_SCREENS_MENU_MENU_LINKS_H

#include "ui/screen.h"

enum {
    MENU_LINK_COUNT = 13,
    MENU_CONTINUE_LINK = 0,
    MENU_OTHERS_LINK = 1,
    MENU_NAMES_MAX = 8,
    MENU_LABEL_SIZE = 256,
};

typedef enum {
    MENU_ROW_UPPER, /* what there is only now and then */
    MENU_ROW_GAMES,
    MENU_ROW_LOWER,
    MENU_ROW_COUNT,
    MENU_ROW_TOGETHER = MENU_ROW_COUNT, /* in the list that Together opens */
} MenuRow;

/* What the links depend on. */
typedef struct {
    Services *services;
    int game; /* the chosen one, in the registry */
    UnfinishedList unfinished;
} MenuState;

typedef struct {
    MenuRow row;
    const char *name;
    const char *about; /* at most 39 cells */
    Screen *(*open)(const MenuState *menu);
    bool (*is_offered)(const MenuState *menu);                            /* NULL if it always is */
    void (*write_label)(const MenuState *menu, int columns, char *label); /* NULL for its name */
} MenuLink;

extern const MenuLink MENU_LINKS[MENU_LINK_COUNT];

/* The line that says who is here, and the cell of it at which each one's part ends. */
typedef struct {
    char text[MENU_LABEL_SIZE];
    int count;
    VisitorId ids[MENU_NAMES_MAX];
    int ends[MENU_NAMES_MAX];
} OthersLine;

OthersLine menu_others_line(const MenuState *menu, int columns);

/* Whether the link at that index is in `row` just now. */
bool menu_link_is_in(const MenuState *menu, int link, MenuRow row);

#endif
