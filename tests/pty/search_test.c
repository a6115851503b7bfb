/* The screen goes on answering while the solver works. */
#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/suite.h"

#define WORKING "Looking for a way"

static Pty *start_hint(const char *level)
{
    Pty *const pty = pty_start((Launch){.arguments = {"arrow", "--level", level}});
    pty_wait_for(pty, "hint");
    pty_type(pty, "cccccccccc");
    pty_wait_for(pty, WORKING);
    return pty;
}

START_TEST(a_hint_leaves_the_keys_working_and_can_be_called_off)
{
    Pty *const pty = start_hint(TEST_DATA "/levels/no-way-crowded.level");
    pty_type(pty, "k");
    pty_wait_for(pty, "next arrow");
    ck_assert(pty_shows(pty, WORKING));
    pty_type(pty, PTY_ESCAPE);
    pty_wait_for_absence(pty, WORKING);
    ck_assert(!pty_shows(pty, "No way"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_failed_search_is_remembered)
{
    Pty *const pty = start_hint(TEST_DATA "/levels/no-way.level");
    pty_wait_for(pty, "No way through was found");
    pty_type(pty, "k");
    pty_wait_for(pty, "launch");
    pty_type(pty, "ci");
    pty_wait_for(pty, "round trip");
    ck_assert(pty_shows(pty, "No way through was found") && !pty_shows(pty, WORKING));
    pty_quit(pty);
}
END_TEST

START_TEST(a_search_ends_with_the_player)
{
    Pty *const pty = start_hint(TEST_DATA "/levels/no-way-crowded.level");
    const pid_t group = getpgid(pty_process(pty));
    pty_signal(pty, SIGTERM);
    pty_wait_for_exit(pty);
    ck_assert(kill(-group, 0) < 0 && errno == ESRCH);
    pty_close(pty);
}
END_TEST

START_TEST(a_demonstration_shows_that_it_is_searching)
{
    Pty *const pty = pty_start((Launch){
        .arguments = {"arrow", "--demo", "--level", TEST_DATA "/levels/no-way-crowded.level"}});
    pty_wait_for(pty, WORKING);
    pty_quit(pty);
}
END_TEST

START_TEST(a_slow_check_shows_progress_on_a_terminal)
{
    Pty *const pty =
        pty_start((Launch){.arguments = {"check", TEST_DATA "/levels/no-way-crowded.level"}});
    pty_wait_for(pty, "searching for a way");
    pty_signal(pty, SIGINT);
    pty_wait_for_exit(pty);
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_hint_leaves_the_keys_working_and_can_be_called_off);
    tcase_add_test(tests, a_failed_search_is_remembered);
    tcase_add_test(tests, a_search_ends_with_the_player);
    tcase_add_test(tests, a_demonstration_shows_that_it_is_searching);
    tcase_add_test(tests, a_slow_check_shows_progress_on_a_terminal);
}
