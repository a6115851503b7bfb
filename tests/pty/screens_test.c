/* The menu, the level map, results, replays and the kiosk, as a player meets them. */
#include <string.h>

#include "support/capture.h"
#include "support/mouse.h"
#include "support/suite.h"

static const Vector ROUND_THE_WALL[] = {{80, 80}, {64, 56}, {64, 32}, {80, 10}};

static void clear_level_one(Pty *pty)
{
    pty_wait_for(pty, "1 · First bend");
    mouse_drag(pty, ROUND_THE_WALL, 4);
    pty_wait_for(pty, "Cleared");
}

START_TEST(the_mouse_alone_leads_from_the_menu_to_a_replay_and_out)
{
    Pty *const pty = pty_start((Launch){.columns = _i == 0 ? 80 : 200, .rows = _i == 0 ? 24 : 60});
    mouse_click_on(pty, "Arrow");
    mouse_click_on(pty, "Campaign");
    clear_level_one(pty);
    mouse_click_on(pty, "m more");
    mouse_click_on(pty, "Watch the replay");
    pty_wait_for(pty, "Cleared · ");
    mouse_click_on(pty, "q back");
    mouse_click_on(pty, "next level");
    pty_wait_for(pty, " 2 · ");
    mouse_click_on(pty, "q back");
    pty_wait_for(pty, "Your best: 3 stars");
    mouse_click_on(pty, "q back");
    mouse_click_on(pty, "q quit");
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
}
END_TEST

START_TEST(a_clear_opens_two_levels_and_is_there_next_time)
{
    const Scratch home = scratch_create();
    Pty *const pty = pty_start((Launch){.arguments = {"arrow"}, .home = &home});
    pty_wait_for(pty, "Chapter 1");
    pty_type(pty, PTY_RIGHT PTY_ENTER);
    pty_wait_for(pty, "Locked");
    pty_type(pty, PTY_LEFT PTY_ENTER);
    clear_level_one(pty);
    pty_type(pty, "b");
    pty_wait_for(pty, "Your best flight");
    pty_type(pty, "q");
    pty_wait_for(pty, " ace ");
    pty_quit(pty);

    Capture levels = capture_run((Launch){.arguments = {"levels"}, .home = &home});
    const char *const fourth = strstr(levels.output, "\n 4 ");
    ck_assert_ptr_nonnull(strstr(levels.output, "***"));
    ck_assert(strstr(levels.output, "locked") > fourth);
    ck_assert(strstr(levels.output, "locked") < strstr(levels.output, "\n 5 "));
    capture_release(&levels);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_recorded_round_verifies_and_can_be_watched)
{
    const Scratch home = scratch_create();
    Pty *pty = pty_start((Launch){.arguments = {"snake", "--record", "round"}, .home = &home});
    pty_wait_for(pty, "to start");
    pty_type(pty, " ");
    pty_wait_for(pty, "Game over");
    pty_quit(pty);

    Capture run =
        capture_run((Launch){.arguments = {"replay", "round", "--verify"}, .home = &home});
    ck_assert_int_eq(run.status, 0);
    ck_assert_ptr_nonnull(strstr(run.output, "snake by tester: Game over"));
    capture_release(&run);

    pty = pty_start((Launch){.arguments = {"replay", "round"}, .home = &home});
    pty_wait_for(pty, "Replay");
    pty_type(pty, "pllllllllllll");
    pty_wait_for(pty, "Game over");
    pty_type(pty, PTY_LEFT PTY_UP);
    pty_wait_for(pty, "Paused");
    pty_wait_for(pty, "2×");
    pty_type(pty, " ");
    pty_wait_for(pty, "Game over");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_demonstration_goes_on_and_saves_nothing)
{
    Pty *const pty = pty_start((Launch){.arguments = {"arrow", "--demo"}});
    pty_wait_for(pty, "Cleared");
    pty_type(pty, "p");
    pty_wait_for(pty, "Paused");
    pty_type(pty, "p");
    pty_wait_for(pty, " 2 · ");
    ck_assert(!scratch_has(pty_home(pty), "data"));
    pty_quit(pty);
}
END_TEST

