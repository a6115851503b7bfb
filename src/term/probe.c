#include "term/probe.h"

#include <stdlib.h>
#include <string.h>

#include "term/environment.h"
#include "term/escapes.h"

#define ASK_BACKGROUND "\033]11;?\033\\"

/* Prints a character, asks where that left the cursor, and rubs it out. */
#define ASK_WIDTH(character) "\033[H" character ESCAPE_ASK_CURSOR "\r\033[K"

/* Braille is narrow even in CJK mode, and each byte of this one is a letter or sign in Latin-1. */
#define ENCODING_SAMPLE "⣿"
#define SYMBOL_SAMPLE "●"

/* rxvt and Konsole set COLORFGBG, whose last field is the background's place in the palette. */
static Theme announced_background(void)
{
    const char *const field = strrchr(environment_value("COLORFGBG"), ';');
    if (field == NULL || field[1] < '0' || field[1] > '9') {
        return THEME_AUTO;
    }
    const long colour = strtol(field + 1, NULL, 10);
    if (colour > 15) {
        return THEME_AUTO;
    }
    return colour == 7 || colour > 8 ? THEME_LIGHT : THEME_DARK;
}

Probe probe_start(Display *display, Charset charset, Buffer *output)
{
    const bool is_linux_console = strncmp(environment_value("TERM"), "linux", strlen("linux")) == 0;
    display->wants_no_colour = environment_has("NO_COLOR");
    display->has_unicode = charset == CHARSET_UTF8;
    display->lacks_braille = is_linux_console;
    display->background = is_linux_console ? THEME_DARK : announced_background();
    if (display->colours > 0 && !is_linux_console) {
        buffer_print(output, ASK_BACKGROUND);
    }
    if (charset == CHARSET_ASCII) {
        return PROBE_DONE;
    }
    buffer_print(output, ASK_WIDTH(ENCODING_SAMPLE) ASK_WIDTH(SYMBOL_SAMPLE));
    return PROBE_ENCODING;
}

bool probe_learn(Probe *probe, const Arrival *answer, Display *display)
{
    const Display before = *display;
    if (answer->kind == ARRIVAL_BACKGROUND) {
        display->background = answer->is_light ? THEME_LIGHT : THEME_DARK;
    } else if (answer->kind != ARRIVAL_CURSOR) {
        *probe = PROBE_DONE; /* it answers something asked later, so the rest were ignored */
    } else if (*probe == PROBE_ENCODING) {
        display->has_unicode = answer->column == 1;
        *probe = PROBE_WIDTH;
    } else if (*probe == PROBE_WIDTH) {
        display->has_wide_symbols = display->has_unicode && answer->column == 2;
        *probe = PROBE_DONE;
    }
    return display->background != before.background || display->has_unicode != before.has_unicode ||
           display->has_wide_symbols != before.has_wide_symbols;
}
