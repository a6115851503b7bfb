/* Trust in a shared folder's tables and the news on arrival. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "support/capture.h"
#include "support/entries.h"
#include "support/first_level.h"
#include "support/home.h"
#include "support/mouse.h"
#include "support/suite.h"

static Scratch home;

static void set_up(void)
{
    home = home_enter();
    scratch_write(&home, "all/arcade.conf", "");
    scratch_write(&home, "proof", "publickey ssh-ed25519 AAAA\n");
}

static void tear_down(void)
{
    scratch_remove(&home);
}

/* Has the bot fly campaign level `flown` as `pilot`, and enters that for `player` on level 1. */
static void enter_flight_at(Timestamp time, const char *player, const char *pilot, int flown,
                            int tenths_off)
{
    const Scratch shared = scratch_at(&home, "all");
    BotEntry entry =
        entry_play(course_in_pack(game_map(registry_game_with_levels()), flown), pilot);
    entry.contest = home_level(1);
    entry.score.length -= tenths_off;
    entry.time = time;
    entry_save_as((StoreOptions){.name = player, .scores_folder = shared.path}, entry);
    entries_doubt(&shared);
}

static void enter_flight(const char *player, const char *pilot, int flown, int tenths_off)
{
    enter_flight_at(calendar_now() + 1, player, pilot, flown, tenths_off);
}

/* Runs a command on the shared folder, which must print `text` on one stream or the other. */
static void expect(int status, const char *text, const char *verb, const char *task,
                   const char *operand)
{
    capture_expect_status(
        status, text,
        (Launch){.arguments = {"--scores-dir", "all", verb, task, operand}, .home = &home});
}

static Launch with_key(void)
{
    return (Launch){.arguments = {"--kiosk", "--scores-dir", "all"},
                    .environment = {"SSH_USER_AUTH=proof"},
                    .home = &home};
}

static Pty *enter_as(const char *name)
{
    Pty *const pty = pty_start(with_key());
    pty_wait_for(pty, "What name");
    pty_type(pty, name);
    pty_type(pty, PTY_ENTER);
    pty_wait_for(pty, "Settings");
    return pty;
}

static const struct {
    const char *pilot;
    int level;
    int tenths_off;
    const char *cause;
} FORGERIES[] = {
    {"ada", 1, 0, "is by ada"},
    {"cheat", 2, 0, "another level"},
    {"cheat", 1, 5, "another result"},
};

START_TEST(a_forged_score_is_marked_and_named_and_can_be_removed)
{
    enter_flight("ada", "ada", 1, 0);
    expect(0, "1 score checked, 0 failed", "admin", "verify", NULL);
    enter_flight("cheat", FORGERIES[_i].pilot, FORGERIES[_i].level, FORGERIES[_i].tenths_off);
    expect(0, "1  ada", "scores", NULL, NULL);
    expect(0, "unverified", "scores", NULL, NULL);
    expect(0, "?  cheat", "scores", "--all", NULL);
    expect(1, "cheat: Arrow: campaign, level 1", "admin", "verify", NULL);
    expect(1, FORGERIES[_i].cause, "admin", "verify", NULL);

    Pty *const pty = pty_start((Launch){.arguments = {"--scores-dir", "all"}, .home = &home});
    mouse_click_on(pty, "Scores");
    pty_wait_for(pty, "unverified");
    pty_wait_for(pty, "1  ada");
    pty_quit(pty);

    capture_expect(
        (Launch){.arguments = {"--scores-dir", "all", "admin", "remove", "CHEAT", "--yes"},
                 .home = &home},
        "removed 1 score");
    expect(0, "1 score checked, 0 failed", "admin", "verify", NULL);
}
END_TEST

START_TEST(a_score_that_was_true_is_doubted_once_its_game_is_changed)
{
    enter_flight("ada", "ada", 1, 0);
    expect(0, "1  ada", "scores", "--all", NULL);
    const Scratch shared = scratch_at(&home, "all");
    home_sql(&shared, "UPDATE contests SET game = 'snake', mode = 'classic'");
    expect(1, "its replay is of arrow", "admin", "verify", NULL);
    expect(0, "?  ada", "scores", "--all", NULL);
}
END_TEST

static void clear_first_level(Pty *pty)
{
    mouse_click_on(pty, "Arrow");
    mouse_click_on(pty, "Campaign");
    pty_wait_for(pty, "Press here");
    first_level_fly_round(pty);
    pty_type(pty, "f");
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
}

START_TEST(whoever_has_beaten_you_is_one_key_away)
{
    clear_first_level(enter_as("Ann"));
    Pty *pty = pty_start(with_key());
    pty_wait_for(pty, "Welcome back, Ann");
    pty_quit(pty);
    enter_flight("Bob", "Bob", 1, 0);
    pty = pty_start(with_key());
    pty_wait_for(pty, "Beaten since");
    ck_assert(pty_shows(pty, "Arrow level 1") && !pty_shows(pty, "Today's dailies"));
    pty_type(pty, PTY_ENTER);
    pty_wait_for(pty, "First bend");
    pty_wait_for(pty, "by Bob");
    pty_quit(pty);
}
END_TEST

START_TEST(a_new_name_takes_the_scores_along_and_they_are_still_true)
{
    clear_first_level(enter_as("Ann"));
    scratch_write(&home, "all/arcade.conf", "message Hello all\n");
    Launch small = with_key();
    small.columns = 40;
    small.rows = 14;
    Pty *const pty = pty_start(small);
    pty_wait_for(pty, "Hello all");
    pty_type(pty, " ");
    pty_wait_for(pty, "Settings");
    mouse_click_on(pty, "Together");
    mouse_click_on(pty, "News");
    pty_wait_for(pty, "Hello all");
    pty_type(pty, " ");
    mouse_click_on(pty, "Together");
    mouse_click_on(pty, "Account");
    mouse_click_on(pty, "Change name");
    pty_type(pty, "Anna # B" PTY_ENTER);
    pty_wait_for(pty, " Anna # B ─");
    pty_quit(pty);
    expect(0, "1  Anna # B", "scores", NULL, NULL);
    expect(0, "1 score checked, 0 failed", "admin", "verify", NULL);
}
END_TEST

