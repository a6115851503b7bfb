/* However the game ends or is put aside, the terminal is left as it was found. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/capture.h"
#include "support/first_level.h"
#include "support/suite.h"

static const int FATAL_SIGNALS[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGSEGV,
                                    SIGBUS,  SIGFPE, SIGILL, SIGABRT};

static void assert_taken_over(Pty *pty)
{
    const bool *const modes = pty_emulator(pty)->modes;
    ck_assert(modes[MODE_ALTERNATE_SCREEN] && modes[MODE_DRAGS] && modes[MODE_SGR_MOUSE]);
    ck_assert(!modes[MODE_CURSOR_SHOWN]);
}

/* In flight, frames are on their way and answers are owed. */
static Pty *start_flying(Launch launch)
{
    Pty *const pty = first_level_start(launch);
    assert_taken_over(pty);
    first_level_fly_round(pty);
    pty_wait_for(pty, "fast-forward");
    return pty;
}

START_TEST(quitting_restores_the_terminal)
{
    Pty *const pty = start_flying((Launch){.silent = _i == 1, .remote = _i == 2});
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_assert_no_stray_input(pty);
    pty_close(pty);
}
END_TEST

START_TEST(ctrl_c_restores_the_terminal)
{
    Pty *const pty = start_flying((Launch){0});
    pty_type(pty, PTY_CTRL_C);
    pty_wait_for_exit(pty);
    pty_assert_restored(pty);
    pty_assert_no_stray_input(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_signal_restores_the_terminal_and_is_the_cause_of_death)
{
    Pty *const pty = start_flying((Launch){.remote = _i % 2});
    pty_signal(pty, FATAL_SIGNALS[_i]);
    ck_assert_int_eq(pty_wait_for_exit(pty), LAUNCH_SIGNALLED + FATAL_SIGNALS[_i]);
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_suspended_game_comes_back_paused)
{
    Pty *const pty = start_flying((Launch){.remote = _i == 2});
    if (_i != 1) {
        pty_type(pty, PTY_CTRL_Z);
    } else {
        pty_signal(pty, SIGTSTP);
    }
    pty_wait_for_stop(pty);
    pty_assert_restored(pty);
    pty_assert_no_stray_input(pty);
    ck_assert(!pty_shows(pty, "First bend"));

    pty_resume(pty);
    pty_wait_for(pty, "Paused");
    ck_assert(pty_shows(pty, "First bend"));
    assert_taken_over(pty);
    pty_type(pty, "pf");
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
}
END_TEST

START_TEST(a_resize_while_suspended_is_noticed)
{
    Pty *const pty = first_level_start((Launch){0});
    pty_type(pty, PTY_CTRL_Z);
    pty_wait_for_stop(pty);
    pty_resize(pty, 40, 12);
    pty_resume(pty);
    pty_wait_for(pty, "too small");
    pty_quit(pty);
}
END_TEST

START_TEST(ctrl_l_repairs_the_screen)
{
    static const char ERASE[] = "\033[2J";
    Pty *const pty = first_level_start((Launch){.remote = _i});
    pty_wait_for_rest(pty);
    emulator_feed(pty_emulator(pty), ERASE, strlen(ERASE));
    ck_assert(!pty_shows(pty, "First bend"));
    pty_type(pty, PTY_CTRL_L);
    pty_wait_for(pty, "First bend");
    pty_quit(pty);
}
END_TEST

START_TEST(a_hang_up_ends_the_game_even_if_sighup_is_ignored)
{
    const Launch launch = {.ignores_hang_up = _i % 2, .remote = _i == 1 || _i == 2};
    Pty *const pty = _i < 2 ? first_level_start(launch) : start_flying(launch);
    pty_hang_up(pty);
    const int status = pty_wait_for_exit(pty);
    ck_assert_msg(status == 0 || status == LAUNCH_SIGNALLED + SIGHUP, "status %d", status);
    pty_close(pty);
}
END_TEST

static void assert_one_line_message(const char *text, size_t length)
{
    ck_assert_msg(strncmp(text, "swerve: ", strlen("swerve: ")) == 0, "%s", text);
    ck_assert_ptr_eq(strchr(text, '\n'), text + length - 1);
}

START_TEST(no_terminal_is_refused_in_one_line)
{
    Capture capture = capture_run((Launch){0});
    ck_assert_int_eq(capture.status, 1);
    ck_assert_str_eq(capture.output, "");
    assert_one_line_message(capture.errors, strlen(capture.errors));
    capture_release(&capture);
}
END_TEST

START_TEST(a_level_is_read_from_a_pipe_and_keys_from_the_terminal)
{
    static const char SCRIPT[] = "\"$0\" print 2 | \"$0\" arrow --level -";
    Pty *const pty =
        pty_start((Launch){.program = "/bin/sh", .arguments = {"-c", SCRIPT, TEST_PROGRAM}});
    pty_wait_for(pty, "Slalom");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_dumb_terminal_is_refused_in_one_line)
{
    Pty *const pty = pty_start((Launch){.environment = {"TERM=dumb"}});
    ck_assert_int_eq(pty_wait_for_exit(pty), 1);
    const Buffer *const sent = &pty_emulator(pty)->received;
    assert_one_line_message(buffer_text(sent), sent->length);
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(a_setgid_group_is_given_up)
{
    static const char SCRIPT[] = "install -g 60001 -m 2755 \"$0\" swerve && exec ./swerve";
    Pty *const pty =
        pty_start((Launch){.program = "/bin/sh", .arguments = {"-c", SCRIPT, TEST_PROGRAM}});
    pty_wait_for(pty, "quit");
    Scratch process;
    (void)snprintf(process.path, sizeof process.path, "/proc/%ld", (long)pty_process(pty));
    char *const status = scratch_read(&process, "status");
    char groups[80];
    const long own = (long)getgid();
    (void)snprintf(groups, sizeof groups, "Gid:\t%ld\t%ld\t%ld\t", own, own, own);
    ck_assert_msg(strstr(status, groups) != NULL, "%.400s", status);
    free(status);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    if (geteuid() == 0 && access("/proc/self/status", R_OK) == 0) {
        tcase_add_test(tests, a_setgid_group_is_given_up);
    }
    tcase_add_loop_test(tests, quitting_restores_the_terminal, 0, 3);
    tcase_add_test(tests, ctrl_c_restores_the_terminal);
    tcase_add_loop_test(tests, a_signal_restores_the_terminal_and_is_the_cause_of_death, 0,
                        COUNT_OF(FATAL_SIGNALS));
    tcase_add_loop_test(tests, a_suspended_game_comes_back_paused, 0, 3);
    tcase_add_test(tests, a_resize_while_suspended_is_noticed);
    tcase_add_loop_test(tests, ctrl_l_repairs_the_screen, 0, 2);
    tcase_add_loop_test(tests, a_hang_up_ends_the_game_even_if_sighup_is_ignored, 0, 4);
    tcase_add_test(tests, no_terminal_is_refused_in_one_line);
    tcase_add_test(tests, a_level_is_read_from_a_pipe_and_keys_from_the_terminal);
    tcase_add_test(tests, a_dumb_terminal_is_refused_in_one_line);
}
