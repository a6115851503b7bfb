/* What keyboards, mice and windows really send, through the real program. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/mouse.h"
#include "support/suite.h"
#include "term/clock.h"

#define ALT(key) "\033" key
#define FOCUS_IN "\033[I"
#define SETTINGS "config/swerve/settings"

static const Vector ROUND[] = {{80, 80}, {56, 44}, {80, 10}};

static Pty *start(Launch launch, const char *first_words)
{
    Pty *const pty = pty_start(launch);
    pty_wait_for(pty, first_words);
    return pty;
}

static Pty *start_first_level(void)
{
    return start((Launch){.arguments = {"arrow", "--level", "1"}}, "Press here");
}

/* Waits until all that was typed has been acted on. */
static void catch_up(Pty *pty)
{
    pty_type(pty, "i");
    pty_wait_for(pty, "B/s");
}

static const char *const HARMLESS[] = {ALT("q"), "\033Oq", "\033[113;3u", "\033[27;3;113~",
                                       FOCUS_IN "\033[<0;70;20M\033[<0;70;20m"};

START_TEST(a_chord_the_keypad_or_a_click_to_focus_neither_quits_nor_starts)
{
    Pty *const pty = start((Launch){.arguments = {"flap"}}, "click to start");
    pty_type(pty, HARMLESS[_i]);
    catch_up(pty);
    ck_assert(pty_shows(pty, "click to start"));
    pty_quit(pty);
}
END_TEST

START_TEST(a_name_is_typed_as_it_is_and_edited_by_the_word)
{
    Pty *const pty = start((Launch){.arguments = {"--kiosk"}}, "What name");
    pty_type(pty, "Зоя Smith " ALT("\177") ALT("b") "\033Oq\033Or");
    pty_wait_for(pty, "Зоя 12");
    pty_type(pty, "\033OM");
    pty_wait_for(pty, "Settings");
    pty_quit(pty);
}
END_TEST

static const char *const PAUSES[] = {"з", "З", "π", "פ", "ح", "ย", "ㅔ", "ｐ", "P"};

START_TEST(commands_work_in_other_alphabets_and_under_an_input_method)
{
    Pty *const pty = start((Launch){.arguments = {"track"}}, "click to start");
    pty_type(pty, "\u3000");
    pty_wait_for_absence(pty, "click to start");
    pty_type(pty, PAUSES[_i]);
    pty_wait_for(pty, "Paused");
    pty_quit(pty);
}
END_TEST

