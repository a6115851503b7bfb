
#include "core/scalar.h"
#include "games/flap/flap.h"
#include "games/kit/tap.h"
#include "support/bot_round.h"
#include "support/suite.h"

#define SLACK 1e-9

static const Command TAP = {TAP_COMMAND, 0, 0, 0};

static Flap ready_round(FlapMode mode, uint64_t seed)
{
    Flap flap;
    flap_create(&flap, &(Setup){.rules = FLAP_RULES, .mode = (int)mode, .seed = seed}, NULL);
    return flap;
}

static Effects tick(Flap *flap, bool taps)
{
    Effects effects = {0};
    flap_step(flap, &TAP, taps ? 1 : 0, &effects);
    return effects;
}

/* The bird hangs at `height`, and its first pipe is at `x` with a gap from 30 to 60. */
static Flap bird_by_pipe(double height, double x)
{
    Flap flap = ready_round(FLAP_MODE_CLASSIC, 1);
    flap.phase = PHASE_PLAYING;
    flap.height = height;
    flap.pipes[0] = (FlapPipe){.x = x, .middle = 45, .gap = 30};
    return flap;
}

static bool is_hit(double height, double x)
{
    Flap flap = bird_by_pipe(height, x);
    tick(&flap, false);
    return flap.is_stunned;
}

START_TEST(the_first_tap_starts_the_round_and_lifts_the_bird)
{
    Flap flap = ready_round(FLAP_MODE_CLASSIC, 1);
    const double perch = flap.height;
    ck_assert_int_eq(tick(&flap, true).items[0].cue, CUE_START);
    ck_assert_int_eq(flap.phase, PHASE_PLAYING);
    ck_assert_double_lt(flap.height, perch);
    ck_assert_int_eq(tick(&flap, true).items[0].cue, CUE_TAP);
}
END_TEST

START_TEST(a_tap_lifts_the_bird_as_far_however_fast_it_was_falling)
{
    Flap flap = bird_by_pipe(50, 150);
    flap.fall = -60 + 60 * _i;
    for (tick(&flap, true); flap.fall < 0;) {
        tick(&flap, false);
    }
    ck_assert_double_eq_tol(50 - flap.height, 10.8, 0.1);
}
END_TEST

START_TEST(gravity_speeds_the_fall_up_to_a_limit)
{
    Flap flap = bird_by_pipe(5, 150);
    for (int ticks = 1; ticks <= 40; ticks++) {
        tick(&flap, false);
        ck_assert_double_eq_tol(flap.fall, real_min(4 * ticks, 120), SLACK);
    }
}
END_TEST

START_TEST(doing_nothing_ends_on_the_ground_within_two_seconds)
{
    BotRound round = bot_round_begin(&FLAP_GAME, _i, 1, SKILL_PERFECT);
    bot_round_idle_until(&round, 2 * TICKS_PER_SECOND);
    const Flap *const flap = round.state;
    ck_assert(flap->phase == PHASE_LOST && !flap->is_stunned && flap->score == 0);
    ck_assert_double_eq(flap_body(flap).y + flap_body(flap).height, flap->tuning->ground);
    bot_round_end(&round);
}
END_TEST

START_TEST(the_ceiling_does_no_harm_but_is_no_way_over_a_pipe)
{
    Flap flap = ready_round(FLAP_MODE_CLASSIC, 1);
    while (!flap.is_stunned && flap.score == 0) {
        tick(&flap, true);
        ck_assert_double_ge(flap_body(&flap).y, 0);
    }
    ck_assert_int_eq(flap.score, 0);
    ck_assert_double_lt(flap.pipes[0].x, flap_body(&flap).x + flap_body(&flap).width);
}
END_TEST

START_TEST(a_hit_is_overlap_on_both_axes)
{
    ck_assert(!is_hit(45, 36));
    ck_assert(!is_hit(33.1, 36) && is_hit(32.8, 36));
    ck_assert(!is_hit(56.8, 36) && is_hit(57.1, 36));
    ck_assert(!is_hit(70, 44.7) && is_hit(70, 44.4));
    ck_assert(!is_hit(70, 22.4) && is_hit(70, 22.7));
}
END_TEST

