#include "games/arrow/flight/mistiming.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/sample_flight.h"
#include "support/suite.h"

#define ACROSS "start 10 44 0\ngoal 150 44 5\nsolution 150 44\n"
#define CROSSING \
    "start 10 44 0 A\ngoal 150 44 5 A\nsolution A 150 44\ngoal 50 84 3 B\nsolution B 50 84\n"

/* The arrow flies 4 units in a tenth of a second, and is at x = 90 from 1.95 to 2.05 s. */
static const struct {
    const char *level;
    int tenths;
} CRASHES[] = {
    {ACROSS "gate 90 20 90 70 2.4 1\n", 5},
    {ACROSS "gate 90 20 90 70 4 1.7 70.2\n", -4},
    {ACROSS "gate 90 20 90 70 9 1\n", 0},
    {ACROSS "patrol 90 6 4 20 0 90 80\n", 2},
    {ACROSS "patrol 90 2 4 20 0 90 80\n", -2},
    {ACROSS "rotor 90 44 20 0 0 4\n", 0},
    {ACROSS "wall 90 30 4 30\n", 0},
    {ACROSS "door 90 20 6 50 A\nkey 120 44 A\n", 0},
    {CROSSING "start 50 5 90 B\n", 1},
    {"start 10 20 0 A\nstart 10 60 0 B\ngoal 150 20 5 A\ngoal 150 60 5 B\ndoor 51 0 6 40 A\n"
     "key 84 60 A\nsolution A 150 20\nsolution B 150 60\n",
     8},
};

START_TEST(a_crash_tells_the_least_change_of_timing_that_gets_past)
{
    ArrowState *const state = sample_flight_create(CRASHES[_i].level);
    sample_flight_advance(state, 10 * TICKS_PER_SECOND);
    ck_assert_int_eq(state->flight.phase, PHASE_LOST);
    ck_assert_int_eq(mistiming_measure(&state->flight, &state->level, &state->plan),
                     CRASHES[_i].tenths);
    free(state);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_crash_tells_the_least_change_of_timing_that_gets_past, 0,
                        (int)COUNT_OF(CRASHES));
}
