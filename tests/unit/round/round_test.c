#include "round/round.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "support/suite.h"

static const char *const REWINDING[] = {"snake", "track", "flap"};

static Round *new_round(const char *name, uint64_t seed)
{
    const Game *const game = registry_find(name);
    Error error;
    return round_create(game, &(Setup){.rules = game->rules, .seed = seed}, &error);
}

static void give_one(Round *round, Command command, Tick seen)
{
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    Effects effects;
    commands_add(commands, command.kind, command.x, command.y);
    round_give(round, commands, seen, &effects);
    free(commands);
}

/* Plays `original`'s commands again, each arriving `lag` ticks after the frame it answered. */
static void play_lagged(Round *round, const Record *original, int lag)
{
    size_t next = 0;
    do {
        const Tick seen = round_clock(round) > lag ? round_clock(round) - lag : 0;
        for (; next < original->command_count && original->command_ticks[next] <= seen; next++) {
            give_one(round, original->commands[next], seen);
        }
        Effects effects;
        round_tick(round, seen, &effects);
    } while (round_is_running(round));
}

START_TEST(lag_within_the_window_changes_nothing)
{
    for (int lag = 1; lag <= ROUND_REWIND_MAX; lag++) {
        Round *const local = new_round(REWINDING[_i], (uint64_t)lag);
        Round *const remote = new_round(REWINDING[_i], (uint64_t)lag);
        autoplay(local, SKILL_FAIR);
        play_lagged(remote, round_record(local), lag);

        const Record *const record = round_record(remote);
        Record copy = *record;
        Error error;
        ck_assert_int_eq(record->ticks, round_record(local)->ticks);
        ck_assert_uint_eq(record_mode(record)->hash(round_state(remote)),
                          record_mode(record)->hash(round_state(local)));
        ck_assert_msg(record_verify(&copy, &error), "%s", error.cause);
        round_destroy(local);
        round_destroy(remote);
    }
}
END_TEST

/* Returns a round of flap that has just been lost by doing nothing, and the tap that began it. */
static Round *fallen_round(Command *tap)
{
    Round *const played = new_round("flap", 1);
    autoplay(played, SKILL_FAIR);
    *tap = round_record(played)->commands[0];
    round_destroy(played);

    Round *const round = new_round("flap", 1);
    give_one(round, *tap, 0);
    while (round_record(round)->result.phase != PHASE_LOST) {
        Effects effects;
        round_tick(round, 0, &effects);
    }
    return round;
}

START_TEST(a_tap_made_in_time_undoes_a_loss)
{
    Command tap;
    Round *const round = fallen_round(&tap);
    const Tick seen = round_clock(round) - 5;
    ck_assert(!round_is_final(round));
    give_one(round, tap, seen);
    ck_assert_int_eq(round_record(round)->result.phase, PHASE_PLAYING);
    ck_assert_int_eq(record_last_command_tick(round_record(round)), seen);
    round_destroy(round);
}
END_TEST

START_TEST(a_loss_is_final_once_it_is_seen_or_the_window_has_passed)
{
    Command tap;
    Round *const round = fallen_round(&tap);
    const Tick lost = round_clock(round);
    Effects effects = {0};
    while (!round_is_final(round)) {
        ck_assert_uint_eq(effects.count, 0);
        round_tick(round, _i == 0 ? lost : 0, &effects);
    }
    ck_assert_int_eq(round_clock(round) - lost, _i == 0 ? 1 : ROUND_REWIND_MAX);
    ck_assert_int_eq(effects.items[0].cue, CUE_CRASH);
    give_one(round, tap, lost - 5);
    ck_assert_int_eq(round_record(round)->result.phase, PHASE_LOST);
    round_destroy(round);
}
END_TEST

START_TEST(no_time_passes_before_the_first_command)
{
    Round *const round = new_round("flap", 1);
    Effects effects;
    round_tick(round, 0, &effects);
    ck_assert_int_eq(round_clock(round), 0);
    round_destroy(round);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, lag_within_the_window_changes_nothing, 0, COUNT_OF(REWINDING));
    tcase_add_test(tests, a_tap_made_in_time_undoes_a_loss);
    tcase_add_loop_test(tests, a_loss_is_final_once_it_is_seen_or_the_window_has_passed, 0, 2);
    tcase_add_test(tests, no_time_passes_before_the_first_command);
}
