/* `swerve admin`, while people play. */
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "support/capture.h"
#include "support/home.h"
#include "support/pty.h"
#include "support/suite.h"

#define ADMIN(...) \
    ((Launch){.arguments = {"admin", "--scores-dir", "all", __VA_ARGS__}, .home = &home})

static Scratch home;
static Scratch shared;

static void set_up(void)
{
    home = home_enter();
    shared = scratch_at(&home, "all");
    scratch_write(&home, "all/arcade.conf", "");
    scratch_write(&home, "proof", "publickey ssh-ed25519 AAAA\n");
}

static void tear_down(void)
{
    scratch_remove(&home);
}

static void answer(const char *question, const char *reply, const char *outcome, Launch launch)
{
    Pty *const pty = pty_start(launch);
    pty_wait_for(pty, question);
    pty_type(pty, reply);
    pty_wait_for_exit(pty);
    ck_assert_msg(pty_shows(pty, outcome), "%s", pty_screen(pty));
    pty_close(pty);
}

static Launch guest(bool has_key, const char *game)
{
    return (Launch){.arguments = {"--kiosk", "--scores-dir", "all", game},
                    .environment = {has_key ? "SSH_USER_AUTH=proof" : NULL},
                    .silent = true,
                    .home = &home};
}

static Pty *enter(Launch launch, const char *name, const char *first_words)
{
    Pty *const pty = pty_start(launch);
    pty_wait_for(pty, "What name");
    pty_type(pty, name);
    pty_type(pty, PTY_ENTER);
    pty_wait_for(pty, first_words);
    return pty;
}

static void assert_ended(Pty *pty, int status, const char *words)
{
    ck_assert_int_eq(pty_wait_for_exit(pty), status);
    ck_assert_msg(pty_shows(pty, words), "%s", pty_screen(pty));
    pty_assert_restored(pty);
    pty_close(pty);
}

static void score_as(const char *name, int points)
{
    Store *const store =
        store_open(&(StoreOptions){.name = name, .scores_folder = shared.path, .is_guest = true});
    home_save(store, home_flap(), (Score){.points = points}, HOME_NOW);
    store_close(store);
}

static int64_t count_entries(void)
{
    return home_sql(&shared, "SELECT count(*) FROM results WHERE player");
}

START_TEST(the_host_can_limit_list_kick_and_ban)
{
    Pty *pty = enter(guest(true, "traffic"), "Ann", "to start");
    pty_type(pty, " ");
    scratch_write(&shared, "arcade.conf", "players 1\n");
    assert_ended(pty_start(guest(false, NULL)), 1, "sorry, this arcade is full");
    capture_expect_status(0, "is playing Traffic", ADMIN("list"));
    capture_expect_status(1, "Bob is not here", ADMIN("kick", "Bob"));
    capture_expect_status(0, "kicked ann", ADMIN("kick", "ann"));
    assert_ended(pty, 0, "the host has ended your visit");

    pty = pty_start(guest(true, "traffic"));
    pty_wait_for(pty, "Welcome back, Ann");
    capture_expect_status(0, "banned ann\n", ADMIN("ban", "ann"));
    assert_ended(pty, 0, "the host has banned you");
    assert_ended(pty_start(guest(true, NULL)), 1, "Ann is banned");
    capture_expect_status(0, "is banned\n1 player, 0 here", ADMIN("list"));
    capture_expect_status(0, "unbanned", ADMIN("unban", "ann"));
    answer("Remove 1 key from Ann", PTY_ENTER, "nothing was changed", ADMIN("release", "ann"));
    capture_expect_status(0, "released", ADMIN("release", "ann"));
    capture_expect_status(1, "no key owns", ADMIN("release", "ann"));
    pty_quit(enter(guest(true, NULL), "Ann", "Settings"));
}
END_TEST

START_TEST(a_kiosk_with_no_shared_folder_is_found_once_it_has_had_a_guest)
{
    const Launch ban = {.arguments = {"admin", "ban", "Ann"}, .home = &home};
    capture_expect_status(1, "no arcade was found", ban);
    Pty *const pty = enter((Launch){.arguments = {"--kiosk"}, .home = &home}, "Ann", "Settings");
    capture_expect_status(0, "data/swerve/swerve.db", ban);
    assert_ended(pty, 0, "the host has banned you");
}
END_TEST

