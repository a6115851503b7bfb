#include "games/snake/arena/arena.h"

#include "core/scalar.h"

#define STANDARD_ZOOM 0.8 /* at one dot to a unit of the plane */
#define FURTHEST_ZOOM 0.6

/* A window with dots to spare spends half of them on showing more. `cell` is on the plane. */
static double zoom_for(Vector cell)
{
    return real_clamp(STANDARD_ZOOM * sqrt(cell.x / CELL_DOTS_ACROSS), FURTHEST_ZOOM, 1);
}

/* A narrow window pans with the head, which would otherwise leave it. */
static double pan_for(const Arena *arena, double cropping)
{
    return cropping * (arena->serpents[ARENA_PLAYER].at.x - arena->corner.x - PLANE_WIDTH / 2);
}

/* From the arena's `corner` to the place that is shown at `point` of the plane. */
static Vector offset_at(const Arena *arena, Vector point, double zoom, double cropping)
{
    const Vector middle = box_centre(PLANE_BOX);
    return vector_advance((Vector){middle.x + pan_for(arena, cropping), middle.y},
                          vector_subtract(point, middle), 1 / zoom);
}

void arena_aim_canvas(const Arena *arena, Canvas *canvas)
{
    canvas_aim(canvas, CAMERA_PLANE);
    const Vector cell = canvas_cell_size(canvas);
    const double zoom = zoom_for(cell);
    const double cropping = 1 - canvas_view(canvas).width / PLANE_WIDTH;
    const Vector corner =
        vector_add(arena->corner, offset_at(arena, (Vector){0, 0}, zoom, cropping));
    const Vector step = vector_scale(cell, 1 / zoom);
    canvas_aim(canvas, (Camera){{step.x * real_round(corner.x / step.x),
                                 step.y * real_round(corner.y / step.y)},
                                zoom});
}

Vector arena_aim_of(const Arena *arena, const Input *input)
{
    return offset_at(arena, input->at, zoom_for(input->cell), input->cropping);
}
