/* Where the plane lies on the screen, and which way up. It is centred, and its origin is the corner
 * of a cell. Where the shape of a cell is known, a unit is as long down the screen as across. */
#ifndef SWERVE_GFX_VIEWPORT_H
#define SWERVE_GFX_VIEWPORT_H

#include "core/collide.h"
#include "gfx/grid.h"

typedef struct {
    Area area;      /* the cells that it covers */
    Vector scale;   /* dots to a unit, across the screen and down it */
    Box view;       /* what they show: the plane, or as much of a world in another shape */
    bool is_turned; /* a quarter anticlockwise, so that the plane's east is up */
} Viewport;

/* What a picture may do to fill a window that is taller than the plane. */
typedef enum {
    FITTING_UPRIGHT,
    FITTING_TURN,
    FITTING_RESHAPE, /* show the same area, about the plane's middle, in the window's shape */
} Fitting;

/* The largest upright plane that fits in `room`. */
Viewport viewport_fit(const Look *look, Area room);

/* The same for a picture that is `size` units across and down. */
Viewport viewport_fit_shape(const Look *look, Area room, Vector size);

/* As viewport_fit, or by `fitting` where that makes a unit at least a quarter longer. */
Viewport viewport_fill(const Look *look, Area room, Fitting fitting);

/* Where a point of the plane falls, in dots from the area's corner. */
static inline Vector viewport_to_dots(const Viewport *viewport, Vector point)
{
    const Vector units = {point.x - viewport->view.x, point.y - viewport->view.y};
    if (!viewport->is_turned) {
        return vector_multiply(units, viewport->scale);
    }
    return (Vector){units.y * viewport->scale.x,
                    viewport->area.height * CELL_DOTS_DOWN - units.x * viewport->scale.y};
}

/* The reverse. */
Vector viewport_from_dots(const Viewport *viewport, Vector dots);

/* The point of the plane at the centre of a cell, which may lie outside it. */
Vector viewport_point(Viewport viewport, int column, int row);

/* How far a cell reaches along the plane's x and y, in units. */
Vector viewport_cell_size(Viewport viewport);

#endif
