#include "games/arrow/flight/flight.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/random.h"
#include "support/sample_flight.h"
#include "support/suite.h"

enum {
    STROKES = 2000
};
#define STEP (40.0 / TICKS_PER_SECOND)

#define OPEN_PLANE "start 80 44 0\ngoal 1 1 1\n"
#define ACROSS "start 10 44 0\ngoal 150 44 5\n"
#define STRAIGHT ACROSS "solution 155 44\n"
#define LOOPED ACROSS "solution 70 44 70 20 40 20 40 70 100 70 150 44\n"
#define PAIR "start 10 44 0 A\nstart 50 4 90 B\ngoal 150 44 5 A\ngoal 50 80 5 B\n"
#define HOP "echo\nstart 10 44 0\nsolution 20 24 30 44\n"

static const struct {
    const char *level;
    const char *outcome;
} CASES[] = {
    {ACROSS, "ran out of path"},
    {STRAIGHT "ink 136\n", "cleared"},
    {STRAIGHT "ink 134\n", "ran out of path"},
    {LOOPED, "cleared"},
    {LOOPED "nocross\n", "crossed its own trail"},
    {ACROSS "nocross\nsolution 70 44 70 30 20 30 20 16 150 16 150 44\n", "cleared"},

    /* A coast goes on past the end of the line, and along the nearest of eight directions. */
    {ACROSS "nodraw 30 10 20 70\nsolution 35 44\n", "cleared"},
    {"start 10 40 0\ngoal 150 44 5\nnodraw 30 10 20 70\nsolution 40 46\n", "cleared"},
    {ACROSS "nodraw 30 10 20 70\nsolution 40 64\n", "hit the edge"},
    /* The line is taken up again wherever the coast meets it, whatever it crossed on the way. */
    {"start 10 44 0\ngoal 90 80 5\nnodraw 30 10 20 70\nwall 60 10 8 20\n"
     "solution 40 44 40 44 64 10 90 20 90 80\n",
     "cleared"},
    /* But never through a wall. */
    {ACROSS
     "nodraw 30 10 20 70\nwall 60 45.5 60 0.5\nsolution 40 44 40 44 50 70 90 47 90 47 90 70\n",
     "cleared"},

    {HOP "goal 130 44 3\n", "cleared"},
    {HOP "goal 120 44 3\n", "hit the edge"},
    {HOP "goal 130 44 3\ndisc 100 29 2\n", "hit a wall"},
    {HOP "goal 150 24 9\nportal 50 44 86 24\nwall 60 30 4 30\n", "cleared"},
    {"echo\n" ACROSS "solution 30 30 30 60 10 44\n", "ran out of time"},
    {"echo\n" ACROSS "solution 10.1 44\n", "ran out of path"},

    {PAIR "solution A 150 44\nsolution B 50 80\n", "hit another arrow"},
    {PAIR "solution A 150 44\nsolution B 90 10 50 20 50 80\n", "cleared"},
    {PAIR "nocross\nsolution A 150 44\nsolution B 90 10 50 20 50 80\n", "crossed another's trail"},
    {PAIR "solution A 50 80\nsolution B 150 44\n", "ran out of path"},
};

START_TEST(a_flight_ends_as_the_rules_say)
{
    ck_assert_str_eq(sample_flight_outcome(CASES[_i].level), CASES[_i].outcome);
}
END_TEST

static int stars_of(const char *body)
{
    ArrowState *const state = sample_flight_create(body);
    const int stars = flight_run(&state->flight, &state->level, &state->plan).stars;
    free(state);
    return stars;
}

START_TEST(stars_are_for_finishing_then_gems_then_par)
{
    ck_assert_int_eq(stars_of(STRAIGHT "par 200\ngem 50 10\n"), 1);
    ck_assert_int_eq(stars_of(STRAIGHT "par 135.2\ngem 50 44\n"), 2);
    ck_assert_int_eq(stars_of(STRAIGHT "par 135.3\ngem 50 44\n"), 3);
    ck_assert_int_eq(stars_of(STRAIGHT), 3);
    ck_assert_int_eq(stars_of(STRAIGHT "disc 50 44 2\n"), 0);
}
END_TEST

