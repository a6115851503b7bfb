/* ncurses' colour pairs, defined as they are needed and reused once no cell shows them. */
#ifndef SWERVE_TERM_OUTPUT_PAIRS_H
#define SWERVE_TERM_OUTPUT_PAIRS_H

#include <stdint.h>

#include "gfx/role.h"

enum {
    PAIRS_MAX = 255 /* older builds of ncurses have no more than 256 */
};

/* Pair 0 is the terminal's own colours. */
typedef uint8_t Pair;

typedef struct {
    struct {
        Colour ink;
        Colour paper;
        int users;
    } entries[PAIRS_MAX];
    int count;
    int limit;
} Pairs;

/* Starts with no pair in use, on a terminal that has `available`. */
void pairs_reset(Pairs *pairs, int available);

/* The pair for one more cell. If every pair is in use, it is one with the same paper, or 0. */
Pair pairs_acquire(Pairs *pairs, Colour ink, Colour paper);

/* Notes that one cell fewer shows `pair`. */
void pairs_release(Pairs *pairs, Pair pair);

#endif
