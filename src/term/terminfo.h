/* The description of the terminal that ncurses has open. It is kept apart because term.h defines
 * words such as `columns` and `lines` as macros. */
#ifndef SWERVE_TERM_TERMINFO_H
#define SWERVE_TERM_TERMINFO_H

#include <stdbool.h>

#include "base/buffer.h"

/* Whether the terminal can move its cursor, and speaks the ANSI sequences that we send it. */
bool terminfo_is_usable(void);

/* Takes away capabilities that do harm here, and adds one that is often left out. */
void terminfo_amend(void);

/* Adds the string capability `name` to `output`, if the terminal has it. */
void terminfo_append(const char *name, Buffer *output);

#endif