/* A wandering stroke from the start, with the repeats and reversals that a mouse gives. */
static void scribble(ArrowState *state, Random *random)
{
    plan_begin(&state->plan, &state->level);
    flight_begin(&state->flight, &state->level, ARROW_RULES);
    Path *const path = &state->plan.paths[0];
    for (int count = random_below(random, 9); count > 0; count--) {
        Vector point = path->points[random_below(random, path->count)];
        if (random_chance(random, 0.8)) {
            const Vector way = angle_direction(random_between(random, 0, ANGLE_FULL_TURN));
            point =
                vector_advance(path->points[path->count - 1], way, random_between(random, 0, 30));
        }
        path_add(path, box_nearest(box_grown(PLANE_BOX, -4), point));
    }
}

/* The length of a stretch of path, measured by short chords. */
static double measure(const Path *path, double from, double to)
{
    enum {
        CHORDS = 512
    };
    double length = 0;
    for (int i = 0; i < CHORDS; i++) {
        length += vector_distance(path_point_at(path, from + (to - from) * i / CHORDS),
                                  path_point_at(path, from + (to - from) * (i + 1) / CHORDS));
    }
    return length;
}

START_TEST(every_tick_advances_the_same_arc_length_and_turns_the_short_way)
{
    ArrowState *const state = sample_flight_create(OPEN_PLANE);
    const Flyer *const arrow = &state->flight.arrows[0];
    const Path *const path = &state->plan.paths[0];
    Random random = random_seeded(1);
    int ticks = 0;
    int uneven = 0;
    int wayward = 0;
    for (int stroke = 0; stroke < STROKES; stroke++) {
        scribble(state, &random);
        Flyer before = *arrow;
        for (sample_flight_advance(state, 1); state->flight.phase == PHASE_PLAYING;
             sample_flight_advance(state, 1)) {
            /* One chord is enough, but for a tight bend. */
            const double chord = vector_distance(before.at, arrow->at);
            const double arc =
                chord > 0.99 * STEP ? chord : measure(path, before.progress, arrow->progress);
            uneven += !(fabs(arc - STEP) <= 0.01 * STEP);

            const double tangent = angle_of(path_place_at(path, arrow->progress).tangent);
            const double wanted = angle_between(before.heading, tangent);
            const double turn = angle_between(before.heading, arrow->heading);
            wayward += !(turn * wanted >= -1e-12 && fabs(turn) <= 0.15 * fabs(wanted) + 1e-9 &&
                         fabs(turn) <= state->flight.tuning->turn_limit + 1e-9);
            before = *arrow;
            ticks++;
        }
        ck_assert(isfinite(arrow->at.x + arrow->at.y + arrow->heading));
    }
    ck_assert_int_gt(ticks, 30L * STROKES);
    ck_assert_int_eq(uneven, 0);
    ck_assert_int_eq(wayward, 0);
    free(state);
}
END_TEST

static const char *const FENCES[] = {
    OPEN_PLANE "wall 86 0 0.001 88\nfast 0 0 160 88\n",
    OPEN_PLANE "bar 86 0 86 88 0.1\nfast 0 0 160 88\n",
    OPEN_PLANE "mirror 86 0 86 88\nmirror 86 44 60 20\nfast 0 0 160 88\n",
    OPEN_PLANE "oneway 86 44 44 180\nfast 0 0 160 88\n",
};

START_TEST(nothing_is_thin_enough_to_pass_through)
{
    ArrowState *const state = sample_flight_create(FENCES[_i]);
    Random random = random_seeded(2);
    double furthest = 0;
    int aimed_beyond = 0;
    for (int stroke = 0; stroke < STROKES; stroke++) {
        scribble(state, &random);
        aimed_beyond += path_point_at(&state->plan.paths[0], HUGE_VAL).x > 90;
        for (sample_flight_advance(state, 1); state->flight.phase == PHASE_PLAYING;
             sample_flight_advance(state, 1)) {
            furthest = fmax(furthest, state->flight.arrows[0].at.x);
        }
    }
    ck_assert_int_gt(aimed_beyond, STROKES / 10);
    ck_assert_double_lt(furthest, 86);
    free(state);
}
END_TEST

START_TEST(an_echo_is_reflected_by_a_mirror_and_waits_in_a_zone)
{
    const Flight mirrored =
        sample_flight_finish("echo\nstart 80 10 0\ngoal 150 80 2\nsolution 90 15\n"
                             "mirror 100 0 100 88\n");
    ck_assert_double_eq_tol(mirrored.arrows[0].at.x, 1, 1);
    ck_assert_double_eq_tol(mirrored.arrows[0].at.y, 70, 1);

    /* It enters level at y = 20, and so leaves there, 40 units later than it would have. */
    const Flight delayed =
        sample_flight_finish("echo\nstart 10 10 0\ngoal 150 10 2\nsolution 30 15\n"
                             "nodraw 50 0 40 88\n");
    ck_assert_double_eq_tol(delayed.arrows[0].at.y, 20 + (159 - 90) / 4.0, 0.5);
}
END_TEST

