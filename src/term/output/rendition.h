/* Shortens the changes of colour and attribute (SGR) in what ncurses writes.
 *
 * ncurses sets both colours whenever one changes, a sequence each, and resets them after every
 * frame. Here changes are held back until something is painted with them, and only the difference
 * is sent. A space needs no ink. */
#ifndef SWERVE_TERM_OUTPUT_RENDITION_H
#define SWERVE_TERM_OUTPUT_RENDITION_H

#include <stddef.h>

#include "base/buffer.h"

/* Zeroed, it is the terminal's plain text. */
typedef struct {
    int ink; /* the parameter that selects it, or RENDITION_PALETTE plus a place in the palette */
    int paper;
    unsigned attributes; /* bit N for parameter N */
} Rendition;

enum {
    RENDITION_PALETTE = 1000
};

typedef struct {
    Rendition asked; /* by ncurses */
    Rendition sent;  /* to the terminal */
} RenditionFilter;

/* Adds to `output` what brings a terminal in any state to the one that `filter` then assumes. */
void rendition_reset(RenditionFilter *filter, Buffer *output);

/* Adds to `output` text that paints the same as `text`, which ends between sequences. */
void rendition_filter(RenditionFilter *filter, const char *text, Buffer *output);

#endif
