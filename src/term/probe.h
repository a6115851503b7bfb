/* Finds out what a terminal can show: first from the environment, then by asking it. */
#ifndef SWERVE_TERM_PROBE_H
#define SWERVE_TERM_PROBE_H

#include <stdbool.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "gfx/look.h"
#include "term/input/decoder.h"

typedef enum {
    CHARSET_ASCII,
    CHARSET_UTF8_GUESSED, /* nothing says that the terminal takes it: ask before relying on it */
    CHARSET_UTF8,
} Charset;

/* Sets LC_CTYPE to the player's locale or, unless that names another encoding or is C, to any
 * UTF-8 locale that this machine has. It can be called again, with the same result. */
Charset charset_choose(void);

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

/* The value of an environment variable, or "". One that is empty counts as not set. */
static inline const char *environment_value(const char *name)
{
    const char *const value = getenv(name);
    return value != NULL ? value : "";
}

static inline bool environment_has(const char *name)
{
    return *environment_value(name) != '\0';
}

#endif
