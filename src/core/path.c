#include "core/path.h"

#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

enum {
    SEARCH_STEPS_MAX = 48
};
#define SEARCH_TOLERANCE 1e-7 /* units */
#define PANEL_SPEED_RATIO 4.0
#define PANEL_LENGTH_MIN 2.0 /* units */
#define STANDSTILL 1e-9      /* a speed at which the direction of travel is only rounding error */

/* The curve from + velocity t + acceleration t² / 2, for t from 0 to 1. */
typedef struct {
    Vector from;
    Vector velocity;
    Vector acceleration;
} Piece;

static Piece piece_of(const Path *path, int index)
{
    const Vector control = path->points[index];
    const Vector from = vector_mix(control, path->points[int_max(index - 1, 0)], 0.5);
    const Vector to = vector_mix(control, path->points[int_min(index + 1, path->count - 1)], 0.5);
    const Vector entry = vector_scale(vector_subtract(control, from), 2);
    const Vector leaving = vector_scale(vector_subtract(to, control), 2);
    return (Piece){from, entry, vector_subtract(leaving, entry)};
}

static Vector piece_velocity(const Piece *piece, double t)
{
    return vector_advance(piece->velocity, piece->acceleration, t);
}

static double piece_speed(const Piece *piece, double t)
{
    return vector_length(piece_velocity(piece, t));
}

static Vector piece_point(const Piece *piece, double t)
{
    return vector_advance(piece->from, piece_velocity(piece, t / 2), t);
}

/* Five-point Gauss-Legendre quadrature of the speed. The closed form would need libm's log. */
static double integrate_speed(const Piece *piece, double from, double to)
{
    static const struct {
        double node;
        double weight;
    } RULE[] = {
        {0.046910077030668004, 0.11846344252809454},
        {0.23076534494715845, 0.23931433524968324},
        {0.5, 0.28444444444444444},
        {0.76923465505284155, 0.23931433524968324},
        {0.953089922969332, 0.11846344252809454},
    };
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(RULE); i++) {
        const double t = real_mix(from, to, RULE[i].node);
        sum += RULE[i].weight * piece_speed(piece, t);
    }
    return sum * (to - from);
}

/* The arc length between two parameters, in either order, where the speed rises from `slow` to
 * `fast`. The steeper the rise, the finer the panels toward the slow end. */
static double flank_length(const Piece *piece, double slow, double fast)
{
    const double least = piece_speed(piece, slow);
    double sum = 0;
    while (piece_speed(piece, fast) > PANEL_SPEED_RATIO * least &&
           piece_speed(piece, fast) * fabs(fast - slow) > PANEL_LENGTH_MIN) {
        const double middle = (slow + fast) / 2;
        sum += integrate_speed(piece, middle, fast);
        fast = middle;
    }
    return slow == fast ? 0 : fabs(sum + integrate_speed(piece, slow, fast));
}

/* The arc length from the start of the piece to `t`. In a hairpin the speed has a kink at its
 * lowest, which quadrature cannot follow, so the two sides are measured apart. */
static double piece_length(const Piece *piece, double t)
{
    const double bend = vector_dot(piece->acceleration, piece->acceleration);
    const double slowest = bend > 0 ? -vector_dot(piece->velocity, piece->acceleration) / bend : 0;
    const double split = real_clamp(slowest, 0, t);
    return flank_length(piece, split, 0) + flank_length(piece, split, t);
}

static double reach_before(const Path *path, int index)
{
    return index > 0 ? path->reach[index - 1] : 0;
}

/* Newton's method, with bisection wherever a step would leave the bracket. */
double path_share_at(const Path *path, int index, double distance)
{
    const Piece piece = piece_of(path, index);
    const double wanted = distance - reach_before(path, index);
    const double whole = path_piece_length(path, index);
    if (wanted <= 0) {
        return 0;
    }
    if (wanted >= whole) {
        return 1;
    }

    double low = 0;
    double high = 1;
    double t = wanted / whole;
    for (int step = 0; step < SEARCH_STEPS_MAX; step++) {
        const double excess = piece_length(&piece, t) - wanted;
        if (fabs(excess) < SEARCH_TOLERANCE) {
            break;
        }
        if (excess > 0) {
            high = t;
        } else {
            low = t;
        }
        const double next = t - excess / (piece_speed(&piece, t) + STANDSTILL);
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

/* Where the curve stands still, it is about to leave along its acceleration, or at the end of the
 * piece has just arrived against it. */
static Vector piece_tangent(const Piece *piece, double t)
{
    const Vector velocity = piece_velocity(piece, t);
    if (vector_length(velocity) > STANDSTILL) {
        return vector_unit(velocity);
    }
    return vector_unit(vector_scale(piece->acceleration, t < 1 ? 1 : -1));
}

static void measure(Path *path, int index)
{
    const Piece piece = piece_of(path, index);
    path->reach[index] = reach_before(path, index) + piece_length(&piece, 1);
}

void path_clear(Path *path)
{
    path->count = 0;
}

void path_copy(Path *copy, const Path *path)
{
    copy->count = path->count;
    memmove(copy->points, path->points, (size_t)path->count * sizeof *path->points);
    memmove(copy->reach, path->reach, (size_t)path->count * sizeof *path->reach);
}

bool path_add(Path *path, Vector point)
{
    if (path->count == PATH_POINTS_MAX) {
        return false;
    }
    path->points[path->count++] = point;
    if (path->count > 1) {
        measure(path, path->count - 2);
    }
    measure(path, path->count - 1);
    return true;
}

void path_truncate(Path *path, int count)
{
    path->count = int_clamp(count, 0, path->count);
    if (path->count > 0) {
        measure(path, path->count - 1);
    }
}

double path_length(const Path *path)
{
    return reach_before(path, path->count);
}

int path_piece_at(const Path *path, double distance)
{
    /* Pieces of no length have no direction, so they are skipped at both ends. */
    const double wanted = real_min(distance, path_length(path));
    int low = 0;
    int high = path->count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (path->reach[middle] < wanted || path->reach[middle] <= 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

PathPlace path_place_at(const Path *path, double distance)
{
    if (path->count == 0) {
        return (PathPlace){{0, 0}, {0, 0}};
    }
    const int index = path_piece_at(path, distance);
    const Piece piece = piece_of(path, index);
    const double t = path_share_at(path, index, distance);
    return (PathPlace){piece_point(&piece, t), piece_tangent(&piece, t)};
}

Vector path_point_at(const Path *path, double distance)
{
    return path_place_at(path, distance).at;
}

Vector path_piece_point(const Path *path, int index, double share)
{
    const Piece piece = piece_of(path, index);
    return piece_point(&piece, share);
}

double path_piece_length(const Path *path, int index)
{
    return path->reach[index] - reach_before(path, index);
}

double path_distance_to_control(const Path *path, int index)
{
    if (index == 0 || index == path->count - 1) {
        return index == 0 ? 0 : path_length(path);
    }
    return path->reach[index] - path_piece_length(path, index) / 2;
}

int path_nearest_control(const Path *path, Vector point)
{
    int nearest = 0;
    for (int i = 1; i < path->count; i++) {
        if (vector_distance(path->points[i], point) <
            vector_distance(path->points[nearest], point)) {
            nearest = i;
        }
    }
    return nearest;
}

Hash hash_path(Hash hash, const Path *path)
{
    for (int i = 0; i < path->count; i++) {
        hash = hash_vector(hash, path->points[i]);
    }
    return hash;
}
