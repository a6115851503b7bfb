#include "games/snake/garden.h"

#include <limits.h>

#include "core/scalar.h"

/* In units. */
#define WASP_STRIDE (BOARD_PITCH / 2) /* flown in a step of the snake's */
#define STING_RANGE 4.0               /* which spares the next lane */

/* In steps. */
enum {
    GATE_CYCLE = 36,
    GATE_OPEN = 22,
};

Tile tile_at(int column, int row)
{
    if (column < 0 || column >= BOARD_COLUMNS || row < 0 || row >= BOARD_ROWS) {
        return TILE_NONE;
    }
    return (Tile)(row * BOARD_COLUMNS + column);
}

Vector board_point(int column, int row)
{
    return (Vector){BOARD_MARGIN + column * BOARD_PITCH, BOARD_MARGIN + row * BOARD_PITCH};
}

Vector tile_centre(Tile tile)
{
    return board_point(tile_column(tile), tile_row(tile));
}

Tile tile_beside(Tile tile, Way way)
{
    const Vector step = way_vector(way);
    return tile_at(tile_column(tile) + (int)step.x, tile_row(tile) + (int)step.y);
}

Vector way_vector(Way way)
{
    static const Vector vectors[WAY_COUNT] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return vectors[way];
}

Way way_of(Vector v)
{
    if (fabs(v.x) >= fabs(v.y)) {
        return v.x >= 0 ? WAY_EAST : WAY_WEST;
    }
    return v.y > 0 ? WAY_SOUTH : WAY_NORTH;
}

bool way_is_across(Way a, Way b)
{
    return a % 2 != b % 2;
}

static Tile tile_round_edge(const Garden *garden, Tile tile, Way way)
{
    const int column = tile_column(tile);
    const int row = tile_row(tile);
    const Vector step = way_vector(way);
    if (!(step.x != 0 ? garden->row_wraps[row] : garden->column_wraps[column])) {
        return TILE_NONE;
    }
    return tile_at(int_wrap(column + (int)step.x, BOARD_COLUMNS),
                   int_wrap(row + (int)step.y, BOARD_ROWS));
}

Tile garden_next(const Garden *garden, Tile tile, Way way)
{
    Tile next = tile_beside(tile, way);
    if (next == TILE_NONE) {
        next = tile_round_edge(garden, tile, way);
    }
    for (int i = 0; i < garden->portal_count; i++) {
        const Tile *const ends = garden->portals[i];
        if (next == ends[0] || next == ends[1]) {
            next = tile_beside(ends[next == ends[0]], way);
            break;
        }
    }
    if (next == TILE_NONE || garden->plots[next] == PLOT_WALL) {
        return TILE_NONE;
    }
    return next;
}

Way garden_way_between(const Garden *garden, Tile from, Tile to)
{
    Way way = WAY_EAST;
    while (way < WAY_NORTH && garden_next(garden, from, way) != to) {
        way++;
    }
    return way;
}

bool garden_has_wall(const Garden *garden, int column, int row)
{
    const bool is_within_columns = column >= 0 && column < BOARD_COLUMNS;
    const bool is_within_rows = row >= 0 && row < BOARD_ROWS;
    if (is_within_columns && is_within_rows) {
        return garden->plots[tile_at(column, row)] == PLOT_WALL;
    }
    return !(is_within_rows && garden->row_wraps[row]) &&
           !(is_within_columns && garden->column_wraps[column]);
}

bool garden_has_gate(const Garden *garden, Tile tile)
{
    return garden->plots[tile] == PLOT_GATE || garden->plots[tile] == PLOT_LATE_GATE;
}

int garden_open_steps(const Garden *garden, Tile tile, int steps)
{
    if (!garden_has_gate(garden, tile)) {
        return INT_MAX;
    }
    const int lead = garden->plots[tile] == PLOT_LATE_GATE ? GATE_OPEN : 0;
    return int_max(GATE_OPEN - (steps + lead) % GATE_CYCLE, 0);
}

Wasp garden_wasp(const Garden *garden, int index, double steps)
{
    const Segment track = garden->tracks[index];
    const Vector span = vector_subtract(track.to, track.from);
    const double share = real_wrap(steps * WASP_STRIDE / vector_length(span), 2);
    return (Wasp){vector_advance(track.from, span, 1 - fabs(1 - share)),
                  way_of(vector_scale(span, share < 1 ? 1 : -1))};
}

bool garden_stings(const Garden *garden, Vector point, double steps)
{
    for (int i = 0; i < garden->wasp_count; i++) {
        if (vector_distance(garden_wasp(garden, i, steps).at, point) < STING_RANGE) {
            return true;
        }
    }
    return false;
}
