/* The level editor, through the real program. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/folder.h"
#include "support/capture.h"
#include "support/mouse.h"
#include "support/suite.h"

#define SAVE "\023"
#define CTRL_BACKSLASH "\034"
#define LEVEL "swerve-level 1\n# keep me\nstart 16 44 0\ngoal 144 44 7\n"

static Pty *start_editor(const Scratch *home)
{
    Pty *const pty = pty_start((Launch){.arguments = {"edit", "mine"}, .home = home});
    pty_wait_for(pty, "Editor");
    return pty;
}

static void assert_file_holds(const Scratch *home, const char *part)
{
    char *const text = scratch_read(home, "mine");
    ck_assert_msg(strstr(text, part) != NULL, "no '%s' in:\n%.1000s", part, text);
    free(text);
}

static void add_by_mouse(Pty *pty, const char *summary, Vector at)
{
    mouse_click_on(pty, "n add");
    mouse_click_on(pty, summary);
    pty_wait_for(pty, "to place");
    mouse_click(pty, mouse_spot(pty, at));
}

START_TEST(a_level_is_built_cleared_saved_and_played_from_its_code_by_mouse)
{
    static const Vector flight[] = {{17, 46}, {50, 61}, {110, 61}, {143, 46}};
    const Scratch home = scratch_create();
    Pty *pty = start_editor(&home);
    add_by_mouse(pty, "Taking every gem", (Vector){80, 60});
    add_by_mouse(pty, "walks a route", (Vector){80, 12});
    mouse_click(pty, mouse_spot(pty, (Vector){80, 44}));
    mouse_click(pty, mouse_spot(pty, (Vector){100, 44}));
    mouse_click_on(pty, "Esc done");
    mouse_click_on(pty, "f fly");
    pty_wait_for(pty, "try 1");
    mouse_drag(pty, flight, 4);
    mouse_click_on(pty, "keep it");
    mouse_click_on(pty, "Set par to");
    mouse_click_on(pty, "^S save");
    pty_wait_for(pty, "Saved");
    mouse_click_on(pty, "y share");
    pty_wait_for(pty, "swerve1-");
    ck_assert_ptr_nonnull(strstr(buffer_text(&pty_emulator(pty)->received), "]52;c;c3dlcnZlMS"));
    pty_quit(pty);
    assert_file_holds(&home, "\ngem 81 62\npatrol 81 14 4 20 0 81 46 101 46\nsolution ");
    assert_file_holds(&home, "\npar 1");

    Capture code = capture_run((Launch){.arguments = {"print", "mine", "--code"}, .home = &home});
    pty = pty_start((Launch){.arguments = {"arrow", "--level", code.output}});
    pty_wait_for(pty, "mine");
    mouse_drag(pty, flight, 4);
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
    capture_release(&code);
    scratch_remove(&home);
}
END_TEST

START_TEST(the_keyboard_alone_builds_names_solves_and_saves_on_leaving)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "mine", LEVEL);
    Pty *const pty = start_editor(&home);
    pty_type(pty, "n" PTY_ENTER "k e" PTY_DOWN " b" PTY_ENTER "qu? é" PTY_ENTER "qv");
    pty_wait_for(pty, "Set par to");
    pty_type(pty, PTY_ENTER "q");
    pty_wait_for(pty, "Save the level before leaving?");
    pty_type(pty, PTY_ENTER);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    pty_close(pty);
    assert_file_holds(&home, "name qu? é\n");
    assert_file_holds(&home, "# keep me\n");
    assert_file_holds(&home, "\nwall 80 40 ");
    scratch_remove(&home);
}
END_TEST

static const char *const FILES_AND_NAMES[][2] = {
    {"hops.level", "\nname hops\n"},
    {"level-030.level", "\nname Level 30\n"},
    {"level-3b", "\nname level-3b\n"},
    {"a # b.level", "\nname a \\# b\n"},
    {"a-name-that-is-far-longer-than-the-name-of-any-level-may-be.level", "\nname a-name-that-"},
};

START_TEST(a_new_level_is_named_after_its_file_and_saved_while_par_is_proposed)
{
    const Scratch home = scratch_create();
    const char *const file = FILES_AND_NAMES[_i][0];
    Pty *const pty = pty_start((Launch){.arguments = {"edit", file}, .home = &home});
    mouse_click_on(pty, "v solve");
    pty_wait_for(pty, "Set par to");
    pty_type(pty, SAVE);
    pty_wait_for(pty, "Saved");
    pty_wait_for(pty, "Set par to");
    pty_quit(pty);
    char *const text = scratch_read(&home, file);
    ck_assert_ptr_nonnull(strstr(text, FILES_AND_NAMES[_i][1]));
    ck_assert_ptr_nonnull(strstr(text, "\nsolution "));
    free(text);
    scratch_remove(&home);
}
END_TEST

START_TEST(the_save_key_works_over_the_lists_and_the_form)
{
    Pty *const pty = start_editor(NULL);
    pty_type(pty, (const char *[]){"n" SAVE, "m" SAVE, "b" SAVE}[_i]);
    pty_wait_for(pty, "Saved");
    pty_quit(pty);
}
END_TEST

static const int ENDING_SIGNALS[] = {SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

START_TEST(work_that_is_cut_short_is_offered_at_the_next_start)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "mine", LEVEL);
    Pty *pty = start_editor(&home);
    pty_type(pty, "\t\tx" SAVE);
    pty_wait_for(pty, "Cannot save it yet: the level has no goal");
    if (_i == 0) {
        pty_hang_up(pty);
    } else if (_i == 1) {
        pty_type(pty, CTRL_BACKSLASH);
    } else {
        pty_signal(pty, ENDING_SIGNALS[_i - 2]);
    }
    pty_wait_for_exit(pty);
    pty_close(pty);
    assert_file_holds(&home, LEVEL);

    pty = pty_start((Launch){.home = &home});
    pty_wait_for(pty, "Unsaved work was kept");
    pty_quit(pty);

    pty = start_editor(&home);
    mouse_click_on(pty, "Recover it");
    pty_wait_for(pty, "the level has no goal");
    pty_type(pty, "nk" PTY_ENTER " " SAVE);
    pty_wait_for(pty, "Saved");
    pty_quit(pty);
    assert_file_holds(&home, "# keep me\nstart 16 44 0\ngoal 81 46 7\n");
    scratch_remove(&home);
}
END_TEST

/* Gives the one recovery copy the heading that the first release wrote. */
static void make_recovery_old(const Scratch *home)
{
    const Scratch folder = scratch_at(home, "data/swerve/recovery");
    Paths copies = folder_list(folder.path, "", ".level");
    ck_assert_uint_eq(copies.count, 1);
    char *const sample = scratch_read(&(Scratch){TEST_DATA "/store"}, "recovery-1.level");
    scratch_write(&folder, folder_name_in(copies.items[0]), sample);
    free(sample);
    paths_release(&copies);
}

