/* Recovers the curve that a hand drew from the cells that a terminal reported.
 *
 * A slanted line arrives as a staircase. The smoother fits a stiff spline that gives way at real
 * corners, and it is fair: where the reports keep clear of obstacles, so does the path. */
#ifndef SWERVE_CORE_SMOOTH_H
#define SWERVE_CORE_SMOOTH_H

#include <stdbool.h>

#include "core/collide.h"
#include "core/path.h"

enum {
    STROKE_POINTS_MAX = 4096
};

/* The reports of one drag. A zeroed stroke is empty. */
typedef struct {
    int count;
    Vector cell; /* the size of the coarsest cell among them, in units */
    Vector points[STROKE_POINTS_MAX];
} Stroke;

void stroke_clear(Stroke *stroke);

/* Adds the centre of a cell of size `cell`, unless it repeats the last. Returns false, changing
 * nothing, if the stroke is full. */
bool stroke_add(Stroke *stroke, Vector point, Vector cell);

/* Appends to `path` a curve from the stroke's first point to its last, with a control point about
 * every two dots. `obstacles` may be NULL. Returns false if the path filled up and so ends early.
 * It never allocates, and takes time in proportion to the stroke's length. */
bool smooth_stroke(const Stroke *stroke, const Obstacles *obstacles, Path *path);

#endif
