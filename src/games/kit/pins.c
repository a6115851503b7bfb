#include "games/kit/pins.h"

#include "core/scalar.h"

enum {
    TIGHTENINGS_MAX = 4,
    CELL_STEPS = 3, /* places tried on each side of a cell's centre */
};
#define SPACING 2.0       /* units between control points, as in a smoothed stroke */
#define HANDLE_SHARE 0.36 /* of a span's chord; four pins then make nearly a circle */
#define HANDLE_LIMIT 0.6  /* of the neighbouring chord, so that a long span does not overshoot */
#define FINE_CELL_HEIGHT 4.01 /* units */
#define AMPLE_ROOM 2.0        /* units round a pin, for the curve to bend in */
#define SAFE_ROOM 0.5         /* units; control points are only near the curve that they make */

/* The cubic Bézier between two pins. The handles are relative to their ends. */
typedef struct {
    Vector from;
    Vector to;
    Vector leaving;
    Vector arriving;
} Cubic;

bool pins_add(Pins *pins, Vector point)
{
    if (pins->count == PINS_MAX) {
        return false;
    }
    pins->points[pins->count++] = point;
    return true;
}

void pins_remove(Pins *pins, int index)
{
    pins->count--;
    for (int i = index; i < pins->count; i++) {
        pins->points[i] = pins->points[i + 1];
    }
}

int pins_nearest(const Pins *pins, Vector point)
{
    int nearest = -1;
    double least = HUGE_VAL;
    for (int i = 0; i < pins->count; i++) {
        const double distance = vector_distance(pins->points[i], point);
        if (distance <= least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

bool pins_are_coarse(Vector cell)
{
    return vector_most(cell) > FINE_CELL_HEIGHT;
}

bool pins_share_cell(Vector centre, Vector cell, Vector point)
{
    return fabs(point.x - centre.x) <= cell.x / 2 && fabs(point.y - centre.y) <= cell.y / 2;
}

Vector pins_find_room(Vector centre, Vector cell, const Obstacles *obstacles)
{
    const Vector step = vector_scale(cell, 1.0 / (2 * CELL_STEPS + 1));
    Vector best = centre;
    double most = -HUGE_VAL;
    for (int down = -CELL_STEPS; down <= CELL_STEPS; down++) {
        for (int across = -CELL_STEPS; across <= CELL_STEPS; across++) {
            const Vector point = {centre.x + across * step.x, centre.y + down * step.y};
            const double room =
                real_min(obstacles->room(obstacles->context, (Segment){point, point}), AMPLE_ROOM);
            const bool is_nearer = vector_distance(point, centre) < vector_distance(best, centre);
            if (room > most || (room == most && is_nearer)) {
                most = room;
                best = point;
            }
        }
    }
    return best;
}

/* The handle at `end` of the span to `other`. It halves the bend from the pin `beyond`, which is
 * `end` itself where the curve stops. */
static Vector handle_at(Vector beyond, Vector end, Vector other)
{
    const Vector before = vector_subtract(end, beyond);
    const Vector after = vector_subtract(other, end);
    const Vector way = vector_unit(vector_add(vector_unit(before), vector_unit(after)));
    return vector_scale(
        way, real_min(HANDLE_SHARE * vector_length(after), HANDLE_LIMIT * vector_length(before)));
}

static Vector span_point(const Cubic *span, double t)
{
    const Vector first = vector_add(span->from, span->leaving);
    const Vector second = vector_add(span->to, span->arriving);
    const Vector middle = vector_mix(first, second, t);
    return vector_mix(vector_mix(vector_mix(span->from, first, t), middle, t),
                      vector_mix(middle, vector_mix(second, span->to, t), t), t);
}

static int span_steps(const Cubic *span)
{
    return (int)real_ceil(vector_distance(span->from, span->to) / SPACING);
}

static bool span_grazes(const Cubic *span, const Obstacles *obstacles)
{
    const int steps = span_steps(span);
    Segment step = {span->from, span->from};
    for (int i = 1; i <= steps; i++) {
        step = (Segment){step.to, span_point(span, (double)i / steps)};
        if (obstacles->room(obstacles->context, step) < SAFE_ROOM) {
            return true;
        }
    }
    return false;
}

static void tighten(Cubic *span, const Obstacles *obstacles)
{
    if (!obstacles || obstacles->room(obstacles->context, (Segment){span->from, span->to}) < 0) {
        return;
    }
    for (int left = TIGHTENINGS_MAX - 1; left >= 0 && span_grazes(span, obstacles); left--) {
        const double share = left / (left + 1.0);
        span->leaving = vector_scale(span->leaving, share);
        span->arriving = vector_scale(span->arriving, share);
    }
}

bool pins_trace(const Pins *pins, const Obstacles *obstacles, Path *path)
{
    Vector from = path->points[path->count - 1];
    Vector behind = path_point_at(path, path_length(path) - 4 * SPACING);
    for (int pin = 0; pin < pins->count; pin++) {
        const Vector to = pins->points[pin];
        const Vector ahead = pins->points[int_min(pin + 1, pins->count - 1)];
        Cubic span = {from, to, handle_at(behind, from, to), handle_at(ahead, to, from)};
        tighten(&span, obstacles);
        const int steps = span_steps(&span);
        for (int i = 1; i <= steps; i++) {
            if (!path_add(path, span_point(&span, (double)i / steps))) {
                return false;
            }
        }
        behind = from;
        from = to;
    }
    return true;
}
