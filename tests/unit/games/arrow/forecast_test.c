#include "games/arrow/forecast.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/sample_flight.h"
#include "support/suite.h"

#define ACROSS "start 10 44 0\ngoal 150 44 5\n"

static Forecast forecast_of(const char *body)
{
    ArrowState *const state = sample_flight_create(body);
    Forecast forecast;
    forecast_make(&forecast, &state->level, 0, &state->plan.paths[0]);
    free(state);
    return forecast;
}

static const struct {
    const char *level;
    double seconds;
} PEN_TIMES[] = {
    {ACROSS, 0},
    {ACROSS "solution 90 44\n", 2},
    {ACROSS "solution 90 44\nwall 50 30 4 30\n", 2},
    {ACROSS "solution 90 44\nslow 20 30 40 30\n", 3},
    {ACROSS "solution 90 44\nnodraw 50 30 80 30\n", 2},
    {ACROSS "solution 50 44\necho\n", 1},
    {ACROSS "solution 50 44 50 44 70 10 120 10\nportal 56 44 80 10\n", 2},
};

START_TEST(it_tells_when_the_arrow_reaches_the_pen)
{
    ck_assert_double_eq_tol(forecast_of(PEN_TIMES[_i].level).at_pen.seconds, PEN_TIMES[_i].seconds,
                            3 * TICK_SECONDS);
}
END_TEST

START_TEST(it_tells_which_keys_are_held_by_then)
{
    const Forecast forecast = forecast_of(ACROSS "key 50 44 B\nkey 120 44 A\nsolution 90 44\n");
    ck_assert_uint_eq(forecast.at_pen.keys, 1U << 2);
    ck_assert(!forecast.strays);
}
END_TEST

START_TEST(it_counts_nothing_beyond_the_goal)
{
    const Forecast forecast = forecast_of("gem 50 46\ngem 50 60\ngem 120 44\n"
                                          "start 10 44 0\ngoal 95 44 5\nsolution 150 44\n");
    ck_assert(forecast.arrives);
    ck_assert_double_eq_tol(forecast.length, 80, 1);
    ck_assert(forecast.is_taken[0] && !forecast.is_taken[1] && !forecast.is_taken[2]);
}
END_TEST

START_TEST(it_foresees_the_first_wall_just_as_the_flight_meets_it)
{
    const char *const level = ACROSS "wall 50 30 4 13.5\nwall 70 30 4 30\nsolution 150 44\n";
    const Forecast forecast = forecast_of(level);
    ck_assert(forecast.is_blocked);
    ck_assert_double_eq(vector_distance(forecast.block, sample_flight_finish(level).arrows[0].at),
                        0);
    ck_assert(!forecast_of(ACROSS "wall 50 30 4 12.5\nsolution 160 44\n").is_blocked);
}
END_TEST

START_TEST(it_tells_where_the_arrow_is_at_any_time)
{
    const Forecast forecast = forecast_of(ACROSS "slow 10 30 40 30\nkey 60 44 A\nsolution 90 44\n");
    ck_assert_double_eq_tol(forecast_mark_at(&forecast, 2)->at.x, 50, 2.5);
    ck_assert_uint_eq(forecast_mark_at(&forecast, 2)->moment.keys, 0);
    ck_assert_double_eq(forecast_mark_at(&forecast, 60)->at.x, 90);
    ck_assert_uint_eq(forecast_mark_at(&forecast, 60)->moment.keys, 1U << 1);
}
END_TEST

static const char *const STRAYS[] = {
    ACROSS "nodraw 30 10 20 70\nsolution 35 44\n",
    ACROSS "mirror 40 34 60 54\nwall 40 80 30 4\nsolution 70 44\n",
    ACROSS "echo\nportal 50 44 60 20\nsolution 20 30 30 44\n",
};

START_TEST(a_coast_or_an_echo_ends_where_the_flight_does)
{
    const Forecast forecast = forecast_of(STRAYS[_i]);
    const Mark last = forecast.marks[forecast.count - 1];
    ck_assert(forecast.strays);
    ck_assert_int_ne(last.kind, MARK_LINE);
    ck_assert_double_eq(vector_distance(last.at, sample_flight_finish(STRAYS[_i]).arrows[0].at), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_tells_when_the_arrow_reaches_the_pen, 0,
                        (int)COUNT_OF(PEN_TIMES));
    tcase_add_test(tests, it_tells_which_keys_are_held_by_then);
    tcase_add_test(tests, it_counts_nothing_beyond_the_goal);
    tcase_add_test(tests, it_foresees_the_first_wall_just_as_the_flight_meets_it);
    tcase_add_test(tests, it_tells_where_the_arrow_is_at_any_time);
    tcase_add_loop_test(tests, a_coast_or_an_echo_ends_where_the_flight_does, 0,
                        (int)COUNT_OF(STRAYS));
}
