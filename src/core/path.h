/* A smooth curve that is travelled by arc length.
 *
 * Each control point bends one quadratic Bézier piece, and the pieces join at the midpoints
 * between control points. So the curve runs from the first point to the last and rounds off those
 * between; a point given twice is passed through, as a sharp corner. A path is plain data: a
 * zeroed one is empty, and it may be copied. */
#ifndef SWERVE_CORE_PATH_H
#define SWERVE_CORE_PATH_H

#include <stdbool.h>

#include "base/hash.h"
#include "core/vector.h"

enum {
    PATH_POINTS_MAX = 2048
};

typedef struct {
    int count;
    Vector points[PATH_POINTS_MAX];
    double reach[PATH_POINTS_MAX]; /* the arc length at the end of each point's piece */
} Path;

/* A place on a path. */
typedef struct {
    Vector at;
    Vector tangent; /* of length 1; zero only on a path of no length */
} PathPlace;

void path_clear(Path *path);

/* As `*copy = *path`, but it touches only the memory that is in use. The two may be the same. */
void path_copy(Path *copy, const Path *path);

/* Appends a control point. Returns false, changing nothing, if the path is full. */
bool path_add(Path *path, Vector point);

/* Keeps only the first `count` control points. */
void path_truncate(Path *path, int count);

/* In units; 0 for a path of fewer than two points. */
double path_length(const Path *path);

/* The place `distance` units along, held between the ends. An empty path is at the origin. */
PathPlace path_place_at(const Path *path, double distance);
Vector path_point_at(const Path *path, double distance);

/* The index of the control point whose piece holds the place `distance` units along. */
int path_piece_at(const Path *path, double distance);

/* The point `share` of the way, from 0 to 1, through the parameter of a piece. This is quicker
 * than path_point_at where even spacing does not matter. */
Vector path_piece_point(const Path *path, int index, double share);

/* The share at which a piece is `distance` units along the path: 0 or 1 if that is outside it. */
double path_share_at(const Path *path, int index, double distance);

double path_piece_length(const Path *path, int index);

/* How far along the path it passes a control point. */
double path_distance_to_control(const Path *path, int index);

/* The index of the control point nearest to `point`; the first of any that tie. */
int path_nearest_control(const Path *path, Vector point);

Hash hash_path(Hash hash, const Path *path);

#endif
