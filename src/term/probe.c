#include "term/probe.h"

#include <langinfo.h>
#include <locale.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "term/escapes.h"

#define ASK_BACKGROUND "\033]11;?\033\\"
#define ASK_NAME_AND_MODEL "\033[>0q\033[>c"
#define ASK_SIZES "\033[16t\033[14t"

/* Offers an image of one pixel, which is neither kept nor shown. */
#define ASK_IMAGES "\033_Gi=1,a=q,f=24,s=1,v=1;AAAA\033\\"

/* Prints a character, asks where that left the cursor, and rubs it out. */
#define ASK_WIDTH(character) "\033[H" character ESCAPE_ASK_CURSOR "\r\033[K"

/* Braille is narrow even in CJK mode, and each byte of this one is a letter or sign in Latin-1. */
#define ENCODING_SAMPLE "⣿"
#define SYMBOL_SAMPLE "●"

enum {
    QUESTION_BACKGROUND = 1,
    QUESTION_SIZES = 2,
    QUESTION_IMAGES = 4,
};

enum {
    MODEL_SCREEN = 83,
    MODEL_TMUX = 84,
};

/* In pixels. */
enum {
    CELL_WIDTH_MIN = 3,
    CELL_WIDTH_MAX = 128,
};

/* No query finds a mosaic, and some terminals print the query for images. tmux, screen, zellij and
 * mosh answer for themselves, so whatever terminal is outside them is not found here. */
static const struct {
    const char *name;
    Mosaic mosaic;
    Images images;
} NAMES[] = {
    {"kitty", MOSAIC_WEDGES, IMAGES_PREFERRED}, {"Konsole", MOSAIC_WEDGES, IMAGES_OFFERED},
    {"ghostty", MOSAIC_WEDGES, IMAGES_OFFERED}, {"WezTerm", MOSAIC_WEDGES, IMAGES_OFFERED},
    {"iTerm2", MOSAIC_UNKNOWN, IMAGES_OFFERED}, {"foot", MOSAIC_WEDGES, IMAGES_NONE},
    {"VTE", MOSAIC_WEDGES, IMAGES_NONE},        {"XTerm", MOSAIC_NONE, IMAGES_NONE},
    {"mlterm", MOSAIC_NONE, IMAGES_NONE},
};

/* For terminals that give no name. */
static const struct {
    int model;
    int first_version;
    int last_version;
    Mosaic mosaic;
} MODELS[] = {
    {65, 7000, 9999, MOSAIC_WEDGES},  /* VTE, from 0.70 */
    {61, 7000, 9999, MOSAIC_WEDGES},  /* and as its later versions put it */
    {0, 2300, 9999, MOSAIC_SEXTANTS}, /* Alacritty from 0.13.2, by its library's version */
};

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

static bool is_term(const char *family)
{
    return strncmp(environment_value("TERM"), family, strlen(family)) == 0;
}

Probe probe_start(Display *display, Charset charset, bool is_remote, Buffer *output)
{
    const bool is_linux_console = is_term("linux");
    display->wants_no_colour = environment_has("NO_COLOR");
    display->has_unicode = charset == CHARSET_UTF8;
    display->lacks_braille = is_linux_console;
    display->background = is_linux_console ? THEME_DARK : announced_background();
    if (!is_linux_console) {
        buffer_print(output, "%s" ASK_NAME_AND_MODEL ASK_SIZES ESCAPE_ASK_KEYS,
                     display->colours > 0 ? ASK_BACKGROUND : "");
    }
    if (charset != CHARSET_ASCII) {
        buffer_print(output, ASK_WIDTH(ENCODING_SAMPLE) ASK_WIDTH(SYMBOL_SAMPLE));
    }
    return (Probe){.sample = charset == CHARSET_ASCII ? SAMPLE_NONE : SAMPLE_ENCODING,
                   .is_remote = is_remote,
                   .is_in_screen = is_term("screen")};
}

/* No font's cells are wider than they are tall, or over three times as tall as they are wide. */
static void learn_cell(Probe *probe, CellSource source, int width, int height, Display *display)
{
    if (source < probe->cell_source) {
        return;
    }
    const bool is_likely = width >= CELL_WIDTH_MIN && width <= CELL_WIDTH_MAX && height >= width &&
                           height <= 3 * width;
    if (is_likely || source == probe->cell_source) {
        probe->cell_source = is_likely ? source : CELL_UNKNOWN;
        display->cell_width = is_likely ? width : 0;
        display->cell_height = is_likely ? height : 0;
    }
}

