/* Turns each frame into the bytes that bring the screen up to date, by way of ncurses. It never
 * touches the terminal itself. Only one may exist at a time. */
#ifndef SWERVE_TERM_OUTPUT_PRESENTER_H
#define SWERVE_TERM_OUTPUT_PRESENTER_H

#include "base/buffer.h"
#include "base/error.h"
#include "gfx/grid.h"

typedef struct Presenter Presenter;

/* Prepares for a terminal whose TERM is `type`; one that is unknown here, or NULL, is taken for an
 * xterm. Returns NULL if it cannot show a game. LC_CTYPE must be set already. */
Presenter *presenter_create(const char *type, Error *error);
void presenter_destroy(Presenter *presenter);

/* How many colours of the standard palette can be used. */
int presenter_colours(const Presenter *presenter);

/* Each adds to `output` what switches to the game's screen, or back to the shell's. */
void presenter_enter(Presenter *presenter, Buffer *output);
void presenter_leave(Buffer *output);

/* Makes the next frame start from a cleared screen. */
void presenter_forget(Presenter *presenter);

/* Adds to `output` what changes the last frame into `grid`: nothing, if they look the same. */
void presenter_draw(Presenter *presenter, const Grid *grid, Buffer *output);

#endif
