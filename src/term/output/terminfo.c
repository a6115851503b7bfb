#include "term/output/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

#include "base/memory.h"

#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[?25h"

enum {
    PALETTE_SIZE = 256
};

/* The bits of `ncv`. */
enum {
    NCV_UNDERLINE = 2,
    NCV_REVERSE = 4,
    NCV_DIM = 16,
    NCV_BOLD = 32,
};

const char *terminfo_choose(const char *type, Error *error)
{
    const char *const names[] = {type, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int status = 0;
        if (names[i] == NULL || *names[i] == '\0' ||
            setupterm(TERMINFO_NAME(names[i]), STDOUT_FILENO, &status) != OK) {
            continue;
        }
        const bool speaks_ansi = cursor_address != NULL && strstr(cursor_address, "\033[") != NULL;
        /* One such as xterm-direct hides the palette, which its terminal has as xterm does, and
         * whose colours take half the bytes. */
        const bool hides_palette = max_colors > PALETTE_SIZE;
        del_curterm(cur_term);
        if (!speaks_ansi) {
            error_set(error, 0, "a terminal of type '%s' cannot show the game; check TERM", type);
            return NULL;
        }
        if (!hides_palette) {
            return names[i];
        }
    }
    error_set(error, 0, "no terminal descriptions (terminfo) are installed");
    return NULL;
}

/* Whether the capability `name` has `part` in it. */
static bool includes(const char *name, const char *part)
{
    const char *const value = tigetstr(TERMINFO_NAME(name));
    return value != NULL && strstr(value, part) != NULL;
}

/* It is changed in place, as the variables of term.h may be only copies of what ncurses uses. */
static void cut_down(const char *name, const char *part)
{
    if (includes(name, part)) {
        memcpy(tigetstr(TERMINFO_NAME(name)), part, strlen(part) + 1);
    }
}

void terminfo_spare_settings(void)
{
    cut_down("oc", "");
    if (includes("civis", HIDE_CURSOR) && includes("cnorm", SHOW_CURSOR)) {
        cut_down("civis", HIDE_CURSOR);
        cut_down("cnorm", SHOW_CURSOR);
    }
}

Sequence terminfo_sequence(const char *name, int first, int second)
{
    Sequence sequence = {0};
    const char *value = tigetstr(TERMINFO_NAME(name));
    if (value != NULL && strchr(value, '%') != NULL) {
        value = tparm(TERMINFO_NAME(value), (long)first, (long)second, 0L, 0L, 0L, 0L, 0L, 0L, 0L);
    }
    const size_t length = value != NULL ? strcspn(value, "$") : 0; /* less a delay, as in "$<5>" */
    if (length > 0 && length <= sizeof sequence.bytes) {
        sequence.length = (uint8_t)length;
        memcpy(sequence.bytes, value, length);
    }
    return sequence;
}

void terminfo_append(const char *name, Buffer *output)
{
    const char *const value = tigetstr(TERMINFO_NAME(name));
    if (value != NULL) {
        buffer_append(output, value, strcspn(value, "$"));
    }
}

Attributes terminfo_colourless(void)
{
    const int bits = no_color_video > 0 ? no_color_video : 0;
    return (Attributes)((bits & NCV_UNDERLINE ? ATTRIBUTE_UNDERLINE : 0) |
                        (bits & NCV_REVERSE ? ATTRIBUTE_REVERSE : 0) |
                        (bits & NCV_DIM ? ATTRIBUTE_DIM : 0) |
                        (bits & NCV_BOLD ? ATTRIBUTE_BOLD : 0));
}

bool terminfo_last_cell_scrolls(void)
{
    return auto_right_margin && !eat_newline_glitch;
}
