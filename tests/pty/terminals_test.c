/* The arrow game can be played whatever the terminal, its size and its locale. */
#include <string.h>

#include "base/memory.h"
#include "support/first_level.h"
#include "support/mouse.h"
#include "support/suite.h"

#define FAST_FORWARD "f"

static const char *const TERMS[] = {
    "TERM=xterm",
    "TERM=xterm-256color",
    "TERM=tmux-256color",
    "TERM=screen-256color",
    "TERM=rxvt-unicode-256color",
    "TERM=st-256color",
    "TERM=xterm-direct",
    "TERM=unheard-of",
};

static const Launch UNICODE_SETUPS[] = {
    {.environment = {"LANG"}},
    {.environment = {"LANG="}, .remote = true},
    {.environment = {"LANG=xx_XX.UTF-8"}},
    {.environment = {"LC_ALL=xx_XX.UTF-8"}},
    {.environment = {"LC_TIME=xx_XX.UTF-8"}},
    {.environment = {"NO_COLOR=1"}},
    {.environment = {"LINES=10", "COLUMNS=30"}},
    {.silent = true},
    {.silent = true, .x10 = true, .remote = true},
    {.light = true},
    {.columns = 60, .rows = 18},
    {.columns = 80, .rows = 23, .remote = true},
    {.columns = 300, .rows = 100},
    {.columns = 300, .rows = 100, .remote = true},
};

static const Launch ASCII_SETUPS[] = {
    {.environment = {"TERM=vt100", "LANG=C"}},
    {.environment = {"TERM=vt100", "LANG=C"}, .silent = true, .x10 = true, .remote = true},
    {.environment = {"LC_ALL=POSIX"}},
};

static void crash_and_then_clear(Pty *pty)
{
    first_level_fly_straight(pty);
    pty_type(pty, FAST_FORWARD);
    pty_wait_for(pty, "Crashed");
    first_level_fly_round(pty);
    pty_type(pty, FAST_FORWARD);
    pty_wait_for(pty, "Cleared");
}

static bool has_sent_braille(Pty *pty)
{
    const Buffer *const sent = &pty_emulator(pty)->received;
    for (size_t i = 1; i < sent->length; i++) {
        if (sent->bytes[i - 1] == '\xE2' && ((unsigned char)sent->bytes[i] & 0xFCU) == 0xA0) {
            return true;
        }
    }
    return false;
}

static bool has_sent_only_ascii(Pty *pty)
{
    const Buffer *const sent = &pty_emulator(pty)->received;
    for (size_t i = 0; i < sent->length; i++) {
        if ((unsigned char)sent->bytes[i] > 0x7F) {
            return false;
        }
    }
    return true;
}

START_TEST(every_term_plays_in_both_mouse_encodings_and_presenters)
{
    const int term = _i / 2;
    Pty *const pty = first_level_start(
        (Launch){.environment = {TERMS[term]}, .x10 = _i % 2, .remote = (_i + term) % 2});
    crash_and_then_clear(pty);
    ck_assert(has_sent_braille(pty));
    pty_quit(pty);
}
END_TEST

START_TEST(odd_surroundings_still_get_braille)
{
    Pty *const pty = first_level_start(UNICODE_SETUPS[_i]);
    crash_and_then_clear(pty);
    ck_assert(has_sent_braille(pty));
    pty_quit(pty);
}
END_TEST

START_TEST(the_c_locale_gets_ascii)
{
    Pty *const pty = first_level_start(ASCII_SETUPS[_i]);
    crash_and_then_clear(pty);
    ck_assert(has_sent_only_ascii(pty));
    pty_quit(pty);
}
END_TEST

/* Whether the key row, which ends in "quit", is the last of `rows`. */
static bool fills_rows(Pty *pty, const void *rows)
{
    const char *const screen = pty_screen(pty);
    const char *last = screen;
    for (int row = 1; row < *(const int *)rows; row++) {
        last = strchr(last, '\n') + 1;
    }
    return strstr(last, "quit") != NULL;
}

START_TEST(a_resize_in_mid_stroke_loses_nothing)
{
    const Vector start[] = {{80, 80}, {58, 58}, {58, 30}};
    const int rows = 60;
    Pty *const pty = first_level_start((Launch){.remote = _i});
    mouse_hold(pty, start, COUNT_OF(start));
    pty_wait_for_rest(pty);
    pty_resize(pty, 200, rows);
    pty_wait_until(pty, fills_rows, &rows, "the larger screen");
    mouse_release(pty, MOUSE_LEFT);
    pty_wait_for(pty, "Press on the line to go on with it.");
    mouse_hold(pty, (const Vector[]){start[2], {80, 10}}, 2);
    mouse_release(pty, MOUSE_LEFT);
    pty_type(pty, FAST_FORWARD);
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
}
END_TEST

START_TEST(a_flight_outlasts_a_window_that_is_too_small)
{
    Pty *const pty = first_level_start((Launch){0});
    first_level_fly_round(pty);
    pty_wait_for(pty, "fast-forward");
    pty_resize(pty, 39, 14);
    pty_wait_for(pty, "too small");
    pty_resize(pty, 120, 40);
    pty_wait_for(pty, "Paused");
    pty_type(pty, "p" FAST_FORWARD);
    pty_wait_for(pty, "Cleared");
    pty_quit(pty);
}
END_TEST

static const struct {
    Launch launch;
    bool uses_curses;
} OUTPUTS[] = {
    {{.remote = false}, true},
    {{.remote = true}, false},
    {{.arguments = {"--output", "curses"}, .remote = true}, true},
    {{.arguments = {"--output", "compact"}}, false},
};

/* Only ncurses resets the character set along with the attributes. */
START_TEST(the_option_chooses_the_presenter_and_otherwise_ssh_does)
{
    Pty *const pty = pty_start(OUTPUTS[_i].launch);
    pty_wait_for(pty, "Settings");
    const Buffer *const sent = &pty_emulator(pty)->received;
    const size_t before = sent->length;
    mouse_click_on(pty, "Settings");
    pty_wait_for(pty, "Frame rate");
    ck_assert_int_eq(strstr(sent->bytes + before, "\033(B") != NULL, OUTPUTS[_i].uses_curses);
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_option_chooses_the_presenter_and_otherwise_ssh_does, 0,
                        COUNT_OF(OUTPUTS));
    tcase_add_loop_test(tests, every_term_plays_in_both_mouse_encodings_and_presenters, 0,
                        2 * COUNT_OF(TERMS));
    tcase_add_loop_test(tests, odd_surroundings_still_get_braille, 0, COUNT_OF(UNICODE_SETUPS));
    tcase_add_loop_test(tests, the_c_locale_gets_ascii, 0, COUNT_OF(ASCII_SETUPS));
    tcase_add_loop_test(tests, a_resize_in_mid_stroke_loses_nothing, 0, 2);
    tcase_add_test(tests, a_flight_outlasts_a_window_that_is_too_small);
}
