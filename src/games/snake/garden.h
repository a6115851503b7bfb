/* The lanes that the snake runs in: a board of tiles, centred on the plane inside a wall, and what
 * stands on it: walls, gaps in its edge, portals, gates and wasps. Gates and wasps keep time by the
 * snake's steps, so a way that is safe is safe at any speed. */
#ifndef SWERVE_GAMES_SNAKE_GARDEN_H
#define SWERVE_GAMES_SNAKE_GARDEN_H

#include <stdbool.h>
#include <stdint.h>

#include "core/collide.h"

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

enum {
    GARDEN_PORTALS_MAX = 3, /* pairs */
    GARDEN_WASPS_MAX = 6,
};

typedef enum {
    PLOT_LAWN,
    PLOT_TRACK, /* lawn that a wasp flies over */
    PLOT_WALL,
    PLOT_GATE,      /* open at first */
    PLOT_LATE_GATE, /* shut at first */
    PLOT_PORTAL,
} Plot;

/* A zeroed one is bare, and walled all round. */
typedef struct {
    uint8_t plots[BOARD_TILES]; /* each a Plot */
    bool row_wraps[BOARD_ROWS];
    bool column_wraps[BOARD_COLUMNS];
    Tile portals[GARDEN_PORTALS_MAX][2];
    int portal_count;
    Segment tracks[GARDEN_WASPS_MAX]; /* a wasp flies to and fro along each */
    int wasp_count;
} Garden;

typedef struct {
    Vector at;
    Way way;
} Wasp;

/* Where a step leads, round an edge or through a portal; TILE_NONE if into a wall. */
Tile garden_next(const Garden *garden, Tile tile, Way way);

/* The way of the step from `from` to `to`, which must be one step apart. */
Way garden_way_between(const Garden *garden, Tile from, Tile to);

/* This takes in the edge too, which lies one column or row outside the board. */
bool garden_has_wall(const Garden *garden, int column, int row);

bool garden_has_gate(const Garden *garden, Tile tile);

/* How many more steps may enter `tile` once `steps` are taken: 0 if it is a gate that is shut. */
int garden_open_steps(const Garden *garden, Tile tile, int steps);

Wasp garden_wasp(const Garden *garden, int index, double steps);

/* Whether a wasp is near enough to sting a head at `point`. */
bool garden_stings(const Garden *garden, Vector point, double steps);

#endif
