/* The real program on a home and an arcade that release 2 wrote. */
#include <stdlib.h>
#include <string.h>

#include "games/registry.h"
#include "store/calendar_clock.h"
#include "support/capture.h"
#include "support/entries.h"
#include "support/home.h"
#include "support/mouse.h"
#include "support/suite.h"

static Scratch home;
static Scratch data;
static Scratch shared;

static void set_up(void)
{
    home = scratch_create();
    data = scratch_at(&home, "data/swerve");
    shared = scratch_at(&home, "all");
}

static void tear_down(void)
{
    scratch_remove(&home);
}

static char *read_sample(const char *name)
{
    return scratch_read(&(Scratch){TEST_DATA "/release-2"}, name);
}

/* Every row of scores that the release printed must be there, and be borne out. */
static void expect_rows(const char *sample, Launch launch)
{
    char *const text = read_sample(sample);
    Capture run = capture_run(launch);
    for (const char *row = strtok(text, "\n"); row != NULL; row = strtok(NULL, "\n")) {
        ck_assert_msg(row[0] != ' ' || strstr(run.output, row + strlen(" Rank")) != NULL, "no '%s'",
                      row);
    }
    ck_assert_ptr_null(strstr(run.output, "unverified"));
    ck_assert_str_eq(run.errors, "");
    capture_release(&run);
    free(text);
}

START_TEST(a_home_opens_with_its_stars_its_scores_and_its_unfinished_rounds)
{
    home_copy_sample("release-2/home", &data);
    Pty *const pty = pty_start((Launch){.arguments = {"--name", "ada"}, .home = &home});
    pty_wait_for(pty, "★ 7 of 144");
    mouse_click_on(pty, "Continue fish");
    pty_wait_for(pty, "Paused");
    pty_wait_for(pty, "Score 7");
    pty_type(pty, "q");
    mouse_click_on(pty, "Arrow");
    mouse_click_on(pty, "Endless");
    pty_wait_for(pty, "endless, level 3, 3 of 3 lives");
    mouse_click_on(pty, "continue");
    pty_wait_for(pty, "Endless 3");
    pty_quit(pty);

    /* Its campaign is now the classic pack, where nothing is locked. */
    char *const levels = read_sample("home.levels");
    for (char *lock; (lock = strstr(levels, "  locked")) != NULL;) {
        const char *const rest = lock + strlen("  locked");
        memmove(lock, rest, strlen(rest) + 1);
    }
    capture_expect((Launch){.arguments = {"levels", "--pack", "classic"}, .home = &home}, levels);
    free(levels);
    const Launch all = {.arguments = {"scores", "--all"}, .home = &home};
    expect_rows("home.scores", all);
    capture_expect(all, "Arrow: Short hops, level ");
    capture_expect((Launch){.arguments = {"scores"}, .home = &home}, "Arrow: Short hops\n");
}
END_TEST

/* Arrives with the last key of a name. */
static Pty *arrive_as(const char *account)
{
    char *const text = read_sample(account);
    const char *key = strstr(text, "\nkey ");
    key = strstr(key + 1, "\nkey ") != NULL ? strstr(key + 1, "\nkey ") : key;
    Buffer proof = {0};
    buffer_print(&proof, "publickey%s", key + strlen("\nkey"));
    scratch_write(&home, "proof", proof.bytes);
    buffer_release(&proof);
    free(text);
    return pty_start((Launch){.arguments = {"--kiosk", "--scores-dir", "all"},
                              .environment = {"SSH_USER_AUTH=proof"},
                              .home = &home});
}

START_TEST(an_arcade_opens_with_its_guests_keys_settings_rounds_and_bans)
{
    home_copy_sample("release-2/kiosk", &data);
    home_copy_sample("release-2/shared", &shared);
    Pty *pty = arrive_as("shared/names/ann");
    pty_wait_for(pty, "Hello, Ann");
    pty_wait_for(pty, "Welcome to the club");
    pty_type(pty, " ");
    mouse_click_on(pty, "Arrow");
    pty_wait_for(pty, "Campaign");
    pty_type(pty, "q");
    pty_wait_for(pty, "★ 3 of 144");
    mouse_click_on(pty, "Settings");
    pty_wait_for(pty, "[light]");
    pty_type(pty, "q");
    mouse_click_on(pty, "Continue fish");
    pty_wait_for(pty, "Score 9");
    pty_quit(pty);

    pty = arrive_as("shared/names/mallory");
    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    ck_assert(pty_shows(pty, "Mallory is banned"));
    pty_close(pty);
    expect_rows("shared.scores",
                (Launch){.arguments = {"scores", "--all", "--scores-dir", "all"}, .home = &home});
}
END_TEST

START_TEST(a_home_made_level_that_an_old_file_lists_as_another_is_unverified)
{
    const Game *const game = registry_game_with_levels();
    const Contest daily = contest_of(game, CONTEST_DAILY, (uint64_t)calendar_today());
    Course course = course_of_level(game, "swerve-level 1\nstart 40 44 0\ngoal 56 44 7\n");
    course.seed = contest_seed(&daily);
    BotEntry entry = entry_play(course, "cheat");
    Buffer text = {0};
    buffer_print(&text, "swerve-scores 1\n");
    if (_i == 0) {
        buffer_print(&text, "daily arrow campaign 100 0 %d 0", contest_day(&daily));
    } else {
        buffer_print(&text, "endless arrow run 100 999 0 999");
    }
    buffer_print(&text, " %d %d %lld 00000000000000aa cheat\nend\n", entry.score.stars,
                 entry.score.length, (long long)entry.time);
    scratch_write(&home, "all/high-scores", text.bytes);
    scratch_write(&home, "all/00000000000000aa.replay", entry.replay.bytes);
    buffer_release(&entry.replay);
    buffer_release(&text);

    const Launch scores = {.arguments = {"scores", "--scores-dir", "all"}, .home = &home};
    capture_expect(scores, "?  cheat");
    capture_expect(scores, "unverified");
    ck_assert(!capture_prints(scores, "1  cheat"));
    Capture check = capture_run(
        (Launch){.arguments = {"admin", "verify", "--scores-dir", "all"}, .home = &home});
    ck_assert(check.status == 1 && strstr(check.output, "another level") != NULL);
    capture_release(&check);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_home_opens_with_its_stars_its_scores_and_its_unfinished_rounds);
    tcase_add_test(tests, an_arcade_opens_with_its_guests_keys_settings_rounds_and_bans);
    tcase_add_loop_test(tests, a_home_made_level_that_an_old_file_lists_as_another_is_unverified, 0,
                        2);
}
