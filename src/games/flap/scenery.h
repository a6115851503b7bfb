/* What flap is played in front of. Each layer scrolls at its own speed and wraps without a seam.
 * `ground` is the y of the ground's surface, and `distance` is how far the bird has flown. */
#ifndef SWERVE_GAMES_FLAP_SCENERY_H
#define SWERVE_GAMES_FLAP_SCENERY_H

#include "gfx/canvas.h"

/* `x` moved to the nearest dot, so that both sides of a moving shape step on the same frame. */
double flap_snap(const Canvas *canvas, double x);

/* The sky and the skyline. */
void flap_draw_backdrop(Canvas *canvas, double ground, double distance);

void flap_draw_ground(Canvas *canvas, double ground, double distance);

#endif
