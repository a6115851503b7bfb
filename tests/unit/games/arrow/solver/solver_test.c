#include "games/arrow/solver/solver.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/arrow/levels/built_in.h"
#include "games/arrow/solver/search_step.h"
#include "support/audit.h"
#include "support/sample_flight.h"
#include "support/suite.h"

#define ENDS "start 10 44 0\ngoal 150 44 6\n"
#define DOORWAY "wall 78 0 4 36\nwall 78 52 4 36\n"
#define BARRIER "wall 78 0 4 88\n"

/* A straight line earns three stars on none of these. */
static const char *const SOLVABLE[] = {
    ENDS "wall 40 0 4 70\nwall 100 18 4 70\npar 230\n",
    ENDS "disc 80 44 30\nbar 120 10 130 70\n",
    ENDS "wall 78 0 4 12\nwall 78 20 4 68\n",                   /* the narrowest fair gap */
    ENDS "wall 20 20 40 4\nwall 20 64 40 4\nwall 56 20 4 48\n", /* a dead end */
    ENDS "gem 130 10\ngem 30 78\ngem 80 10\ngem 30 10\npar 300\n",
    ENDS "gem 20 10\ngem 40 10\ngem 60 10\ngem 80 10\ngem 100 10\ngem 120 10\n"
         "gem 20 78\ngem 40 78\ngem 60 78\ngem 80 78\ngem 100 78\ngem 120 78\n",
    ENDS "wall 70 30 20 28\nink 152\n",
    ENDS DOORWAY "door 78 36 4 16 A\nkey 20 10 A\n",
    ENDS DOORWAY "door 78 36 4 16 A\nkey 10 10 A\ndoor 0 20 20 4 B\nwall 20 0 4 24\nkey 60 78 B\n",
    ENDS DOORWAY "gate 80 36 80 52 4 1\n",
    ENDS DOORWAY "patrol 80 44 7 20 0 20 44\n",
    ENDS "wall 60 0 40 24\nwall 60 64 40 24\nrotor 80 44 19 0 60 3\n",
    ENDS "wall 78 20 4 16\nwall 78 52 4 36\noneway 80 44 8 180\n",
    ENDS DOORWAY "slow 30 0 30 88\nfast 60 0 16 88\ngate 80 36 80 52 3 0.8\n",
    ENDS "nocross\ngem 120 20\ngem 40 70\ngem 120 70\ngem 40 20\n",
    ENDS "nodraw 50 0 28 88\nwall 78 0 4 8\nwall 78 28 4 60\n",
    ENDS BARRIER "portal 50 14 110 74\n",
    "start 10 74 0\ngoal 120 10 6\nwall 80 0 4 62\nnodraw 70 0 90 88\nmirror 108 86 132 62\n",
    ENDS "echo\nink 70\nwall 50 30 4 58\nwall 110 0 4 50\n",
    "start 10 20 0 A\nstart 10 68 0 B\ngoal 150 68 6 A\ngoal 150 20 6 B\n" DOORWAY,
    "start 10 20 0 A\nstart 10 68 0 B\ngoal 150 20 6 A\ngoal 150 68 6 B\nwall 0 42 160 4\n"
    "door 100 0 4 42 C\nkey 60 80 C\n",
};

static const char *const SEALED[] = {
    ENDS BARRIER,
    ENDS BARRIER "gem 20 20\npatrol 40 10 4 30 0 40 78\nrotor 60 44 12 0 90\n",
    ENDS "wall 78 0 4 43\nwall 78 44.5 4 43.5\n",
    ENDS DOORWAY "door 78 36 4 16 A\nkey 120 10 A\n",
    ENDS DOORWAY "oneway 80 44 10 180\n",
    ENDS BARRIER "portal 30 14 50 74\n",
    ENDS "ink 90\n",
    ENDS BARRIER "echo\n",
};

/* How the round ends when its plan is launched as a player's would be. */
static Status launch(const ArrowState *state)
{
    ArrowState *const round = memory_zeroed(1, sizeof *round);
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    round->level = state->level;
    plan_begin(&round->plan, &round->level);
    flight_begin(&round->flight, &round->level, ARROW_RULES);
    plan_launch(&state->plan, &state->level, commands);
    for (size_t count = commands->count; !phase_is_over(round->flight.phase); count = 0) {
        Effects effects = {0};
        arrow_step(round, commands->items, count, &effects);
    }
    const Status status = arrow_status(round);
    free(commands);
    free(round);
    return status;
}

/* The stars that `solve` claims, once a launch has borne them out. */
static int stars_by(Status (*solve)(const Level *, Plan *), const char *body)
{
    ArrowState *const state = sample_flight_create(body);
    const Status claimed = solve(&state->level, &state->plan);
    ck_assert_int_eq(claimed.phase, claimed.stars > 0 ? PHASE_WON : PHASE_LOST);
    if (claimed.phase == PHASE_WON) {
        const Status flown = launch(state);
        ck_assert_int_eq(flown.stars, claimed.stars);
        ck_assert_int_eq(flown.length, claimed.length);
    }
    free(state);
    return claimed.stars;
}

START_TEST(it_finds_a_way_that_the_real_rules_bear_out)
{
    ArrowState *const state = sample_flight_create(SOLVABLE[_i]);
    ck_assert_int_lt(audit_straight(&state->level).stars, 3);
    ck_assert_int_eq(stars_by(solver_search, SOLVABLE[_i]), 3);
    free(state);
}
END_TEST

