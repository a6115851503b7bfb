/* One fish at any size: as a shape when it is large, and as a sprite or letters when it is small.
 */
#ifndef SWERVE_GAMES_FISH_FIGURE_H
#define SWERVE_GAMES_FISH_FIGURE_H

#include "games/fish/pond.h"
#include "games/fish/species.h"

/* Draws `fish` in the camera's units, within FISH_REACH radii of its centre or a few dots. */
void fish_draw_figure(Canvas *canvas, const Fish *fish, const Species *species);

/* The same, belly up. */
void fish_draw_victim(Canvas *canvas, const Fish *fish, const Species *species);

#endif
