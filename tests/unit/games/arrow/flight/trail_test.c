#include "games/arrow/flight/trail.h"

#include "core/angle.h"
#include "core/random.h"
#include "support/suite.h"

static bool crosses_any(const Trail *trail, Segment sweep)
{
    bool crosses = false;
    for (int age = 1; age < trail_count(trail); age++) {
        crosses |= segment_crosses(sweep, trail_stretch(trail, age), NULL);
    }
    return crosses;
}

START_TEST(skipping_what_is_far_away_misses_no_crossing)
{
    Random random = random_seeded(1);
    Vector at = {80, 44};
    double heading = 0;
    int crossings = 0;
    Trail trail;
    trail_begin(&trail, at);
    for (int tick = 0; tick < 20000; tick++) {
        heading += random_between(&random, -0.4, 0.4);
        const Segment sweep = {at, vector_advance(at, angle_direction(heading), 1.3)};
        const bool crosses = crosses_any(&trail, sweep);
        if (trail_is_crossed(&trail, sweep, 1) != crosses) {
            ck_abort_msg("tick %d", tick);
        }
        crossings += crosses;
        at = sweep.to;
        if (!box_contains(PLANE_BOX, at)) {
            at = (Vector){random_between(&random, 0, PLANE_WIDTH), 44};
            trail_jump(&trail, sweep.to, at);
        }
        trail_extend(&trail, at);
    }
    ck_assert_int_gt(crossings, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, skipping_what_is_far_away_misses_no_crossing);
}
