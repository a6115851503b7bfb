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
static double pan_for(const Arena *arena, int seat, double cropping)
{
    return cropping * (arena->serpents[seat].at.x - arena->pilots[seat].corner.x - PLANE_WIDTH / 2);
}

/* From the pilot's `corner` to the place that is shown at `point` of the plane. */
static Vector offset_at(Vector point, double zoom, double pan)
{
    const Vector middle = box_centre(PLANE_BOX);
    return vector_advance((Vector){middle.x + pan, middle.y}, vector_subtract(point, middle),
                          1 / zoom);
}

void arena_aim_canvas(const Arena *arena, int seat, Canvas *canvas)
{
    canvas_aim(canvas, CAMERA_PLANE);
    const Vector cell = canvas_cell_size(canvas);
    const double zoom = zoom_for(cell);
    const double cropping = 1 - canvas_view(canvas).width / PLANE_WIDTH;
    const Vector corner =
        vector_add(arena->pilots[seat].corner,
                   offset_at((Vector){0, 0}, zoom, pan_for(arena, seat, cropping)));
    const Vector step = vector_scale(cell, 1 / zoom);
    canvas_aim(canvas, (Camera){{step.x * real_round(corner.x / step.x),
                                 step.y * real_round(corner.y / step.y)},
                                zoom});
}

Vector arena_aim_of(const Arena *arena, const Input *input)
{
    return offset_at(input->at, zoom_for(input->cell),
                     pan_for(arena, input->seat, input->cropping));
}
