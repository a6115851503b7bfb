/* `swerve host`, by an ordinary user of a throw-away machine, with a real sshd. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/arcade.h"
#include "support/mouse.h"
#include "support/suite.h"

#define CODE_QUESTION "code from your invitation"

typedef struct {
    Pty *pty;
    char code[sizeof "0123-4567-8901"]; /* empty if there is none */
    char fingerprint[sizeof "SHA256:" + 43];
} Host;

static Arcade arcade;

static void set_up(void)
{
    arcade = arcade_start();
    arcade.destination = ARCADE_ANNS;
}

static void tear_down(void)
{
    arcade_stop(&arcade);
}

static Host start_host(const char *command)
{
    Host host = {.pty = arcade_open(&arcade, "ann", command)};
    pty_wait_for(host.pty, "Invitation");
    pty_wait_for(host.pty, "ssh -C -p 7937 ann@");
    const char *const code = strstr(pty_screen(host.pty), "Code: ");
    snprintf(host.code, sizeof host.code, "%.14s", code != NULL ? code + strlen("Code: ") : "");
    snprintf(host.fingerprint, sizeof host.fingerprint, "%.50s",
             strstr(pty_screen(host.pty), "SHA256:"));
    return host;
}

static Pty *give_code(int key, const char *command, const char *code)
{
    Pty *const pty = arcade_connect(&arcade, key, command);
    pty_wait_for(pty, CODE_QUESTION);
    pty_type(pty, code);
    pty_type(pty, PTY_ENTER);
    return pty;
}

static Pty *join(const Host *host, int key, const char *command, const char *name)
{
    Pty *const pty = give_code(key, command, host->code);
    pty_wait_for(pty, "What name");
    pty_type(pty, name);
    pty_type(pty, PTY_ENTER);
    return pty;
}

static void assert_sent_away(Pty *pty, const char *why)
{
    pty_wait_for_exit(pty);
    ck_assert_msg(pty_shows(pty, why), "%s", pty_screen(pty));
    pty_close(pty);
}

START_TEST(a_new_key_sees_nothing_until_it_has_given_the_code_once)
{
    const Host host = start_host("swerve host");
    arcade_expect(&arcade, "root", "ssh-keyscan -p 7937 localhost | ssh-keygen -lf -", 0,
                  host.fingerprint);
    Capture who = arcade_ask(&arcade, 1, "who");
    ck_assert(who.status == 1 && who.output[0] == '\0' && strstr(who.errors, "invitation") != NULL);
    capture_release(&who);
    Pty *const stranger =
        give_code(2, NULL, PTY_ENTER "1" PTY_ENTER "1234-5678-9012" PTY_ENTER "ann");
    assert_sent_away(stranger, "by invitation");
    arcade_expect(&arcade, "root", "ssh " ARCADE_ANNS " who", 255, "Permission denied");

    Pty *const bob = join(&host, 1, NULL, "Bob");
    pty_wait_for(bob, "ann is looking around");
    pty_type(host.pty, PTY_ENTER);
    pty_wait_for(host.pty, "Bob is looking around");
    pty_type(host.pty, "q");
    pty_wait_for(host.pty, "ends the visit of 1 guest");
    mouse_click_on(host.pty, "Stay");
    pty_wait_for_absence(host.pty, "Stay");
    mouse_click_on(host.pty, "Together");
    mouse_click_on(host.pty, "Invite");
    pty_wait_for(host.pty, host.code);
    who = arcade_ask(&arcade, 1, "who");
    ck_assert_str_eq(who.output, "ann is looking around\nBob is looking around\n");
    capture_release(&who);

    arcade_expect(&arcade, "ann", "swerve admin ban Bob", 0, "code is now");
    assert_sent_away(bob, "banned you");
    Pty *const again = give_code(1, NULL, host.code);
    pty_wait_for(again, "not the code");
    pty_close(again);
    pty_quit(host.pty);
}
END_TEST

static bool has_played_a_while(Pty *pty, const void *context)
{
    (void)context;
    const char *const tick = strstr(pty_screen(pty), "tick ");
    return tick != NULL && strtol(tick + strlen("tick "), NULL, 10) > 620;
}

/* The host quits, or is killed. */
START_TEST(when_the_host_goes_the_server_stops_and_a_round_is_kept_for_next_time)
{
    const Host host = start_host("echo $$ >host; exec swerve host");
    Pty *const late = arcade_connect(&arcade, 2, NULL);
    pty_wait_for(late, CODE_QUESTION);
    Pty *bob = join(&host, 1, "traffic", "Bob");
    pty_wait_for(bob, "to start");
    pty_type(bob, " i");
    pty_wait_until(bob, has_played_a_while, NULL, "a round that is worth keeping");
    if (_i == 0) {
        pty_type(host.pty, "q");
        pty_wait_for(host.pty, "Bob is playing");
        pty_type(host.pty, "q");
        mouse_click_on(host.pty, "Quit");
        ck_assert_int_eq(pty_wait_for_exit(host.pty), 0);
        pty_close(host.pty);
    } else {
        arcade_expect(&arcade, "ann", "kill -9 $(cat host)", 0, "");
        pty_wait_for_exit(host.pty);
        pty_close(host.pty);
    }
    assert_sent_away(bob, "the host has closed the arcade");
    assert_sent_away(late, "the host has closed the arcade");
    arcade_expect(&arcade, "root", "ssh " ARCADE_ANNS " who", 255, "refused");

    const Host next = start_host("swerve host");
    ck_assert_str_eq(next.code, host.code);
    ck_assert_str_eq(next.fingerprint, host.fingerprint);
    bob = arcade_connect(&arcade, 1, NULL);
    pty_wait_for(bob, "Continue traffic");
    pty_quit(bob);
    pty_quit(next.pty);
}
END_TEST

