/* The shortest ways, among those in the terminal's description, to move the cursor and to change
 * the colours and attributes that it writes in. */
#ifndef SWERVE_TERM_OUTPUT_SHORTEST_H
#define SWERVE_TERM_OUTPUT_SHORTEST_H

#include <stdbool.h>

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

typedef struct {
    Colour ink;
    Colour paper;
    Attributes attributes;
} Rendition;

#define RENDITION_PLAIN ((Rendition){COLOUR_DEFAULT, COLOUR_DEFAULT, 0})

enum {
    RENDITION_COLOURS = 1 + 256, /* the default, and then the palette */
    RENDITION_ATTRIBUTES = 4,
};

/* The parameters that select each, which are sent together in one sequence (SGR). */
typedef struct {
    Sequence inks[RENDITION_COLOURS];
    Sequence papers[RENDITION_COLOURS];
    Sequence attributes[RENDITION_ATTRIBUTES]; /* by bit */
    Attributes colourless;                     /* left out of a rendition with a colour */
} Renditions;

void renditions_load(Renditions *renditions);

/* Returns how many bytes the change takes, and adds them to `output` unless that is NULL. */
int renditions_write(const Renditions *renditions, Rendition from, Rendition to, Buffer *output);

static inline bool rendition_equals(Rendition a, Rendition b)
{
    return a.ink == b.ink && a.paper == b.paper && a.attributes == b.attributes;
}

#endif
