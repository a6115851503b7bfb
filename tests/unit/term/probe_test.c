#include "term/probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/suite.h"

typedef struct {
    Probe probe;
    Display display;
    bool asks_width;
    bool asks_background;
    char questions[80];
} Start;

static Start start_with(Charset charset, const char *variable, const char *value)
{
    unsetenv("NO_COLOR");
    unsetenv("COLORFGBG");
    setenv("TERM", "xterm-256color", 1);
    setenv(variable, value, 1);
    Start start = {.display.colours = 256};
    Buffer output = {0};
    start.probe = probe_start(&start.display, charset, strcmp(variable, "SSH_TTY") == 0, &output);
    probe_measure(&start.probe, (TtySize){80, 24, 0, 0}, &start.display);
    start.asks_width = strstr(buffer_text(&output), "\033[6n") != NULL;
    start.asks_background = strstr(buffer_text(&output), "\033]11;?") != NULL;
    buffer_release(&output);
    return start;
}

static bool answer_cursor(Start *start, int column)
{
    const Answer answer = {.kind = ANSWER_CURSOR, .column = column};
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
    probe_learn(&start.probe, &(Answer){.kind = ANSWER_STATUS}, &start.display);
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
    ck_assert(probe_learn(&start.probe, &(Answer){.kind = ANSWER_BACKGROUND}, &start.display));
    ck_assert_int_eq(start.display.background, THEME_DARK);
}
END_TEST

START_TEST(the_linux_console_lacks_braille_and_is_not_asked_its_background)
{
    const Start start = start_with(CHARSET_UTF8, "TERM", "linux");
    ck_assert(start.display.lacks_braille && !start.asks_background);
}
END_TEST

/* Returns the questions that follow from `bytes`. They last until the next call. */
static const char *hear(Start *start, const char *bytes)
{
    while (*bytes != '\0') {
        Token token;
        ck_assert_int_eq(token_scan(bytes, strlen(bytes), false, &token), SCAN_MATCHED);
        const Answer answer = answer_read(&token);
        probe_learn(&start->probe, &answer, &start->display);
        bytes += token.length;
    }
    Buffer output = {0};
    probe_follow_up(&start->probe, &output);
    (void)snprintf(start->questions, sizeof start->questions, "%s", buffer_text(&output));
    buffer_release(&output);
    return start->questions;
}

START_TEST(a_change_of_the_desktops_scheme_only_raises_the_question_of_the_background)
{
    Start start = start_with(CHARSET_UTF8, "COLORFGBG", "15;0");
    ck_assert_str_eq(hear(&start, "\033[?997;2n"), "\033]11;?\033\\");
    ck_assert_int_eq(start.display.background, THEME_DARK);
    ck_assert_str_eq(hear(&start, "\033]11;rgb:ff/ff/ff\a"), "");
    ck_assert_int_eq(start.display.background, THEME_LIGHT);
}
END_TEST

#define NAMED(name) "\033P>|" name "\033\\"
#define IMAGES_OK "\033_Gi=1;OK\033\\"

static const struct {
    const char *answers;
    Mosaic mosaic;
    Images images;
} TERMINALS[] = {
    {NAMED("kitty(0.26.5)") "\033[>1;4000;26c", MOSAIC_WEDGES, IMAGES_PREFERRED},
    {NAMED("Konsole 24.08.1"), MOSAIC_WEDGES, IMAGES_OFFERED},
    {NAMED("foot(1.13.1)"), MOSAIC_WEDGES, IMAGES_NONE},
    {NAMED("VTE(8001)") "\033[>61;8001;1c", MOSAIC_WEDGES, IMAGES_NONE},
    {"\033[>65;7006;1c", MOSAIC_WEDGES, IMAGES_NONE},
    {"\033[>65;5402;1c", MOSAIC_UNKNOWN, IMAGES_NONE},
    {"\033[>0;2500;1c", MOSAIC_SEXTANTS, IMAGES_NONE}, /* Alacritty 0.15 */
    {"\033[>0;1700;1c", MOSAIC_UNKNOWN, IMAGES_NONE},  /* and 0.11 */
    {NAMED("XTerm(379)") "\033[>41;379;0c", MOSAIC_NONE, IMAGES_NONE},
    {NAMED("tmux 3.3a") "\033[>84;0;0c", MOSAIC_UNKNOWN, IMAGES_NONE},
    {NAMED("Zellij(4001)") "\033[>0;4001;1c", MOSAIC_UNKNOWN, IMAGES_NONE},
    {"\033[>83;40900;0c", MOSAIC_UNKNOWN, IMAGES_NONE}, /* screen */
    {"\033[>1;10;0c", MOSAIC_UNKNOWN, IMAGES_NONE},     /* mosh */
    {NAMED("kittycat"), MOSAIC_UNKNOWN, IMAGES_NONE},
};