START_TEST(a_fault_in_the_rules_is_told_to_the_host_and_to_no_guest)
{
    scratch_write(&home, "all/arcade.conf", "players 1\nplayrs 3\n");
    Pty *const first = pty_start(with_key());
    pty_wait_for(first, "What name");
    Pty *const second = pty_start(with_key());
    ck_assert_int_eq(pty_wait_for_exit(second), 1);
    ck_assert(pty_shows(second, "is full"));
    ck_assert(!pty_shows(first, "playrs") && !pty_shows(second, "playrs"));
    pty_close(second);
    pty_close(first);
    expect(0, "arcade.conf:2", "admin", "prune", "9");
}
END_TEST

START_TEST(a_missing_folder_does_not_pass_for_an_empty_arcade)
{
    ck_assert_int_eq(remove(scratch_at(&home, "all/arcade.conf").path), 0);
    ck_assert_int_eq(remove(scratch_at(&home, "all").path), 0);
    expect(1, "all: there is no such folder", "who", NULL, NULL);
    expect(1, "all: there is no such folder", "watch", NULL, NULL);
    expect(0, "all: there is no such folder", "scores", NULL, NULL);
    expect(1, "all: there is no such folder", "admin", "verify", NULL);
    expect(1, "all: there is no such folder", "scores", "--json", NULL);
    scratch_write(&home, "all", "");
    expect(1, "all: this is not a folder", "who", NULL, NULL);
}
END_TEST

START_TEST(of_equal_results_the_first_ranks_higher)
{
    enter_flight_at(calendar_now() - 10, "zoe", "zoe", 1, 0);
    enter_flight_at(calendar_now() - 20, "max", "max", 1, 0);
    enter_flight("ada", "ada", 1, 0);
    expect(0, "1  max", "scores", "--all", NULL);
    expect(0, "2  zoe", "scores", "--all", NULL);
    expect(0, "3  ada", "scores", "--all", NULL);
}
END_TEST

/* SQLite's parser stands in for a web page's. */
static void assert_json(const char *option, const char *path, const char *value)
{
    Capture run = capture_run(
        (Launch){.arguments = {"scores", "--json", "--scores-dir", "all", option}, .home = &home});
    ck_assert_ptr_null(strpbrk(run.output, "<>&'"));
    char *const sql = sqlite3_mprintf("SELECT CAST(json_extract(%Q, '$.tables%q') AS TEXT) IS %Q",
                                      run.output, path, value);
    const Scratch shared = scratch_at(&home, "all");
    ck_assert_msg(home_sql(&shared, sql) == 1, "%s is not %s in %s", path, value, run.output);
    sqlite3_free(sql);
    capture_release(&run);
}

START_TEST(json_holds_the_tables_and_players_text_stays_text)
{
    static const char NAME[] = "</script>\"\\'&é";
    enter_flight(NAME, NAME, 1, 0);
    enter_flight("cheat", "cheat", 1, 5);
    const Scratch shared = scratch_at(&home, "all");
    Store *const store = store_open(&(StoreOptions){.name = "ada", .scores_folder = shared.path});
    home_save(store, home_flap(), (Score){.points = 12}, HOME_NOW);
    store_close(store);

    assert_json("arrow", "[0].list", "standings");
    assert_json("arrow", "[0].entries[0].name", NAME);
    assert_json("arrow", "[0].entries[0].levels", "1");
    assert_json("arrow", "[1].entries[0].level", "1");
    assert_json("arrow", "[1].entries[0].stars", "3");
    assert_json("flap", "[0].entries[0].points", "12");
    assert_json("flap", "[0].entries[0].time", "2026-01-07T12:00:00Z");
    assert_json("snake", "", "[]");
    assert_json(NULL, "[0].entries[0].rank", "1");
    assert_json("--all", "[0].entries[0].name", "cheat");
    assert_json("--all", "[0].entries[0].rank", NULL);
    assert_json("--all", "[0].entries[0].verified", "0");
}
END_TEST

START_TEST(a_guest_whose_name_is_released_still_has_a_tidy_account_screen)
{
    Pty *const pty = enter_as("Bob");
    expect(0, "released", "admin", "release", "Bob");
    mouse_click_on(pty, "Together");
    mouse_click_on(pty, "Account");
    pty_wait_for(pty, " No name ─");
    mouse_click_on(pty, "Type a code");
    pty_wait_for(pty, "cancel");
    ck_assert(!pty_shows(pty, "││"));
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_forged_score_is_marked_and_named_and_can_be_removed, 0,
                        COUNT_OF(FORGERIES));
    tcase_add_test(tests, a_score_that_was_true_is_doubted_once_its_game_is_changed);
    tcase_add_test(tests, whoever_has_beaten_you_is_one_key_away);
    tcase_add_test(tests, a_new_name_takes_the_scores_along_and_they_are_still_true);
    tcase_add_test(tests, json_holds_the_tables_and_players_text_stays_text);
    tcase_add_test(tests, a_fault_in_the_rules_is_told_to_the_host_and_to_no_guest);
    tcase_add_test(tests, a_missing_folder_does_not_pass_for_an_empty_arcade);
    tcase_add_test(tests, of_equal_results_the_first_ranks_higher);
    tcase_add_test(tests, a_guest_whose_name_is_released_still_has_a_tidy_account_screen);
}
