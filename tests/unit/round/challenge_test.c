#include "round/challenge.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "support/scratch.h"
#include "support/suite.h"

#define OPEN "swerve-level 1\nstart 16 44 0\ngoal 144 44 7\n"

static Round *flown(const char *level)
{
    Error error;
    const Game *const game = registry_game_with_levels();
    Round *const round = round_create(game, &(Setup){.rules = game->rules, .level = level}, &error);
    autoplay(round, SKILL_PERFECT);
    return round;
}

static Buffer code_of(const Round *round, const char *player)
{
    Buffer code = {0};
    Error error;
    ck_assert_msg(challenge_write(round_record(round), player, &code, &error), "%s", error.cause);
    return code;
}

static Replay opened(const char *code)
{
    Buffer text = {0};
    Replay replay;
    Error error;
    ck_assert(challenge_is_in(code));
    ck_assert_msg(challenge_read(code, &text, &error) &&
                      replay_open(&replay, buffer_text(&text), &error),
                  "%s", error.cause);
    buffer_release(&text);
    return replay;
}

static const char *refusal(const char *code, Error *error)
{
    Buffer text = {0};
    ck_assert(!challenge_read(code, &text, error));
    buffer_release(&text);
    return error->cause;
}

START_TEST(every_built_in_level_carries_its_flight_and_name_exactly)
{
    const Game *const game = registry_game_with_levels();
    for (int index = 0; index < game->levels->pack_count; index++) {
        const Pack *const pack = &game->levels->packs[index];
        for (int number = 1; number <= pack->count; number++) {
            Round *const round = flown(pack_level(pack, number));
            Buffer code = code_of(round, "Zoë 名前");
            Replay replay = opened(code.bytes);
            ck_assert_uint_le(strlen(strchr(code.bytes, '\n') + 1), CHALLENGE_CODE_MAX);
            ck_assert_str_eq(replay.player, "Zoë 名前");
            ck_assert_int_eq(replay.record.ticks, round_record(round)->ticks);
            ck_assert_int_eq(replay.record.result.length, round_record(round)->result.length);
            ck_assert_uint_eq(game_level_facts(game, replay.record.level).identity,
                              game_level_facts(game, pack_level(pack, number)).identity);
            replay_release(&replay);
            buffer_release(&code);
            round_destroy(round);
        }
    }
}
END_TEST

START_TEST(the_first_version_is_read_among_a_friends_words)
{
    char *const code = scratch_read(&(Scratch){TEST_DATA}, "challenge-1.code");
    Buffer message = {0};
    buffer_print(&message, "Beat this: (%s), if you can!", code);
    Replay replay = opened(message.bytes);
    ck_assert_str_eq(replay.player, "bot");
    ck_assert_int_eq(replay.record.result.stars, 3);
    replay_release(&replay);
    buffer_release(&message);
    free(code);
}
END_TEST

START_TEST(a_damaged_or_false_code_is_refused_with_its_cause)
{
    Error error;
    Round *const round = flown(pack_level(game_map(registry_game_with_levels()), 1));
    Buffer code = code_of(round, "Ada\033[2J");
    Replay replay = opened(code.bytes);
    ck_assert_str_eq(replay.player, "Ada?[2J");

    char *const symbol = strchr(code.bytes, '\n') + 30;
    *symbol = *symbol == 'a' ? 'b' : 'a';
    ck_assert_ptr_nonnull(strstr(refusal(code.bytes, &error), "challenge code is damaged"));
    *symbol = '\0';
    ck_assert_ptr_nonnull(strstr(refusal(code.bytes, &error), "cut short"));

    /* The same flight, said to have cleared a level with a wall across it. */
    buffer_clear(&code);
    free(replay.record.level);
    replay.record.level =
        memory_copy_text("swerve-level 1\nstart 80 80 -90\ngoal 80 10 7\nwall 0 40 160 4\n");
    ck_assert(challenge_write(&replay.record, "Ada", &code, &error));
    ck_assert_str_eq(refusal(code.bytes, &error),
                     "the challenge code's flight does not clear its level");

    replay.record.result.phase = PHASE_LOST;
    ck_assert(!challenge_write(&replay.record, "Ada", &code, &error));
    replay_release(&replay);
    buffer_release(&code);
    round_destroy(round);
}
END_TEST

