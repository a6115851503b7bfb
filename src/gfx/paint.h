/* Shapes on a canvas, in the camera's units. Outlines are one dot thick at every scale; a filled
 * shape covers the dots whose centres lie inside it. All are clipped to the picture. */
#ifndef SWERVE_GFX_PAINT_H
#define SWERVE_GFX_PAINT_H

#include <stddef.h>

#include "core/collide.h"
#include "gfx/canvas.h"

enum {
    PAINT_CORNERS_MAX = 64
};

void paint_point(Canvas *canvas, Vector point, Brush brush);
void paint_line(Canvas *canvas, Vector from, Vector to, Brush brush);

/* A line of single dots, `spacing` dots apart. */
void paint_dotted_line(Canvas *canvas, Vector from, Vector to, double spacing, Brush brush);

/* Part of a circle, from the angle `start` through `sweep` radians clockwise. */
void paint_arc(Canvas *canvas, Vector centre, double radius, double start, double sweep,
               Brush brush);
void paint_ring(Canvas *canvas, Vector centre, double radius, Brush brush);

/* A circle of single dots, about `spacing` dots apart. */
void paint_dotted_ring(Canvas *canvas, Vector centre, double radius, double spacing, Brush brush);

/* The outline of `box`, just inside it. */
void paint_frame(Canvas *canvas, Box box, Brush brush);

/* These three cover at least one dot across, so that nothing is too thin to be seen. */
void paint_box(Canvas *canvas, Box box, Brush brush);
void paint_disc(Canvas *canvas, Vector centre, double radius, Brush brush);
void paint_capsule(Canvas *canvas, Segment spine, double radius, Brush brush);

/* An ellipse with half-axes `radii`, the first along the unit vector `forward`. */
void paint_ellipse(Canvas *canvas, Vector centre, Vector radii, Vector forward, Brush brush);

/* A polygon of up to PAINT_CORNERS_MAX corners, convex or not. */
void paint_polygon(Canvas *canvas, const Vector *corners, size_t count, Brush brush);

/* The same for corners along a curve. Where the difference would show, it bends through those at
 * which it turns gently. */
void paint_rounded(Canvas *canvas, const Vector *corners, size_t count, Brush brush);

/* As paint_polygon, for a `shape` that is given about the origin and facing east. It is moved to
 * `at`, turned to face `forward`, and scaled by the length of that. */
void paint_shape(Canvas *canvas, const Vector *shape, size_t count, Vector at, Vector forward,
                 Brush brush);

#endif
