/* `swerve host --install` and --uninstall, on a throw-away machine with a real sshd. */
#include <string.h>

#include "base/memory.h"
#include "support/arcade.h"
#include "support/home.h"
#include "support/suite.h"

#define INSTALL "SUDO_USER=ann swerve host --install --yes"

/* Files that end in a dash are the spare copies that useradd keeps. */
#define LISTING                                                                                  \
    "{ find /etc /var/games /var/lib ! -name '*-' ! -name .pwd.lock -printf '%p %u %g %m\\n' | " \
    "sort;"                                                                                      \
    " cat /etc/passwd /etc/group /etc/shadow /etc/pam.d/* /etc/ssh/sshd_config"                  \
    " /etc/ssh/sshd_config.d/*; } 2>/dev/null"

/* As the manual of an earlier release had it, but for one more option. */
#define OLD_ACCOUNT                                \
    "useradd --create-home --shell /bin/sh play\n" \
    "install -d -o play -g games -m 2775 /var/games/swerve\n"
#define OLD_MATCH                                                                                  \
    "Match User play\n"                                                                            \
    "  ForceCommand exec /usr/local/bin/swerve --kiosk --scores-dir /var/games/swerve --idle 77\n" \
    "  ExposeAuthInfo yes\n"                                                                       \
    "  DisableForwarding yes\n"
#define OLD_ADMISSION                                          \
    "  AuthenticationMethods publickey keyboard-interactive\n" \
    "  AuthorizedKeysFile none\n"                              \
    "  AuthorizedKeysCommand /bin/echo %t %k\n"                \
    "  AuthorizedKeysCommandUser nobody\n"                     \
    "  KbdInteractiveAuthentication yes\n"                     \
    "  PermitEmptyPasswords yes\n"

static Arcade arcade;

static void set_up(void)
{
    arcade = arcade_start();
}

static void tear_down(void)
{
    arcade_stop(&arcade);
}

static void as_root(const char *command, int status, const char *part)
{
    arcade_expect(&arcade, "root", command, status, part);
}

static void note_machine(void)
{
    as_root(LISTING " >/run/before; true", 0, "");
}

static void assert_machine_unchanged(void)
{
    as_root(LISTING " | diff /run/before -", 0, "");
}

static void assert_no_shell(void)
{
    static const char *const WAYS[] = {"su play -c id", "su - play -c id",
                                       "su -s /bin/sh play -c id", "echo id | su -m play"};
    for (size_t i = 0; i < COUNT_OF(WAYS); i++) {
        Capture answer = arcade_run(&arcade, "eve", WAYS[i]);
        ck_assert_msg(answer.status != 0 && strstr(answer.output, "uid=") == NULL, "%s", WAYS[i]);
        capture_release(&answer);
    }
}

START_TEST(it_shows_its_changes_and_makes_none_unasked)
{
    note_machine();
    arcade_expect(&arcade, "ann", "swerve host --install --yes", 1, "needs root");
    as_root("swerve host --install", 1, "add --yes");
    as_root("printf 'y\\nn\\n' | swerve host --install", 1, "make the account play");
    as_root("swerve host --uninstall", 0, "No arcade is installed");
    assert_machine_unchanged();

    as_root("printf 'n\\ny\\n' | swerve host --install", 0, "hold for the whole server");
    as_root("sshd -T", 0, "maxstartups 10:30:100");
    as_root("ssh " ARCADE_CLUB " help", 0, "This is a swerve arcade");
    as_root(INSTALL " && sshd -T", 0, "maxstartups 400");
    as_root("sshd -T -C user=eve | grep -c 'forcecommand none\\|permitemptypasswords no'", 0, "2");
}
END_TEST

START_TEST(the_account_gives_no_shell_by_either_of_its_guards_alone)
{
    as_root(INSTALL, 0, "");
    Pty *const console = arcade_open(&arcade, "root", "login play");
    pty_wait_for(console, "Login incorrect");
    pty_close(console);
    as_root("usermod --shell /bin/sh play", 0, "");
    assert_no_shell();

    as_root(
        "usermod --shell /etc/swerve/kiosk play; sed -i '/user = play/d' /etc/pam.d/common-auth", 0,
        "");
    assert_no_shell();
    arcade_expect(&arcade, "eve", "SSH_ORIGINAL_COMMAND=help su play", 1, "only for ssh");
}
END_TEST

static const char *const OBSTACLES[][2] = {
    {"printf '#!/bin/sh\\n[ $1 != -t ] || { echo broken; exit 1; }\\nexec /usr/sbin/sshd \"$@\"\\n'"
     " >/usr/local/bin/sshd; chmod +x /usr/local/bin/sshd",
     "sshd failed: broken. All has been put back"},
    {"chmod 700 /usr/local/bin/swerve", "play cannot run the kiosk"},
    {"printf 'Match all\\nForceCommand true\\n' >/etc/ssh/sshd_config.d/a.conf", "overrules"},
    {"useradd play", "an account play that is no arcade's"},
    {"mkdir -p /var/games/swerve/photos", "holds other files"},
    {"install -d -o ann -g ann -m 755 /var/games/swerve", "play cannot write in /var/games/swerve"},
};

START_TEST(if_a_step_fails_all_is_put_back)
{
    as_root(OBSTACLES[_i][0], 0, "");
    note_machine();
    as_root(INSTALL, 1, OBSTACLES[_i][1]);
    assert_machine_unchanged();
}
END_TEST

