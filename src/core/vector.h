/* Points and displacements in two dimensions, with y down. */
#ifndef SWERVE_CORE_VECTOR_H
#define SWERVE_CORE_VECTOR_H

#include <math.h>

#include "base/hash.h"
#include "core/plane.h"

typedef struct {
    double x;
    double y;
} Vector;

static inline Vector vector_add(Vector a, Vector b)
{
    return (Vector){a.x + b.x, a.y + b.y};
}

static inline Vector vector_subtract(Vector a, Vector b)
{
    return (Vector){a.x - b.x, a.y - b.y};
}

static inline Vector vector_scale(Vector v, double factor)
{
    return (Vector){v.x * factor, v.y * factor};
}

/* `v` scaled by one factor along x and by another along y. */
static inline Vector vector_multiply(Vector v, Vector factors)
{
    return (Vector){v.x * factors.x, v.y * factors.y};
}

/* `from`, moved by `amount` times `way`. */
static inline Vector vector_advance(Vector from, Vector way, double amount)
{
    return vector_add(from, vector_scale(way, amount));
}

/* `from` at share 0, `to` at share 1. */
static inline Vector vector_mix(Vector from, Vector to, double share)
{
    return vector_advance(from, vector_subtract(to, from), share);
}

static inline double vector_dot(Vector a, Vector b)
{
    return a.x * b.x + a.y * b.y;
}

/* Positive when `b` points clockwise of `a`, as seen on the screen. */
static inline double vector_cross(Vector a, Vector b)
{
    return a.x * b.y - a.y * b.x;
}

/* `v` turned a quarter clockwise. */
static inline Vector vector_perpendicular(Vector v)
{
    return (Vector){-v.y, v.x};
}

static inline double vector_length(Vector v)
{
    return sqrt(vector_dot(v, v));
}

static inline double vector_distance(Vector a, Vector b)
{
    return vector_length(vector_subtract(a, b));
}

/* The less and the greater of a size's two sides. */
static inline double vector_least(Vector size)
{
    return size.x < size.y ? size.x : size.y;
}

static inline double vector_most(Vector size)
{
    return size.x < size.y ? size.y : size.x;
}

/* `v` at length 1, or zero if `v` is zero. */
static inline Vector vector_unit(Vector v)
{
    const double length = vector_length(v);
    return length > 0 ? (Vector){v.x / length, v.y / length} : (Vector){0, 0};
}

/* `v` reflected in a line that lies along the unit vector `mirror`. */
static inline Vector vector_reflect(Vector v, Vector mirror)
{
    return vector_subtract(vector_scale(mirror, 2 * vector_dot(v, mirror)), v);
}

/* Places `local`, given along and across something at `origin` that faces the unit `forward`. */
static inline Vector vector_place(Vector origin, Vector forward, Vector local)
{
    const Vector along = vector_advance(origin, forward, local.x);
    return vector_advance(along, vector_perpendicular(forward), local.y);
}

/* The point on the line through `from` along `way` that is level with `mark` on the axis that the
 * line mostly follows; or `mark` if `way` is zero. A margin keeps 45 degrees to one axis. */
static inline Vector vector_level_with(Vector from, Vector way, Vector mark)
{
    const Vector gap = vector_subtract(mark, from);
    if (fabs(way.y) > 1.1 * fabs(way.x)) {
        return vector_advance(from, way, gap.y / way.y);
    }
    return way.x != 0 ? vector_advance(from, way, gap.x / way.x) : mark;
}

static inline Hash hash_vector(Hash hash, Vector v)
{
    return hash_real(hash_real(hash, v.x), v.y);
}

#endif