START_TEST(it_finds_no_way_to_a_sealed_goal)
{
    ck_assert_int_eq(stars_by(solver_search, SEALED[_i]), 0);
}
END_TEST

typedef struct {
    bool is_found;
    long work;
} Search;

/* One beam search, on the model alone. */
static Search search_model(ArrowState *state)
{
    const long budget = 1000000;
    const OtherArrows nobody = {0};
    CostMap *const map = memory_zeroed(1, sizeof *map);
    cost_map_begin(map, &state->level, (Caution){1, 3});
    cost_map_finish(map);
    SearchContext context = {map, estimator_create(map, (Task){0}), &nobody, budget, false};
    const bool is_found = beam_search(&context, 100, &state->plan.paths[0]);
    estimator_destroy(context.estimator);
    free(map);
    return (Search){is_found, budget - context.work};
}

START_TEST(a_sealed_goal_ends_the_search_at_its_first_step)
{
    ArrowState *const state = sample_flight_create(SEALED[_i]);
    const Search search = search_model(state);
    ck_assert(!search.is_found);
    ck_assert_int_lt(search.work, 5000);
    free(state);
}
END_TEST

/* The model does not know that an echo level has a time limit, and this slow slalom outlasts it. */
START_TEST(a_way_that_works_only_in_the_model_does_not_count)
{
    const char *const body =
        ENDS "echo\nslow 0 0 160 88\nwall 20 0 4 76\nwall 42 12 4 76\n"
             "wall 64 0 4 76\nwall 86 12 4 76\nwall 108 0 4 76\nwall 130 12 4 76\n";
    ArrowState *const state = sample_flight_create(body);
    ck_assert(search_model(state).is_found);
    ck_assert_int_eq(launch(state).phase, PHASE_LOST);
    ck_assert_int_eq(stars_by(solver_steady_search, body), 0);
    free(state);
}
END_TEST

START_TEST(it_settles_for_fewer_stars)
{
    const char *const walled_gem = ENDS "wall 0 16 160 4\ngem 80 6\n";
    ck_assert_int_eq(stars_by(solver_search, walled_gem), 1);
    ck_assert_int_eq(stars_by(solver_steady_search, walled_gem), 0);
    ck_assert_int_eq(stars_by(solver_search, ENDS "gem 80 6\npar 100\n"), 2);
}
END_TEST

START_TEST(a_stored_solution_is_the_answer_only_if_it_works)
{
    const char *const misses_gem = ENDS "gem 80 6\nsolution 150 44\n";
    ck_assert_int_eq(stars_by(solver_answer, misses_gem), 1);
    ck_assert_int_eq(stars_by(solver_search, misses_gem), 3);
    ck_assert_int_eq(stars_by(solver_answer, ENDS "disc 80 44 9\nsolution 150 44\n"), 3);
    ck_assert_int_eq(stars_by(solver_answer, ENDS BARRIER "solution 150 44\n"), 0);
}
END_TEST

START_TEST(its_way_leaves_room_for_a_shaky_hand)
{
    ArrowState *const state = sample_flight_create(SOLVABLE[0]);
    ck_assert_int_eq(solver_search(&state->level, &state->plan).stars, 3);
    ck_assert(plan_to_solution(&state->plan, &state->level));
    ck_assert_int_ge(audit_shaken_clears(&state->level), AUDIT_CLEARS_MIN);
    free(state);
}
END_TEST

START_TEST(the_shortest_path_heeds_only_walls)
{
    ArrowState *state =
        sample_flight_create(ENDS "wall 78 14 4 74\ngem 20 80\ndoor 20 0 4 88 A\nkey 9 9 A");
    ck_assert(solver_shortest(&state->level, &state->plan));
    /* By the wall's two corners, with two units to spare, it is 155 units to the goal's centre. */
    ck_assert_double_eq_tol(path_length(&state->plan.paths[0]), 155, 2);
    free(state);

    state = sample_flight_create(ENDS BARRIER "portal 50 14 110 74\n");
    ck_assert(!solver_shortest(&state->level, &state->plan));
    free(state);
}
END_TEST

/* The later chapters take too long for a test: tests/bench/solver tries them all. */
START_TEST(it_clears_the_first_three_chapters_unaided)
{
    const char *const body = strchr(strstr(campaign_text(_i), LEVEL_FORMAT), '\n');
    ck_assert_int_gt(stars_by(solver_search, body), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_finds_a_way_that_the_real_rules_bear_out, 0, COUNT_OF(SOLVABLE));
    tcase_add_loop_test(tests, it_finds_no_way_to_a_sealed_goal, 0, COUNT_OF(SEALED));
    tcase_add_loop_test(tests, a_sealed_goal_ends_the_search_at_its_first_step, 0,
                        COUNT_OF(SEALED));
    tcase_add_test(tests, a_way_that_works_only_in_the_model_does_not_count);
    tcase_add_test(tests, it_settles_for_fewer_stars);
    tcase_add_test(tests, a_stored_solution_is_the_answer_only_if_it_works);
    tcase_add_test(tests, its_way_leaves_room_for_a_shaky_hand);
    tcase_add_test(tests, the_shortest_path_heeds_only_walls);
    tcase_add_loop_test(tests, it_clears_the_first_three_chapters_unaided, 1,
                        3 * CAMPAIGN_CHAPTER_SIZE + 1);
}
