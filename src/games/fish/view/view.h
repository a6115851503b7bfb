/* How the pond and all that is in it look. */
#ifndef SWERVE_GAMES_FISH_VIEW_VIEW_H
#define SWERVE_GAMES_FISH_VIEW_VIEW_H

#include "games/game.h"

/* As in the Game table. */
void fish_draw(const Scene *scene, Canvas *canvas);
void fish_picture(Canvas *canvas);

#endif
