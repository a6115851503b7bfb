#include "term/terminfo.h"

#include <curses.h>
#include <string.h>
#include <term.h>

bool terminfo_is_usable(void)
{
    return cursor_address != NULL && strstr(cursor_address, "\033[") != NULL;
}

void terminfo_trim(void)
{
    /* Many terminals that call themselves xterm lack this. */
    repeat_char = NULL;

    /* Scrolling disturbs rows that have not changed, whose repair might overfill the spool. */
    scroll_forward = NULL;
    scroll_reverse = NULL;
    parm_index = NULL;
    parm_rindex = NULL;
}

void terminfo_append(const char *name, Buffer *output)
{
    const char *const value = tigetstr(name);
    if (value != NULL) {
        buffer_append(output, value, strcspn(value, "$")); /* without a closing delay, "$<5>" */
    }
}
