#include "round/replay.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "store/file.h"
#include "support/suite.h"

static Buffer record_bot(const Game *game)
{
    const Setup setup = {game->rules, 0, 42,
                         game->levels != NULL ? pack_level(game_map(game), 1) : NULL, false};
    Error error;
    Buffer text = {0};
    Round *const round = round_create(game, &setup, &error);
    autoplay(round, SKILL_FAIR);
    replay_write(round_record(round), "Ann\nend 0", &text);
    round_destroy(round);
    return text;
}

START_TEST(a_replay_of_each_game_reads_back_as_it_was_written)
{
    Buffer text = record_bot(registry_game(_i));
    Buffer again = {0};
    Replay replay;
    Error error;
    ck_assert_msg(replay_open(&replay, buffer_text(&text), &error), "%s", error.cause);
    ck_assert_str_eq(replay.player, "Ann?end 0");
    replay_write(&replay.record, replay.player, &again);
    ck_assert(strcmp(buffer_text(&again), buffer_text(&text)) == 0);
    replay_release(&replay);
    buffer_release(&text);
    buffer_release(&again);
}
END_TEST

/* If this fails, a rule has changed. Put the change under a new rules version, and add samples. */
START_TEST(every_stored_replay_verifies_and_each_rules_version_has_one)
{
    const Game *const game = registry_game(_i);
    char pattern[1024];
    text_format(pattern, sizeof pattern, "%s/replays/%s-*", TEST_DATA, game->name);
    glob_t found;
    ck_assert_int_eq(glob(pattern, 0, NULL, &found), 0);
    unsigned versions = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Buffer text = {0};
        Replay replay;
        Error error;
        ck_assert(file_read(found.gl_pathv[i], FILE_OWN, REPLAY_TEXT_MAX, &text, &error) ==
                  FILE_READ);
        ck_assert_msg(replay_open(&replay, buffer_text(&text), &error), "%s: %s", found.gl_pathv[i],
                      error.cause);
        versions |= 1U << (replay.record.setup.rules - 1);
        replay_release(&replay);
        buffer_release(&text);
    }
    ck_assert_uint_eq(versions, (1U << game->rules) - 1);
    globfree(&found);
}
END_TEST

START_TEST(a_replay_saved_by_another_editor_still_verifies)
{
    Buffer text = record_bot(registry_game(_i));
    Buffer saved = {0};
    buffer_print(&saved, "\xEF\xBB\xBF# sent by Ann\r\n");
    for (const char *at = buffer_text(&text); *at != '\0'; at++) {
        if (*at == '\n' || *at == ' ') {
            buffer_print(&saved, "%s", *at == '\n' ? " \r\n\r\n" : "\t");
        } else {
            buffer_print(&saved, "%c", *at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at);
        }
    }
    Replay replay;
    Error error;
    ck_assert_msg(replay_open(&replay, buffer_text(&saved), &error), "%s", error.cause);
    replay_release(&replay);
    buffer_release(&text);
    buffer_release(&saved);
}
END_TEST

START_TEST(a_replay_cut_anywhere_is_refused)
{
    Buffer text = record_bot(registry_game_with_levels());
    for (size_t length = text.length - 2; length > strlen("swerve-replay 1"); length--) {
        Replay replay;
        Error error;
        text.bytes[length] = '\0';
        ck_assert(!replay_open(&replay, text.bytes, &error));
        ck_assert_str_eq(error.cause, "the replay is cut short");
    }
    buffer_release(&text);
}
END_TEST

START_TEST(a_change_to_any_digit_is_refused)
{
    Buffer text = record_bot(registry_game_with_levels());
    for (char *at = text.bytes; *at != '\0'; at++) {
        if (*at >= '0' && *at <= '9') {
            Replay replay;
            Error error;
            *at ^= 1;
            ck_assert_msg(!replay_open(&replay, text.bytes, &error), "at '%.20s'", at);
            *at ^= 1;
        }
    }
    buffer_release(&text);
}
END_TEST

/* The start of a line, what replaces that line, and what the error must say. */
static const char *const FORGERIES[][3] = {
    {"swerve-replay", "swerve-replay 3", "newer"},
    {"game", "game chess", "no game 'chess'"},
    {"rules", "rules 99", "newer"},
    {"mode", "mode easy", "no mode 'easy'"},
    {"seed", "seed 1", "diverges at tick 60"},
    {"player", "player Bob", "altered"},
    {"ticks", "ticks 4000000000", "from 1 to 864000"},
    {"check 120 ", "check 120 0", "diverges at tick 120; it last agreed at tick 60"},
    {"check 120 ", "", "tick"},
    {"result", "result lost 9999 0 0", "result is false"},
};

START_TEST(a_forgery_is_refused_with_its_cause)
{
    Buffer text = record_bot(registry_find("flap"));
    Buffer forged = {0};
    const char *const line = strstr(text.bytes, FORGERIES[_i][0]);
    buffer_print(&forged, "%.*s%s%s", (int)(line - text.bytes), text.bytes, FORGERIES[_i][1],
                 strchr(line, '\n'));
    Replay replay;
    Error error;
    ck_assert(!replay_open(&replay, forged.bytes, &error));
    ck_assert_msg(strstr(error.cause, FORGERIES[_i][2]) != NULL, "%s", error.cause);
    buffer_release(&text);
    buffer_release(&forged);
}
END_TEST

START_TEST(an_oversized_replay_is_refused)
{
    char *const text = memory_zeroed(REPLAY_TEXT_MAX + 2, 1);
    memset(text, '\n', REPLAY_TEXT_MAX + 1);
    Replay replay;
    Error error;
    ck_assert(!replay_open(&replay, text, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "at most"));
    free(text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_replay_of_each_game_reads_back_as_it_was_written, 0,
                        registry_count());
    tcase_add_loop_test(tests, every_stored_replay_verifies_and_each_rules_version_has_one, 0,
                        registry_count());
    tcase_add_loop_test(tests, a_replay_saved_by_another_editor_still_verifies, 0,
                        registry_count());
    tcase_add_test(tests, a_replay_cut_anywhere_is_refused);
    tcase_add_test(tests, a_change_to_any_digit_is_refused);
    tcase_add_loop_test(tests, a_forgery_is_refused_with_its_cause, 0, COUNT_OF(FORGERIES));
    tcase_add_test(tests, an_oversized_replay_is_refused);
}
