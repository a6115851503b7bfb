/* The terminal's description. It is kept apart because term.h defines words such as `columns` and
 * `lines` as macros. */
#ifndef SWERVE_TERM_OUTPUT_TERMINFO_H
#define SWERVE_TERM_OUTPUT_TERMINFO_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "gfx/grid.h"

/* Some builds of ncurses take names that are not const. None writes to them. */
#define TERMINFO_NAME(text) ((NCURSES_CONST char *)(text))

/* A control sequence, ready to send. It is empty if the terminal has no such thing. */
typedef struct {
    uint8_t length;
    char bytes[31];
} Sequence;

/* The name of the description to use where TERM is `type`, which may be NULL or unknown here.
 * Returns NULL if the terminal does not speak the ANSI sequences that we send it. */
const char *terminfo_choose(const char *type, Error *error);

/* The rest need ncurses to have been started. */

/* Takes out of the description what resets more than the game sets: the palette, and the way that
 * the cursor looks. */
void terminfo_spare_settings(void);

/* The string capability `name`, with its parameters filled in. */
Sequence terminfo_sequence(const char *name, int first, int second);

/* Adds the string capability `name`, which takes no parameters, to `output`. */
void terminfo_append(const char *name, Buffer *output);

/* The attributes that cannot be shown together with a colour. */
Attributes terminfo_colourless(void);

/* Whether writing the bottom right cell would scroll the screen. */
bool terminfo_last_cell_scrolls(void);

#endif
