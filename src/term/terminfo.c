#include "term/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>

bool terminfo_is_usable(void)
{
    return cursor_address != NULL && strstr(cursor_address, "\033[") != NULL;
}

void terminfo_amend(void)
{
    /* Many terminals that call themselves xterm lack this. */
    repeat_char = NULL;

    /* Scrolling disturbs rows that have not changed, whose repair might overfill the spool. */
    scroll_forward = NULL;
    scroll_reverse = NULL;
    parm_index = NULL;
    parm_rindex = NULL;
    insert_line = NULL;
    delete_line = NULL;
    parm_insert_line = NULL;
    parm_delete_line = NULL;

    /* With no way to turn wrapping off, ncurses fills the last cell by a trick that breaks wide
     * characters. Whatever wraps as a VT100 does has the VT100's way. */
    if (eat_newline_glitch && exit_am_mode == NULL) {
        static char wrap_off[] = "\033[?7l"; /* never written, but ncurses takes no const */
        static char wrap_on[] = "\033[?7h";
        exit_am_mode = wrap_off;
        enter_am_mode = wrap_on;
    }
}

void terminfo_append(const char *name, Buffer *output)
{
    const char *const value = tigetstr(name);
    if (value != NULL) {
        buffer_append(output, value, strcspn(value, "$")); /* without a closing delay, "$<5>" */
    }
}
