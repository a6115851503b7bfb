/* Keeps --help, the man page and the shell completions in step. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"
#include "games/registry.h"
#include "store/settings/settings.h"
#include "support/capture.h"
#include "support/suite.h"

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz-"

/* A file, and what comes before an option's name in it. */
static const char *const PLACES[][2] = {
    {"man/swerve.6", "Fl -"},
    {"src/app/completions/swerve", "--"},
    {"src/app/completions/_swerve", "--"},
    {"src/app/completions/swerve.fish", "swerve -l "},
};

static const Scratch SOURCE = {TEST_DATA "/../.."};

static bool mentions(const char *text, const char *prefix, Span name)
{
    char wanted[80];
    snprintf(wanted, sizeof wanted, "%s%.*s", prefix, (int)name.length, name.start);
    for (const char *at = strstr(text, wanted); at != NULL; at = strstr(at + 1, wanted)) {
        if (strspn(at + strlen(wanted), NAME_LETTERS) == 0) {
            return true;
        }
    }
    return false;
}

/* Requires every name that follows `prefix` in `text` to follow `other_prefix` in `other`. */
static int require_all(const char *text, const char *prefix, const char *other,
                       const char *other_prefix)
{
    int count = 0;
    for (const char *at = strstr(text, prefix); at != NULL; at = strstr(at + 1, prefix)) {
        const Span name = {at + strlen(prefix), strspn(at + strlen(prefix), NAME_LETTERS)};
        ck_assert_msg(name.length == 0 || mentions(other, other_prefix, name), "'%.*s' is missing",
                      (int)name.length, name.start);
        count++;
    }
    return count;
}

START_TEST(each_lists_just_the_options_in_the_help)
{
    Capture help = capture_run((Launch){.arguments = {"--help"}});
    char *const text = scratch_read(&SOURCE, PLACES[_i][0]);
    ck_assert_int_gt(require_all(help.output, "\n  --", text, PLACES[_i][1]), 10);
    ck_assert_int_gt(require_all(text, PLACES[_i][1], help.output, "\n  --"), 10);
    ck_assert_int_gt(require_all(help.output, "\n  swerve ", text, ""), 5);
    free(text);
    capture_release(&help);
}
END_TEST

START_TEST(each_names_every_game_and_every_choice_of_mode)
{
    char *const text = scratch_read(&SOURCE, PLACES[_i][0]);
    for (int i = 0; i < registry_count(); i++) {
        const Game *const game = registry_game(i);
        ck_assert_msg(strstr(text, game->name) != NULL, "%s is missing", game->name);
        for (int mode = 0; game_mode_count(game) > 1 && mode < game_mode_count(game); mode++) {
            ck_assert_msg(strstr(text, game->modes[mode].name) != NULL, "%s is missing",
                          game->modes[mode].name);
        }
    }
    free(text);
}
END_TEST

static void require(const char *page, const char *prefix, const char *name)
{
    char *const text = scratch_read(&SOURCE, page);
    ck_assert_msg(mentions(text, prefix, (Span){name, strlen(name)}), "%s lacks '%s'", page, name);
    free(text);
}

START_TEST(the_manual_names_every_action_and_every_setting)
{
    for (Action action = ACTION_UP; action < ACTION_COUNT; action++) {
        require("man/swerve.6", " Ta ", ACTION_NAMES[action]);
    }
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        require("man/swerve-files.5", ".It Ic ", SETTING_RANGES[setting].name);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_manual_names_every_action_and_every_setting);
    tcase_add_loop_test(tests, each_lists_just_the_options_in_the_help, 0, COUNT_OF(PLACES));
    tcase_add_loop_test(tests, each_names_every_game_and_every_choice_of_mode, 0, COUNT_OF(PLACES));
}
