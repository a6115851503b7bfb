/* One fish at any size: a shape when it is large, and a sprite or letters when it is small. */
#ifndef SWERVE_GAMES_FISH_VIEW_FIGURE_H
#define SWERVE_GAMES_FISH_VIEW_FIGURE_H

#include "games/fish/pond.h"
#include "games/fish/view/species.h"

/* Draws `fish` in the camera's units, within FISH_REACH radii of its centre or a few dots. A dead
 * one floats belly up. */
void fish_draw_figure(Canvas *canvas, const Fish *fish, const Species *species, bool is_dead);

#endif
