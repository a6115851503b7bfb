#include "play/sprint/heat.h"

#include "base/memory.h"
#include "games/registry.h"
#include "play/sprint/totals.h"
#include "round/contest.h"
#include "support/suite.h"

static void open_heat(Heat *heat, uint64_t seed, int number)
{
    Buffer made = {0};
    heat_make(registry_game_with_levels(), seed, number, &made);
    heat_open(heat, registry_game_with_levels(), made.bytes, made.length);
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

static const SeatNames NAMES = {{"ann", "bob", "cat"}};

/* Each of `drawing` draws the first bot's line. */
static SprintLeg leg_of(const Heat *heat, SeatSet people, SeatSet drawing)
{
    SprintLeg leg = {.people = people};
    const StandIn *const line = &heat->stand_ins[0];
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        for (size_t i = 0; i < line->count && (drawing & 1U << seat) != 0; i++) {
            Command command = line->commands[i];
            command.seat = seat;
            agenda_add(&leg.lines, seat, command);
        }
    }
    return leg;
}

static void assert_flown(const Heat *heat, const char *expected)
{
    char labels[256] = "";
    for (int i = 0; i < heat->count; i++) {
        text_format(labels, sizeof labels, "%s%s;", labels,
                    heat->flights.replay.record.names.of[heat->entrants[i].racer.seat]);
    }
    ck_assert_str_eq(labels, expected);
}

START_TEST(one_who_is_alone_races_past_attempts_and_then_bots)
{
    static Commands past;
    Heat heat = {0};
    const bool ranks_all = _i == 0;
    open_heat(&heat, 1, 1);
    SprintLeg leg = leg_of(&heat, 1U << 1, 1U << 1);
    agenda_gather(&leg.lines, 0, SEATS_MAX, &past);
    heat_add_past(&heat, "old", &past);
    heat_run(&heat, &leg, &NAMES, ranks_all);
    assert_flown(&heat, "bob;old (past);Keen (bot);Ace (bot);");
    ck_assert_int_gt(heat.entrants[0].points, 0);
    ck_assert_int_eq(heat.entrants[1].points, ranks_all ? heat.entrants[0].points : 0);
    ck_assert(ranks_all || heat.entrants[0].place == 1);
    agenda_release(&leg.lines);
    heat_release(&heat);
}
END_TEST

START_TEST(two_people_have_no_bots_and_one_replay_that_verifies)
{
    Heat heat = {0};
    open_heat(&heat, 1, 1);
    SprintLeg leg = leg_of(&heat, 1U << 0 | 1U << 2, 1U << 2);
    heat_run(&heat, &leg, &NAMES, false);
    assert_flown(&heat, "ann;cat;");
    ck_assert(heat.entrants[0].points == 0 && heat.entrants[1].points == 5);

    Buffer text = {0};
    Replay replay;
    Error error;
    replay_write(&heat.flights.replay.record, "ann, cat", &text);
    ck_assert_msg(replay_open(&replay, text.bytes, &error), "%s", error.cause);
    ck_assert_str_eq(replay.record.names.of[2], "cat");
    replay_release(&replay);
    buffer_release(&text);
    agenda_release(&leg.lines);
    heat_release(&heat);
}
END_TEST

START_TEST(the_best_bot_beats_the_worst)
{
    Heat heat = {0};
    Totals totals = {0};
    for (int number = 1; number <= SPRINT_LEVELS; number++) {
        open_heat(&heat, 2, number);
        heat_run(&heat, &(SprintLeg){.people = 1}, &NAMES, true);
        ck_assert_int_eq(heat.count, 1 + HEAT_LINES_MIN);
        totals_add_heat(&totals, &heat, true);
    }
    ck_assert_int_lt(totals_find(&totals, &heat.stand_ins[1].racer),
                     totals_find(&totals, &heat.stand_ins[BOT_GRADES - 1].racer));
    heat_release(&heat);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, finishing_counts_before_gems_and_gems_before_length);
    tcase_add_loop_test(tests, one_who_is_alone_races_past_attempts_and_then_bots, 0, 2);
    tcase_add_test(tests, two_people_have_no_bots_and_one_replay_that_verifies);
    tcase_add_test(tests, the_best_bot_beats_the_worst);
}