/* Rounding down drops the border, which xterm counts in. */
void probe_measure(Probe *probe, TtySize size, Display *display)
{
    probe->size = size;
    learn_cell(probe, CELL_FROM_DEVICE, size.width / size.columns, size.height / size.rows,
               display);
    probe->questions |= probe->states_sizes ? QUESTION_SIZES : 0;
}

static void learn_size(Probe *probe, const Answer *answer, Display *display)
{
    probe->states_sizes = true;
    if (answer->kind == ANSWER_CELL_SIZE) {
        learn_cell(probe, CELL_STATED, answer->width, answer->height, display);
    } else {
        learn_cell(probe, CELL_FROM_SCREEN_SIZE, answer->width / probe->size.columns,
                   answer->height / probe->size.rows, display);
    }
}

static void learn_name(Probe *probe, const char *name, Display *display)
{
    for (size_t i = 0; i < COUNT_OF(NAMES) && !probe->is_named; i++) {
        if (text_matches(name, NAMES[i].name)) {
            const bool is_too_far = probe->is_remote && NAMES[i].images == IMAGES_PREFERRED;
            display->mosaic = NAMES[i].mosaic;
            probe->images = is_too_far ? IMAGES_OFFERED : NAMES[i].images;
            probe->awaits_images = probe->images != IMAGES_NONE;
            probe->questions |= probe->awaits_images ? QUESTION_IMAGES : 0;
        }
    }
    probe->is_named = true;
}

/* A name comes first, and counts for more: zellij gives the same model as Alacritty. */
static void learn_model(Probe *probe, const Answer *answer, Display *display)
{
    /* tmux may set the same TERM as screen. */
    probe->is_in_screen =
        answer->model == MODEL_SCREEN || (probe->is_in_screen && answer->model != MODEL_TMUX);
    for (size_t i = 0; i < COUNT_OF(MODELS) && !probe->is_named; i++) {
        if (answer->model == MODELS[i].model && answer->version >= MODELS[i].first_version &&
            answer->version <= MODELS[i].last_version) {
            display->mosaic = MODELS[i].mosaic;
        }
    }
}

static void learn_sample(Probe *probe, int column, Display *display)
{
    if (probe->sample == SAMPLE_ENCODING) {
        display->has_unicode = column == 1;
        probe->sample = SAMPLE_WIDTH;
    } else if (probe->sample == SAMPLE_WIDTH) {
        display->has_wide_symbols = display->has_unicode && column == 2;
        probe->sample = SAMPLE_NONE;
    }
}

static bool differ(const Display *a, const Display *b)
{
    return a->background != b->background || a->has_unicode != b->has_unicode ||
           a->has_wide_symbols != b->has_wide_symbols || a->mosaic != b->mosaic ||
           a->images != b->images || a->cell_width != b->cell_width ||
           a->cell_height != b->cell_height;
}

bool probe_learn(Probe *probe, const Answer *answer, Display *display)
{
    const Display before = *display;
    switch (answer->kind) {
    case ANSWER_BACKGROUND:
        display->background = answer->is_light ? THEME_LIGHT : THEME_DARK;
        break;
    case ANSWER_SCHEME:
        probe->questions |= QUESTION_BACKGROUND; /* which need not follow the desktop */
        break;
    case ANSWER_NAME:
        learn_name(probe, answer->name, display);
        break;
    case ANSWER_MODEL:
        learn_model(probe, answer, display);
        break;
    case ANSWER_CELL_SIZE:
    case ANSWER_SCREEN_SIZE:
        learn_size(probe, answer, display);
        break;
    case ANSWER_IMAGES:
        display->images = probe->awaits_images && answer->is_ok ? probe->images : display->images;
        probe->awaits_images = false;
        break;
    case ANSWER_CURSOR:
        learn_sample(probe, answer->column, display);
        break;
    case ANSWER_STATUS:
        probe->sample = SAMPLE_NONE; /* that was asked later, so the samples were ignored */
        break;
    default:
        break;
    }
    return differ(display, &before);
}

void probe_follow_up(Probe *probe, Buffer *output)
{
    if (probe->questions != 0) {
        buffer_print(output, "%s%s%s", probe->questions & QUESTION_BACKGROUND ? ASK_BACKGROUND : "",
                     probe->questions & QUESTION_SIZES ? ASK_SIZES : "",
                     probe->questions & QUESTION_IMAGES ? ASK_IMAGES : "");
        probe->questions = 0;
    }
}