/* The two make a cross: neither has a corner or its centre inside the other. */
START_TEST(a_pipe_that_crosses_the_bird_with_no_corner_inside_it_is_a_hit)
{
    Flap flap = bird_by_pipe(70, 42);
    FlapTuning tuning = *flap.tuning;
    tuning.pipe_width = 1;
    flap.tuning = &tuning;
    const Effects effects = tick(&flap, false);

    const Box body = flap_body(&flap);
    const Box gap = flap_gap(&flap, &flap.pipes[0]);
    ck_assert(gap.x > box_centre(body).x && gap.x + gap.width < body.x + body.width);
    ck_assert(gap.y + gap.height < body.y);
    ck_assert(flap.is_stunned);
    ck_assert_int_eq(effects.items[0].cue, CUE_CRASH);
}
END_TEST

START_TEST(a_stunned_bird_drops_within_a_second_while_the_pipes_stand_still)
{
    Flap flap = bird_by_pipe(3, 40);
    tick(&flap, false);
    const double x = flap.pipes[0].x;
    size_t effects = 0;
    for (int ticks = 0; ticks < TICKS_PER_SECOND && flap.phase == PHASE_PLAYING; ticks++) {
        effects += tick(&flap, true).count;
    }
    ck_assert_int_eq(flap.phase, PHASE_LOST);
    ck_assert_double_eq(flap.pipes[0].x, x);
    ck_assert_uint_eq(effects, 0);
}
END_TEST

START_TEST(a_pipe_scores_one_once_it_is_wholly_passed)
{
    Flap flap = bird_by_pipe(45, 23);
    ck_assert_uint_eq(tick(&flap, false).count, 0);
    const Effects effects = tick(&flap, false);
    ck_assert(effects.count == 1 && effects.items[0].cue == CUE_COLLECT);
    ck_assert_int_eq(effects.items[0].points, 1);
    tick(&flap, false);
    ck_assert_int_eq(flap.score, 1);
}
END_TEST

/* Plays until `score`, and returns the round as it then stands. */
static Flap round_at(BotRound *round, int score)
{
    while (bot_round_status(round).score < score && bot_round_status(round).phase != PHASE_LOST) {
        bot_round_play(round);
    }
    return *(const Flap *)round->state;
}

static double gap_before_allowance(const Flap *flap)
{
    const FlapPipe *const pipe = flap_next_pipe(flap);
    return pipe->sway != 0 ? pipe->gap - 4 : pipe->gap;
}

START_TEST(gaps_narrow_and_the_pace_rises_up_to_the_sixtieth_pipe)
{
    BotRound round = bot_round_begin(&FLAP_GAME, FLAP_MODE_CLASSIC, 1, SKILL_PERFECT);
    for (int score = 0; score <= 80; score++) {
        const Flap flap = round_at(&round, score);
        const double share = real_min(score / 60.0, 1);
        ck_assert_double_eq_tol(gap_before_allowance(&flap), real_mix(38, 26, share), SLACK);
        ck_assert_double_eq_tol(flap_pace(&flap), real_mix(32, 42, share), SLACK);
    }
    bot_round_end(&round);
}
END_TEST

START_TEST(expert_mode_starts_as_hard_as_the_fortieth_pipe)
{
    const Flap flap = ready_round(FLAP_MODE_EXPERT, 1);
    ck_assert_double_eq_tol(gap_before_allowance(&flap), 30, SLACK);
    ck_assert_double_eq_tol(flap_pace(&flap), 32 + 10 * 40 / 60.0, SLACK);
}
END_TEST

