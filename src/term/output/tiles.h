/* Shows a frame's artwork as images under the text, by kitty's graphics protocol. The screen is
 * divided into tiles, each an image that is sent again only when it has changed. */
#ifndef SWERVE_TERM_OUTPUT_TILES_H
#define SWERVE_TERM_OUTPUT_TILES_H

#include "base/buffer.h"
#include "gfx/pixels.h"

/* Removes every image. */
#define TILES_REMOVAL "\033_Ga=d,d=A,q=2\033\\"

/* Ends an image that a signal or a crash may have cut short. */
#define TILES_BREAK "\033\\"

typedef struct Tiles Tiles;

/* For a screen that has no image on it. `cell` is zero if its size is not known. */
Tiles *tiles_create(int columns, int rows, CellSize cell);
void tiles_destroy(Tiles *tiles);

/* Adds to `pending` what brings the images up to date with `grid`, which is of that size. That may
 * move the cursor. */
void tiles_draw(Tiles *tiles, const Grid *grid, Buffer *pending);

#endif
