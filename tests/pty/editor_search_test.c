/* The editor goes on answering while its solver works. */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/mouse.h"
#include "support/suite.h"

#define WORKING "Looking for a way"
#define FAILED "The solver found no way"

static Pty *start_solver(const char *level)
{
    const Scratch home = scratch_create();
    char *const text = scratch_read(&(Scratch){TEST_DATA "/levels"}, level);
    scratch_write(&home, "mine", text);
    free(text);
    Pty *const pty = pty_start((Launch){.arguments = {"edit", "mine"}, .home = &home});
    pty_wait_for(pty, "Editor");
    pty_type(pty, "vvv");
    pty_wait_for(pty, WORKING);
    return pty;
}

static void finish(Pty *pty)
{
    const Scratch home = *pty_home(pty);
    pty_close(pty);
    scratch_remove(&home);
}

/* Escape, and an edit that makes the search one for another level. */
static const char *const WAYS_TO_STOP[] = {PTY_ESCAPE, "\tx"};

START_TEST(keys_work_meanwhile_and_it_can_be_called_off)
{
    Pty *const pty = start_solver("no-way-crowded.level");
    pty_type(pty, "k");
    pty_wait_for(pty, "80,40");
    ck_assert(pty_shows(pty, WORKING));
    pty_type(pty, WAYS_TO_STOP[_i]);
    pty_wait_for_absence(pty, WORKING);
    ck_assert(!pty_shows(pty, FAILED));
    finish(pty);
}
END_TEST

START_TEST(a_failure_is_remembered_until_the_level_changes)
{
    Pty *const pty = start_solver("no-way.level");
    pty_wait_for(pty, FAILED);
    pty_type(pty, "k");
    pty_wait_for_absence(pty, FAILED);
    buffer_clear(&pty_emulator(pty)->received);
    pty_type(pty, "v");
    pty_wait_for(pty, FAILED);
    ck_assert_ptr_null(strstr(buffer_text(&pty_emulator(pty)->received), "Looking"));
    pty_type(pty, "\t\tcv");
    pty_wait_for(pty, WORKING);
    finish(pty);
}
END_TEST

START_TEST(the_search_ends_with_the_player)
{
    Pty *const pty = start_solver("no-way-crowded.level");
    const pid_t group = getpgid(pty_process(pty));
    pty_signal(pty, SIGTERM);
    pty_wait_for_exit(pty);
    ck_assert(kill(-group, 0) < 0 && errno == ESRCH);
    finish(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, keys_work_meanwhile_and_it_can_be_called_off, 0, 2);
    tcase_add_test(tests, a_failure_is_remembered_until_the_level_changes);
    tcase_add_test(tests, the_search_ends_with_the_player);
}
