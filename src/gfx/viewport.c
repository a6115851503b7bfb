#include "gfx/viewport.h"

#include "core/scalar.h"

/* The cells needed for `dots`, forgiving the rounding in a scale that was made to fit. */
static int cells_for(double dots, int dots_per_cell)
{
    return (int)ceil(dots / dots_per_cell - 1e-6);
}

Viewport viewport_fit(Area room)
{
    const double scale = real_min(int_max(room.width, 1) * CELL_DOTS_ACROSS / PLANE_WIDTH,
                                  int_max(room.height, 1) * CELL_DOTS_DOWN / PLANE_HEIGHT);
    const int width = cells_for(PLANE_WIDTH * scale, CELL_DOTS_ACROSS);
    const int height = cells_for(PLANE_HEIGHT * scale, CELL_DOTS_DOWN);
    const Area area = {room.column + (room.width - width) / 2,
                       room.row + (room.height - height) / 2, width, height};
    return (Viewport){area, scale};
}

Vector viewport_point(Viewport viewport, int column, int row)
{
    const Vector cell = viewport_cell_size(viewport);
    return (Vector){(column - viewport.area.column + 0.5) * cell.x,
                    (row - viewport.area.row + 0.5) * cell.y};
}

Vector viewport_cell_size(Viewport viewport)
{
    return (Vector){CELL_DOTS_ACROSS / viewport.scale, CELL_DOTS_DOWN / viewport.scale};
}
