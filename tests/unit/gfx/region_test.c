#include "gfx/region.h"

#include "core/angle.h"
#include "core/random.h"
#include "support/suite.h"

enum {
    SIDE = 40,
    TRIALS = 300,
    CORNERS = 7,
};

typedef struct {
    int times[SIDE][SIDE]; /* that each point was given */
} Tally;

static void count_span(void *context, int left, int right, int y)
{
    Tally *const tally = context;
    ck_assert(left >= 0 && left <= right && right < SIDE && y >= 0 && y < SIDE);
    for (int x = left; x <= right; x++) {
        tally->times[y][x]++;
    }
}

static Vector any_point(Random *random, double least, double most)
{
    const double x = random_between(random, least, most);
    return (Vector){x, random_between(random, least, most)};
}

static bool is_in_polygon(const Vector *corners, Vector point)
{
    bool is_inside = false;
    for (int i = 0; i < CORNERS; i++) {
        const Vector a = corners[i];
        const Vector b = corners[(i + 1) % CORNERS];
        is_inside ^=
            (a.y < point.y) != (b.y < point.y) &&
            (vector_cross(vector_subtract(b, a), vector_subtract(point, a)) > 0) == (a.y < b.y);
    }
    return is_inside;
}

/* The ellipse has its middle and two radii in the first three `points`. */
static bool is_in_ellipse(const Vector *points, Vector point)
{
    const Vector offset = vector_subtract(point, points[0]);
    const Vector on_circle = {vector_cross(offset, points[2]), vector_cross(points[1], offset)};
    return vector_length(on_circle) < fabs(vector_cross(points[1], points[2]));
}

START_TEST(a_scan_gives_each_point_inside_once_on_any_lattice)
{
    Random random = random_seeded(3);
    int inside = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Vector points[CORNERS];
        for (int i = 0; i < CORNERS; i++) {
            points[i] = any_point(&random, -15, 30);
        }
        const Region region = _i == 0 ? region_polygon(points, CORNERS)
                                      : region_ellipse(points[0], points[1], points[2]);
        const Vector origin = any_point(&random, -5, 5);
        const Lattice lattice = {origin, any_point(&random, 1, 6), SIDE, SIDE};
        Tally tally = {0};
        region_scan(&region, &lattice, count_span, &tally);
        int wrong = 0;
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                const Vector at = {origin.x + (x + 0.5) / lattice.density.x,
                                   origin.y + (y + 0.5) / lattice.density.y};
                wrong += tally.times[y][x] != (_i == 0 ? is_in_polygon : is_in_ellipse)(points, at);
                inside += tally.times[y][x];
            }
        }
        ck_assert_msg(wrong == 0, "trial %d: %d points are wrong", trial, wrong);
    }
    ck_assert_int_gt(inside, (intmax_t)TRIALS * SIDE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_scan_gives_each_point_inside_once_on_any_lattice, 0, 2);
}
