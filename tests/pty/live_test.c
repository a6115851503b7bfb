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
    pty_wait_for(bob, "Sprint");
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
    ck_assert(strstr(first, "(bot)") != NULL && strstr(first, "cat") == NULL);
    free(first);
    free(second);
    pty_quit(players[0]);
    pty_quit(players[1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, one_watches_another_from_the_menu_at_their_own_size);
    tcase_add_test(tests, all_in_a_sprint_agree_and_the_dead_are_not_awaited);
}