START_TEST(a_terminal_is_known_by_its_name_or_model_and_only_some_are_asked_about_images)
{
    Start start = start_with(CHARSET_UTF8, "TERM", "xterm");
    const bool is_asked = strstr(hear(&start, TERMINALS[_i].answers), "\033_G") != NULL;
    ck_assert_int_eq(is_asked, TERMINALS[_i].images != IMAGES_NONE);
    ck_assert_int_eq(start.display.mosaic, TERMINALS[_i].mosaic);
    ck_assert_int_eq(start.display.images, IMAGES_NONE);
    hear(&start, IMAGES_OK);
    ck_assert_int_eq(start.display.images, TERMINALS[_i].images);
}
END_TEST

START_TEST(images_are_not_preferred_from_afar_nor_used_if_refused)
{
    Start start = start_with(CHARSET_UTF8, "SSH_TTY", "/dev/pts/0");
    hear(&start, NAMED("kitty(0.26.5)") IMAGES_OK);
    ck_assert_int_eq(start.display.images, IMAGES_OFFERED);
    start = start_with(CHARSET_UTF8, "TERM", "xterm");
    hear(&start, NAMED("kitty(0.26.5)") "\033_Gi=1;ENOTSUP:no\033\\");
    ck_assert_int_eq(start.display.images, IMAGES_NONE);
}
END_TEST

static const struct {
    TtySize device;
    const char *answers;
    int width;
    int height;
} CELLS[] = {
    {{71, 20, 639, 400}, "\033[6;20;9t\033[4;400;639t", 9, 20}, /* kitty */
    {{80, 24, 884, 532}, "", 11, 22},                           /* xterm, with its border */
    {{80, 24, 0, 0}, "\033[4;552;800t", 10, 23},                /* VTE */
    {{80, 24, 640, 480}, "\033[6;18;10t", 10, 18},
    {{80, 24, 800, 480}, "\033[6;0;0t\033[4;24;80t", 10, 20},
    {{80, 24, 0, 0}, "\033[6;-20;-10t\033[4;99999999;99999999t", 0, 0},
    {{80, 24, 0, 0}, "\033[6;9;20t", 0, 0},
    {{80, 24, 80, 24}, "\033[6;200;9t", 0, 0},
    {{80, 24, 65535, 65535}, "", 0, 0},
};

START_TEST(the_size_of_a_cell_comes_from_the_best_source_that_makes_sense)
{
    Start start = start_with(CHARSET_UTF8, "TERM", "xterm");
    probe_measure(&start.probe, CELLS[_i].device, &start.display);
    hear(&start, CELLS[_i].answers);
    ck_assert_int_eq(start.display.cell_width, CELLS[_i].width);
    ck_assert_int_eq(start.display.cell_height, CELLS[_i].height);
}
END_TEST

START_TEST(a_resize_asks_the_size_of_a_cell_again)
{
    Start start = start_with(CHARSET_UTF8, "TERM", "xterm");
    ck_assert_str_eq(hear(&start, "\033[4;552;800t"), "");
    probe_measure(&start.probe, (TtySize){50, 15, 0, 0}, &start.display);
    ck_assert_str_eq(hear(&start, ""), "\033[16t\033[14t");
    ck_assert_int_eq(start.display.cell_height, 23);
    hear(&start, "\033[4;540;800t");
    ck_assert_int_eq(start.display.cell_width, 16);
    ck_assert_int_eq(start.display.cell_height, 36);
}
END_TEST

START_TEST(gnu_screen_is_told_from_tmux_whatever_term_says)
{
    Start start = start_with(CHARSET_UTF8, "TERM", "screen-256color");
    ck_assert(start.probe.is_in_screen);
    hear(&start, "\033[>84;0;0c");
    ck_assert(!start.probe.is_in_screen);
    start = start_with(CHARSET_UTF8, "TERM", "xterm");
    ck_assert(!start.probe.is_in_screen);
    hear(&start, "\033[>83;40900;0c");
    ck_assert(start.probe.is_in_screen);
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
    tcase_add_test(tests,
                   a_change_of_the_desktops_scheme_only_raises_the_question_of_the_background);
    tcase_add_loop_test(
        tests, a_terminal_is_known_by_its_name_or_model_and_only_some_are_asked_about_images, 0,
        COUNT_OF(TERMINALS));
    tcase_add_test(tests, images_are_not_preferred_from_afar_nor_used_if_refused);
    tcase_add_loop_test(tests, the_size_of_a_cell_comes_from_the_best_source_that_makes_sense, 0,
                        COUNT_OF(CELLS));
    tcase_add_test(tests, a_resize_asks_the_size_of_a_cell_again);
    tcase_add_test(tests, gnu_screen_is_told_from_tmux_whatever_term_says);
    tcase_add_loop_test(tests, the_locale_is_utf8_unless_the_player_chose_otherwise, 0,
                        COUNT_OF(LOCALES));
}
