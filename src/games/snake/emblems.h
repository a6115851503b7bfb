/* The emblem of each of snake's modes. Each is a Mode's `picture`. */
#ifndef SWERVE_GAMES_SNAKE_EMBLEMS_H
#define SWERVE_GAMES_SNAKE_EMBLEMS_H

#include "gfx/canvas.h"

void snake_picture(Canvas *canvas);
void maze_picture(Canvas *canvas);
void arena_picture(Canvas *canvas);

#endif
