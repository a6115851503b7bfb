/* The screen on standard output. ncurses sets it up, describes it and restores it; a presenter
 * draws on it what has changed since the last frame. Only one may be open. */
#ifndef SWERVE_TERM_OUTPUT_OUTPUT_H
#define SWERVE_TERM_OUTPUT_OUTPUT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "gfx/grid.h"
#include "term/output/presenter.h"

typedef struct Output Output;

/* Prepares for a terminal whose TERM is `type`; one that is unknown here, or NULL, is taken for an
 * xterm. Returns NULL if it cannot show a game. LC_CTYPE must be set already. */
Output *output_open(const char *type, Error *error);
void output_close(Output *output);

/* How many colours of the standard palette can be used. */
int output_colours(const Output *output);

/* Switch to the game's screen, and back to the shell's. Neither changes the device's modes. */
void output_enter(Output *output);
void output_leave(Output *output);

/* Adds to `bytes` what does the work of output_leave, for when ncurses cannot be called. */
void output_describe_leaving(Buffer *bytes);

/* Makes the next frame start from a cleared screen. */
void output_forget(Output *output);

/* Has `presenter` change the last frame into `grid`. The caller then sends what is in `pending`.
 * Returns false if they look the same, and so nothing was done. */
bool output_draw(Output *output, const Presenter *presenter, const Grid *grid, Buffer *pending);

#endif
