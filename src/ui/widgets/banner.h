/* Scores and stars, four rows tall. The text holds digits, '*' for a star won and '.' for one
 * missed. */
#ifndef SWERVE_UI_WIDGETS_BANNER_H
#define SWERVE_UI_WIDGETS_BANNER_H

#include "gfx/grid.h"

enum {
    BANNER_ROWS = 4
};

/* In cells. */
int banner_width(const char *text);

void banner_draw(Grid *grid, int column, int row, const char *text);

/* The same in the middle of the first row of `area`, for a screen with no room. */
void banner_draw_small(Grid *grid, Area area, const char *text);

#endif