START_TEST(a_lone_hash_stays_in_the_players_name_and_the_levels)
{
    Round *const round =
        flown("swerve-level 1\nname Set \\# 2 # mine\nstart 16 44 0\ngoal 144 44 7\n");
    Buffer code = code_of(round, "bob # 2");
    Replay replay = opened(code.bytes);
    const LevelFacts facts = game_level_facts(replay.record.game, replay.record.level);
    ck_assert_str_eq(replay.player, "bob # 2");
    ck_assert_str_eq(facts.name, "Set # 2");
    replay_release(&replay);
    buffer_release(&code);
    round_destroy(round);
}
END_TEST

static void expect_line(const char *level, const char *player, const char *words)
{
    Round *const round = flown(level);
    Buffer text = code_of(round, player);
    Replay replay = opened(text.bytes);
    Buffer wanted = {0};
    buffer_print(&wanted, "swerve-race: %s with 3 stars, length %.1f\nswerverace1-", words,
                 replay.record.result.length / 10.0);
    ck_assert_str_eq(replay.player, player);
    ck_assert(!replay.record.game->levels->is_code(text.bytes));
    text.bytes[wanted.length] = '\0';
    ck_assert_str_eq(text.bytes, wanted.bytes);
    replay_release(&replay);
    buffer_release(&wanted);
    buffer_release(&text);
    round_destroy(round);
}

START_TEST(the_line_says_who_cleared_which_level_and_how_well)
{
    expect_line(pack_level(game_map(registry_game_with_levels()), 1), "Zoë",
                "Zoë cleared Campaign 1, First bend,");
    expect_line(OPEN "name Hop\n", "Ada", "Ada cleared Hop");
    expect_line(OPEN, "Ada", "Ada cleared a level");
}
END_TEST

START_TEST(a_name_in_the_line_is_neither_a_command_nor_a_code)
{
    expect_line(OPEN "name \"$(ls)\" `ls`!\n", "O'Hara", "O’Hara cleared ”(ls)” ls");

    Buffer level = {0};
    Error error;
    buffer_print(&level, OPEN "name ");
    ck_assert(registry_game_with_levels()->levels->encode(OPEN, &level, &error));
    expect_line(level.bytes, "swerverace1-000000000000000000000000", "A friend cleared a level");
    buffer_release(&level);
}
END_TEST

START_TEST(the_line_is_not_believed_and_the_whole_survives_wrapping_and_quoting)
{
    Round *const round = flown(OPEN "name Hop\n");
    Buffer text = code_of(round, "Ada");
    memcpy(strstr(text.bytes, "Ada"), (const char[]){'E', 'v', 'e'}, 3);
    *strstr(text.bytes, "3 stars") = '1';
    for (int width = 1; width <= 80; width++) {
        Buffer quoted = {0};
        for (size_t i = 0; i < text.length; i += (size_t)width) {
            buffer_print(&quoted, "> %.*s\r\n", width, text.bytes + i);
        }
        Replay replay = opened(quoted.bytes);
        ck_assert_str_eq(replay.player, "Ada");
        ck_assert_int_eq(replay.record.result.stars, 3);
        replay_release(&replay);
        buffer_release(&quoted);
    }
    Error error;
    *strchr(text.bytes, '\n') = '\0';
    ck_assert_str_eq(refusal(text.bytes, &error), "a challenge code begins with swerverace1-");
    buffer_release(&text);
    round_destroy(round);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_built_in_level_carries_its_flight_and_name_exactly);
    tcase_add_test(tests, the_first_version_is_read_among_a_friends_words);
    tcase_add_test(tests, a_damaged_or_false_code_is_refused_with_its_cause);
    tcase_add_test(tests, a_lone_hash_stays_in_the_players_name_and_the_levels);
    tcase_add_test(tests, the_line_says_who_cleared_which_level_and_how_well);
    tcase_add_test(tests, a_name_in_the_line_is_neither_a_command_nor_a_code);
    tcase_add_test(tests, the_line_is_not_believed_and_the_whole_survives_wrapping_and_quoting);
}
