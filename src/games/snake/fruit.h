/* How fruit looks, at any size. */
#ifndef SWERVE_GAMES_SNAKE_FRUIT_H
#define SWERVE_GAMES_SNAKE_FRUIT_H

#include "gfx/canvas.h"

/* Fruit that is worth one. Any `flavour` from 0 gives a colour. */
void fruit_draw_apple(Canvas *canvas, Vector at, double radius, int flavour);

/* Fruit that bears its `worth`, from 1 to 9, and browns as that falls. */
void fruit_draw_plum(Canvas *canvas, Vector at, double radius, int worth);

#endif
