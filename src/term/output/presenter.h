/* A presenter brings the screen up to date with a frame. There are two, which show the same. */
#ifndef SWERVE_TERM_OUTPUT_PRESENTER_H
#define SWERVE_TERM_OUTPUT_PRESENTER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "gfx/grid.h"

/* Whatever a presenter sends, or has ncurses send, goes after the `pending` bytes. */
typedef struct {
    /* Clears a screen of that size, whose pen is plain. Returns a state for `draw` and `free`. */
    void *(*start)(int columns, int rows, Buffer *pending);

    /* Shows the cells of `grid` that are listed, in reading order, in `changes`. Then moves
     * to its cursor, if it has one. Returns where it takes the cursor to be; the row is negative if
     * it does not know. */
    Position (*draw)(void *state, const Grid *grid, const Position *changes, size_t count,
                     Buffer *pending);
} Presenter;

/* Draws with ncurses, which writes to the terminal itself. */
extern const Presenter CURSES_PRESENTER;

/* Adds to `pending` as few bytes as it can, taking its strings from terminfo. */
extern const Presenter COMPACT_PRESENTER;

/* Whether only the cell's paper can be seen. */
static inline bool cell_is_blank(const Cell *cell)
{
    return cell->glyph == ' ' && cell->mark == 0 &&
           (cell->attributes & (ATTRIBUTE_REVERSE | ATTRIBUTE_UNDERLINE)) == 0;
}

/* In xterm a block element spills into a space that follows it in the same style, and the mark
 * outlasts the block. So a presenter gives such a space another style, which cannot be seen. */
static inline bool cell_may_spill(const Cell *cell)
{
    return cell->glyph >= U'▀' && cell->glyph <= U'▟';
}

#endif
