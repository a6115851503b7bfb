#include "round/runner.h"

#include <string.h>

#include "games/bot.h"
#include "games/registry.h"
#include "support/entries.h"
#include "support/suite.h"

enum {
    LONG_TICKS = 3 * TICKS_AT_ONCE + 7
};

static Runner runner;
static const Record *const record = &runner.replay.record;

static void set_up(void)
{
    BotEntry entry = entry_play_long(LONG_TICKS, "Ada");
    Error error;
    ck_assert_msg(runner_open(&runner, buffer_text(&entry.replay), &error), "%s", error.cause);
    buffer_release(&entry.replay);
}

static void tear_down(void)
{
    runner_release(&runner);
}

/* Returns the calls that it took. */
static int seek(Tick tick)
{
    int calls = 1;
    while (!runner_seek(&runner, tick)) {
        calls++;
    }
    return calls;
}

START_TEST(seeking_gives_the_state_that_playing_does)
{
    Random random = random_seeded(1);
    for (int i = 0; i < 50; i++) {
        const Tick tick =
            CHECKPOINT_TICKS * (1 + random_below(&random, record->ticks / CHECKPOINT_TICKS));
        seek(tick);
        ck_assert_int_eq(runner.tick, tick);
        ck_assert_uint_eq(record_mode(record)->hash(runner.state),
                          record->checkpoints[record_checkpoint_index(tick)]);
    }
}
END_TEST

START_TEST(a_long_way_is_run_a_part_at_a_time_and_only_once)
{
    ck_assert(runner.tick == 0 && runner_backlog(&runner) == LONG_TICKS);
    ck_assert(!runner_seek(&runner, RECORD_TICKS_MAX));
    ck_assert_int_eq(runner.tick, TICKS_AT_ONCE);
    ck_assert_int_eq(seek(RECORD_TICKS_MAX), 3);
    ck_assert(runner.tick == LONG_TICKS && runner_backlog(&runner) == 0);
    ck_assert(seek(-1) == 1 && runner.tick == 0);
    ck_assert(seek(LONG_TICKS) == 1 && runner.tick == LONG_TICKS);
}
END_TEST

START_TEST(a_false_replay_stops_where_it_is_found_out_and_can_be_watched_up_to_there)
{
    Effects effects;
    runner.replay.record.checkpoints[record_checkpoint_index(1200)]++;
    for (int i = 0; i < 2; i++) {
        seek(LONG_TICKS);
        runner_step(&runner, &effects);
        ck_assert(runner.tick == 1200 && runner_backlog(&runner) == 0);
        ck_assert_ptr_nonnull(strstr(runner.fault.cause, "1200"));
        seek(1199);
        ck_assert(runner.tick == 1199 && runner.fault.cause[0] == '\0');
    }
}
END_TEST

START_TEST(a_bad_text_or_level_leaves_a_runner_with_nothing_to_run_or_release)
{
    const Game *const game = registry_game_with_levels();
    Runner other = {0};
    Effects effects;
    Error error;
    ck_assert(!runner_open(&other, "swerve-replay 1\n", &error));
    ck_assert(!runner_begin(&other, game, &(Setup){.rules = 1, .level = "what"}, &error));
    runner_step(&other, &effects);
    ck_assert(runner_seek(&other, 5) && other.tick == 0 && effects.count == 0);
}
END_TEST

START_TEST(a_record_that_grows_waits_for_its_first_command_and_makes_a_true_replay)
{
    static Commands commands;
    const Game *const game = registry_game(_i);
    const Setup setup = {game->rules, 0, 7, game->levels ? pack_level(game_map(game), 1) : NULL,
                         false};
    Bot *const bot = bot_create(game, 0, game->levels ? SKILL_PERFECT : SKILL_FAIR, 7);
    Effects effects;
    Error error;
    runner_release(&runner);
    ck_assert(runner_begin(&runner, game, &setup, &error));
    runner_extend(&runner, &(Commands){0}, &effects);
    ck_assert_int_eq(runner.tick, 0);
    while (!runner.is_whole) {
        bot_play(bot, runner.state, &commands);
        runner_extend(&runner, &commands, &effects);
    }
    const Tick end = runner.tick;
    runner_extend(&runner, &commands, &effects);
    ck_assert_int_eq(record->ticks, end);

    Buffer text = {0};
    Replay replay;
    replay_write(record, "bot", &text);
    ck_assert_msg(replay_open(&replay, buffer_text(&text), &error), "%s", error.cause);
    replay_release(&replay);
    buffer_release(&text);
    bot_destroy(bot);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, seeking_gives_the_state_that_playing_does);
    tcase_add_test(tests, a_long_way_is_run_a_part_at_a_time_and_only_once);
    tcase_add_test(tests,
                   a_false_replay_stops_where_it_is_found_out_and_can_be_watched_up_to_there);
    tcase_add_test(tests, a_bad_text_or_level_leaves_a_runner_with_nothing_to_run_or_release);
    tcase_add_loop_test(tests,
                        a_record_that_grows_waits_for_its_first_command_and_makes_a_true_replay, 0,
                        registry_count());
}
