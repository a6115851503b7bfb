/* However a round is cut short, the real program offers it again. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/capture.h"
#include "support/home.h"
#include "support/mouse.h"
#include "support/pty.h"
#include "support/suite.h"

static Scratch home_with_round(const char *profile)
{
    const Scratch home = scratch_create();
    char name[128];
    text_format(name, sizeof name, "%s/unfinished/track-1/round", profile);
    char *const sample = home_read_sample("unfinished-1");
    scratch_write(&home, name, sample);
    free(sample);
    return home;
}

static Pty *start_continued(Launch launch)
{
    Pty *const pty = pty_start(launch);
    mouse_click_on(pty, "continue");
    pty_wait_for(pty, "Paused");
    return pty;
}

static const struct {
    const char *keys;
    int signal_number;
} ENDINGS[] = {{"q", 0},        {PTY_CTRL_C, 0}, {NULL, SIGHUP}, {NULL, SIGTERM},
               {NULL, SIGQUIT}, {NULL, SIGUSR1}, {NULL, 0}};

START_TEST(a_round_and_its_one_score_outlast_any_ending)
{
    const Scratch home = home_with_round("data/swerve");
    const bool idles = ENDINGS[_i].keys == NULL && ENDINGS[_i].signal_number == 0;
    for (int visit = 0; visit < 2; visit++) {
        Pty *const pty = start_continued(
            (Launch){.arguments = {"track", "--idle", idles ? "2" : "0"}, .home = &home});
        if (ENDINGS[_i].keys != NULL) {
            pty_type(pty, ENDINGS[_i].keys);
        } else if (ENDINGS[_i].signal_number == SIGHUP) {
            pty_hang_up(pty);
        } else if (!idles) {
            pty_signal(pty, ENDINGS[_i].signal_number);
        }
        pty_wait_for_exit(pty);
        pty_close(pty);
    }
    Capture scores = capture_run((Launch){.arguments = {"scores", "track"}, .home = &home});
    ck_assert_ptr_nonnull(strstr(scores.output, "1  tester"));
    ck_assert_ptr_null(strstr(scores.output, "2  tester"));
    capture_release(&scores);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_kill_costs_a_few_seconds_at_most)
{
    const Scratch home = home_with_round("data/swerve");
    Pty *pty = start_continued((Launch){.arguments = {"track"}, .home = &home});
    pty_type(pty, "pi");
    pty_wait_for(pty, "tick 9");
    pty_signal(pty, SIGKILL);
    pty_wait_for_exit(pty);
    pty_close(pty);

    pty = pty_start((Launch){.arguments = {"track"}, .home = &home});
    pty_wait_for(pty, "score 24, 0:14");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(each_guest_has_their_own)
{
    const Scratch home = home_with_round("data/swerve/guests/ada");
    Pty *const pty = pty_start(
        (Launch){.arguments = {"--kiosk", "--name", _i == 0 ? "ada" : "bo"}, .home = &home});
    pty_wait_for(pty, "Settings");
    ck_assert_int_eq(pty_shows(pty, "Continue"), _i == 0);
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_round_that_is_left_is_recorded)
{
    const Scratch home = home_with_round("data/swerve");
    Pty *const pty =
        start_continued((Launch){.arguments = {"track", "--record", "x"}, .home = &home});
    pty_quit(pty);
    Capture verdict =
        capture_run((Launch){.arguments = {"replay", "x", "--verify"}, .home = &home});
    ck_assert_ptr_nonnull(strstr(verdict.output, "score 24, 700 ticks, verified"));
    capture_release(&verdict);

    pty_quit(start_continued((Launch){.arguments = {"track", "--record", "x"}, .home = &home}));
    scratch_remove(&home);
}
END_TEST

START_TEST(a_file_that_is_no_replay_is_not_recorded_over)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "notes.txt", "Buy milk\n");
    Capture run =
        capture_run((Launch){.arguments = {"flap", "--record", "notes.txt"}, .home = &home});
    ck_assert_int_eq(run.status, 1);
    ck_assert_ptr_nonnull(strstr(run.errors, "notes.txt: this is not a replay"));
    capture_release(&run);
    scratch_remove(&home);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_round_and_its_one_score_outlast_any_ending, 0, COUNT_OF(ENDINGS));
    tcase_add_test(tests, a_kill_costs_a_few_seconds_at_most);
    tcase_add_loop_test(tests, each_guest_has_their_own, 0, 2);
    tcase_add_test(tests, a_round_that_is_left_is_recorded);
    tcase_add_test(tests, a_file_that_is_no_replay_is_not_recorded_over);
}
