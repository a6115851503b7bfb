/* The harness itself, tried on shell scripts: the other tests are only as sound as it is. */
#include <signal.h>
#include <stdlib.h>

#include "support/capture.h"
#include "support/mouse.h"
#include "support/suite.h"

static Launch script(const char *text)
{
    return (Launch){.program = "/bin/sh", .arguments = {"-c", text}};
}

START_TEST(text_is_found_by_its_cell)
{
    Pty *const pty = pty_start(script("printf '\\n\xe6\xbc\xa2\xe2\xa3\xbf here'; read -r line"));
    const Spot spot = pty_wait_for(pty, "here");
    ck_assert_int_eq(spot.column, 4);
    ck_assert_int_eq(spot.row, 1);
    pty_quit(pty);
}
END_TEST

START_TEST(a_job_stops_and_resumes)
{
    Pty *const pty = pty_start(script("echo ready; read -r status; exit $status"));
    pty_wait_for(pty, "ready");
    pty_type(pty, PTY_CTRL_Z);
    pty_wait_for_stop(pty);
    pty_resume(pty);
    pty_type(pty, "7" PTY_ENTER);
    ck_assert_int_eq(pty_wait_for_exit(pty), 7);
    pty_close(pty);
}
END_TEST

START_TEST(the_mouse_speaks_sgr_or_x10)
{
    Launch launch = script("printf '\\033[?1002h\\033[?1006h ready'; read -r line");
    launch.x10 = _i == 1;
    Pty *const pty = pty_start(launch);
    mouse_click_on(pty, "ready");
    pty_wait_for(pty, launch.x10 ? "^[[M \"!" : "^[[<0;2;1M");
    ck_assert(pty_emulator(pty)->modes[MODE_DRAGS]);
    pty_close(pty);
}
END_TEST

START_TEST(a_silent_terminal_answers_nothing)
{
    Launch launch = script("printf '\\033[5nready:'; read -r line");
    launch.silent = _i == 1;
    Pty *const pty = pty_start(launch);
    pty_wait_for(pty, "ready:");
    pty_type(pty, "key");
    pty_wait_for(pty, launch.silent ? "ready:key" : "ready:^[[0nkey");
    pty_close(pty);
}
END_TEST

START_TEST(a_capture_keeps_the_streams_apart)
{
    Launch launch = script("printf \"$TERM,$LANG\"; printf cause >&2; kill -s TERM $$");
    launch.environment[0] = "TERM=vt100";
    launch.environment[1] = "LANG";
    Capture capture = capture_run(launch);
    ck_assert_str_eq(capture.output, "vt100,");
    ck_assert_str_eq(capture.errors, "cause");
    ck_assert_int_eq(capture.status, LAUNCH_SIGNALLED + SIGTERM);
    capture_release(&capture);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, text_is_found_by_its_cell);
    tcase_add_test(tests, a_job_stops_and_resumes);
    tcase_add_loop_test(tests, the_mouse_speaks_sgr_or_x10, 0, 2);
    tcase_add_loop_test(tests, a_silent_terminal_answers_nothing, 0, 2);
    tcase_add_test(tests, a_capture_keeps_the_streams_apart);
}
