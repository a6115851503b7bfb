#include "core/scalar.h"

#include "base/memory.h"
#include "core/random.h"
#include "support/suite.h"

static void assert_rounds_as_libm(double value)
{
    ck_assert_double_eq(real_floor(value), floor(value));
    ck_assert_double_eq(real_ceil(value), ceil(value));
}

START_TEST(floor_and_ceil_agree_with_libm)
{
    static const double edges[] = {0, 0x1p-1074, 0.5, 1, 0x1p52 - 0.5, 0x1p52, 0x1p63, HUGE_VAL};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        assert_rounds_as_libm(edges[i]);
        assert_rounds_as_libm(-edges[i]);
    }
    Random random = random_seeded(1);
    for (int i = 0; i < 1000; i++) {
        assert_rounds_as_libm(random_between(&random, -1000, 1000));
    }
    ck_assert(isnan(real_floor(NAN)));
    ck_assert(!signbit(real_ceil(0)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, floor_and_ceil_agree_with_libm);
}