START_TEST(help_pauses_play_and_a_small_terminal_says_so)
{
    Pty *const pty = pty_start((Launch){.arguments = {"track"}});
    pty_wait_for(pty, "to start");
    pty_type(pty, " ?");
    pty_wait_for(pty, "Help");
    pty_type(pty, "q");
    pty_wait_for(pty, "Paused");
    pty_resize(pty, 39, 14);
    pty_wait_for(pty, "too small");
    pty_resize(pty, 40, 14);
    pty_wait_for(pty, "Paused");
    pty_type(pty, "pi");
    pty_wait_for_absence(pty, "Paused");
    pty_wait_for(pty, " B/s");
    pty_quit(pty);
}
END_TEST

START_TEST(a_daily_result_is_offered_to_the_clipboard)
{
    Pty *const pty = pty_start((Launch){.arguments = {"flap", "--daily"}});
    pty_wait_for(pty, "to start");
    pty_type(pty, " ");
    pty_wait_for(pty, "swerve flap 2");
    pty_type(pty, "y");
    pty_wait_for(pty, "Your result: swerve flap");
    ck_assert_ptr_nonnull(
        strstr(buffer_text(&pty_emulator(pty)->received), "]52;c;c3dlcnZlIGZsYXAg"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_code_can_be_pasted_into_the_menu)
{
    const bool is_bracketed = _i == 0;
    Capture code = capture_run((Launch){.arguments = {"print", "1", "--code"}});
    code.output[strcspn(code.output, "\n")] = '\0';
    Pty *const pty = pty_start((Launch){0});
    pty_wait_for(pty, "Settings");
    pty_type(pty, is_bracketed ? "\033[200~Try this one: " : "");
    pty_type(pty, code.output);
    pty_type(pty, is_bracketed ? "\033[201~" PTY_ENTER : PTY_ENTER);
    pty_wait_for(pty, "First bend");
    pty_quit(pty);
    capture_release(&code);
}
END_TEST

static Pty *enter_kiosk(const Scratch *home, const char *command, const char *name)
{
    Pty *const pty =
        pty_start((Launch){.arguments = {"--kiosk"}, .environment = {command}, .home = home});
    pty_wait_for(pty, "What name");
    pty_type(pty, name);
    pty_type(pty, PTY_ENTER);
    return pty;
}

START_TEST(a_kiosk_keeps_guests_apart_and_heeds_only_the_name_of_a_game)
{
    const Scratch home = scratch_create();
    Pty *pty = enter_kiosk(&home, "SSH_ORIGINAL_COMMAND=arrow", "../quiet?");
    mouse_click_on(pty, "1 First bend");
    clear_level_one(pty);
    pty_type(pty, PTY_CTRL_Z "q");
    pty_wait_for(pty, "★ 3 of 144");
    pty_quit(pty);

    pty = enter_kiosk(&home, "SSH_ORIGINAL_COMMAND=arrow", "Bob");
    pty_wait_for(pty, "★ 0 of 144");
    pty_quit(pty);

    pty = enter_kiosk(&home, "SSH_ORIGINAL_COMMAND=arrow --record x", "../quiet?");
    pty_wait_for(pty, "Settings");
    ck_assert(pty_shows(pty, "★ 3 of 144"));
    mouse_click_on(pty, "Arrow");
    pty_wait_for(pty, "Share code");
    mouse_click_on(pty, "My levels");
    pty_wait_for(pty, "Make a level");
    ck_assert(!pty_shows(pty, ".level"));
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_kiosk_ends_an_idle_connection)
{
    Pty *const pty = pty_start((Launch){.arguments = {"--kiosk", "--idle", "1"}});
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(pty_shows(pty, "idle"));
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_mouse_alone_leads_from_the_menu_to_a_replay_and_out, 0, 2);
    tcase_add_test(tests, a_clear_opens_two_levels_and_is_there_next_time);
    tcase_add_test(tests, a_recorded_round_verifies_and_can_be_watched);
    tcase_add_test(tests, a_demonstration_goes_on_and_saves_nothing);
    tcase_add_test(tests, help_pauses_play_and_a_small_terminal_says_so);
    tcase_add_test(tests, a_daily_result_is_offered_to_the_clipboard);
    tcase_add_loop_test(tests, a_code_can_be_pasted_into_the_menu, 0, 2);
    tcase_add_test(tests, a_kiosk_keeps_guests_apart_and_heeds_only_the_name_of_a_game);
    tcase_add_test(tests, a_kiosk_ends_an_idle_connection);
}
