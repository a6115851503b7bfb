#include "core/random.h"

#include "support/suite.h"

START_TEST(the_stream_is_splitmix64)
{
    Random random = random_seeded(1234567);
    ck_assert_uint_eq(random_bits(&random), UINT64_C(6457827717110365317));
    ck_assert_uint_eq(random_bits(&random), UINT64_C(3203168211198807973));
}
END_TEST

START_TEST(the_bell_has_mean_zero_and_variance_one)
{
    enum {
        DRAWS = 100000
    };
    Random random = random_seeded(1);
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < DRAWS; i++) {
        const double value = random_bell(&random);
        sum += value;
        squares += value * value;
    }
    ck_assert_double_eq_tol(sum / DRAWS, 0, 0.02);
    ck_assert_double_eq_tol(squares / DRAWS, 1, 0.02);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_stream_is_splitmix64);
    tcase_add_test(tests, the_bell_has_mean_zero_and_variance_one);
}
