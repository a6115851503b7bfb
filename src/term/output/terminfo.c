#include "term/output/terminfo.h"

#include <stdlib.h>
#include <string.h>
#include <term.h>

#include "base/memory.h"

/* Of a compiled description: see term(5). */
enum {
    COMPILED_MAGIC = 0432,
    COMPILED_ABSENT = 0xFFFF,
};

/* Makes current the description of `type`, or of a stand-in, and returns its name; or NULL. */
static const char *load(const char *type, FILE *output)
{
    const char *const names[] = {type, "xterm-256color", "xterm", "vt100"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        int unused = 0;
        if (names[i] != NULL && *names[i] != '\0' &&
            setupterm(names[i], fileno(output), &unused) == OK) {
            return names[i];
        }
    }
    return NULL;
}

/* Takes away capabilities that do harm here, and adds one that is often left out. */
static void amend(void)
{
    /* Many terminals that call themselves xterm lack this. */
    repeat_char = NULL;

    /* Scrolling disturbs rows that have not changed, whose repair might overfill the spool. In some
     * terminals it also loses the place of the shell's cursor. */
    change_scroll_region = NULL;
    scroll_forward = scroll_reverse = parm_index = parm_rindex = NULL;
    insert_line = delete_line = parm_insert_line = parm_delete_line = NULL;

    /* Working this out is slow, and the rendition filter joins the sequences that replace it. */
    set_attributes = NULL;

    /* ncurses would weigh each of these at every move of the cursor: that is a fifth of its time,
     * and saves under one byte in a hundred. */
    row_address = column_address = parm_up_cursor = parm_down_cursor = NULL;

    /* With no way to turn wrapping off, ncurses fills the last cell by a trick that breaks wide
     * characters. Whatever wraps as a VT100 does has the VT100's way. */
    if (eat_newline_glitch && exit_am_mode == NULL) {
        static char wrap_off[] = "\033[?7l"; /* never written, but ncurses takes no const */
        static char wrap_on[] = "\033[?7h";
        exit_am_mode = wrap_off;
        enter_am_mode = wrap_on;
    }
}

static void append_number(Buffer *bytes, size_t number)
{
    const unsigned char pair[] = {number & 0xFF, number >> 8 & 0xFF};
    buffer_append(bytes, (const char *)pair, sizeof pair);
}

/* Appends the current description, compiled under `name`. */
static void compile(const char *name, Buffer *bytes)
{
    const TERMTYPE *const entry = &cur_term->type;
    Buffer offsets = {0};
    Buffer strings = {0};
    for (size_t i = 0; i < STRCOUNT; i++) {
        const char *const string = entry->Strings[i];
        append_number(&offsets, string != NULL ? strings.length : COMPILED_ABSENT);
        if (string != NULL) {
            buffer_append(&strings, string, strlen(string) + 1);
        }
    }
    const size_t header[] = {COMPILED_MAGIC, strlen(name) + 1, BOOLCOUNT,
                             NUMCOUNT,       STRCOUNT,         strings.length};
    for (size_t i = 0; i < COUNT_OF(header); i++) {
        append_number(bytes, header[i]);
    }
    buffer_append(bytes, name, strlen(name) + 1);
    buffer_append(bytes, (const char *)entry->Booleans, BOOLCOUNT);
    buffer_append(bytes, "", bytes->length % 2);
    for (size_t i = 0; i < NUMCOUNT; i++) {
        append_number(bytes, entry->Numbers[i] >= 0 ? (size_t)entry->Numbers[i] : COMPILED_ABSENT);
    }
    buffer_append(bytes, offsets.bytes, offsets.length);
    buffer_append(bytes, strings.bytes, strings.length);
    buffer_release(&offsets);
    buffer_release(&strings);
}

/* Puts the current description into the environment, where ncurses looks for one first. */
static void publish(const char *name)
{
    static const char digits[] = "0123456789ABCDEF";
    Buffer bytes = {0};
    Buffer value = {0};
    compile(name, &bytes);
    buffer_print(&value, "hex:");
    for (size_t i = 0; i < bytes.length; i++) {
        const unsigned char byte = (unsigned char)bytes.bytes[i];
        buffer_append(&value, (const char[]){digits[byte >> 4], digits[byte & 0xF]}, 2);
    }
    setenv("TERMINFO", buffer_text(&value), 1);
    buffer_release(&bytes);
    buffer_release(&value);
}

/* Since 6.1, ncurses draws by a private copy of the description, which only a description read
 * afresh can change. Older versions may ignore TERMINFO in this form, but have no such copy. */
static SCREEN *open_amended(const char *name, FILE *output)
{
    char *const earlier = memory_copy_text(getenv("TERMINFO"));
    amend();
    publish(name);
    del_curterm(cur_term);
    SCREEN *const screen = newterm(name, output, stdin);
    if (screen != NULL) {
        amend();
    }
    if (earlier != NULL) {
        setenv("TERMINFO", earlier, 1);
    } else {
        unsetenv("TERMINFO");
    }
    free(earlier);
    return screen;
}

SCREEN *terminfo_open_screen(const char *type, FILE *output, Error *error)
{
    const char *const name = load(type, output);
    if (name == NULL) {
        error_set(error, 0, "no terminal descriptions (terminfo) are installed");
        return NULL;
    }
    SCREEN *screen = NULL;
    if (cursor_address != NULL && strstr(cursor_address, "\033[") != NULL) {
        screen = open_amended(name, output);
    } else {
        del_curterm(cur_term);
    }
    if (screen == NULL) {
        error_set(error, 0, "a terminal of type '%s' cannot show the game; check TERM", name);
    }
    return screen;
}

void terminfo_append(const char *name, Buffer *output)
{
    const char *const value = tigetstr(name);
    if (value != NULL) {
        buffer_append(output, value, strcspn(value, "$")); /* without a closing delay, "$<5>" */
    }
}
