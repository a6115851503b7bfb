/* A pipe that stands between ncurses and the terminal.
 *
 * ncurses writes only to a file descriptor. Catching what it writes lets a frame be counted, and
 * sent with its query in one write and so one packet. It also keeps ncurses from the terminal's
 * modes. Whoever writes must collect before the pipe is full, as no one else will. */
#ifndef SWERVE_TERM_OUTPUT_SPOOL_H
#define SWERVE_TERM_OUTPUT_SPOOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct {
    FILE *inlet;
    int outlet;
    size_t capacity; /* bytes */
} Spool;

bool spool_open(Spool *spool, Error *error);
void spool_close(Spool *spool);

/* Moves what has been written to the end of `output`, or discards it if that is NULL. */
void spool_collect(const Spool *spool, Buffer *output);

#endif
