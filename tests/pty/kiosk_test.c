/* What a guest of a kiosk cannot do, and what guests share. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/capture.h"
#include "support/first_level.h"
#include "support/home.h"
#include "support/listen.h"
#include "support/mouse.h"
#include "support/suite.h"

static Pty *enter(Launch launch, const char *name)
{
    Pty *const pty = pty_start(launch);
    pty_wait_for(pty, "What name");
    pty_type(pty, name);
    pty_type(pty, PTY_ENTER);
    return pty;
}

static const char *const UNHEEDED_COMMANDS[] = {
    "SSH_ORIGINAL_COMMAND=",
    "SSH_ORIGINAL_COMMAND=scores made",
    "SSH_ORIGINAL_COMMAND=admin prune 0",
    "SSH_ORIGINAL_COMMAND=print made",
    "SSH_ORIGINAL_COMMAND=edit made",
    "SSH_ORIGINAL_COMMAND=host --install",
    "SSH_ORIGINAL_COMMAND=flap --record made",
    "SSH_ORIGINAL_COMMAND=flap; touch made",
};

START_TEST(anything_but_a_bare_name_opens_the_menu)
{
    Pty *const pty =
        enter((Launch){.arguments = {"--kiosk"}, .environment = {UNHEEDED_COMMANDS[_i]}}, "Ann");
    pty_wait_for(pty, "Settings");
    ck_assert(!scratch_has(pty_home(pty), "made"));
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *variable;
    int status;
    const char *answer;
} QUESTIONS[] = {
    {"SSH_ORIGINAL_COMMAND=help", 0, "export - >FILE"},
    {"SSH_ORIGINAL_COMMAND=--help", 0, "traffic"},
    {"SSH_ORIGINAL_COMMAND=scores --json", 0, "\"tables\": []"},
    {"SSH_ORIGINAL_COMMAND=scores flap  --json", 0, "\"tables\": []"},
    {"SSH_ORIGINAL_COMMAND=scores nosuch", 2, "there is no game 'nosuch'"},
    {"SSH_ORIGINAL_COMMAND=who is", 2, "unexpected 'is'"},
    {"SSH_ORIGINAL_COMMAND=edit", 2, "'edit' is not for guests"},
    {"SSH_ORIGINAL_COMMAND=\033[2J", 2, "no game or command '?[2J'"},
    {"SSH_ORIGINAL_COMMAND=flap", 1, "ssh -t"},
};

START_TEST(with_no_terminal_a_guest_gets_an_answer_or_the_cause)
{
    Capture run =
        capture_run((Launch){.arguments = {"--kiosk"}, .environment = {QUESTIONS[_i].variable}});
    ck_assert_int_eq(run.status, QUESTIONS[_i].status);
    ck_assert_ptr_nonnull(strstr(run.status == 0 ? run.output : run.errors, QUESTIONS[_i].answer));
    ck_assert_ptr_null(strstr(run.output, "--scores-dir"));
    capture_release(&run);
}
END_TEST

START_TEST(the_hosts_choice_of_game_goes_before_the_guests)
{
    Pty *const pty = enter(
        (Launch){.arguments = {"--kiosk", "snake"}, .environment = {"SSH_ORIGINAL_COMMAND=flap"}},
        "Ann");
    pty_wait_for(pty, "click to start");
    ck_assert(pty_shows(pty, "Snake"));
    pty_quit(pty);
}
END_TEST

START_TEST(the_name_of_a_level_file_is_no_share_code)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "own.level",
                  "swerve-level 1\nname Private\nstart 80 80 0\ngoal 80 10 7\n");
    Pty *const pty = enter((Launch){.arguments = {"--kiosk"}, .home = &home}, "Ann");
    mouse_click_on(pty, "Arrow");
    mouse_click_on(pty, "Share code");
    pty_wait_for(pty, "Paste the code");
    pty_type(pty, "own.level" PTY_ENTER "-typed-on");
    pty_wait_for(pty, "own.level-typed-on");
    ck_assert_ptr_null(strstr(buffer_text(&pty_emulator(pty)->received), "Private"));
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

static bool has_rung(Pty *pty, const void *context)
{
    (void)context;
    return pty_emulator(pty)->bells > 0;
}

START_TEST(no_audio_player_is_run)
{
    const Scratch home = scratch_create();
    listen_install(&home, "paplay", ">started");
    Buffer path = {0};
    buffer_print(&path, "PATH=%s", home.path);
    Pty *const pty = enter((Launch){.arguments = {"--kiosk", "flap", "--sound", "audio"},
                                    .environment = {buffer_text(&path)},
                                    .home = &home},
                           "Ann");
    buffer_release(&path);
    pty_wait_for(pty, "click to start");
    pty_type(pty, " ");
    pty_wait_until(pty, has_rung, NULL, "the bell");
    pty_quit(pty);
    ck_assert(!scratch_has(&home, "started"));
    scratch_remove(&home);
}
END_TEST

START_TEST(it_can_be_neither_suspended_nor_made_to_dump_core)
{
    Pty *const pty = pty_start((Launch){.arguments = {"--kiosk"}});
    pty_wait_for(pty, "What name");
    pty_signal(pty, SIGTSTP);
    pty_type(pty, PTY_CTRL_Z "\034Still here");
    pty_wait_for(pty, "Still here");
    pty_quit(pty);
}
END_TEST

START_TEST(guests_share_the_scores_and_leave_the_hosts_progress_alone)
{
    static const char *const NAMES[] = {"Ann", ""};
    const Scratch home = scratch_create();
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        Pty *const pty =
            enter((Launch){.arguments = {"--kiosk", "arrow", "--level", "1", "--scores-dir", "all"},
                           .home = &home},
                  NAMES[i]);
        pty_wait_for(pty, "First bend");
        first_level_fly_round(pty);
        pty_type(pty, "f");
        pty_wait_for(pty, "Cleared");
        pty_quit(pty);
    }
    Capture scores =
        capture_run((Launch){.arguments = {"scores", "--scores-dir", "all"}, .home = &home});
    ck_assert_ptr_nonnull(strstr(scores.output, "Ann"));
    ck_assert_ptr_nonnull(strstr(scores.output, "guest"));
    capture_release(&scores);
    const Scratch shared = scratch_at(&home, "all");
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM bests JOIN players ON id = owner"
                                       " WHERE name = 'Ann'"),
                     1);
    Capture levels =
        capture_run((Launch){.arguments = {"levels", "--scores-dir", "all"}, .home = &home});
    ck_assert(strstr(levels.output, "First bend") != NULL && strchr(levels.output, '*') == NULL);
    capture_release(&levels);
    scratch_remove(&home);
}
END_TEST

/* The terminal answers each frame, but that is not the player's doing. */
START_TEST(a_moving_picture_does_not_keep_an_idle_guest_connected)
{
    Pty *const pty = pty_start((Launch){.arguments = {"--kiosk", "flap", "--demo", "--idle", "1"}});
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "idle"));
    pty_assert_no_stray_input(pty);
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, anything_but_a_bare_name_opens_the_menu, 0,
                        COUNT_OF(UNHEEDED_COMMANDS));
    tcase_add_loop_test(tests, with_no_terminal_a_guest_gets_an_answer_or_the_cause, 0,
                        COUNT_OF(QUESTIONS));
    tcase_add_test(tests, the_hosts_choice_of_game_goes_before_the_guests);
    tcase_add_test(tests, the_name_of_a_level_file_is_no_share_code);
    tcase_add_test(tests, no_audio_player_is_run);
    tcase_add_test(tests, it_can_be_neither_suspended_nor_made_to_dump_core);
    tcase_add_test(tests, guests_share_the_scores_and_leave_the_hosts_progress_alone);
    tcase_add_test(tests, a_moving_picture_does_not_keep_an_idle_guest_connected);
}
