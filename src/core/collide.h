/* Distances between shapes. A moving circle is swept by testing the segment that its centre
 * travels: it touches a shape when that distance is under its radius, however thin the shape. */
#ifndef SWERVE_CORE_COLLIDE_H
#define SWERVE_CORE_COLLIDE_H

#include <stdbool.h>

#include "core/vector.h"

typedef struct {
    Vector from;
    Vector to; /* may equal `from` */
} Segment;

/* An upright rectangle, by its top left corner. */
typedef struct {
    double x;
    double y;
    double width;
    double height;
} Box;

#define PLANE_BOX ((Box){0, 0, PLANE_WIDTH, PLANE_HEIGHT})

/* What a path should keep clear of. */
typedef struct {
    /* How much room a traveller along `segment` has to spare, in units: negative if it hits. */
    double (*room)(const void *context, Segment segment);
    const void *context;
} Obstacles;

static inline double segment_length(Segment segment)
{
    return vector_distance(segment.from, segment.to);
}

/* The point of `segment` that is nearest to `point`. */
Vector segment_nearest(Segment segment, Vector point);

double segment_distance_to_point(Segment segment, Vector point);

/* 0 if they cross. */
double segment_distance_to_segment(Segment a, Segment b);

/* 0 if any of the segment is inside the box. */
double segment_distance_to_box(Segment segment, Box box);

/* Whether `a` crosses or touches `b`; parallel segments never do. If so, and `share` is not NULL,
 * sets it to how far along `a` that is, from 0 to 1. */
bool segment_crosses(Segment a, Segment b, double *share);

/* The point of `box` that is nearest to `point`: `point` itself if it is inside. */
Vector box_nearest(Box box, Vector point);

Vector box_centre(Box box);

/* The box that reaches so far to each side of `centre`. */
Box box_about(Vector centre, double across, double down);

/* `box` with every side moved out by `margin`, or in if that is negative. */
Box box_grown(Box box, double margin);

/* Edges count as inside. */
bool box_contains(Box box, Vector point);

/* Whether the boxes overlap on both axes. Touching is not overlapping. */
bool box_overlaps(Box a, Box b);

#endif
