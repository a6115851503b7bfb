/* The settings and keys screens, and the file behind them. */
#include <stdlib.h>
#include <string.h>

#include "support/mouse.h"
#include "support/suite.h"

#define SETTINGS "config/swerve/settings"

static Pty *open_settings(Launch launch)
{
    Pty *const pty = pty_start(launch);
    mouse_click_on(pty, "Settings");
    pty_wait_for(pty, "Frame rate");
    return pty;
}

static void assert_saved(const Scratch *home, const char *ending)
{
    char *const text = scratch_read(home, SETTINGS);
    ck_assert_msg(strlen(text) >= strlen(ending), "%s", text);
    ck_assert_str_eq(text + strlen(text) - strlen(ending), ending);
    free(text);
}

START_TEST(the_mouse_alone_changes_settings_and_keys_on_the_smallest_screen)
{
    Pty *const pty = open_settings((Launch){.columns = 60, .rows = 18});
    mouse_click_on(pty, "ascii ");
    pty_wait_for_absence(pty, "╭");
    mouse_click_on(pty, "125%");
    mouse_click_on(pty, "Keys");
    mouse_click_on(pty, "pause");
    pty_wait_for(pty, "Press the new key for 'pause'");
    mouse_click_on(pty, "z  x");
    pty_wait_for(pty, "pause          z");
    assert_saved(pty_home(pty), "\nglyphs ascii\nspeed 125\nkey pause z\n");

    mouse_click_on(pty, "Reset all");
    pty_wait_for(pty, "pause          p");
    mouse_click_on(pty, "q back");
    pty_wait_for(pty, "[125%]");
    pty_quit(pty);
}
END_TEST

START_TEST(saving_keeps_the_file_as_it_was_and_leaves_flags_out)
{
    const Scratch home = scratch_create();
    scratch_write(&home, SETTINGS, "# mine\ntheme light # by day\nsparkle on\nfps 45\n");
    Pty *const pty =
        pty_start((Launch){.home = &home, .arguments = {"--theme", "mono", "--glyphs", "blocks"}});
    pty_wait_for(pty, "settings:3: unknown setting 'sparkle'");
    pty_type(pty, PTY_DOWN PTY_LEFT PTY_ENTER);
    pty_wait_for(pty, "[mono]");
    pty_wait_for(pty, "[45]");
    pty_type(pty, "jjh");
    pty_wait_for(pty, "[30]");
    assert_saved(&home, "# mine\ntheme light # by day\nsparkle on\nfps 30\n");
    pty_type(pty, "kh");
    pty_wait_for(pty, "[light]");
    pty_type(pty, "h");
    pty_wait_for(pty, "[dark]");
    assert_saved(&home, "# mine\ntheme dark # by day\nsparkle on\nfps 30\n");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_new_key_works_in_the_next_run)
{
    const Scratch home = scratch_create();
    Pty *pty = open_settings((Launch){.home = &home});
    pty_type(pty, PTY_UP PTY_ENTER "jjjj\tq");
    pty_wait_for(pty, "That is the only key for 'back'");
    pty_type(pty, PTY_ENTER PTY_LEFT);
    pty_wait_for(pty, "Not changed: the arrow keys always move");
    pty_type(pty, PTY_ENTER "t");
    pty_wait_for(pty, "The key for 'theme' is now Space");
    pty_quit(pty);

    pty = pty_start((Launch){.home = &home, .arguments = {"flap"}});
    pty_wait_for(pty, "Flap");
    pty_type(pty, "t");
    pty_wait_for(pty, "Game over");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(the_cursor_rests_on_the_chosen_value)
{
    Pty *const pty =
        open_settings((Launch){.arguments = {"--output", _i == 0 ? "curses" : "compact"}});
    pty_type(pty, "jj");
    pty_wait_for(pty, "Fewer frames");
    pty_wait_for_rest(pty);
    const Spot value = pty_wait_for(pty, "60]");
    VTermPos cursor;
    vterm_state_get_cursorpos(vterm_obtain_state(pty_emulator(pty)->vterm), &cursor);
    ck_assert_int_eq(cursor.row, value.row);
    ck_assert_int_eq(cursor.col, value.column);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_cursor_rests_on_the_chosen_value, 0, 2);
    tcase_add_test(tests, the_mouse_alone_changes_settings_and_keys_on_the_smallest_screen);
    tcase_add_test(tests, saving_keeps_the_file_as_it_was_and_leaves_flags_out);
    tcase_add_test(tests, a_new_key_works_in_the_next_run);
}
