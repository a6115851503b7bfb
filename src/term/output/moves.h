/* The shortest way to move the cursor, among those in the terminal's description. */
#ifndef SWERVE_TERM_OUTPUT_MOVES_H
#define SWERVE_TERM_OUTPUT_MOVES_H

#include "term/output/presenter.h"
#include "term/output/terminfo.h"
#include "term/tty.h"

/* As a row: there is no telling where the cursor is. */
enum {
    ROW_UNKNOWN = -1
};

typedef struct {
    Sequence left[TTY_COLUMNS_MAX]; /* by distance */
    Sequence right[TTY_COLUMNS_MAX];
    Sequence up[TTY_ROWS_MAX];
    Sequence down[TTY_ROWS_MAX];
    Sequence to_column[TTY_COLUMNS_MAX];
} Moves;

/* Fills in a zeroed `moves` for a screen of that size. */
void moves_load(Moves *moves, int columns, int rows);

/* Returns how many bytes the move takes, and adds them to `output` unless that is NULL. */
int moves_write(const Moves *moves, Position from, Position to, Buffer *output);

#endif
