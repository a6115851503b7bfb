/* Somewhere for a test to draw a game, with no terminal. */
#ifndef SWERVE_SUPPORT_EASEL_H
#define SWERVE_SUPPORT_EASEL_H

#include "games/game.h"

typedef struct {
    Grid grid;
    Canvas *canvas;
} Easel;

/* An easel whose every cell is room for the plane. It looks its best, on a dark background; set
 * `grid.look` for anything else. */
Easel easel_create(int columns, int rows);
void easel_destroy(Easel *easel);

/* One of all the looks that glyph set, theme, colours, thrift and motion make; they repeat from
 * EASEL_LOOKS on. */
Look easel_look(int number);
enum {
    EASEL_LOOKS = 3 * 3 * 2 * 2 * 4 * 2
};

/* Clears the grid and returns an empty canvas, for easel_finish to write to it. */
Canvas *easel_begin(Easel *easel);
void easel_finish(const Easel *easel);

/* Does both, around drawing `state`. Nothing here allocates. */
void easel_draw(Easel *easel, const Game *game, const void *state);

/* How many cells of `area` show anything. */
int easel_marked_cells(const Easel *easel, Area area);

/* Whether `area` on one easel is just like the area `shift` columns to its right on another. */
bool easel_matches(const Easel *easel, Area area, const Easel *other, int shift);

#endif
