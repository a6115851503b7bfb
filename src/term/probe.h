/* Finds out what a terminal can show: first from the environment, then by asking it. */
#ifndef SWERVE_TERM_PROBE_H
#define SWERVE_TERM_PROBE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "gfx/look.h"
#include "term/charset.h"
#include "term/input/decoder.h"

typedef enum {
    PROBE_DONE,
    PROBE_ENCODING, /* the next cursor report tells whether UTF-8 is understood */
    PROBE_WIDTH,    /* and the one after it, how wide symbols are */
} Probe;

/* Fills in what the environment tells of a display whose `colours` is known, and adds the
 * questions to `output`. They use the top row of the screen, and leave it blank. */
Probe probe_start(Display *display, Charset charset, Buffer *output);

/* Takes note of an answer, and returns whether `display` changed. */
bool probe_learn(Probe *probe, const Arrival *answer, Display *display);

#endif
