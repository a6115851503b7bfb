#include "gfx/canvas.h"

#include "core/scalar.h"

/* The cells needed for `dots`, forgiving the rounding in a scale that was made to fit. */
static int cells_for(double dots, int dots_per_cell)
{
    return (int)real_ceil(dots / dots_per_cell - 1e-6);
}

Viewport viewport_fit_shape(Area room, Vector size)
{
    const double scale = real_min(int_max(room.width, 1) * CELL_DOTS_ACROSS / size.x,
                                  int_max(room.height, 1) * CELL_DOTS_DOWN / size.y);
    const int width = cells_for(size.x * scale, CELL_DOTS_ACROSS);
    const int height = cells_for(size.y * scale, CELL_DOTS_DOWN);
    const Area area = {room.column + (room.width - width) / 2,
                       room.row + (room.height - height) / 2, width, height};
    return (Viewport){area, scale};
}

Viewport viewport_fit(Area room)
{
    return viewport_fit_shape(room, (Vector){PLANE_WIDTH, PLANE_HEIGHT});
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