START_TEST(a_trail_keeps_its_newest_points_and_skips_jumps)
{
    Trail trail;
    trail_begin(&trail, (Vector){0, 0});
    for (int i = 1; i <= 2 * TRAIL_POINTS_MAX; i++) {
        trail_extend(&trail, (Vector){3.0 * i, 0});
    }
    trail_jump(&trail, trail_end(&trail), (Vector){3072, 50});
    ck_assert_int_eq(trail_count(&trail), TRAIL_POINTS_MAX - 1);
    ck_assert(trail_is_crossed(&trail, (Segment){{2000, -1}, {2000, 1}}, 0));
    ck_assert(!trail_is_crossed(&trail, (Segment){{1000, -1}, {1000, 1}}, 0));
    ck_assert(!trail_is_crossed(&trail, (Segment){{3070, 25}, {3074, 25}}, 0));
}
END_TEST

static void step_with(ArrowState *state, int kind, int x, int y)
{
    Effects effects = {0};
    arrow_step(state, &(Command){kind, x, y, 0}, 1, &effects);
}

START_TEST(a_launch_flies_exactly_as_its_plan_does)
{
    ArrowState *const planned =
        sample_flight_create(PAIR "solution A 150 44.37\nsolution B 90 10 50 20 50 80\n");
    ArrowState *const launched = sample_flight_create(PAIR);
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    Effects effects = {0};
    plan_launch(&planned->plan, &planned->level, commands);
    arrow_step(launched, commands->items, commands->count, &effects);
    ck_assert_int_eq(effects.items[0].cue, CUE_START);
    while (launched->flight.phase == PHASE_PLAYING) {
        step_with(launched, ARROW_COMMAND_POINT, 5, 5); /* too late to count */
    }
    sample_flight_advance(planned, launched->flight.ticks);
    ck_assert_int_eq(arrow_status(launched).phase, PHASE_WON);
    ck_assert_uint_eq(arrow_hash(launched), arrow_hash(planned));
    free(commands);
    free(launched);
    free(planned);
}
END_TEST

START_TEST(wild_commands_do_no_harm_and_an_abort_voids_the_flight)
{
    ArrowState *const state = sample_flight_create(ACROSS);
    step_with(state, ARROW_COMMAND_ABORT, 0, 0);
    step_with(state, -COMMAND_VALUE_MAX, 1, 1);
    step_with(state, ARROW_COMMAND_POINT + 2, 1, 1);
    step_with(state, ARROW_COMMAND_POINT, COMMAND_VALUE_MAX, -COMMAND_VALUE_MAX);
    ck_assert_int_eq(arrow_status(state).phase, PHASE_READY);
    ck_assert_int_eq(state->plan.paths[2].count, 0);
    ck_assert_double_eq(state->plan.paths[0].points[1].x, PLANE_WIDTH);
    step_with(state, ARROW_COMMAND_LAUNCH, 0, 0);
    ck_assert_int_eq(arrow_status(state).phase, PHASE_PLAYING);
    step_with(state, ARROW_COMMAND_ABORT, 0, 0);
    ck_assert_int_eq(arrow_status(state).phase, PHASE_VOID);
    free(state);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_flight_ends_as_the_rules_say, 0, (int)COUNT_OF(CASES));
    tcase_add_test(tests, stars_are_for_finishing_then_gems_then_par);
    tcase_add_test(tests, every_tick_advances_the_same_arc_length_and_turns_the_short_way);
    tcase_add_loop_test(tests, nothing_is_thin_enough_to_pass_through, 0, (int)COUNT_OF(FENCES));
    tcase_add_test(tests, an_echo_is_reflected_by_a_mirror_and_waits_in_a_zone);
    tcase_add_test(tests, a_trail_keeps_its_newest_points_and_skips_jumps);
    tcase_add_test(tests, a_launch_flies_exactly_as_its_plan_does);
    tcase_add_test(tests, wild_commands_do_no_harm_and_an_abort_voids_the_flight);
}
