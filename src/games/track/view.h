/* How track looks: the chain, the arrow and its aim, under a camera that follows them. */
#ifndef SWERVE_GAMES_TRACK_VIEW_H
#define SWERVE_GAMES_TRACK_VIEW_H

#include "games/game.h"

/* These are the hooks of the same names in Game. */
void track_draw(const Scene *scene, Canvas *canvas);
void track_picture(Canvas *canvas);

#endif
