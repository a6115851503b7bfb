#include "games/snake/board.h"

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
