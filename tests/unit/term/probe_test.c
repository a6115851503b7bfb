#include "term/probe.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/suite.h"

typedef struct {
    Probe probe;
    Display display;
    bool asks_width;
    bool asks_background;
} Start;

static Start start_with(Charset charset, const char *variable, const char *value)
{
    unsetenv("NO_COLOR");
    unsetenv("COLORFGBG");
    setenv("TERM", "xterm-256color", 1);
    setenv(variable, value, 1);
    Start start = {.display.colours = 256};
    Buffer output = {0};
    start.probe = probe_start(&start.display, charset, &output);
    start.asks_width = strstr(buffer_text(&output), "\033[6n") != NULL;
    start.asks_background = strstr(buffer_text(&output), "\033]11;?") != NULL;
    buffer_release(&output);
    return start;
}

static bool answer_cursor(Start *start, int column)
{
    const Arrival answer = {.kind = ARRIVAL_CURSOR, .column = column};
    return probe_learn(&start->probe, &answer, &start->display);
}

START_TEST(a_guess_at_utf8_is_used_once_it_is_confirmed)
{
    Start start = start_with(CHARSET_UTF8_GUESSED, "TERM", "xterm");
    ck_assert(start.asks_width && !start.display.has_unicode);
    ck_assert(answer_cursor(&start, 1));
    ck_assert(!answer_cursor(&start, 1));
    ck_assert(start.display.has_unicode && !start.display.has_wide_symbols);
}
END_TEST

START_TEST(a_terminal_that_prints_each_byte_gets_ascii_whatever_the_locale)
{
    Start start = start_with(CHARSET_UTF8, "TERM", "xterm");
    ck_assert(start.display.has_unicode);
    ck_assert(answer_cursor(&start, 3));
    answer_cursor(&start, 1);
    ck_assert(!start.display.has_unicode);
}
END_TEST

START_TEST(wide_symbols_are_noticed)
{
    Start start = start_with(CHARSET_UTF8, "TERM", "xterm");
    answer_cursor(&start, 1);
    ck_assert(answer_cursor(&start, 2));
    ck_assert(start.display.has_unicode && start.display.has_wide_symbols);
}
END_TEST

START_TEST(a_function_key_is_not_taken_for_an_answer_that_never_came)
{
    Start start = start_with(CHARSET_UTF8, "TERM", "xterm");
    probe_learn(&start.probe, &(Arrival){.kind = ARRIVAL_STATUS}, &start.display);
    ck_assert(!answer_cursor(&start, 4));
}
END_TEST

START_TEST(an_ascii_terminal_is_sent_no_sample)
{
    Start start = start_with(CHARSET_ASCII, "NO_COLOR", "1");
    ck_assert(!start.asks_width && !answer_cursor(&start, 1));
    ck_assert(start.display.wants_no_colour);
    ck_assert(!start_with(CHARSET_ASCII, "NO_COLOR", "").display.wants_no_colour);
}
END_TEST

START_TEST(the_background_comes_from_the_environment_until_the_terminal_says)
{
    ck_assert_int_eq(start_with(CHARSET_UTF8, "COLORFGBG", "15;0").display.background, THEME_DARK);
    ck_assert_int_eq(start_with(CHARSET_UTF8, "COLORFGBG", "0;default").display.background,
                     THEME_AUTO);
    Start start = start_with(CHARSET_UTF8, "COLORFGBG", "0;default;15");
    ck_assert_int_eq(start.display.background, THEME_LIGHT);
    ck_assert(start.asks_background);
    ck_assert(probe_learn(&start.probe, &(Arrival){.kind = ARRIVAL_BACKGROUND}, &start.display));
    ck_assert_int_eq(start.display.background, THEME_DARK);
}
END_TEST

START_TEST(the_linux_console_lacks_braille_and_is_not_asked_its_background)
{
    const Start start = start_with(CHARSET_UTF8, "TERM", "linux");
    ck_assert(start.display.lacks_braille && !start.asks_background);
}
END_TEST

static const struct {
    const char *all;
    const char *type;
    const char *language;
    Charset charset;
} LOCALES[] = {
    {"", "", "", CHARSET_UTF8_GUESSED},      {"", "", "xx_XX", CHARSET_UTF8_GUESSED},
    {"", "", "C.UTF-8", CHARSET_UTF8},       {"", "", "xx_XX.utf8", CHARSET_UTF8},
    {"", "UTF-8", "C", CHARSET_UTF8},        {"", "", "C", CHARSET_ASCII},
    {"POSIX", "", "C.UTF-8", CHARSET_ASCII}, {"", "xx_XX.ISO-8859-1", "C.UTF-8", CHARSET_ASCII},
};

START_TEST(the_locale_is_utf8_unless_the_player_chose_otherwise)
{
    setenv("LC_ALL", LOCALES[_i].all, 1);
    setenv("LC_CTYPE", LOCALES[_i].type, 1);
    setenv("LANG", LOCALES[_i].language, 1);
    ck_assert_int_eq(charset_choose(), LOCALES[_i].charset);
    ck_assert_int_eq(MB_CUR_MAX > 1, LOCALES[_i].charset != CHARSET_ASCII);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_guess_at_utf8_is_used_once_it_is_confirmed);
    tcase_add_test(tests, a_terminal_that_prints_each_byte_gets_ascii_whatever_the_locale);
    tcase_add_test(tests, wide_symbols_are_noticed);
    tcase_add_test(tests, a_function_key_is_not_taken_for_an_answer_that_never_came);
    tcase_add_test(tests, an_ascii_terminal_is_sent_no_sample);
    tcase_add_test(tests, the_background_comes_from_the_environment_until_the_terminal_says);
    tcase_add_test(tests, the_linux_console_lacks_braille_and_is_not_asked_its_background);
    tcase_add_loop_test(tests, the_locale_is_utf8_unless_the_player_chose_otherwise, 0,
                        COUNT_OF(LOCALES));
}
