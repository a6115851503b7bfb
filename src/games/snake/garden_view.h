/* How the garden looks. */
#ifndef SWERVE_GAMES_SNAKE_GARDEN_VIEW_H
#define SWERVE_GAMES_SNAKE_GARDEN_VIEW_H

#include "games/snake/garden.h"
#include "gfx/canvas.h"

/* The three layers, between which go the fruit and then the snake. `steps` is the snake's count. */
void garden_draw_lawn(const Garden *garden, Canvas *canvas);
void garden_draw_walls(const Garden *garden, int steps, Canvas *canvas);
void garden_draw_portals_and_wasps(const Garden *garden, double steps, Canvas *canvas);

#endif
