
#include <stdlib.h>

#include "base/memory.h"
#include "games/arrow/arrow.h"
#include "games/bot.h"
#include "support/sample_flight.h"
#include "support/suite.h"

#define ENDS "start 10 44 0\ngoal 150 44 6\n"

typedef struct {
    Status status;
    int speeches; /* ticks in which the bot gave any command */
} Showing;

static Showing show(const char *body)
{
    ArrowState *const state = sample_flight_create(body);
    plan_begin(&state->plan, &state->level);
    Bot *const bot = bot_create(&ARROW_GAME, 0, SKILL_PERFECT, 1);
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    Showing showing = {0};
    for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
        Effects effects = {0};
        bot_play(bot, state, commands);
        arrow_step(state, commands->items, commands->count, &effects);
        showing.speeches += commands->count > 0;
    }
    showing.status = arrow_status(state);
    free(commands);
    bot_destroy(bot);
    free(state);
    return showing;
}

START_TEST(it_launches_the_stored_solution_once)
{
    const Showing showing = show(ENDS "gem 80 6\nsolution 150 44\n");
    ck_assert_int_eq(showing.speeches, 1);
    ck_assert_int_eq(showing.status.stars, 1);
}
END_TEST

START_TEST(it_asks_the_solver_when_that_fails)
{
    ck_assert_int_eq(show(ENDS "gem 80 6\ndisc 80 44 9\nsolution 150 44\n").status.stars, 3);
}
END_TEST

START_TEST(it_launches_nothing_when_no_way_is_found)
{
    const Showing showing = show(ENDS "wall 78 0 4 88\n");
    ck_assert_int_eq(showing.speeches, 0);
    ck_assert_int_eq(showing.status.phase, PHASE_READY);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, it_launches_the_stored_solution_once);
    tcase_add_test(tests, it_asks_the_solver_when_that_fails);
    tcase_add_test(tests, it_launches_nothing_when_no_way_is_found);
}
