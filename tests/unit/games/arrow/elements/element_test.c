#include "games/arrow/elements/kinds.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/sample_flight.h"
#include "support/suite.h"

/* An arrow that flies east along y = 44 and passes x = 50 after one second. */
#define EASTWARD "start 10 44 0\nsolution 155 44\n"
#define ACROSS EASTWARD "goal 150 44 5\n"

static const struct {
    const char *level;
    const char *outcome;
} CASES[] = {
    {ACROSS, "cleared"},
    {EASTWARD "goal 150 49.5 5\n", "ran out of path"},
    {"start 10 44 0\ngoal 150 44 5\nsolution 10 0\n", "hit the edge"},

    {ACROSS "wall 50 45.1 9 9\n", "cleared"},
    {ACROSS "wall 50 44.9 9 9\n", "hit a wall"},
    {ACROSS "disc 50 50.1 5\n", "cleared"},
    {ACROSS "disc 50 49.9 5\n", "hit a wall"},
    {ACROSS "bar 50 47.1 70 70 4\n", "cleared"},
    {ACROSS "bar 50 46.9 70 70 4\n", "hit a wall"},

    {ACROSS "patrol 50 24 3 20 0 50 64\n", "was caught by a patrol"},
    {ACROSS "patrol 50 24 3 20 25 50 64\n", "cleared"},
    {ACROSS "patrol 90 24 3 30 0 90 64\n", "was caught by a patrol"}, /* on its way back */
    {ACROSS "patrol 50 44 3 60 0 70 44 70 54 50 54 50 44\n", "was caught by a patrol"},
    {ACROSS "patrol 50 44 3 60 0 50 44\n", "was caught by a patrol"}, /* it stands still */
    {ACROSS "rotor 50 34 14 0 90 1\n", "was struck by a rotor"},
    {ACROSS "rotor 50 34 14 0 -90 1\n", "cleared"},
    {ACROSS "rotor 50 34 14 0 -90 2\n", "was struck by a rotor"},
    {ACROSS "gate 50 30 50 60 1.5 1\n", "met a shut gate"},
    {ACROSS "gate 50 30 50 60 0.5 1\n", "cleared"},
    {ACROSS "gate 50 30 50 60 0.5 1 50\n", "met a shut gate"},

    {ACROSS "door 80 30 4 30 A\nkey 50 47.9 A\n", "cleared"},
    {ACROSS "door 80 30 4 30 A\nkey 50 48.1 A\n", "hit a locked door"},
    {ACROSS "door 80 30 4 30 A\nkey 50 44 B\nkey 100 44 A\n", "hit a locked door"},
    {ACROSS "oneway 50 44 8 0\n", "cleared"},
    {ACROSS "oneway 50 44 8 180\n", "went the wrong way through a gate"},
    {ACROSS "oneway 50 53 8 180\n", "cleared"},

    {ACROSS "nodraw 50 30 40 30\n", "cleared"},
    {EASTWARD "goal 50 80 5\nmirror 40 34 60 54\n", "cleared"},
    {EASTWARD "goal 50 8 5\nmirror 40 54 60 34\n", "cleared"},
    {ACROSS "mirror 50 30 50 60\nmirror 5 30 5 60\n", "ran out of time"},
    {EASTWARD "goal 150 10 5\nwall 70 30 4 30\nportal 50 46 100 10\n", "cleared"},
    {EASTWARD "goal 150 10 5\nwall 70 30 4 30\nportal 100 10 50 46\n", "cleared"},
};

START_TEST(each_element_keeps_its_rule)
{
    ck_assert_str_eq(sample_flight_outcome(CASES[_i].level), CASES[_i].outcome);
}
END_TEST

START_TEST(zones_change_the_time_but_not_the_length)
{
    const Flight plain = sample_flight_finish(ACROSS);
    const Flight fast = sample_flight_finish(ACROSS "fast 50 30 40 30\n");
    const Flight slow = sample_flight_finish(ACROSS "slow 50 30 40 30\n");
    const Flight both = sample_flight_finish(ACROSS "fast 50 30 40 30\nslow 50 30 40 30\n");
    ck_assert_int_le(abs(plain.ticks - TICKS_PER_SECOND / 2 - fast.ticks), 1);
    ck_assert_int_le(abs(plain.ticks + TICKS_PER_SECOND - slow.ticks), 1);
    ck_assert_int_eq(both.ticks, plain.ticks);
    ck_assert_double_eq_tol(flight_length(&slow), flight_length(&plain), 1);
}
END_TEST

START_TEST(a_gem_counts_once)
{
    ck_assert_int_eq(sample_flight_finish(ACROSS "gem 50 44\ngem 50 47\ngem 50 60\n").gems, 2);
}
END_TEST

START_TEST(every_type_is_complete_and_its_usual_values_are_in_range)
{
    const ElementKind kind = (ElementKind)_i;
    const ElementType *const type = element_type(kind);
    ck_assert(type->draw != NULL || type->draw_rim != NULL || type->draw_guide != NULL);
    ck_assert((type->hazard != HAZARD_NONE) == (type->crash != NULL));
    const Element element = element_create(kind, (Vector){80, 44});
    for (int i = 0; i < element_field_count(kind); i++) {
        ck_assert_double_ge(element.values[i], type->fields[i].least);
        ck_assert_double_le(element.values[i], type->fields[i].most);
    }
    ck_assert_double_le(element_distance(&element, (Vector){80, 44}, (Moment){0}), 1e-9);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_element_keeps_its_rule, 0, (int)COUNT_OF(CASES));
    tcase_add_test(tests, zones_change_the_time_but_not_the_length);
    tcase_add_test(tests, a_gem_counts_once);
    tcase_add_loop_test(tests, every_type_is_complete_and_its_usual_values_are_in_range, 0,
                        ELEMENT_KINDS);
}
