/* Lays a screen out from top to bottom, so that no screen has to count rows. */
#ifndef SWERVE_UI_WIDGETS_STACK_H
#define SWERVE_UI_WIDGETS_STACK_H

#include "gfx/grid.h"

/* One part of a screen. */
typedef struct {
    int rows;  /* that it would like; with 0 it is left out */
    int least; /* that it can do with, when rows are short; 0 if it needs them all */
    int width; /* that it would like, in the middle; 0 for all that there is */

    /* When rows are short, the band with the highest number shrinks first. Any above 0 is then left
     * out altogether, before one with a lower number has to shrink. */
    int sacrifice;
    int margin; /* rows that must stay free for it to be shown */

    Area area; /* the answer; its height is 0 if it is left out */
} Band;

/* Places `count` bands in the middle of `room`, with up to `gap` rows between them. */
void stack_lay_out(Area room, Band *bands, int count, int gap);

/* `area` without `columns` on each side and `rows` above and below. */
Area area_inset(Area area, int columns, int rows);

#endif
