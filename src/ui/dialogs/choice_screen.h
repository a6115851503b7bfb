/* A list to choose from, over another screen, which gets the choice as a click on its item. */
#ifndef SWERVE_UI_DIALOGS_CHOICE_SCREEN_H
#define SWERVE_UI_DIALOGS_CHOICE_SCREEN_H

#include "ui/screen.h"

enum {
    CHOICES_MAX = 24
};

typedef struct {
    char label[40];
    const char *note; /* beside the label; it must outlive the screen */
    int item;
} Choice;

typedef struct {
    const char *title;
    char question[120]; /* may be empty */
    Choice items[CHOICES_MAX];
    int count;
    Keycode shortcut; /* a key of the screen below that works here too, or 0 */
    int shortcut_item;
} Choices;

void choices_add(Choices *choices, const char *label, const char *note, int item);

/* Closing it without choosing tells the screen below nothing. */
Screen *choice_screen_create(const Choices *choices);

/* The same for a question with two answers, of which the first has the focus. */
Screen *choice_screen_ask(const char *title, const char *question, const char *first, int if_first,
                          const char *second, int if_second);

#endif
