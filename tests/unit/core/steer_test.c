#include "core/steer.h"

#include "core/angle.h"
#include "core/random.h"
#include "support/suite.h"

START_TEST(steering_closes_the_gap_and_keeps_to_its_limit)
{
    Random random = random_seeded(3);
    for (int i = 0; i < 5000; i++) {
        const double heading = random_between(&random, -10, 10);
        const double target = random_between(&random, -10, 10);
        const double turned = steer_toward(heading, target, 0.15, 0.2);
        const double gap = fabs(angle_between(heading, target));
        ck_assert_double_eq_tol(fabs(angle_between(turned, target)), gap - fmin(0.15 * gap, 0.2),
                                1e-9);
    }
}
END_TEST

START_TEST(an_octant_holds_for_eight_degrees_past_its_edge)
{
    ck_assert_int_eq(steer_octant(0, 30 * ANGLE_DEGREE), 0);
    ck_assert_int_eq(steer_octant(0, 31 * ANGLE_DEGREE), 1);
    ck_assert_int_eq(steer_octant(0, -31 * ANGLE_DEGREE), 7);
    ck_assert_int_eq(steer_octant(4, -151 * ANGLE_DEGREE), 4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, steering_closes_the_gap_and_keeps_to_its_limit);
    tcase_add_test(tests, an_octant_holds_for_eight_degrees_past_its_edge);
}