START_TEST(uninstalling_ends_the_games_and_keeps_the_data_for_next_time)
{
    as_root("sed -i '/^Include/d' /etc/ssh/sshd_config; cp -a /etc /run/etc", 0, "");
    as_root(INSTALL, 0, "includes it");
    note_machine();
    as_root(INSTALL, 0, "");
    assert_machine_unchanged();
    Pty *pty = arcade_enter(&arcade, 1, NULL, "Bob");
    pty_wait_for(pty, "Settings");

    as_root("swerve host --uninstall", 1, "add --yes");
    as_root("swerve host --uninstall --yes", 0, "data is kept");
    pty_wait_for_exit(pty);
    ck_assert(pty_shows(pty, "closed the arcade"));
    pty_close(pty);
    as_root("diff -r --no-dereference -x '*-' /etc /run/etc", 0, "");
    as_root("find /var -nouser -o -nogroup | grep .", 1, "");
    as_root("ssh -oBatchMode=yes " ARCADE_CLUB " help", 255, "Permission denied");

    as_root("useradd --system other; " INSTALL, 0, "take over /var/games/swerve");
    pty = arcade_connect(&arcade, 1, NULL);
    pty_wait_for(pty, "Welcome back, Bob");
    pty_quit(pty);
    ck_assert(!scratch_has(&arcade.folder, "var/games/swerve/swerve.db.damaged"));
}
END_TEST

/* The old block was in a drop-in, or at the end of sshd's own file. */
START_TEST(an_arcade_of_the_old_recipe_keeps_everything_but_its_shell)
{
    const Scratch shared = scratch_at(&arcade.folder, "var/games/swerve");
    as_root(OLD_ACCOUNT "passwd --delete play", 0, "");
    home_copy_sample("release-3/shared", &shared);
    scratch_write(&arcade.folder, "old", "TCPKeepAlive no\n" OLD_MATCH OLD_ADMISSION);
    as_root(_i == 0 ? "cp /run/arcade/old /etc/ssh/sshd_config.d/swerve.conf"
                    : "cat /run/arcade/old >>/etc/ssh/sshd_config",
            0, "");
    as_root("chown -R play:games /var/games/swerve; chmod -R g+w /var/games/swerve;"
            " swerve scores --all --scores-dir /var/games/swerve | tee /run/scores",
            0, "every score");
    arcade_expect(&arcade, "eve", "su play -c id", 0, "(play)");

    as_root(INSTALL, 0, "in place of /bin/sh");
    assert_no_shell();
    as_root("cat /etc/swerve/kiosk", 0, "--idle 77");
    as_root("swerve scores --all --scores-dir /var/games/swerve | cmp - /run/scores", 0, "");
    as_root("id ann", 0, "(games)");
    Pty *const pty = arcade_enter(&arcade, ARCADE_NO_KEY, NULL, "Newcomer");
    pty_wait_for(pty, "Hello, Newcomer");
    pty_quit(pty);
}
END_TEST

static void assert_only_key_1_is_admitted(void)
{
    as_root("ssh -i /run/arcade/key-1 " ARCADE_CLUB " help", 0, "This is a swerve arcade");
    as_root("ssh -i /run/arcade/key-2 -oBatchMode=yes " ARCADE_CLUB " help", 255, "denied");
    as_root("setsid ssh " ARCADE_CLUB " help", 255, "denied");
}

/* It was made by the old recipe, or is closed to strangers as the manual says. */
START_TEST(an_arcade_for_friends_stays_so_however_often_it_is_installed)
{
    if (_i == 0) {
        scratch_write(&arcade.folder, "etc/ssh/sshd_config.d/swerve.conf",
                      OLD_MATCH "AuthorizedKeysFile friends\n");
        as_root(OLD_ACCOUNT "cp /run/arcade/key-1.pub ~play/friends", 0, "");
    } else {
        as_root(INSTALL "; sed -i '/^AuthorizedKeysFile/,$d' /etc/ssh/sshd_config.d/swerve.conf;"
                        "echo AuthenticationMethods publickey >>/etc/ssh/sshd_config.d/swerve.conf;"
                        "sed -i '$s/$/ --idle 77/' /etc/swerve/kiosk;"
                        "install -D /run/arcade/key-1.pub ~play/.ssh/authorized_keys",
                0, "");
    }
    as_root(INSTALL " && " INSTALL, 0, "installed");
    assert_only_key_1_is_admitted();
    as_root("swerve host --uninstall --yes && " INSTALL, 0, "keeps your rules");
    assert_only_key_1_is_admitted();
    as_root("cat /etc/swerve/kiosk", 0, "--idle 77");
}
END_TEST

START_TEST(an_arcade_that_never_asked_for_keys_learns_them)
{
    scratch_write(&arcade.folder, "etc/ssh/sshd_config.d/swerve.conf",
                  "Match User play\nForceCommand swerve --kiosk flap\nPermitEmptyPasswords yes\n");
    as_root(OLD_ACCOUNT "passwd --delete play; " INSTALL, 0, "installed");
    Pty *const pty = arcade_enter(&arcade, 1, NULL, "Bob");
    pty_wait_for(pty, "Your key now keeps that name");
    pty_quit(pty);
    as_root("ssh " ARCADE_CLUB " scores", 2, "offers only flap");
}
END_TEST

void add_tests(TCase *tests)
{
    arcade_require();
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, it_shows_its_changes_and_makes_none_unasked);
    tcase_add_test(tests, the_account_gives_no_shell_by_either_of_its_guards_alone);
    tcase_add_loop_test(tests, if_a_step_fails_all_is_put_back, 0, COUNT_OF(OBSTACLES));
    tcase_add_test(tests, uninstalling_ends_the_games_and_keeps_the_data_for_next_time);
    tcase_add_loop_test(tests, an_arcade_of_the_old_recipe_keeps_everything_but_its_shell, 0, 2);
    tcase_add_loop_test(tests, an_arcade_for_friends_stays_so_however_often_it_is_installed, 0, 2);
    tcase_add_test(tests, an_arcade_that_never_asked_for_keys_learns_them);
}
