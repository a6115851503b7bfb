/* The water, floor and plants behind the play. Each rank has its own, deeper than the last. */
#ifndef SWERVE_GAMES_FISH_VIEW_SEA_H
#define SWERVE_GAMES_FISH_VIEW_SEA_H

#include "gfx/canvas.h"

/* Fills the picture with the sea of `rank`, which is under FISH_RANKS. Nothing in it moves. It may
 * change the camera. */
void sea_draw(Canvas *canvas, int rank);

/* Where that is, such as "on the reef". */
const char *sea_place(int rank);

#endif
