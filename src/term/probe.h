/* Finds out what a terminal can show: first from the environment, then by asking it. */
#ifndef SWERVE_TERM_PROBE_H
#define SWERVE_TERM_PROBE_H

#include <stdbool.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "gfx/look.h"
#include "term/input/answers.h"
#include "term/tty.h"

typedef enum {
    CHARSET_ASCII,
    CHARSET_UTF8_GUESSED, /* nothing says that the terminal takes it: ask before relying on it */
    CHARSET_UTF8,
} Charset;

/* Sets LC_CTYPE to the player's locale or, unless that names another encoding or is C, to any
 * UTF-8 locale that this machine has. It can be called again, with the same result. */
Charset charset_choose(void);

typedef enum {
    SAMPLE_NONE,
    SAMPLE_ENCODING, /* the next cursor report tells whether UTF-8 is understood */
    SAMPLE_WIDTH,    /* and the one after it, how wide symbols are */
} PrintedSample;

/* Where the size of a cell came from. Each is trusted above those before it. */
typedef enum {
    CELL_UNKNOWN,
    CELL_FROM_SCREEN_SIZE,
    CELL_FROM_DEVICE,
    CELL_STATED,
} CellSource;

typedef struct {
    PrintedSample sample;
    TtySize size;
    CellSource cell_source;
    Images images; /* what the terminal will have, if it answers that it shows them */
    bool is_remote;
    bool is_in_screen; /* GNU screen */
    bool is_named;
    bool states_sizes;
    bool awaits_images;
    unsigned questions; /* that are yet to be asked */
} Probe;

/* Fills in what the environment tells of a display whose `colours` is known, and adds the first
 * questions to `output`. They use the top row of the screen, and leave it blank. */
Probe probe_start(Display *display, Charset charset, bool is_remote, Buffer *output);

/* Takes note of the device's size: at the start, and whenever it or the font may have changed. */
void probe_measure(Probe *probe, TtySize size, Display *display);

/* Takes note of an answer, and returns whether `display` changed. */
bool probe_learn(Probe *probe, const Answer *answer, Display *display);

/* Adds to `output` the questions that have arisen since, from answers and from changes of size. */
void probe_follow_up(Probe *probe, Buffer *output);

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
