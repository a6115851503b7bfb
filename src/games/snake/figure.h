/* The parts of a snake at any size: as shapes when large, and as sprites or letters when small. */
#ifndef SWERVE_GAMES_SNAKE_FIGURE_H
#define SWERVE_GAMES_SNAKE_FIGURE_H

#include "games/snake/board.h"
#include "gfx/canvas.h"

typedef struct {
    Vector at;
    Way way;
    double radius;
    double gape; /* from 0, shut, to 1 */
    bool shows_tongue;
    bool is_dead;
} SnakeHead;

/* One cross-section of the body. Draw them close together, from the tail forward. */
void snake_draw_slice(Canvas *canvas, Vector at, double radius, bool is_banded);

void snake_draw_head(Canvas *canvas, SnakeHead head);

#endif