START_TEST(recovered_work_asks_before_replacing_a_change_made_meanwhile)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "mine", LEVEL "gem 80 44\n");
    Pty *pty = start_editor(&home);
    pty_type(pty, "\t\t\txz");
    pty_wait_for(pty, "Snapping is");
    pty_hang_up(pty);
    pty_wait_for_exit(pty);
    pty_close(pty);
    scratch_write(&home, "mine", LEVEL "par 200\n");
    if (_i == 1) {
        make_recovery_old(&home);
    }

    pty = start_editor(&home);
    mouse_click_on(pty, "Recover it");
    pty_type(pty, SAVE);
    pty_wait_for(pty, "Changed elsewhere");
    assert_file_holds(&home, "par 200");
    mouse_click_on(pty, "Overwrite it");
    pty_wait_for(pty, "Saved");
    pty_quit(pty);
    char *const text = scratch_read(&home, "mine");
    ck_assert_str_eq(text, LEVEL);
    free(text);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_file_that_is_not_a_level_is_never_overwritten)
{
    const Scratch home = scratch_create();
    Pty *const pty = start_editor(&home);
    scratch_write(&home, "mine", "my diary\n");
    pty_type(pty, SAVE);
    pty_wait_for(pty, "Not saved");
    pty_quit(pty);

    Capture run = capture_run((Launch){.arguments = {"edit", "mine"}, .home = &home});
    ck_assert_int_eq(run.status, 1);
    ck_assert_ptr_nonnull(strstr(run.errors, "swerve: mine:1: "));
    assert_file_holds(&home, "my diary\n");
    capture_release(&run);
    scratch_remove(&home);
}
END_TEST

START_TEST(my_levels_lists_what_was_made_there)
{
    Pty *const pty = pty_start((Launch){0});
    mouse_click_on(pty, "Arrow");
    mouse_click_on(pty, "My levels");
    mouse_click_on(pty, "Make a level");
    mouse_click_on(pty, "^S save");
    mouse_click_on(pty, "q back");
    pty_wait_for(pty, "Make a level");
    pty_wait_for(pty, "level-001.level");
    mouse_click_on(pty, "Space play");
    pty_wait_for(pty, "try 1");

    mouse_click_on(pty, "q back");
    mouse_click_on(pty, "delete");
    mouse_click_on(pty, "Keep it");
    mouse_click_on(pty, "delete");
    mouse_click_on(pty, "Delete it");
    pty_wait_for_absence(pty, "Level 1");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_level_is_built_cleared_saved_and_played_from_its_code_by_mouse);
    tcase_add_test(tests, the_keyboard_alone_builds_names_solves_and_saves_on_leaving);
    tcase_add_loop_test(tests, a_new_level_is_named_after_its_file_and_saved_while_par_is_proposed,
                        0, COUNT_OF(FILES_AND_NAMES));
    tcase_add_loop_test(tests, the_save_key_works_over_the_lists_and_the_form, 0, 3);
    tcase_add_loop_test(tests, work_that_is_cut_short_is_offered_at_the_next_start, 0,
                        2 + COUNT_OF(ENDING_SIGNALS));
    tcase_add_loop_test(tests, recovered_work_asks_before_replacing_a_change_made_meanwhile, 0, 2);
    tcase_add_test(tests, a_file_that_is_not_a_level_is_never_overwritten);
    tcase_add_test(tests, my_levels_lists_what_was_made_there);
}
