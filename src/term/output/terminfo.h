/* Starts ncurses on an amended description of the terminal. It is kept apart because term.h
 * defines words such as `columns` and `lines` as macros. */
#ifndef SWERVE_TERM_OUTPUT_TERMINFO_H
#define SWERVE_TERM_OUTPUT_TERMINFO_H

#include <curses.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"

/* Does what newterm does, but takes a `type` that is unknown here, or NULL, for an xterm. Returns
 * NULL if the terminal does not speak the ANSI sequences that we send it. */
SCREEN *terminfo_open_screen(const char *type, FILE *output, Error *error);

/* Adds the string capability `name` to `output`, if the terminal has it. */
void terminfo_append(const char *name, Buffer *output);

#endif
