/* Rows that may be too many to show at once: which of them are in view, and which has the focus. */
#ifndef SWERVE_UI_WIDGETS_LIST_H
#define SWERVE_UI_WIDGETS_LIST_H

#include "ui/screen.h"

/* Start from a count, with the rest zeroed. */
typedef struct {
    int count;
    int focus;
    int first; /* in view */
    int shown; /* how many were in view when it was last laid out */
} List;

/* 1 for Page Down or a click on a ▼, -1 for their opposites, and otherwise 0. */
int list_page_turn(const Message *message);

/* 1 for the wheel, or a swipe, towards the end; -1 for towards the start; and otherwise 0. */
int list_wheel_turn(const Message *message);

/* Moves the focus for Up, Down and Tab, round the ends. Scrolls for the wheel and for pages. */
void list_move(List *list, const Message *message);

/* Whether `message` chooses a row: by a click, which moves the focus there, or by a key. */
bool list_choose(List *list, const Message *message);

/* For rows that are only read, so that Up and Down scroll too. Returns whether `message` was a
 * way of scrolling a list that needs it. */
bool list_scroll(List *list, const Message *message);

/* Scrolls so that the focus is among `shown` rows. Returns the index after the last of them. */
int list_fit(List *list, int shown);

/* Puts a ▲ and a ▼, which can be clicked, after the first and the last row of `area` if there is
 * more to see that way. */
void list_mark_more(const List *list, Frame *frame, Area area);

/* Does both, for a list that has a row of `area` for each of its own. */
int list_lay_out(List *list, Frame *frame, Area area);

#endif
