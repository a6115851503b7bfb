/* Several real programs on one shared folder: listing, watching and sprinting. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "support/capture.h"
#include "support/first_level.h"
#include "support/mouse.h"
#include "support/sprint_table.h"
#include "support/suite.h"

static Scratch shared;

static void set_up(void)
{
    shared = scratch_create();
}

static void tear_down(void)
{
    scratch_remove(&shared);
}

static Launch as(const char *name, const char *verb, const char *word, const char *value)
{
    return (Launch){.arguments = {"--scores-dir", shared.path, "--name", name, verb, word, value}};
}

static void assert_who(const char *expected)
{
    Capture who = capture_run((Launch){.arguments = {"who", "--scores-dir", shared.path}});
    ck_assert_int_eq(who.status, 0);
    ck_assert_str_eq(who.output, expected);
    capture_release(&who);
}

START_TEST(one_watches_another_from_the_menu_at_their_own_size)
{
    assert_who("");
    Launch small = as("bob", NULL, NULL, NULL);
    small.columns = 40;
    small.rows = 14;
    Pty *const bob = pty_start(small);
    pty_wait_for(bob, "Together");
    Pty *const ann = pty_start(as("ann", "arrow", "--level", "1"));
    pty_wait_for(ann, "First bend");
    mouse_click_on(bob, "ann is playing Arrow");
    pty_wait_for(bob, "ann is drawing");
    pty_wait_for(ann, "bob watching");
    assert_who("ann is playing Arrow 1\nbob is watching ann\n");

    first_level_fly_round(ann);
    pty_type(ann, "f");
    pty_wait_for(ann, "Cleared");
    pty_wait_for(bob, "Cleared");

    pty_signal(ann, SIGKILL);
    pty_wait_for(bob, "Nobody is playing");
    pty_close(ann);
    pty_quit(bob);
    assert_who("");
}
END_TEST

static bool has_seen_four_seconds(Pty *pty, const void *player)
{
    pty_wait_for(*(Pty *const *)player, "Traffic"); /* whose terminal must not fill up */
    const char *const tick = strstr(pty_screen(pty), "tick ");
    return tick != NULL && strtol(tick + strlen("tick "), NULL, 10) > 240;
}

START_TEST(a_watcher_is_idle_only_while_the_round_stands_still)
{
    Launch player = as("ann", "traffic", NULL, NULL);
    player.silent = true;
    Pty *const ann = pty_start(player);
    pty_wait_for(ann, "to start");
    pty_type(ann, " ");
    pty_wait_for_absence(ann, "to start");
    Pty *const bob = pty_start(as("bob", "watch", "--idle", "2"));
    pty_wait_for(bob, "Live");
    pty_type(bob, "i");
    pty_wait_until(bob, has_seen_four_seconds, (const void *)&ann, "the round to go on");
    pty_type(ann, "p");
    pty_wait_for(ann, "Paused");
    ck_assert_int_eq(pty_wait_for_exit(bob), 0);
    ck_assert(pty_shows(bob, "idle"));
    pty_close(bob);
    pty_quit(ann);
}
END_TEST

enum {
    SPRINTERS = 3
};

/* One of the three is killed while the others wait for their line. */
START_TEST(all_in_a_sprint_agree_and_the_dead_are_not_awaited)
{
    static const char *const NAMES[SPRINTERS] = {"ann", "bob", "cat"};
    Pty *players[SPRINTERS];
    for (int i = 0; i < SPRINTERS; i++) {
        players[i] = pty_start(as(NAMES[i], "sprint", i == 0 ? "--seed" : NULL, "a"));
        pty_wait_for(players[i], "1 of 5 ·");
    }
    for (int i = 0; i < SPRINTERS; i++) {
        pty_wait_for(players[i], "3 players");
    }
    pty_type(players[0], "L \r");
    pty_wait_for(players[0], "and 1 more are drawing");
    pty_type(players[1], "LL \r");
    pty_wait_for(players[1], "cat is drawing");
    pty_close(players[2]);

    char *const first = sprint_table_read(players[0]);
    char *const second = sprint_table_read(players[1]);
    ck_assert_str_eq(first, second);
    ck_assert(strstr(first, "ann") != NULL && strstr(first, "bob") != NULL);
    ck_assert(!pty_shows(players[0], "(bot)") && !pty_shows(players[0], "cat "));
    free(first);
    free(second);
    pty_quit(players[0]);
    pty_quit(players[1]);
}
END_TEST

START_TEST(a_name_is_one_player_however_it_is_spelt_and_in_any_locale)
{
    Pty *const player = pty_start(as("Émile", "flap", NULL, NULL));
    pty_wait_for(player, "to start");
    Launch launch = as("bob", "watch", "émile", NULL);
    launch.environment[0] = _i == 0 ? NULL : "LANG=C";
    Pty *const watcher = pty_start(launch);
    pty_wait_for(watcher, "mile is about to start");
    pty_quit(watcher);
    pty_quit(player);
}
END_TEST

START_TEST(a_name_with_a_hash_stays_whole_everywhere)
{
    const Scratch home = scratch_create();
    Launch launch = as("bob # 2", "arrow", "--level", "1");
    launch.home = &home;
    Pty *const bob = pty_start(launch);
    pty_wait_for(bob, "First bend");
    Pty *const watcher = pty_start(as("ann # 3", "watch", "bob # 2", NULL));
    pty_wait_for(watcher, "bob # 2 is drawing");
    pty_wait_for(bob, "ann # 3 watching");
    assert_who("ann # 3 is watching bob # 2\nbob # 2 is playing Arrow 1\n");
    pty_quit(watcher);
    first_level_fly_round(bob);
    pty_type(bob, "f");
    pty_wait_for(bob, "Cleared");
    pty_type(bob, "v");
    pty_wait_for(bob, "First bend · bob # 2");
    pty_quit(bob);

    const Scratch latest = scratch_at(&home, "data/swerve/replays/latest.replay");
    Capture code = capture_run((Launch){.arguments = {"replay", latest.path, "--code"}});
    capture_expect((Launch){.arguments = {"replay", latest.path, "--verify"}}, "by bob # 2:");
    capture_expect((Launch){.arguments = {"replay", code.output, "--verify"}}, "by bob # 2:");
    capture_expect(as("ann", "scores", NULL, NULL), "1  bob # 2  ");
    capture_expect(as("ann", "admin", "verify", NULL), "1 score checked, 0 failed");
    capture_expect(
        (Launch){.arguments = {"--scores-dir", shared.path, "admin", "remove", "bob # 2", "--yes"}},
        "removed 1 score of bob # 2");
    capture_release(&code);

    Capture pack = capture_run(as("bob # 2", "pack", "1", "--title=Set # 2"));
    scratch_write(&home, "data/swerve/packs/set.pack", pack.output);
    capture_release(&pack);
    Pty *const menu = pty_start((Launch){.home = &home});
    mouse_click_on(menu, "Arrow");
    mouse_click_on(menu, "Packs");
    pty_wait_for(menu, "Set # 2");
    pty_wait_for(menu, "1 level by bob # 2");
    pty_quit(menu);
    scratch_remove(&home);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, one_watches_another_from_the_menu_at_their_own_size);
    tcase_add_test(tests, a_watcher_is_idle_only_while_the_round_stands_still);
    tcase_add_test(tests, all_in_a_sprint_agree_and_the_dead_are_not_awaited);
    tcase_add_loop_test(tests, a_name_is_one_player_however_it_is_spelt_and_in_any_locale, 0, 2);
    tcase_add_test(tests, a_name_with_a_hash_stays_whole_everywhere);
}
