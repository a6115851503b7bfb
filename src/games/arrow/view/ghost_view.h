/* Shows the flights that the player is racing, by name. Draw them before the lines and the things,
 * which then cover whatever of a name is in their way. */
#ifndef SWERVE_GAMES_ARROW_VIEW_GHOST_VIEW_H
#define SWERVE_GAMES_ARROW_VIEW_GHOST_VIEW_H

#include "games/game.h"

/* Names a scene's ghosts, in the clear place that is nearest to the start. */
void ghost_draw_waiting(const Scene *scene, Canvas *canvas);

/* Draws each where it is in its flight, with its name beside it. */
void ghost_draw_flying(const Scene *scene, Canvas *canvas);

#endif
