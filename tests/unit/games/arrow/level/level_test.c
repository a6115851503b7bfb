#include "games/arrow/level/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/random.h"
#include "games/game.h"
#include "support/scratch.h"
#include "support/suite.h"

#define HEADER "swerve-level 1\n"
#define PLAYABLE HEADER "start 80 80 -90\ngoal 80 10 7\n"

static const char CLEAN[] = HEADER "name First bend\n"
                                   "start 80 80 -90\n"
                                   "goal 80 10 7\n"
                                   "wall 70 34 20 20\n"
                                   "key 20 20 B\n";

static const char *const UNTIDY[] = {
    "swerve-level 1\r\nname First bend\r\nstart 80 80 -90\r\ngoal 80 10 7\r\n"
    "wall 70 34 20 20\r\nkey 20 20 B\r\n",
    "swerve-level 1\rname First bend\rstart 80 80 -90\rgoal 80 10 7\rwall 70 34 20 20\rkey 20 20 B",
    "\xEF\xBB\xBFswerve-level 1\nname\tFirst bend\nstart\t80\t80\t-90\ngoal 80\xC2\xA0"
    "10 7\nwall 70 34 20 20\nkey 20 20 B",
    "SWERVE-LEVEL 1\nName First\xC2\xA0"
    "bend\nSTART 80 80 -90\nGoal 80 10 7\nWALL 70 34 20 20\nKEY 20 20 b\n",
    "# mine\n\n  swerve-level 1\n  name First bend  # a start\n\tstart 80 80 -90 # x y heading\n"
    "  goal 80.0 +10 7.00\n\n  wall 70 34 20.04 19.96#tight\n  key 20 20 B\n# the end",
};

typedef struct {
    const char *text;
    int line;
    const char *cause; /* part of it */
} Fault;

static const Fault FAULTS[] = {
    {"", 1, "expected 'swerve-level 1'"},
    {"start 80 80 -90\n", 1, "expected 'swerve-level 1'"},
    {"swerve-level 2\n", 1, "newer swerve"},
    {PLAYABLE "wal 1 2 3 4\n", 4, "unknown word 'wal'"},
    {PLAYABLE "wall 1 2 3\n", 4, "height is missing"},
    {PLAYABLE "wall 1 2 3 4 5\n", 4, "unexpected '5'"},
    {PLAYABLE "wall 1 2 -3 4\n", 4, "not negative"},
    {PLAYABLE "wall 1 2 0 4\n", 4, "width is 0"},
    {PLAYABLE "wall 1 2 nan 4\n", 4, "not a finite"},
    {PLAYABLE "wall 1 2 inf 4\n", 4, "not a finite"},
    {PLAYABLE "wall 1 2 1e999 4\n", 4, "not a finite"},
    {PLAYABLE "wall 1 2 3,5 4\n", 4, "a point, not a comma"},
    {PLAYABLE "gem 161 4\n", 4, "x is 161"},
    {PLAYABLE "ink -5\n", 4, "not negative"},
    {PLAYABLE "par 5\npar 6\n", 5, "given twice"},
    {PLAYABLE "echo 5\n", 4, "unexpected '5'"},
    {PLAYABLE "name\n", 4, "name is missing"},
    {PLAYABLE "key 5 5\n", 4, "letter is missing"},
    {PLAYABLE "key 5 5 Z\n", 4, "not a letter"},
    {PLAYABLE "door 5 5 4 4 A\n", 4, "no key A"},
    {PLAYABLE "rotor 20 20 8 0 60 2.5\n", 4, "whole number"},
    {PLAYABLE "patrol 20 20 4 20 0\n", 4, "needs a route"},
    {PLAYABLE "patrol 20 20 4 20 0 30\n", 4, "y is missing"},
    {PLAYABLE "solution 20\n", 4, "y is missing"},
    {PLAYABLE "solution B 20 20\n", 4, "letter of a start"},
    {PLAYABLE "wall 70 70 20 18\n", 2, "inside a wall"},
    {PLAYABLE "disc 80 76 3.5\n", 2, "inside a disc"},
    {PLAYABLE "start 20 20 0 B\n", 2, "its own letter"},
    {HEADER "start 0 20 0\ngoal 80 10 7\n", 2, "edge"},
    {HEADER "start 20 20 0 A\ngoal 80 10 7 B\n", 2, "no goal matches"},
    {HEADER "goal 80 10 7\n", 2, "no start"},
    {HEADER "name Lost\nstart 80 80 0\n", 3, "no goal"},
};

