#include "gfx/viewport.h"

#include "core/scalar.h"

#define WORTHWHILE_GAIN 1.25

/* The cells needed for `dots`, forgiving the rounding in a scale that was made to fit. */
static int cells_for(double dots, int dots_per_cell)
{
    return (int)real_ceil(dots / dots_per_cell - 1e-6);
}

/* In the widths of a dot. */
static Vector room_size(const Look *look, Area room)
{
    return (Vector){int_max(room.width, 1) * CELL_DOTS_ACROSS,
                    int_max(room.height, 1) * CELL_DOTS_DOWN * (1 + look->dot_stretch)};
}

Viewport viewport_fit_shape(const Look *look, Area room, Vector size)
{
    const Vector most = room_size(look, room);
    const double across = real_min(most.x / size.x, most.y / size.y);
    const Vector scale = {across, across / (1 + look->dot_stretch)};
    const int width = cells_for(size.x * scale.x, CELL_DOTS_ACROSS);
    const int height = cells_for(size.y * scale.y, CELL_DOTS_DOWN);
    const Area area = {room.column + (room.width - width) / 2,
                       room.row + (room.height - height) / 2, width, height};
    return (Viewport){area, scale, {0, 0, size.x, size.y}, false};
}

Viewport viewport_fit(const Look *look, Area room)
{
    return viewport_fit_shape(look, room, (Vector){PLANE_WIDTH, PLANE_HEIGHT});
}

static Viewport turned(const Look *look, Area room)
{
    Viewport viewport = viewport_fit_shape(look, room, (Vector){PLANE_HEIGHT, PLANE_WIDTH});
    viewport.view = PLANE_BOX;
    viewport.is_turned = true;
    return viewport;
}

/* It is never wider than the plane, nor narrower than the plane is tall. */
static Viewport reshaped(const Look *look, Area room)
{
    const double plane_area = PLANE_WIDTH * PLANE_HEIGHT;
    const Vector most = room_size(look, room);
    const double width = real_clamp(sqrt(plane_area * most.x / most.y), PLANE_HEIGHT, PLANE_WIDTH);
    Viewport viewport = viewport_fit_shape(look, room, (Vector){width, plane_area / width});
    const Vector cell = viewport_cell_size(viewport);
    viewport.view.x = cell.x * real_round((PLANE_WIDTH - viewport.view.width) / 2 / cell.x);
    viewport.view.y = cell.y * real_round((PLANE_HEIGHT - viewport.view.height) / 2 / cell.y);
    return viewport;
}

Viewport viewport_fill(const Look *look, Area room, Fitting fitting)
{
    const Viewport upright = viewport_fit(look, room);
    if (fitting == FITTING_UPRIGHT) {
        return upright;
    }
    const Viewport other = fitting == FITTING_TURN ? turned(look, room) : reshaped(look, room);
    return other.scale.x >= WORTHWHILE_GAIN * upright.scale.x ? other : upright;
}

Vector viewport_from_dots(const Viewport *viewport, Vector dots)
{
    const Vector scale = viewport->scale;
    if (viewport->is_turned) {
        return (Vector){(viewport->area.height * CELL_DOTS_DOWN - dots.y) / scale.y,
                        dots.x / scale.x};
    }
    return (Vector){viewport->view.x + dots.x / scale.x, viewport->view.y + dots.y / scale.y};
}

Vector viewport_point(Viewport viewport, int column, int row)
{
    return viewport_from_dots(&viewport,
                              (Vector){(column - viewport.area.column + 0.5) * CELL_DOTS_ACROSS,
                                       (row - viewport.area.row + 0.5) * CELL_DOTS_DOWN});
}

Vector viewport_cell_size(Viewport viewport)
{
    const Vector cell = {CELL_DOTS_ACROSS / viewport.scale.x, CELL_DOTS_DOWN / viewport.scale.y};
    return viewport.is_turned ? (Vector){cell.y, cell.x} : cell;
}
