#include "games/arrow/players/players.h"

#include <stdlib.h>

#include "base/memory.h"
#include "support/sample_flight.h"
#include "support/suite.h"

#define ENDS "start 10 44 0\ngoal 150 44 6\n"
#define DIVIDER "wall 78 0 4 36\nwall 78 52 4 36\n"

static const struct {
    const char *why;
    const char *body;
    int stars;
} TRIES[] = {
    {"it goes round walls", ENDS "wall 78 0 4 70\npar 160\n", 3},
    {"it finds the best order", ENDS "gem 120 44\ngem 40 44\ngem 80 44\npar 140\n", 3},
    {"it fetches a key first", ENDS DIVIDER "door 78 36 4 16 A\nkey 10 10 A\ngem 90 44\n", 3},
    {"it keeps out of the goal", "start 10 44 0\ngoal 80 44 6\ngem 150 44\n", 3},
    {"it shares out gems",
     "start 10 20 0 A\ngoal 150 20 6 A\nstart 10 68 0 B\ngoal 150 68 6 B\n"
     "gem 80 70\ngem 80 18\npar 280\n",
     3},
    {"it misses a short cut", ENDS "portal 20 20 140 20\ngem 40 60\npar 130\n", 2},
    {"it heeds no gate", ENDS DIVIDER "gate 80 36 80 52 5 1 0\n", 0},
    {"it heeds no one-way gate", ENDS "oneway 80 44 10 180\n", 0},
    {"it takes no portal", ENDS "wall 78 0 4 88\nportal 40 44 110 44\n", 0},
};

START_TEST(it_takes_the_shortest_way_and_heeds_only_walls_and_doors)
{
    ArrowState *const state = sample_flight_create(TRIES[_i].body);
    const int stars = naive_player_try(&state->level).stars;
    ck_assert_msg(stars == TRIES[_i].stars, "%s, but has %d stars", TRIES[_i].why, stars);
    free(state);
}
END_TEST

static double least_room(ArrowState *state, NaiveStyle style)
{
    ck_assert(naive_player_draw(&state->level, style, &state->plan));
    double least = HUGE_VAL;
    for (int along = 0; along < path_length(&state->plan.paths[0]); along++) {
        const Vector at = path_point_at(&state->plan.paths[0], along);
        least = fmin(least, level_wall_clearance(&state->level, (Segment){at, at}));
    }
    return least;
}

START_TEST(its_styles_leave_different_room)
{
    ArrowState *const state = sample_flight_create(ENDS "wall 78 0 4 70\n");
    ck_assert_double_eq_tol(least_room(state, NAIVE_TIGHT), 1, 0.5);
    ck_assert_double_gt(least_room(state, NAIVE_ROOMY), 2.5);
    free(state);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_takes_the_shortest_way_and_heeds_only_walls_and_doors, 0,
                        COUNT_OF(TRIES));
    tcase_add_test(tests, its_styles_leave_different_room);
}