START_TEST(an_announcement_outlasts_the_keys_of_a_round_and_stays_text)
{
    Pty *const pty = enter(guest(true, "traffic"), "Ann", "to start");
    pty_type(pty, " ");
    pty_wait_for_absence(pty, "to start");
    capture_expect_status(0, "told 1 player", ADMIN("say", "Pizza", "# 2\033[2J"));
    pty_wait_for(pty, "Host: Pizza # 2?[2J");
    pty_type(pty, "i");
    pty_wait_for(pty, "fps");
    ck_assert(pty_shows(pty, "Host: Pizza"));
    pty_type(pty, "pi");
    pty_wait_for_absence(pty, "Host: Pizza");
    pty_quit(pty);
}
END_TEST

/* With a key, and without one. */
START_TEST(a_guest_is_renamed_while_playing_and_keeps_their_scores)
{
    Pty *const pty = enter(guest(_i == 0, NULL), "Rude", "Settings");
    score_as("Bob", 3);
    capture_expect_status(1, "a player called Bob already", ADMIN("rename", "rude", "bob"));
    capture_expect_status(1, "only in punctuation", ADMIN("rename", "rude", "Bob!"));
    capture_expect_status(1, "nobody here is called Cy", ADMIN("rename", "Cy", "Di"));
    capture_expect_status(0, "renamed Rude to Ann Lee", ADMIN("rename", "rude", "Ann Lee"));
    pty_wait_for(pty, "changed your name to Ann Lee");
    capture_expect_status(0, "renamed Bob to Rob", ADMIN("rename", "Bob", "Rob"));
    capture_expect_status(0, "Rob",
                          (Launch){.arguments = {"scores", "--scores-dir", "all"}, .home = &home});
    pty_type(pty, "g");
    pty_wait_for(pty, "Glyphs");
    capture_expect_status(0, "kicked", ADMIN("kick", "ann lee"));
    assert_ended(pty, 0, "ended your visit");
    ck_assert_int_eq(home_sql(&shared, "SELECT settings != '' FROM players WHERE name = 'Ann Lee'"),
                     1);
}
END_TEST

/* The ban comes once the game has its new name, or before. */
START_TEST(a_guest_who_is_renamed_in_a_round_can_still_be_watched_and_banned)
{
    Pty *const pty = enter(guest(true, "traffic"), "Rude", "to start");
    pty_type(pty, " ");
    pty_wait_for_absence(pty, "to start");
    if (_i == 1) {
        pty_signal(pty, SIGSTOP);
    }
    capture_expect_status(0, "renamed", ADMIN("rename", "Rude", "Ann"));
    if (_i == 0) {
        pty_wait_for(pty, "changed your name");
        Pty *const watcher = pty_start(
            (Launch){.arguments = {"watch", "ann", "--scores-dir", "all"}, .home = &home});
        pty_wait_for(watcher, "Ann · Traffic");
        pty_quit(watcher);
    }
    capture_expect_status(0, "banned", ADMIN("ban", "Ann"));
    pty_signal(pty, SIGCONT);
    assert_ended(pty, 0, "the host has banned you");
}
END_TEST

