#include "gfx/straighten.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/glyphs.h"

/* In dots: between two places where a slant can end, and the least side that is worth redrawing. */
#define PITCH ((Vector){CELL_DOTS_ACROSS / 2.0, CELL_DOTS_DOWN / 3.0})
#define LONG_SIDE 10.0

/* Of a side, down over across. Under the first, eighths of a block make finer steps than wedges do,
 * and over the second it is as good as upright. */
#define SLOPE_LEAST 0.4
#define SLOPE_MOST 100.0

/* How many dots away from the line a chain may stray, to avoid a bend of one radian. */
#define BEND_COST 1.5

/* A place where a slant can end, in pitches. */
typedef struct {
    int x;
    int y;
} Knot;

/* A slant that runs right and down, from where it can begin in a cell. */
typedef struct {
    Knot start;
    Knot step;
} Slant;

static const Slant SLANTS[] = {
    {{0, 0}, {2, 0}}, {{0, 1}, {2, 0}}, {{0, 2}, {2, 0}}, {{1, 0}, {1, 0}}, /* level */
    {{0, 0}, {2, 1}}, {{0, 1}, {2, 1}}, {{0, 2}, {2, 1}},                   /* 34 degrees */
    {{0, 0}, {2, 2}}, {{0, 1}, {2, 2}}, {{0, 2}, {2, 2}},                   /* 53 */
    {{0, 2}, {1, 1}}, {{1, 0}, {1, 1}}, /* the same, by halves */
    {{0, 1}, {1, 2}}, {{1, 0}, {1, 2}}, /* 69 */
    {{0, 0}, {1, 3}}, {{1, 0}, {1, 3}}, /* 76 */
    {{0, 0}, {0, 3}}, {{1, 0}, {0, 3}}, {{0, 1}, {0, 2}}, {{0, 2}, {0, 1}}, /* upright */
};

static Vector place_of(Knot knot)
{
    return vector_multiply((Vector){knot.x, knot.y}, PITCH);
}

/* Some terminals, such as kitty before 2024, put the inner knots at quarters and not at thirds.
 * Judging by a place between the two gives chains that suit both. */
static Vector judged_place(Knot knot)
{
    static const double shifts[] = {0, -1.0 / 6, 1.0 / 6};
    return vector_add(place_of(knot), (Vector){0, shifts[int_wrap(knot.y, 3)]});
}

/* The knot nearest to `point` on the left border of a cell. */
static Knot knot_near(Vector point)
{
    return (Knot){2 * real_round(point.x / CELL_DOTS_ACROSS), real_round(point.y / PITCH.y)};
}

/* The end of the best slant from `at`, along the line from `from` in the direction `way`. */
static Knot next_knot(Knot at, Vector from, Vector way)
{
    Knot best = at;
    double least = HUGE_VAL;
    for (const Slant *slant = SLANTS; slant < SLANTS + COUNT_OF(SLANTS); slant++) {
        if (slant->start.x != int_wrap(at.x, 2) || slant->start.y != int_wrap(at.y, 3)) {
            continue;
        }
        const Knot end = {at.x + slant->step.x, at.y + slant->step.y};
        const double stray = vector_cross(way, vector_subtract(judged_place(end), from));
        const double bend =
            BEND_COST *
            vector_cross(way, vector_unit(vector_subtract(judged_place(end), judged_place(at))));
        if (stray * stray + bend * bend < least) {
            least = stray * stray + bend * bend;
            best = end;
        }
    }
    return best;
}

static bool is_worth_redrawing(Vector side)
{
    const double length = vector_length(side);
    return length >= LONG_SIDE && length < 1e4 && fabs(side.y) >= SLOPE_LEAST * fabs(side.x) &&
           fabs(side.y) <= SLOPE_MOST * fabs(side.x);
}

Region straighten(const Region *polygon, Vector *corners)
{
    size_t count = 0;
    for (size_t i = 0; i < polygon->count; i++) {
        const Vector start = polygon->corners[i];
        const Vector side = vector_subtract(polygon->corners[(i + 1) % polygon->count], start);
        if (count == REGION_CORNERS_MAX) {
            return *polygon;
        }
        corners[count++] = start;
        if (!is_worth_redrawing(side)) {
            continue;
        }
        /* The knots are the same when mirrored, so every side can be made to run right and down. */
        const Vector mirror = {side.x < 0 ? -1 : 1, side.y < 0 ? -1 : 1};
        const Vector from = vector_multiply(start, mirror);
        const Vector way = vector_unit(vector_multiply(side, mirror));
        for (Knot knot = knot_near(vector_advance(from, way, -LONG_SIDE));;
             knot = next_knot(knot, from, way)) {
            const double along = vector_dot(vector_subtract(place_of(knot), from), way);
            if (along >= vector_length(side)) {
                break;
            }
            if (count == REGION_CORNERS_MAX) {
                return *polygon;
            }
            if (along > 0) {
                corners[count++] = vector_multiply(place_of(knot), mirror);
            }
        }
    }
    return region_polygon(corners, count);
}
