/* Guests of a club's arcade, on a real sshd. */
#include <stdlib.h>
#include <string.h>

#include "support/arcade.h"
#include "support/first_level.h"
#include "support/mouse.h"
#include "support/sprint_table.h"
#include "support/suite.h"

static Arcade arcade;

static void set_up(void)
{
    arcade = arcade_start();
    arcade_expect(&arcade, "root", "SUDO_USER=ann swerve host --install --yes", 0, "play@");
    scratch_write(&arcade.folder, "var/games/swerve/arcade.conf", "message Welcome to the club\n");
}

static void tear_down(void)
{
    arcade_stop(&arcade);
}

static void assert_refused(int key, const char *name)
{
    Pty *const pty = arcade_enter(&arcade, key, NULL, name);
    pty_wait_for(pty, "belongs to the ssh-ed25519 key");
    pty_quit(pty);
}

START_TEST(a_key_keeps_its_name_and_its_stars_from_all_others)
{
    Pty *ann = arcade_enter(&arcade, 1, "arrow", "Ann Lee");
    mouse_click_on(ann, "First bend");
    pty_wait_for(ann, "Press here");
    first_level_fly_round(ann);
    pty_type(ann, "f");
    pty_wait_for(ann, "Cleared");
    pty_quit(ann);

    assert_refused(2, "ANNLEE");
    assert_refused(ARCADE_NO_KEY, "ann\342\200\215 lee");

    ann = arcade_connect(&arcade, 1, NULL);
    pty_wait_for(ann, "Hello, Ann Lee");
    pty_wait_for(ann, "Welcome to the club");
    pty_type(ann, " ");
    pty_wait_for(ann, " of 144");
    pty_quit(ann);

    Capture scores = arcade_ask(&arcade, ARCADE_NO_KEY, "scores");
    ck_assert_int_eq(scores.status, 0);
    ck_assert_ptr_nonnull(strstr(scores.output, "1  Ann Lee"));
    ck_assert_ptr_null(strstr(scores.output, "unverified"));
    capture_release(&scores);
}
END_TEST

START_TEST(a_guest_with_no_key_plays_and_can_keep_the_name_later)
{
    Pty *pty = arcade_connect(&arcade, ARCADE_NO_KEY, "snake");
    pty_wait_for(pty, "SSH key");
    pty_type(pty, "Cy" PTY_ENTER);
    pty_wait_for(pty, "to start");
    pty_type(pty, "q");
    pty_wait_for(pty, "Hello, Cy");
    pty_type(pty, " ");
    pty_wait_for(pty, "Settings");
    pty_quit(pty);

    pty = arcade_enter(&arcade, 2, NULL, "cy");
    pty_wait_for(pty, "Hello, cy");
    pty_quit(pty);
    assert_refused(ARCADE_NO_KEY, "Cy");
}
END_TEST

START_TEST(a_code_adds_a_second_key_once)
{
    Pty *const first = arcade_enter(&arcade, 1, NULL, "Di");
    pty_wait_for(first, "Hello, Di");
    pty_type(first, " ");
    mouse_click_on(first, "Together");
    mouse_click_on(first, "Account");
    mouse_click_on(first, "Add a key");
    pty_wait_for(first, "this code");
    char code[sizeof "0123-4567-8901"] = "";
    memcpy(code, strchr(pty_screen(first), '-') - 4, sizeof code - 1);

    Pty *const second = arcade_enter(&arcade, 2, NULL, code);
    pty_wait_for(second, "Hello, Di");
    Pty *const third = arcade_enter(&arcade, 3, NULL, code);
    pty_wait_for(third, "wrong, used or too old");
    pty_quit(third);
    pty_quit(second);
    pty_quit(first);
}
END_TEST

