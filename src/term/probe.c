#include "term/probe.h"

#include <langinfo.h>
#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "term/escapes.h"

#define ASK_BACKGROUND "\033]11;?\033\\"

/* Prints a character, asks where that left the cursor, and rubs it out. */
#define ASK_WIDTH(character) "\033[H" character ESCAPE_ASK_CURSOR "\r\033[K"

/* Braille is narrow even in CJK mode, and each byte of this one is a letter or sign in Latin-1. */
#define ENCODING_SAMPLE "⣿"
#define SYMBOL_SAMPLE "●"

/* The locale that the environment asks for, or "". */
static const char *wanted_locale(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (environment_has(variables[i])) {
            return environment_value(variables[i]);
        }
    }
    return "";
}

static bool is_utf8_in_use(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

static bool use_any_utf8(void)
{
    static const char *const locales[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        if (setlocale(LC_CTYPE, locales[i]) != NULL && is_utf8_in_use()) {
            return true;
        }
    }
    return false;
}

Charset charset_choose(void)
{
    const char *const wanted = wanted_locale();
    if (strcmp(wanted, "C") == 0 || strcmp(wanted, "POSIX") == 0) {
        setlocale(LC_CTYPE, "C");
        return CHARSET_ASCII;
    }
    if (*wanted != '\0' && setlocale(LC_CTYPE, "") != NULL) {
        return is_utf8_in_use() ? CHARSET_UTF8 : CHARSET_ASCII;
    }

    /* SSH passes on no locale, or one that this machine lacks. macOS names a bare "UTF-8". */
    const char *const dot = strchr(wanted, '.');
    const char *const encoding = dot != NULL ? dot + 1 : wanted;
    const bool names_utf8 =
        strncasecmp(encoding, "UTF-8", 5) == 0 || strncasecmp(encoding, "UTF8", 4) == 0;
    if ((dot != NULL && !names_utf8) || !use_any_utf8()) {
        setlocale(LC_CTYPE, "C");
        return CHARSET_ASCII;
    }
    return names_utf8 ? CHARSET_UTF8 : CHARSET_UTF8_GUESSED;
}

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
