#include "core/angle.h"

#include "core/random.h"
#include "support/suite.h"

START_TEST(trigonometry_agrees_with_libm)
{
    Random random = random_seeded(1);
    double worst = 0;
    for (int i = 0; i < 20000; i++) {
        const double angle = random_between(&random, -50, 50);
        const Vector exact = {cos(angle), sin(angle)};
        worst = fmax(worst, vector_distance(angle_direction(angle), exact));
        worst = fmax(worst, fabs(angle_of(exact) - atan2(exact.y, exact.x)));
    }
    ck_assert_double_lt(worst, 1e-12);
}
END_TEST

START_TEST(the_zero_vector_points_east)
{
    ck_assert_double_eq(angle_of((Vector){0, 0}), 0);
}
END_TEST

START_TEST(a_turn_goes_the_shorter_way)
{
    const double turn = angle_between(170 * ANGLE_DEGREE, -170 * ANGLE_DEGREE);
    ck_assert_double_eq_tol(turn, 20 * ANGLE_DEGREE, 1e-12);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, trigonometry_agrees_with_libm);
    tcase_add_test(tests, the_zero_vector_points_east);
    tcase_add_test(tests, a_turn_goes_the_shorter_way);
}
