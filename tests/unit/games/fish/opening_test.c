/* What the third version of the rules adds: a gentle opening, and no food for doing nothing.
 * tests/bench/balance tries both on 200 seeds. */
#include "base/memory.h"
#include "games/fish/fish.h"
#include "support/bot_round.h"
#include "support/sample_pond.h"
#include "support/suite.h"

static const Command REST = {FISH_REST, 0, 0, 0};
static const Command EAST = {FISH_HOLD, 1, 0, 0};

/* Under version 2, doing nothing cleared a stage of "i2", and the demo of "held" lasted 2 s. */
static const char *const SEEDS[] = {"i2", "held", "a", "b", "c", "d"};

static uint64_t seed_at(int index)
{
    return hash_text(HASH_START, SEEDS[index]);
}

START_TEST(doing_nothing_scores_nothing_and_loses_the_first_stage)
{
    Pond pond = sample_pond_ready(FISH_MODE_STAGES, seed_at(_i));
    sample_pond_command(&pond, REST);
    sample_pond_wait(&pond, 26 * TICKS_PER_SECOND);
    ck_assert_int_eq(pond.phase, PHASE_LOST);
    ck_assert_int_eq(pond.score, 0);
    ck_assert_int_eq(pond.stage, 0);
}
END_TEST

START_TEST(both_bots_outlive_the_first_10_seconds_in_both_modes)
{
    const Skill skills[] = {SKILL_PERFECT, SKILL_FAIR};
    for (int i = 0; i < 4; i++) {
        BotRound round = bot_round_begin(&FISH_GAME, i / 2, seed_at(_i), skills[i % 2]);
        bot_round_play_until(&round, 10 * TICKS_PER_SECOND);
        ck_assert_int_eq(((const Pond *)round.state)->fate, FATE_ALIVE);
        bot_round_end(&round);
    }
}
END_TEST

START_TEST(a_fish_that_lies_still_dozes_and_eats_again_once_it_swims)
{
    Pond pond = sample_pond_empty(20);
    sample_pond_command(&pond, EAST);
    sample_pond_command(&pond, REST);
    sample_pond_wait(&pond, 34);
    ck_assert(!pond_is_dozing(&pond));
    sample_pond_add(&pond, 10, 0);
    sample_pond_wait(&pond, TICKS_PER_SECOND);
    ck_assert_int_eq(pond.score, 0);
    sample_pond_command(&pond, EAST);
    ck_assert_int_eq(pond.score, 5);
}
END_TEST

START_TEST(swimming_against_an_edge_counts_as_lying_still)
{
    Pond pond = sample_pond_under(_i, 20);
    sample_pond_command(&pond, EAST);
    sample_pond_wait(&pond, 2 * TICKS_PER_SECOND);
    ck_assert_int_eq(pond_is_dozing(&pond), _i >= 3);
}
END_TEST

START_TEST(after_5_calm_seconds_one_shark_at_a_time_crosses_straight_from_the_far_side)
{
    Pond pond = sample_pond_ready(FISH_MODE_ENDLESS, seed_at(_i));
    pond.score = 2000;
    pond.shield_ticks = 12 * TICKS_PER_SECOND;
    pond.player.at.x = _i % 2 == 0 ? 10 : -10;
    sample_pond_command(&pond, REST);
    while (pond.ticks < 12 * TICKS_PER_SECOND) {
        int sharks = 0;
        for (const Fish *fish = pond.others; fish < pond.others + pond.other_count; fish++) {
            if (pond_relation(&pond, fish) == RELATION_THREAT) {
                ck_assert(fish->faces_west == (pond.player.at.x < 0) &&
                          fish->heading == fish->wanted_heading);
                sharks++;
            }
        }
        ck_assert_int_eq(sharks, pond.ticks >= 5 * TICKS_PER_SECOND);
        sample_pond_wait(&pond, 1);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    const int seeds = COUNT_OF(SEEDS);
    tcase_add_loop_test(tests, doing_nothing_scores_nothing_and_loses_the_first_stage, 0, seeds);
    tcase_add_loop_test(tests, both_bots_outlive_the_first_10_seconds_in_both_modes, 0, seeds);
    tcase_add_test(tests, a_fish_that_lies_still_dozes_and_eats_again_once_it_swims);
    tcase_add_loop_test(tests, swimming_against_an_edge_counts_as_lying_still, 1, FISH_RULES + 1);
    tcase_add_loop_test(
        tests, after_5_calm_seconds_one_shark_at_a_time_crosses_straight_from_the_far_side, 0, 2);
}