START_TEST(what_cannot_be_undone_is_counted_and_asked_about)
{
    score_as("Ann", 1);
    score_as("Ann", 2);
    score_as("Bob", 3);
    score_as("Cy", 4);
    capture_expect_status(1, "add --yes", ADMIN("remove", "ann"));
    capture_expect_status(1, "3 of the 3 guests", ADMIN("prune", "0"));
    answer("Remove 2 scores of ann", PTY_ENTER, "nothing was changed", ADMIN("remove", "ann"));
    capture_expect_status(0, "kept 1 score", ADMIN("ban", "Bob"));
    answer("Remove 1 score of Cy", "n" PTY_ENTER, "kept 1 score", ADMIN("ban", "Cy"));
    ck_assert_int_eq(count_entries(), 4);

    answer("Remove 2 scores of ann", "Y" PTY_ENTER, "removed 2 scores", ADMIN("remove", "ann"));
    capture_expect_status(0, "removed 1 score of Bob", ADMIN("ban", "Bob", "--yes"));
    ck_assert_int_eq(count_entries(), 1);
    Pty *const pty = enter(guest(true, NULL), "Di", "Settings");
    capture_expect_status(0, "forgot 0 guests", ADMIN("prune", "30000"));
    capture_expect_status(0, "forgot 3 guests", ADMIN("prune", "0", "--yes"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_backup_taken_under_a_writers_lock_is_restored_whole)
{
    scratch_write(&shared, "arcade.conf", "message Hello # all\n");
    score_as("Bob", 3);
    Pty *const pty = enter(guest(true, "flap"), "Ann", "to start");
    sqlite3 *const writer = home_lock(&shared);
    capture_expect_status(0, "with 1 result", ADMIN("backup", "it's #1?"));
    sqlite3_close(writer);
    capture_expect_status(1, "is there already", ADMIN("backup", "it's #1?"));
    capture_expect_status(0, "with 1 result", ADMIN("backup", "it's #1?", "--yes"));

    score_as("Cy", 4);
    capture_expect_status(0, "forgot", ADMIN("prune", "0", "--yes"));
    scratch_write(&shared, "arcade.conf", "");
    capture_expect_status(1, "has 3 players and 2 results", ADMIN("restore", "it's #1?"));
    capture_expect_status(0, "restored", ADMIN("restore", "it's #1?", "--yes"));
    assert_ended(pty, 0, "restoring a backup");
    ck_assert_int_eq(count_entries(), 1);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM bests"), 1);
    score_as("Di", 5);
    Pty *const back = pty_start(guest(true, NULL));
    pty_wait_for(back, "Hello, Ann");
    pty_quit(back);

    /* The spare copy must not bring back what was replaced. */
    capture_expect_status(0, "restored", ADMIN("restore", "it's #1?", "--yes"));
    ck_assert_int_eq(remove(scratch_at(&shared, DATABASE_NAME).path), 0);
    capture_expect_status(0, "2 players", ADMIN("list"));
}
END_TEST

START_TEST(a_stored_backup_restores_into_a_new_folder)
{
    const Launch restore = {.arguments = {"admin", "restore", (TEST_DATA "/hosting/backup-1"),
                                          "--scores-dir", "new/all"},
                            .home = &home};
    capture_expect_status(0, "restored the arcade", restore);
    capture_expect_status(
        0, " 0 failed",
        (Launch){.arguments = {"admin", "verify", "--scores-dir", "new/all"}, .home = &home});
    ck_assert(scratch_has(&home, "new/all/arcade.conf"));
    const Scratch restored = scratch_at(&home, "new/all");
    ck_assert_int_gt(home_sql(&restored, "SELECT count(*) FROM results WHERE owner"), 0);
}
END_TEST

#define CUP \
    "swerve-pack 1\nname The cup\nswerve-level 1\nname Straight\nstart 17 46 0\ngoal 60 46 7\n"

START_TEST(the_clubs_packs_are_named_in_a_kiosk_checked_and_backed_up)
{
    Launch levels = {.arguments = {"levels", "--kiosk", "--scores-dir", "all", "--pack=Cup"},
                     .home = &home};
    scratch_write(&home, "all/arcade.conf", "event cup 2030-01-01 2030-01-31\n");
    capture_expect_status(2, "has no pack 'Cup'", levels);
    capture_expect_status(1, "'cup' is not in", ADMIN("verify"));
    scratch_write(&home, "all/packs/cup.pack", CUP);
    capture_expect(levels, "Straight");
    capture_expect(ADMIN("backup", "saved"), "backed up");
    ck_assert_int_eq(unlink(scratch_at(&shared, "packs/cup.pack").path), 0);
    capture_expect(ADMIN("restore", "saved"), "restored");
    capture_expect(ADMIN("verify"), "0 failed");
    levels.arguments[4] = "--pack=../packs/cup";
    capture_expect_status(2, "opens no files", levels);
    capture_expect_status(1, "no level 7", ADMIN("unpublish", "7"));
    scratch_write(&home, "all/packs/junk.pack", "junk\n");
    capture_expect_status(1, "junk.pack:1", ADMIN("verify"));
    scratch_write(&home, "all/arcade.conf", "event cup 2030-02-30 2030-03-01\n");
    capture_expect_status(1, "two dates", ADMIN("verify"));
}
END_TEST

START_TEST(only_a_sound_backup_is_restored)
{
    score_as("Bob", 3);
    scratch_write(&home, "empty", "");
    capture_expect_status(1, "not a backup", ADMIN("restore", "empty", "--yes"));
    capture_expect_status(1, "not a backup", ADMIN("restore", "proof", "--yes"));
    capture_expect_status(1, "not a backup", ADMIN("restore", "all/swerve.db", "--yes"));
    capture_expect_status(1, "no such file", ADMIN("restore", "missing", "--yes"));
    capture_expect_status(1, "folder", ADMIN("backup", "all", "--yes"));
    capture_expect_status(1, "in the arcade's own", ADMIN("backup", "all/swerve.db", "--yes"));
    ck_assert_int_eq(remove(scratch_at(&shared, "arcade.conf").path), 0);
    capture_expect_status(0, "backed up", ADMIN("backup", "cut"));
    scratch_write(&shared, "arcade.conf", "expire 1\n");
    capture_expect_status(0, "restored", ADMIN("restore", "cut", "--yes"));
    ck_assert(!scratch_has(&shared, "arcade.conf"));
    ck_assert_int_eq(truncate(scratch_at(&home, "cut").path, 20000), 0);
    capture_expect_status(1, "damaged", ADMIN("restore", "cut", "--yes"));
    ck_assert_int_eq(count_entries(), 1);
}
END_TEST

START_TEST(a_wrong_task_is_explained)
{
    capture_expect_status(2, "needs a TASK", ADMIN(NULL));
    capture_expect_status(2, "release NAME", ADMIN(NULL));
    capture_expect_status(0, "never been seen", ADMIN("ban", "Nobody"));
    capture_expect_status(2, "no task 'boot'", ADMIN("boot", "ann"));
    capture_expect_status(2, "needs NAME", ADMIN("ban", " "));
    capture_expect_status(2, "needs NAME NEW", ADMIN("rename", "ann"));
    capture_expect_status(2, "in quotes", ADMIN("kick", "Ann", "Lee"));
    capture_expect_status(2, "DAYS", ADMIN("prune", "soon"));
    capture_expect_status(2, "no point or comma", ADMIN("prune", "1.000"));
    capture_expect_status(1, "no scores", ADMIN("remove", "ann"));
    scratch_write(&shared, "arcade.conf", "\nplayrs 3\n");
    capture_expect_status(1, "arcade.conf:2", ADMIN("verify"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_host_can_limit_list_kick_and_ban);
    tcase_add_test(tests, a_kiosk_with_no_shared_folder_is_found_once_it_has_had_a_guest);
    tcase_add_test(tests, an_announcement_outlasts_the_keys_of_a_round_and_stays_text);
    tcase_add_loop_test(tests, a_guest_is_renamed_while_playing_and_keeps_their_scores, 0, 2);
    tcase_add_loop_test(tests, a_guest_who_is_renamed_in_a_round_can_still_be_watched_and_banned, 0,
                        2);
    tcase_add_test(tests, what_cannot_be_undone_is_counted_and_asked_about);
    tcase_add_test(tests, a_backup_taken_under_a_writers_lock_is_restored_whole);
    tcase_add_test(tests, a_stored_backup_restores_into_a_new_folder);
    tcase_add_test(tests, the_clubs_packs_are_named_in_a_kiosk_checked_and_backed_up);
    tcase_add_test(tests, only_a_sound_backup_is_restored);
    tcase_add_test(tests, a_wrong_task_is_explained);
}
