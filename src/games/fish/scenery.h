/* The surface of the pond, its bed and its weeds. They stand still, and so cost no bytes. */
#ifndef SWERVE_GAMES_FISH_SCENERY_H
#define SWERVE_GAMES_FISH_SCENERY_H

#include "gfx/canvas.h"

/* Draws on the plane. `zoom` is 1 at first, and falls as the view pulls back. */
void fish_draw_scenery(Canvas *canvas, double zoom);

#endif
