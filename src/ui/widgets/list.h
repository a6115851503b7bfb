/* The focus in a list of rows that may be too long to show at once. */
#ifndef SWERVE_UI_WIDGETS_LIST_H
#define SWERVE_UI_WIDGETS_LIST_H

#include "ui/screen.h"

typedef struct {
    int count;
    int focus;
    int first; /* shown */
} List;

/* Follows Up, Down, Tab and the wheel. */
void list_move(List *list, const Message *message);

/* Scrolls so that the focus is in view, and marks the right edge of `area` where there is more to
 * see; those marks can be clicked. Returns the index after the last row to draw. */
int list_lay_out(List *list, Frame *frame, Area area);

#endif
