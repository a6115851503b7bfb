/* The lanes that the snake runs in: a board of tiles, centred on the plane inside a wall. */
#ifndef SWERVE_GAMES_SNAKE_BOARD_H
#define SWERVE_GAMES_SNAKE_BOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "core/vector.h"

enum {
    BOARD_COLUMNS = 25,
    BOARD_ROWS = 13,
    BOARD_TILES = BOARD_COLUMNS * BOARD_ROWS,
};

/* In units. Both are even, so at 80x24 the edges of a body fall on those of half blocks. */
#define BOARD_PITCH 6.0  /* from one tile's centre to the next */
#define BOARD_MARGIN 8.0 /* from the plane's edge to the nearest centres */

/* Tiles are numbered in reading order, from 0. */
typedef int16_t Tile;
enum {
    TILE_NONE = -1
};

/* Clockwise. Replays hold these values. */
typedef enum {
    WAY_EAST,
    WAY_SOUTH,
    WAY_WEST,
    WAY_NORTH,
    WAY_COUNT,
} Way;

Tile tile_at(int column, int row);
Vector tile_centre(Tile tile);

static inline int tile_column(Tile tile)
{
    return tile % BOARD_COLUMNS;
}

static inline int tile_row(Tile tile)
{
    return tile / BOARD_COLUMNS;
}

/* Where a column and a row cross, on the board or off it. */
Vector board_point(int column, int row);

/* The neighbour of `tile`, or TILE_NONE at the edge. */
Tile tile_beside(Tile tile, Way way);

/* The unit vector of `way`. */
Vector way_vector(Way way);

/* The way along the longer axis of `v`. */
Way way_of(Vector v);

/* Whether `a` and `b` are at right angles. */
bool way_is_across(Way a, Way b);

#endif
