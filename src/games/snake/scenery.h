/* How a garden looks: its floor, what grows or lies there, and its walls. The maze has a new look
 * every few boards. */
#ifndef SWERVE_GAMES_SNAKE_SCENERY_H
#define SWERVE_GAMES_SNAKE_SCENERY_H

#include "gfx/canvas.h"

typedef struct {
    Role floor;
    Role litter;    /* the marks on the floor */
    Glyph ornament; /* the larger of those; nothing that is in play looks like it */
    Role wall;
    Role stone; /* set into the wall, at every other tile */
} GardenScenery;

/* That of the maze's board numbered `board`, from 0. Classic has the first. */
const GardenScenery *garden_scenery(int board);

void garden_draw_floor(Canvas *canvas, const GardenScenery *scenery);

#endif
