/* Somewhere for a test to draw a game, with no terminal. */
#ifndef SWERVE_SUPPORT_OFFSCREEN_H
#define SWERVE_SUPPORT_OFFSCREEN_H

#include "games/game.h"

typedef struct {
    Grid grid;
    Canvas *canvas;
    Fitting fitting;
} Offscreen;

/* A grid whose every cell is room for the plane. It looks its best, on a dark background; set
 * `grid.look` for anything else. */
Offscreen offscreen_create(int columns, int rows);
void offscreen_destroy(Offscreen *offscreen);

/* One of all the looks that glyph set, theme, colours, cutback and motion make; they repeat from
 * OFFSCREEN_LOOKS on. */
Look offscreen_look(int number);
enum {
    OFFSCREEN_LOOKS = 3 * 3 * 2 * 2 * (CUTBACK_COLOURS + 1) * 2
};

/* A terminal of any size that offers every finish. */
#define OFFSCREEN_DISPLAY \
    ((Display){           \
        .colours = 256, .has_unicode = true, .mosaic = MOSAIC_WEDGES, .images = IMAGES_PREFERRED})

/* Clears the grid and returns an empty canvas, for offscreen_finish to write to it. */
Canvas *offscreen_begin(Offscreen *offscreen);
void offscreen_finish(const Offscreen *offscreen);

/* Does both, around drawing `state`. Nothing here allocates. */
void offscreen_draw(Offscreen *offscreen, const Mode *mode, const void *state);

/* The caption of a scene, whose picture is thrown away. */
Caption offscreen_caption(const Mode *mode, const Scene *scene);

/* How many cells of `area` show anything. */
int offscreen_marked_cells(const Offscreen *offscreen, Area area);

/* Whether `area` on one grid is just like the area `shift` columns to its right on another. */
bool offscreen_matches(const Offscreen *offscreen, Area area, const Offscreen *other, int shift);

#endif
