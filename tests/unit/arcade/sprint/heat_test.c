#include "arcade/sprint/heat.h"

#include "arcade/sprint/totals.h"
#include "base/memory.h"
#include "games/registry.h"
#include "round/contest.h"
#include "support/suite.h"

static void open_heat(Heat *heat, uint64_t seed, int number)
{
    Buffer made = {0};
    heat_make(registry_game_with_levels(), seed, number, &made);
    heat_open(heat, registry_game_with_levels(), &made);
    buffer_release(&made);
}

static int compare(Status a, Status b)
{
    return score_compare(score_of_sprint(a), score_of_sprint(b));
}

START_TEST(finishing_counts_before_gems_and_gems_before_length)
{
    static const Status BEST_FIRST[] = {
        {.phase = PHASE_WON, .gems = 2, .length = 900},
        {.phase = PHASE_WON, .gems = 1, .length = 500},
        {.phase = PHASE_WON, .gems = 1, .length = 501},
        {.phase = PHASE_LOST, .gems = 2, .length = 300},
    };
    for (size_t i = 1; i < COUNT_OF(BEST_FIRST); i++) {
        ck_assert_int_gt(compare(BEST_FIRST[i - 1], BEST_FIRST[i]), 0);
        ck_assert_int_lt(compare(BEST_FIRST[i], BEST_FIRST[i - 1]), 0);
    }
}
END_TEST

START_TEST(empty_seats_go_to_stored_attempts_and_then_to_bots)
{
    Heat heat = {0};
    open_heat(&heat, 1, 1);
    const Seat line = heat.bots[0];
    const Seat seats[] = {
        {{RACER_STORED, 1, "old"}, line.count, line.commands},
        {{RACER_LIVE, 1, "ann"}, line.count, line.commands},
        {{RACER_LIVE, 2, "idle"}, 0, line.commands},
    };
    heat_run(&heat, seats, COUNT_OF(seats));
    static const char *const LABELS[] = {"ann", "idle", "old (past)", "Keen (bot)", "Ace (bot)"};
    ck_assert_int_eq(heat.count, COUNT_OF(LABELS));
    for (int i = 0; i < heat.count; i++) {
        ck_assert_str_eq(heat.entrants[i].label, LABELS[i]);
    }
    ck_assert_int_eq(heat.entrants[1].points, 0);
    ck_assert_int_gt(heat.entrants[0].points, 0);
    ck_assert_int_eq(heat.entrants[0].points, heat.entrants[2].points);
    heat_release(&heat);
}
END_TEST

START_TEST(the_best_bot_beats_the_worst)
{
    Heat heat = {0};
    Totals totals = {0};
    for (int number = 1; number <= SPRINT_LEVELS; number++) {
        open_heat(&heat, 2, number);
        heat_run(&heat, NULL, 0);
        ck_assert_int_eq(heat.count, HEAT_LINES_MIN);
        totals_add_heat(&totals, &heat);
    }
    ck_assert_int_lt(totals_find(&totals, &heat.bots[1].racer),
                     totals_find(&totals, &heat.bots[BOT_GRADES - 1].racer));
    heat_release(&heat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, finishing_counts_before_gems_and_gems_before_length);
    tcase_add_test(tests, empty_seats_go_to_stored_attempts_and_then_to_bots);
    tcase_add_test(tests, the_best_bot_beats_the_worst);
}