/* A level that is one `piece` past a limit. */
typedef struct {
    const char *opening;
    const char *piece;
    int allowed;
    const char *cause;
} Limit;

static const Limit LIMITS[] = {
    {PLAYABLE, "gem 5 5\n", LEVEL_ELEMENTS_MAX - 2, "at most 80 elements"},
    {PLAYABLE "patrol 9 9 4 20 0", " 20 20", ELEMENT_ROUTE_MAX, "at most 12 points"},
    {PLAYABLE, "patrol 9 9 4 20 0 1 1 2 2 3 3 4 4\n", LEVEL_ROUTE_POINTS_MAX / 4, "at most 96"},
    {PLAYABLE, "solution 5 5\n", SOLUTION_POINTS_MAX, "at most 1024 points"},
    {PLAYABLE "name ", "x", LEVEL_NAME_SIZE - 1, "at most 63 bytes"},
    {PLAYABLE, "#", LEVEL_TEXT_MAX - (int)(sizeof PLAYABLE - 1), "at most 65536 bytes"},
};

static void assert_rewritten(const char *text, const char *expected)
{
    Level level;
    Error error = {0};
    const bool is_valid = level_parse(&level, text, &error);
    ck_assert_msg(is_valid, "line %d: %s", error.line, error.cause);
    Buffer written = {0};
    level_write(&level, &written);
    ck_assert_str_eq(buffer_text(&written), expected);
    buffer_release(&written);
}

START_TEST(an_untidy_file_reads_like_the_clean_one)
{
    assert_rewritten(UNTIDY[_i], CLEAN);
}
END_TEST

START_TEST(a_fault_is_named_with_its_line)
{
    Level level;
    Error error = {0};
    ck_assert(!level_parse(&level, FAULTS[_i].text, &error));
    ck_assert_msg(strstr(error.cause, FAULTS[_i].cause) != NULL, "it said: %s", error.cause);
    ck_assert_int_eq(error.line, FAULTS[_i].line);
}
END_TEST

START_TEST(a_limit_can_be_reached_but_not_passed)
{
    const Limit *const limit = &LIMITS[_i];
    Buffer text = {0};
    buffer_print(&text, "%s", limit->opening);
    for (int i = 0; i < limit->allowed; i++) {
        buffer_print(&text, "%s", limit->piece);
    }
    Level level;
    Error error = {0};
    ck_assert(level_parse(&level, buffer_text(&text), &error));
    buffer_print(&text, "%s", limit->piece);
    ck_assert(!level_parse(&level, buffer_text(&text), &error));
    ck_assert_msg(strstr(error.cause, limit->cause) != NULL, "it said: %s", error.cause);
    ck_assert_int_ge(error.line, 4);
    buffer_release(&text);
}
END_TEST

START_TEST(the_version_1_sample_holds_every_element_and_is_rewritten_exactly)
{
    char *const text = scratch_read(&(Scratch){TEST_DATA}, "every-element-1.level");
    assert_rewritten(text, text);
    Level level;
    Error error;
    ck_assert(level_parse(&level, text, &error));
    for (ElementKind kind = 0; kind < ELEMENT_KINDS; kind++) {
        ck_assert_int_gt(level_count(&level, kind), 0);
    }
    ck_assert_int_eq(level_find(&level, ELEMENT_WALL, 0)->line, 10);
    ck_assert_double_eq(level.par, 280.5);
    ck_assert_int_eq(level.solutions[0].points[6].y, 1025);
    free(text);
}
END_TEST