/* The folder's name holds all that sshd or a shell might act on. */
START_TEST(an_open_arcade_admits_a_crowd_and_gives_nothing_of_the_hosts)
{
    scratch_write(&arcade.folder, "home/ann/.bashrc", "touch /tmp/made\n");
    scratch_write(&arcade.folder, "home/ann/.ssh/rc", "touch /tmp/made\n");
    scratch_write(&arcade.folder, "odd", "/home/ann/a 'b' \"c\" \\ %h #$(touch /tmp/made)");
    const Host host = start_host(
        "SECRET=hidden XDG_DATA_HOME=$(cat /run/arcade/odd) swerve host --open --listen 127.0.0.1");
    ck_assert_str_eq(host.code, "");
    ck_assert(pty_shows(host.pty, "ann@127.0.0.1"));
    Pty *const bob = arcade_enter(&arcade, 2, NULL, "Bob");
    pty_wait_for(bob, "ann is looking around");
    arcade_expect(&arcade, "root",
                  "grep -Lz ^SECRET= $(grep -lsz ^SSH_USER_AUTH= /proc/[0-9]*/environ) | grep .", 0,
                  "environ");
    pty_quit(bob);
    arcade_assert_confined(&arcade);
    arcade_assert_roomy(&arcade, 7937);
    pty_quit(host.pty);
}
END_TEST

START_TEST(a_backup_is_the_same_arcade_for_another_user)
{
    const Host host = start_host("swerve host --scores-dir ~/evenings");
    Pty *bob = join(&host, 1, NULL, "Bob");
    pty_wait_for(bob, "Settings");
    arcade_expect(&arcade, "ann", "swerve admin backup /tmp/all && stat -c %a /tmp/all", 0, "600");
    arcade_expect(&arcade, "ann", "swerve admin list", 0, "the arcade is in /home/ann/evenings");
    pty_quit(bob);
    pty_quit(host.pty);

    arcade_expect(&arcade, "root", "chown eve /tmp/all", 0, "");
    arcade_expect(&arcade, "eve", "swerve admin list", 1, "no arcade was found");
    arcade_expect(&arcade, "root", "swerve admin restore /tmp/all --scores-dir /tmp/copy", 0,
                  "'host_key' is left out");
    arcade_expect(&arcade, "eve",
                  _i == 0 ? "swerve admin restore /tmp/all"
                          : "swerve admin restore /tmp/all --scores-dir ~/new",
                  0, "restored");
    arcade_expect(&arcade, "ann", "ls ~eve/.local/share/swerve/host", 2, "denied");
    Pty *const eve = arcade_open(&arcade, "eve", "swerve host | cat");
    pty_wait_for(eve, host.code);
    pty_wait_for(eve, host.fingerprint);
    arcade.destination = "-p 7937 eve@localhost";
    bob = arcade_connect(&arcade, 1, NULL);
    pty_wait_for(bob, "Welcome back, Bob");
    pty_type(eve, PTY_CTRL_C);
    assert_sent_away(bob, "closed the arcade");
    pty_close(eve);
}
END_TEST

START_TEST(what_stands_in_the_way_is_named_with_what_to_do)
{
    arcade_expect(&arcade, "root", "swerve host", 1, "must not run as root");
    arcade_expect(&arcade, "ann", "swerve host --port 23", 1, "above 1023");
    arcade_expect(&arcade, "ann", "swerve host --listen 192.0.2.1", 1,
                  "not an address of this machine");
    arcade_expect(&arcade, "ann", "swerve host --scores-dir /etc/x", 1, "cannot write in /etc/x");
    arcade_expect(&arcade, "ann", "XDG_DATA_HOME=/etc swerve host", 1, "set XDG_DATA_HOME");

    const Host host = start_host("swerve host --listen 127.0.0.1");
    arcade_expect(&arcade, "ann", "swerve host --port 7000", 1, "hosting already");
    arcade_expect(&arcade, "eve", "swerve host", 1, "port 7937 is taken");
    pty_quit(host.pty);
    arcade_expect(&arcade, "eve", "swerve admin list", 1, "no arcade was found");

    arcade_expect(&arcade, "root", "swerve host --install --yes && gpasswd --add ann play", 0, "");
    arcade_expect(&arcade, "ann", "swerve admin list", 1, "you have two arcades");
    arcade_expect(&arcade, "root", "mount --bind /dev/null /usr/sbin/sshd", 0, "");
    arcade_expect(&arcade, "ann", "swerve host", 1, "openssh-server");
}
END_TEST

