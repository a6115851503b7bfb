/* The shortest way to change the colours and attributes that the terminal writes in. */
#ifndef SWERVE_TERM_OUTPUT_RENDITIONS_H
#define SWERVE_TERM_OUTPUT_RENDITIONS_H

#include <stdbool.h>

#include "gfx/grid.h"
#include "term/output/terminfo.h"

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
} Renditions;

void renditions_load(Renditions *renditions);

/* Returns how many bytes the change takes, and adds them to `output` unless that is NULL. */
int renditions_write(const Renditions *renditions, Rendition from, Rendition to, Buffer *output);

static inline bool rendition_equals(Rendition a, Rendition b)
{
    return a.ink == b.ink && a.paper == b.paper && a.attributes == b.attributes;
}

#endif
