/* Copying a code, with stand-ins for the desktop's programs. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/listen.h"
#include "support/mouse.h"
#include "support/suite.h"

#define UNSURE "only if your terminal allows"

static const struct {
    const char *variables[2];
    bool is_remote;
    const char *taker; /* the program that must get the code */
    const char *words;
} PLACES[] = {
    {{"WAYLAND_DISPLAY=w"}, false, "wl-copy", "Copied to your clipboard"},
    {{"DISPLAY=:9"}, false, "xsel", "Copied to your clipboard"},
    {{"DISPLAY=localhost:10"}, true, "xsel", "Copied to your clipboard"},
    {{"TMUX=t", "DISPLAY=:9"}, true, "tmux", "Copied to tmux's buffer"},
    {{NULL}, false, "pbcopy", "Copied to your clipboard"},
};

static Scratch home;
static Buffer path;

static void set_up(void)
{
    static const char *const PROGRAMS[] = {"wl-copy", "xsel", "tmux", "pbcopy"};
    home = scratch_create();
    for (size_t i = 0; i < COUNT_OF(PROGRAMS); i++) {
        listen_install(&home, PROGRAMS[i], "echo noise; exec cat >\"$0.got\"");
    }
    listen_install(&home, "xclip", "exit 1");
    buffer_print(&path, "PATH=%s", home.path);
}

static void tear_down(void)
{
    scratch_remove(&home);
    buffer_release(&path);
}

static Pty *start(Launch launch)
{
    launch.home = &home;
    launch.environment[0] = path.bytes;
    Pty *const pty = pty_start(launch);
    pty_wait_for(pty, "y share");
    return pty;
}

START_TEST(a_code_goes_to_the_first_program_that_takes_it)
{
    Pty *const pty =
        start((Launch){.arguments = {"edit", "mine"},
                       .environment = {NULL, PLACES[_i].variables[0], PLACES[_i].variables[1]},
                       .remote = PLACES[_i].is_remote});
    pty_type(pty, "y");
    pty_wait_for(pty, PLACES[_i].words);
    char name[32];
    text_format(name, sizeof name, "%s.got", PLACES[_i].taker);
    char *const code = scratch_read(&home, name);
    ck_assert(strncmp(code, "swerve1-", strlen("swerve1-")) == 0 && pty_shows(pty, code));
    ck_assert(!pty_shows(pty, "noise"));
    free(code);
    pty_quit(pty);
}
END_TEST

static bool reports_drags(Pty *pty, const void *wanted)
{
    return pty_emulator(pty)->modes[MODE_DRAGS] == *(const bool *)wanted;
}

START_TEST(failing_those_the_terminal_gets_the_mouse_until_the_code_is_closed)
{
    const bool is_by_clicks = _i == 1;
    Pty *const pty = start((Launch){.arguments = {"edit", "mine"}, .remote = true});
    if (is_by_clicks) {
        mouse_click_on(pty, "y share");
        pty_wait_for(pty, "then select it");
        mouse_click_on(pty, "swerve1-");
    } else {
        pty_type(pty, "y");
    }
    pty_wait_for(pty, is_by_clicks ? "Select it now" : "also select it");
    ck_assert(pty_shows(pty, UNSURE) && reports_drags(pty, &(bool){false}));
    pty_type(pty, "q");
    pty_wait_until(pty, reports_drags, &(bool){true}, "the mouse to come back");
    pty_quit(pty);
}
END_TEST

START_TEST(a_program_that_hangs_holds_nothing_up)
{
    listen_install(&home, "pbcopy", "exec sleep 1000");
    Pty *const pty = start((Launch){.arguments = {"edit", "mine"}});
    pty_type(pty, "y");
    pty_wait_for(pty, UNSURE);
    pty_type(pty, "t");
    pty_wait_for(pty, "Theme:");
    pty_quit(pty);
}
END_TEST

START_TEST(a_kiosk_starts_no_program)
{
    Pty *const pty =
        pty_start((Launch){.home = &home,
                           .arguments = {"flap", "--daily", "--name", "Ada", "--kiosk"},
                           .environment = {path.bytes}});
    pty_wait_for(pty, "to start");
    pty_type(pty, " ");
    pty_wait_for(pty, "swerve flap 2");
    pty_type(pty, "y");
    pty_wait_for(pty, UNSURE " it. Your result");
    pty_quit(pty);
    ck_assert_int_ne(access(scratch_at(&home, "pbcopy.got").path, F_OK), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_code_goes_to_the_first_program_that_takes_it, 0, COUNT_OF(PLACES));
    tcase_add_loop_test(tests, failing_those_the_terminal_gets_the_mouse_until_the_code_is_closed,
                        0, 2);
    tcase_add_test(tests, a_program_that_hangs_holds_nothing_up);
    tcase_add_test(tests, a_kiosk_starts_no_program);
}