static Element random_element(Random *random)
{
    const ElementKind kind = (ElementKind)(1 + random_below(random, ELEMENT_KINDS - 1));
    Element element = element_create(kind, (Vector){random_between(random, 0, 160), 40});
    for (int i = 0; i < element_field_count(kind); i++) {
        const Field *const field = &element_type(kind)->fields[i];
        element_set(&element, i, random_between(random, field->least, field->most));
    }
    return element;
}

START_TEST(any_valid_level_survives_being_written)
{
    Random random = random_seeded(1);
    int checked = 0;
    for (int trial = 0; trial < 1000; trial++) {
        Level level;
        Level reread;
        Error error;
        ck_assert(level_parse(&level, PLAYABLE, &error));
        const Element element = random_element(&random);
        level_add(&level, &element);
        Buffer text = {0};
        level_write(&level, &text);
        ck_assert(level_parse(&reread, buffer_text(&text), &error) ==
                  level_validate(&level, &error));
        for (int i = 0; i < ELEMENT_VALUES_MAX; i++) {
            checked += reread.elements[2].values[i] == element.values[i];
        }
        buffer_release(&text);
    }
    ck_assert_int_eq(checked, 1000L * ELEMENT_VALUES_MAX);
}
END_TEST

START_TEST(an_unfinished_level_can_still_be_read)
{
    Level level;
    Error error;
    ck_assert(level_read(&level, HEADER "solution 9 9\nstart 5 5 0\nwall 1 1 9 9\n", &error));
    ck_assert_int_eq(level.element_count, 2);
    ck_assert(level_has_solution(&level));
    ck_assert(!level_validate(&level, &error));
}
END_TEST

START_TEST(a_name_cannot_act_on_the_terminal)
{
    Level level;
    Error error;
    ck_assert(level_parse(&level, PLAYABLE "name Level #2 \033[2J\n", &error));
    ck_assert_str_eq(level.name, "Level #2 ?[2J");
}
END_TEST

START_TEST(moving_an_element_stops_at_the_edge_without_changing_its_shape)
{
    Element bar = element_create(ELEMENT_BAR, (Vector){10, 10});
    element_move(&bar, (Vector){500, -500});
    ck_assert_double_eq(bar.values[0], 136);
    ck_assert_double_eq(bar.values[2], 160);
    ck_assert_double_eq(bar.values[3], 0);
}
END_TEST

START_TEST(clearance_counts_moving_things_and_doors_only_when_asked)
{
    Level level;
    Error error;
    ck_assert(level_parse(&level,
                          PLAYABLE "wall 40 0 4 60\npatrol 10 40 2 10 0 30 40\n"
                                   "key 5 5 A\ndoor 20 46 20 2 A\n",
                          &error));
    const Segment here = {{30, 40}, {30, 40}};
    const Letters key = 1U << 1;
    ck_assert_double_eq(level_wall_clearance(&level, here), 9);
    ck_assert_double_eq(level_clearance(&level, here, (Moment){0, 0}), 5);
    ck_assert_double_eq(level_clearance(&level, here, (Moment){0, key}), 9);
    ck_assert_double_eq(level_clearance(&level, here, (Moment){2, key}), -3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_untidy_file_reads_like_the_clean_one, 0, (int)COUNT_OF(UNTIDY));
    tcase_add_loop_test(tests, a_fault_is_named_with_its_line, 0, (int)COUNT_OF(FAULTS));
    tcase_add_loop_test(tests, a_limit_can_be_reached_but_not_passed, 0, (int)COUNT_OF(LIMITS));
    tcase_add_test(tests, the_version_1_sample_holds_every_element_and_is_rewritten_exactly);
    tcase_add_test(tests, any_valid_level_survives_being_written);
    tcase_add_test(tests, an_unfinished_level_can_still_be_read);
    tcase_add_test(tests, a_name_cannot_act_on_the_terminal);
    tcase_add_test(tests, moving_an_element_stops_at_the_edge_without_changing_its_shape);
    tcase_add_test(tests, clearance_counts_moving_things_and_doors_only_when_asked);
}