START_TEST(some_gaps_sway_from_the_twentieth_pipe_on)
{
    BotRound round = bot_round_begin(&FLAP_GAME, FLAP_MODE_CLASSIC, 1, SKILL_PERFECT);
    int swaying = 0;
    for (int score = 0; score < 220; score++) {
        const Flap flap = round_at(&round, score);
        FlapPipe pipe = *flap_next_pipe(&flap);
        const double before = flap_gap(&flap, &pipe).y;
        pipe.x -= 20;
        const bool moves = flap_gap(&flap, &pipe).y != before;
        ck_assert(score >= 20 || !moves);
        swaying += moves;
    }
    ck_assert(swaying > 50 && swaying < 90);
    bot_round_end(&round);
}
END_TEST

START_TEST(pipes_come_and_go_out_of_sight_with_their_gaps_above_ground)
{
    BotRound round = bot_round_begin(&FLAP_GAME, FLAP_MODE_EXPERT, (uint64_t)_i, SKILL_PERFECT);
    const Flap *const flap = round.state;
    int faults = 0;
    while (flap->score < 100 && flap->phase != PHASE_LOST) {
        const Flap before = *flap;
        bot_round_play(&round);
        for (int i = 0; i < FLAP_PIPES; i++) {
            const Box was = flap_gap(&before, &before.pipes[i]);
            const Box gap = flap_gap(flap, &flap->pipes[i]);
            faults += gap.x > was.x && (was.x + was.width > 0 || gap.x < PLANE_WIDTH);
            faults += gap.y < 8 - SLACK || gap.y + gap.height > 72 + SLACK;
        }
    }
    ck_assert_int_eq(faults, 0);
    bot_round_end(&round);
}
END_TEST

START_TEST(each_gap_can_be_reached_from_the_one_before)
{
    for (uint64_t seed = 1; seed <= 200; seed++) {
        BotRound round = bot_round_begin(&FLAP_GAME, _i, seed, SKILL_PERFECT);
        const Flap flap = round_at(&round, 100);
        ck_assert_msg(flap.score == 100, "seed %d ends at %d", (int)seed, flap.score);
        bot_round_end(&round);
    }
}
END_TEST

START_TEST(the_seed_decides_the_pipes)
{
    const Flap rounds[] = {ready_round(0, 1), ready_round(0, 1), ready_round(0, 2)};
    ck_assert_double_eq(rounds[0].pipes[2].middle, rounds[1].pipes[2].middle);
    ck_assert_double_ne(rounds[0].pipes[2].middle, rounds[2].pipes[2].middle);
}
END_TEST

void add_tests(TCase *tests)
{
    const int modes = game_mode_count(&FLAP_GAME);
    tcase_add_test(tests, the_first_tap_starts_the_round_and_lifts_the_bird);
    tcase_add_loop_test(tests, a_tap_lifts_the_bird_as_far_however_fast_it_was_falling, 0, 4);
    tcase_add_test(tests, gravity_speeds_the_fall_up_to_a_limit);
    tcase_add_loop_test(tests, doing_nothing_ends_on_the_ground_within_two_seconds, 0, modes);
    tcase_add_test(tests, the_ceiling_does_no_harm_but_is_no_way_over_a_pipe);
    tcase_add_test(tests, a_hit_is_overlap_on_both_axes);
    tcase_add_test(tests, a_pipe_that_crosses_the_bird_with_no_corner_inside_it_is_a_hit);
    tcase_add_test(tests, a_stunned_bird_drops_within_a_second_while_the_pipes_stand_still);
    tcase_add_test(tests, a_pipe_scores_one_once_it_is_wholly_passed);
    tcase_add_test(tests, gaps_narrow_and_the_pace_rises_up_to_the_sixtieth_pipe);
    tcase_add_test(tests, expert_mode_starts_as_hard_as_the_fortieth_pipe);
    tcase_add_test(tests, some_gaps_sway_from_the_twentieth_pipe_on);
    tcase_add_loop_test(tests, pipes_come_and_go_out_of_sight_with_their_gaps_above_ground, 0, 5);
    tcase_add_loop_test(tests, each_gap_can_be_reached_from_the_one_before, 0, modes);
    tcase_add_test(tests, the_seed_decides_the_pipes);
}
