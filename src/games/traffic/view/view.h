/* Draws the traffic game. */
#ifndef SWERVE_GAMES_TRAFFIC_VIEW_VIEW_H
#define SWERVE_GAMES_TRAFFIC_VIEW_VIEW_H

#include "games/game.h"

/* As in the Game table. */
void traffic_draw(const Scene *scene, Canvas *canvas);
void traffic_picture(Canvas *canvas);

#endif
