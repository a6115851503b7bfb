/* How the snake, its food and its garden look. */
#ifndef SWERVE_GAMES_SNAKE_VIEW_H
#define SWERVE_GAMES_SNAKE_VIEW_H

#include "games/game.h"

/* As in the Game table. */
void snake_show(const Scene *scene, Canvas *canvas, Caption *caption);
void snake_picture(Canvas *canvas);

#endif