START_TEST(guests_list_watch_and_sprint_with_each_other)
{
    /* A sprint's clock waits for nobody, so no connection is made while it runs. */
    Pty *const bob = arcade_connect(&arcade, 2, "watch ann lee");
    pty_wait_for(bob, "What name");
    Pty *const ann = arcade_enter(&arcade, 1, "sprint", "Ann Lee");
    pty_wait_for(ann, "1 of 5 ·");
    pty_type(bob, "Bob" PTY_ENTER);
    mouse_click_on(bob, "Space join");
    pty_wait_for_absence(bob, "Space join");
    pty_wait_for(bob, " s ");
    pty_type(bob, "K " PTY_ENTER);
    pty_wait_for(bob, "Ann Lee is drawing");
    pty_type(ann, "L " PTY_ENTER);
    char *const first = sprint_table_read(ann);
    char *const second = sprint_table_read(bob);
    ck_assert_str_eq(first, second);
    ck_assert_msg(strstr(first, "Ann Lee") != NULL && strstr(first, "Bob") != NULL, "%s", first);
    free(first);
    free(second);
    pty_quit(ann);

    Pty *const cy = arcade_enter(&arcade, ARCADE_NO_KEY, "flap", "Cy");
    pty_wait_for(cy, "Score");
    pty_type(bob, "q");
    pty_wait_for(bob, "ann lee is not here");
    pty_wait_for(bob, "Right next");
    pty_type(bob, PTY_RIGHT);
    pty_wait_for(cy, "Bob watching");
    Capture who = arcade_ask(&arcade, ARCADE_NO_KEY, "who");
    ck_assert_int_eq(who.status, 0);
    ck_assert_str_eq(who.output, "Bob is watching Cy\nCy is playing Flap\n");
    capture_release(&who);
    pty_type(cy, " ");
    pty_wait_for(cy, "Game over");
    pty_wait_for(bob, "Game over");
    pty_quit(cy);
    pty_quit(bob);
}
END_TEST

START_TEST(a_guest_gets_the_kiosk_and_nothing_else_even_in_a_crowd)
{
    arcade_assert_confined(&arcade);
    arcade_assert_roomy(&arcade, 22);
}
END_TEST

/* Ann's shell is from before she was in the group. Guests make the files that she then writes. */
START_TEST(the_host_plays_from_their_own_account_and_looks_after_the_guests)
{
    arcade_expect(&arcade, "root", "gpasswd --delete ann play", 0, "");
    Pty *const early = arcade_enter(&arcade, 1, NULL, "Ann");
    pty_wait_for(early, "belongs to someone else");
    pty_quit(early);
    Pty *const bob = arcade_enter(&arcade, 1, "flap", "Bob");
    pty_wait_for(bob, "Score");
    Pty *const ann =
        arcade_open(&arcade, "ann", "swerve arrow --level 1 --scores-dir /var/games/swerve");
    pty_wait_for(ann, "Press here");
    first_level_fly_round(ann);
    pty_type(ann, "f");
    pty_wait_for(ann, "Cleared");
    arcade_expect(&arcade, "root", "ssh " ARCADE_CLUB " scores arrow --json", 0,
                  "\"name\": \"ann\"");

    arcade_expect(&arcade, "eve", "swerve host --port 23; swerve admin ban Bob", 1, "use sudo");
    arcade_expect(&arcade, "eve", "swerve admin kick Bob --scores-dir /var/games/swerve", 1,
                  "use sudo");
    arcade_expect(&arcade, "root", "runuser -u play -- swerve admin say Supper", 0,
                  "told 2 players");
    pty_wait_for(ann, "Host: Supper");
    pty_quit(ann);
    arcade_expect(&arcade, "ann", "swerve admin ban Bob", 0, "the arcade is in /var/games/swerve");
    pty_wait_for_exit(bob);
    ck_assert(pty_shows(bob, "the host has banned you"));
    pty_close(bob);
}
END_TEST

void add_tests(TCase *tests)
{
    arcade_require();
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_key_keeps_its_name_and_its_stars_from_all_others);
    tcase_add_test(tests, a_guest_with_no_key_plays_and_can_keep_the_name_later);
    tcase_add_test(tests, a_code_adds_a_second_key_once);
    tcase_add_test(tests, guests_list_watch_and_sprint_with_each_other);
    tcase_add_test(tests, a_guest_gets_the_kiosk_and_nothing_else_even_in_a_crowd);
    tcase_add_test(tests, the_host_plays_from_their_own_account_and_looks_after_the_guests);
}
