#include "round/round_log.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/bot.h"
#include "games/registry.h"
#include "support/suite.h"

enum {
    TICKS = 900
};

/* `text` holds all of the level, or none of it. */
static bool feed(Runner *follower, const char *text, Error *error)
{
    Lines lines = lines_open(text);
    Buffer level = {0};
    const bool is_read = round_log_read(follower, &level, &lines, error);
    buffer_release(&level);
    return is_read;
}

static void catch_up(Runner *follower, RoundLog *log, const Round *round, Buffer *text)
{
    Error error;
    round_log_extend(log, round, false, text);
    ck_assert_msg(feed(follower, buffer_text(text), &error), "%s", error.cause);
    buffer_clear(text);
    while (runner_backlog(follower) > 0) {
        Effects effects;
        runner_step(follower, &effects);
    }
}

START_TEST(a_follower_arrives_where_the_player_did_however_late_the_keys)
{
    const Game *const game = registry_game(_i);
    const Setup setup = {game->rules, 0, 7, game->levels ? pack_level(game_map(game), 1) : NULL,
                         false};
    Error error;
    Round *const round = round_create(game, &setup, &error);
    Bot *const bot = bot_create(game, 0, SKILL_PERFECT, 7);
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    Runner follower = {0};
    Random random = random_seeded(7);
    RoundLog log = {0};
    Buffer text = {0};
    round_log_begin(round_record(round), 0, &text);
    for (int tick = 0; tick < TICKS && !round_is_final(round); tick++) {
        Effects effects;
        const Tick lag = random_below(&random, ROUND_REWIND_MAX + 5);
        commands->count = 0;
        if (!phase_is_over(round_record(round)->result.phase)) {
            bot_play(bot, round_state(round), commands);
        }
        round_give(round, commands, round_clock(round) - lag, &effects);
        round_tick(round, round_clock(round) - lag, &effects);
        catch_up(&follower, &log, round, &text);
        ck_assert_int_le(round_record(round)->ticks - follower.tick, ROUND_REWIND_MAX + 1);
    }
    round_stop(round);
    catch_up(&follower, &log, round, &text);
    ck_assert(follower.is_whole);
    ck_assert_int_gt(follower.tick, ROUND_REWIND_MAX);
    ck_assert_uint_eq(game->modes->hash(follower.state), game->modes->hash(round_state(round)));
    buffer_release(&text);
    runner_release(&follower);
    free(commands);
    bot_destroy(bot);
    round_destroy(round);
}
END_TEST

#define BEGIN "begin flap classic 1 7 0\n"

static const char *const NONSENSE[][2] = {
    {"tick 5\n", "out of place"},
    {"begin chess classic 1 7 0\n", "no game"},
    {"begin flap odd 1 7 0\n", "no mode"},
    {"begin flap classic 99 7 0\n", "rules version"},
    {"level what\nbegin arrow campaign 1 7 0\n", "swerve-level"},
    {BEGIN BEGIN, "out of place"},
    {BEGIN "tick 9\ntick 8\n", "the tick"},
    {BEGIN "tick 9\nat 8 0 0 0\n", "place of a command"},
    {BEGIN "tick 999999999\n", "the tick"},
    {BEGIN "at 0 0 0 2000000\n", "value"},
};

START_TEST(nonsense_ends_the_round_with_its_cause)
{
    Runner follower = {0};
    Error error;
    ck_assert(!feed(&follower, NONSENSE[_i][0], &error));
    ck_assert_msg(strstr(error.cause, NONSENSE[_i][1]) != NULL, "%s", error.cause);
    ck_assert(follower.is_whole);
    runner_release(&follower);
}
END_TEST

START_TEST(a_lone_hash_stays_in_the_levels_name)
{
    const Game *const game = registry_find("arrow");
    const Setup setup = {.rules = game->rules,
                         .level = "swerve-level 1\nname Set \\# 2\nstart 16 44 0\ngoal 144 44 7\n"};
    Error error;
    Round *const round = round_create(game, &setup, &error);
    Runner follower = {0};
    Buffer text = {0};
    round_log_begin(round_record(round), 0, &text);
    catch_up(&follower, &(RoundLog){0}, round, &text);
    const LevelFacts facts = game_level_facts(game, follower.replay.record.level);
    ck_assert_str_eq(facts.name, "Set # 2");
    buffer_release(&text);
    runner_release(&follower);
    round_destroy(round);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_follower_arrives_where_the_player_did_however_late_the_keys, 0,
                        registry_count());
    tcase_add_loop_test(tests, nonsense_ends_the_round_with_its_cause, 0, COUNT_OF(NONSENSE));
    tcase_add_test(tests, a_lone_hash_stays_in_the_levels_name);
}