enum {
    GUESTS = 3
};

static void all_wait_for(Pty *const *guests, const char *text)
{
    for (int i = 0; i < GUESTS; i++) {
        pty_wait_for(guests[i], text);
    }
}

static void all_type(Pty *const *guests, const char *keys)
{
    for (int i = 0; i < GUESTS; i++) {
        pty_type(guests[i], keys);
    }
}

/* From the lobby, the first opens a room, the others join it, and all say that they are ready. */
static void meet_in(Pty *const *guests, const char *choice, const char *title)
{
    pty_type(guests[0], "n");
    mouse_click_on(guests[0], choice);
    for (int i = 1; i < GUESTS; i++) {
        mouse_click_on(guests[i], title);
    }
    all_wait_for(guests, "3 players");
    all_type(guests, " ");
}

static void go_back(Pty *const *guests)
{
    all_type(guests, "q");
    all_wait_for(guests, "Lobby");
    for (int i = 0; i < GUESTS; i++) {
        pty_wait_for_absence(guests[i], "in a ");
    }
}

static void publish_and_beat(Pty *author, Pty *rival)
{
    static const Vector BENT[] = {{17, 46}, {80, 20}, {143, 46}};
    static const Vector STRAIGHT[] = {{17, 46}, {143, 46}};
    mouse_click_on(author, "Arrow");
    mouse_click_on(author, "My levels");
    mouse_click_on(author, "Make a level");
    pty_wait_for(author, "Editor");
    pty_type(author, "\023");
    pty_wait_for(author, "Saved");
    pty_type(author, "q ");
    pty_wait_for(author, "length");
    mouse_drag(author, BENT, COUNT_OF(BENT));
    pty_wait_for(author, "Cleared");
    pty_type(author, "qp");
    pty_wait_for(author, "Published");

    pty_wait_for(rival, "Amy published a level");
    mouse_click_on(rival, "Together");
    mouse_click_on(rival, "Club levels");
    mouse_click_on(rival, "Enter play");
    pty_wait_for(rival, "try 1");
    mouse_drag(rival, STRAIGHT, COUNT_OF(STRAIGHT));
    pty_wait_for(rival, "took Amy's record");
    pty_wait_for(author, "Ben beat Amy");
}

START_TEST(three_guests_talk_play_each_room_and_beat_a_published_level)
{
    static const char *const NAMES[GUESTS] = {"Amy", "Ben", "Cal"};
    const Host host = start_host("swerve host");
    Pty *guests[GUESTS];
    for (int i = 0; i < GUESTS; i++) {
        guests[i] = join(&host, 1 + i, "lobby", NAMES[i]);
    }
    all_wait_for(guests, "4 here");
    pty_type(guests[0], "/shall we play?" PTY_ENTER);
    pty_type(guests[1], "1");
    all_wait_for(guests, "Amy: shall we play?");
    all_wait_for(guests, "Ben: Hello!");

    meet_in(guests, "Snake arena", "in a snake arena");
    all_wait_for(guests, "1:2");
    ck_assert(pty_shows(guests[2], " Amy ") && pty_shows(guests[2], " Ben "));
    go_back(guests);
    meet_in(guests, "Traffic team", "in a traffic team");
    all_wait_for(guests, "Ready");
    pty_wait_for_absence(guests[1], "Ready");
    pty_type(guests[1], "\tk");
    pty_wait_for(guests[0], "Ben");
    go_back(guests);
    meet_in(guests, "Sprint", "in a sprint");
    all_wait_for(guests, "length");
    all_type(guests, "L " PTY_ENTER);
    all_wait_for(guests, "Next level");
    go_back(guests);

    all_type(guests, "q");
    publish_and_beat(guests[0], guests[1]);
    arcade_expect(&arcade, "ann", "swerve admin levels", 0, "Level 1, by Amy");
    arcade_expect(&arcade, "ann", "swerve admin verify", 0, "0 failed");
    arcade_expect(&arcade, "ann", "swerve admin unpublish 1", 0, "removed Level 1");
    for (int i = 0; i < GUESTS; i++) {
        pty_quit(guests[i]);
    }
    pty_quit(host.pty);
}
END_TEST

void add_tests(TCase *tests)
{
    arcade_require();
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_new_key_sees_nothing_until_it_has_given_the_code_once);
    tcase_add_loop_test(
        tests, when_the_host_goes_the_server_stops_and_a_round_is_kept_for_next_time, 0, 2);
    tcase_add_test(tests, an_open_arcade_admits_a_crowd_and_gives_nothing_of_the_hosts);
    tcase_add_loop_test(tests, a_backup_is_the_same_arcade_for_another_user, 0, 2);
    tcase_add_test(tests, what_stands_in_the_way_is_named_with_what_to_do);
    tcase_add_test(tests, three_guests_talk_play_each_room_and_beat_a_published_level);
}
