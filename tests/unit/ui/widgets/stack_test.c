#include "ui/widgets/stack.h"

#include "base/memory.h"
#include "core/random.h"
#include "support/suite.h"

static void expect_area(Area area, Area expected)
{
    ck_assert_mem_eq(&area, &expected, sizeof area);
}

START_TEST(bands_lie_in_the_middle_with_gaps_between_those_that_are_shown)
{
    Band bands[] = {{.rows = 2, .width = 10}, {.rows = 0}, {.rows = 3, .width = 99}};
    stack_lay_out((Area){1, 1, 40, 13}, bands, COUNT_OF(bands), 2);
    expect_area(bands[0].area, (Area){16, 4, 10, 2});
    ck_assert_int_eq(bands[1].area.height, 0);
    expect_area(bands[2].area, (Area){1, 8, 40, 3});
}
END_TEST

/* The room, and then the heights of a logo, some words and a list. */
static const int SQUEEZES[][4] = {{30, 8, 2, 10}, {22, 8, 2, 10}, {21, 7, 2, 10}, {18, 4, 2, 10},
                                  {17, 0, 2, 10}, {11, 0, 2, 9},  {6, 0, 2, 4},   {3, 0, 2, 4}};

START_TEST(a_sacrifice_shrinks_and_then_goes_before_any_other_gives_way)
{
    Band bands[] = {{.rows = 8, .least = 4, .sacrifice = 1, .margin = 2},
                    {.rows = 2},
                    {.rows = 10, .least = 4}};
    stack_lay_out((Area){0, 0, 40, SQUEEZES[_i][0]}, bands, COUNT_OF(bands), 1);
    for (int i = 0; i < 3; i++) {
        ck_assert_int_eq(bands[i].area.height, SQUEEZES[_i][1 + i]);
    }
}
END_TEST

START_TEST(bands_that_can_fit_never_overlap_or_leave_the_room)
{
    Random random = random_seeded(1);
    for (int trial = 0; trial < 500; trial++) {
        Band bands[4];
        Area room = {3, 2, 40, random_below(&random, 20)};
        for (Band *band = bands; band < bands + COUNT_OF(bands); band++) {
            *band = (Band){.rows = random_below(&random, 9)};
            band->least = random_below(&random, band->rows + 1);
            band->sacrifice = random_below(&random, 3);
            room.height += band->sacrifice > 0 ? 0 : band->least > 0 ? band->least : band->rows;
        }
        stack_lay_out(room, bands, COUNT_OF(bands), random_below(&random, 4));
        int row = room.row;
        for (const Band *band = bands; band < bands + COUNT_OF(bands); band++) {
            ck_assert(band->area.height == 0 || band->area.row >= row);
            row = band->area.height > 0 ? band->area.row + band->area.height : row;
        }
        ck_assert_int_le(row, room.row + room.height);
    }
}
END_TEST

START_TEST(an_inset_is_never_less_than_nothing)
{
    expect_area(area_inset((Area){1, 2, 10, 3}, 2, 2), (Area){3, 4, 6, 0});
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, bands_lie_in_the_middle_with_gaps_between_those_that_are_shown);
    tcase_add_loop_test(tests, a_sacrifice_shrinks_and_then_goes_before_any_other_gives_way, 0,
                        COUNT_OF(SQUEEZES));
    tcase_add_test(tests, bands_that_can_fit_never_overlap_or_leave_the_room);
    tcase_add_test(tests, an_inset_is_never_less_than_nothing);
}
