/* The rasteriser: which points of a lattice lie inside a polygon or an ellipse. Dots, the samples
 * of a mosaic and those of pixels all come from it, so every finish shows the same shapes. */
#ifndef SWERVE_GFX_REGION_H
#define SWERVE_GFX_REGION_H

#include <stddef.h>

#include "core/vector.h"

enum {
    REGION_CORNERS_MAX = 512
};

typedef enum {
    REGION_BOX, /* all that lies between `low` and `high` */
    REGION_ELLIPSE,
    REGION_POLYGON,
} RegionKind;

typedef struct {
    RegionKind kind;
    Vector low; /* the corners of the least box that holds it */
    Vector high;

    /* A tilted ellipse is an upright one, sheared: each row's middle moves in step with y. */
    double half_width; /* of its middle row */
    double shear;

    const Vector *corners; /* a polygon's; they are not copied */
    size_t count;
} Region;

Region region_box(Vector low, Vector high);

/* What a circle becomes when two of its radii, at right angles, become `first` and `second`. They
 * must not be parallel. */
Region region_ellipse(Vector middle, Vector first, Vector second);

/* A polygon of 1 to REGION_CORNERS_MAX corners, convex or not. */
Region region_polygon(const Vector *corners, size_t count);

/* Rows of evenly spaced points, each in the middle of its share of a rectangle. */
typedef struct {
    Vector origin;  /* the rectangle's corner */
    Vector density; /* points to a unit, across and down */
    int width;      /* in points */
    int height;
} Lattice;

/* Takes the points of row `y` from `left` to `right`, both included and both on the lattice. */
typedef void SpanTaker(void *context, int left, int right, int y);

/* Gives `take` every run of the lattice's points that lies inside `region`, from the top down. */
void region_scan(const Region *region, const Lattice *lattice, SpanTaker *take, void *context);

#endif