START_TEST(the_azerty_keys_come_from_the_file_or_the_screen)
{
    const Scratch home = scratch_create();
    if (_i == 0) {
        scratch_write(&home, SETTINGS, "Keyboard = AZERTY\n");
    } else {
        Pty *const pty = pty_start((Launch){.home = &home});
        mouse_click_on(pty, "Settings");
        mouse_click_on(pty, "Keys");
        mouse_click_on(pty, "azerty");
        pty_wait_for(pty, "a back");
        pty_quit(pty);
    }
    Pty *const pty =
        start((Launch){.arguments = {"arrow", "--level", "1"}, .home = &home}, "Press here");
    pty_type(pty, "QqZZ ZZzDd" PTY_ENTER "f");
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(caps_lock_is_queried_where_it_moves_the_pen_further)
{
    Pty *const pty = start_first_level();
    pty_type(pty, "KK");
    pty_wait_for(pty, "Shift-K. Is Caps Lock on?");
    pty_type(pty, "k");
    pty_wait_for_absence(pty, "Caps Lock");
    pty_quit(pty);
}
END_TEST

START_TEST(the_editor_takes_capitals_and_other_alphabets)
{
    Pty *const pty = start((Launch){.arguments = {"edit", "mine"}}, "Editor");
    pty_type(pty, _i == 0 ? "\tX" : "\tч");
    pty_wait_for(pty, "not playable");
    pty_type(pty, "u");
    pty_wait_for_absence(pty, "not playable");
    pty_quit(pty);
}
END_TEST

static bool has_come(Pty *pty, const void *time)
{
    (void)pty;
    return clock_now() >= *(const Microseconds *)time;
}

/* The silence is part of what a held key sends. The repeats come as a busy link bunches them. */
START_TEST(a_held_enter_does_not_call_off_its_flight)
{
    Pty *const pty = start_first_level();
    pty_type(pty, "HhKK KKkLl" PTY_ENTER);
    const Microseconds first_repeat = clock_now() + 660 * ONE_MILLISECOND;
    pty_wait_until(pty, has_come, &first_repeat, "the key to repeat");
    pty_type(pty, PTY_ENTER PTY_ENTER PTY_ENTER "f");
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
}
END_TEST

START_TEST(a_drag_goes_on_through_a_right_click)
{
    Pty *const pty = start_first_level();
    mouse_hold(pty, ROUND, 2);
    mouse_press(pty, MOUSE_RIGHT);
    mouse_release(pty, MOUSE_RIGHT);
    mouse_sweep(pty, mouse_spot(pty, ROUND[1]), mouse_spot(pty, ROUND[2]));
    mouse_release(pty, MOUSE_LEFT);
    pty_type(pty, "f");
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
}
END_TEST

START_TEST(escape_cancels_a_stroke)
{
    Pty *const pty = start_first_level();
    mouse_hold(pty, ROUND, COUNT_OF(ROUND));
    pty_wait_for(pty, "Let go here");
    pty_type(pty, PTY_ESCAPE);
    mouse_release(pty, MOUSE_LEFT);
    pty_wait_for(pty, "Press here");
    ck_assert(pty_shows(pty, "try 1"));
    pty_quit(pty);
}
END_TEST

START_TEST(escape_brings_back_the_line_that_a_stroke_replaced)
{
    Pty *const pty = start_first_level();
    pty_type(pty, "HhKK KKkLl");
    mouse_hold(pty, (Vector[]){{80, 80}, {130, 60}}, 2);
    pty_type(pty, PTY_ESCAPE);
    mouse_release(pty, MOUSE_LEFT);
    pty_type(pty, PTY_ENTER "f");
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
}
END_TEST

START_TEST(escape_cancels_a_drag_in_the_editor)
{
    const Scratch home = scratch_create();
    scratch_write(&home, "mine", "swerve-level 1\nstart 16 44 0\ngoal 144 44 7\n");
    Pty *const pty = start((Launch){.arguments = {"edit", "mine"}, .home = &home}, "Editor");
    mouse_hold(pty, (Vector[]){{16, 44}, {60, 20}}, 2);
    pty_wait_for(pty, "(unsaved)");
    pty_type(pty, PTY_ESCAPE);
    mouse_release(pty, MOUSE_LEFT);
    pty_wait_for_absence(pty, "(unsaved)");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

static bool has_asked_background_again(Pty *pty, const void *context)
{
    (void)context;
    const char *const first = strstr(buffer_text(&pty_emulator(pty)->received), "\033]11;?");
    return first != NULL && strstr(first + 1, "\033]11;?") != NULL;
}

/* The next theme after dark is light, and after light, mono. In the last case only the desktop
 * turns light. */
START_TEST(the_automatic_theme_follows_the_terminal)
{
    Pty *const pty = start((Launch){.light = _i == 1}, "Settings");
    ck_assert(pty_emulator(pty)->modes[MODE_THEME]);
    pty_emulator(pty)->light = _i == 0;
    pty_type(pty, _i == 1 ? "\033[?997;1n" : "\033[?997;2n");
    pty_wait_until(pty, has_asked_background_again, NULL, "a second question");
    pty_type(pty, "t");
    pty_wait_for(pty, _i == 0 ? "Theme: mono" : "Theme: light");
    pty_quit(pty);
}
END_TEST

START_TEST(a_look_chosen_by_key_is_saved_and_a_flag_is_not)
{
    Pty *const pty = start((Launch){.arguments = {"--theme", "light"}}, "Settings");
    pty_type(pty, "g");
    pty_wait_for(pty, "Glyphs: blocks");
    char *const text = scratch_read(pty_home(pty), SETTINGS);
    ck_assert_ptr_nonnull(strstr(text, "\nglyphs blocks\n"));
    ck_assert_ptr_null(strstr(text, "\ntheme"));
    free(text);
    pty_type(pty, "gg");
    pty_wait_for(pty, "Glyphs: braille (auto)");
    pty_quit(pty);
}
END_TEST

START_TEST(a_guests_look_is_remembered_for_that_guest)
{
    static const char *const VISITS[][2] = {
        {"Ann\r", "Theme: light"}, {"Bob\r", "Theme: light"}, {"Ann\r", "Theme: mono"}};
    const Scratch home = scratch_create();
    for (size_t i = 0; i < COUNT_OF(VISITS); i++) {
        Pty *const pty = start((Launch){.arguments = {"--kiosk"}, .home = &home}, "What name");
        pty_type(pty, VISITS[i][0]);
        pty_wait_for(pty, "Settings");
        pty_type(pty, "t");
        pty_wait_for(pty, VISITS[i][1]);
        pty_quit(pty);
    }
    scratch_remove(&home);
}
END_TEST

START_TEST(bytes_that_are_not_counted_are_not_shown_as_none)
{
    Pty *const pty = start((Launch){.remote = _i == 1}, "Settings");
    catch_up(pty);
    ck_assert_int_eq(pty_shows(pty, "? B/s"), _i == 0);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_chord_the_keypad_or_a_click_to_focus_neither_quits_nor_starts, 0,
                        COUNT_OF(HARMLESS));
    tcase_add_test(tests, a_name_is_typed_as_it_is_and_edited_by_the_word);
    tcase_add_loop_test(tests, commands_work_in_other_alphabets_and_under_an_input_method, 0,
                        COUNT_OF(PAUSES));
    tcase_add_loop_test(tests, the_azerty_keys_come_from_the_file_or_the_screen, 0, 2);
    tcase_add_test(tests, caps_lock_is_queried_where_it_moves_the_pen_further);
    tcase_add_loop_test(tests, the_editor_takes_capitals_and_other_alphabets, 0, 2);
    tcase_add_test(tests, a_held_enter_does_not_call_off_its_flight);
    tcase_add_test(tests, a_drag_goes_on_through_a_right_click);
    tcase_add_test(tests, escape_cancels_a_stroke);
    tcase_add_test(tests, escape_brings_back_the_line_that_a_stroke_replaced);
    tcase_add_test(tests, escape_cancels_a_drag_in_the_editor);
    tcase_add_loop_test(tests, the_automatic_theme_follows_the_terminal, 0, 3);
    tcase_add_test(tests, a_look_chosen_by_key_is_saved_and_a_flag_is_not);
    tcase_add_test(tests, a_guests_look_is_remembered_for_that_guest);
    tcase_add_loop_test(tests, bytes_that_are_not_counted_are_not_shown_as_none, 0, 2);
}
