/* Where the plane lies on the screen: scaled uniformly, centred, and aligned to cells. */
#ifndef SWERVE_GFX_VIEWPORT_H
#define SWERVE_GFX_VIEWPORT_H

#include "core/vector.h"
#include "gfx/grid.h"

typedef struct {
    Area area;    /* the cells that the plane covers; its corner is the plane's origin */
    double scale; /* dots to a unit */
} Viewport;

/* The largest plane that fits in `room`. */
Viewport viewport_fit(Area room);

/* The same for a picture that is `size` units across and down. */
Viewport viewport_fit_shape(Area room, Vector size);

/* The point of the plane at the centre of a cell, which may lie outside it. */
Vector viewport_point(Viewport viewport, int column, int row);

/* The size of a cell, in units. */
Vector viewport_cell_size(Viewport viewport);

#endif
