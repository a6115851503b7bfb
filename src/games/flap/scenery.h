/* What flap is played in front of. Each layer scrolls at its own speed and wraps without a seam.
 * `ground` is the y of the ground's surface, and `distance` is how far the bird has flown. */
#ifndef SWERVE_GAMES_FLAP_SCENERY_H
#define SWERVE_GAMES_FLAP_SCENERY_H

#include "gfx/canvas.h"

/* `length` rounded to a multiple of `dots` dots. A shape that is placed so keeps its outline as it
 * moves, and changes fewer cells. */
double flap_snap(const Canvas *canvas, double length, int dots);

/* The sky and the skyline. */
void flap_draw_backdrop(Canvas *canvas, double ground, double distance);

void flap_draw_ground(Canvas *canvas, double ground, double distance);

#endif
