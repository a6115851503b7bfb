/* Which keys are down, where the terminal reports keys going up (kitty's keyboard protocol). */
#ifndef SWERVE_TERM_INPUT_HOLDS_H
#define SWERVE_TERM_INPUT_HOLDS_H

#include <stdbool.h>

#include "base/event.h"
#include "base/microseconds.h"
#include "term/input/token.h"

enum {
    HOLDS_MAX = 8 /* beyond that the oldest is forgotten */
};

typedef enum {
    RELEASES_ABSENT,
    RELEASES_PROMISED, /* which a terminal may fail to honour */
    RELEASES_SEEN,
} Releases;

/* With a zeroed Holds, no key is down and no release is expected. */
typedef struct {
    Releases releases;
    int count;
    struct {
        Keycode place;
        Keycode key; /* as it went down; Shift may have changed since */
    } down[HOLDS_MAX];
    Microseconds last_at;
} Holds;

/* Takes note of the flags that the terminal says are in force. */
void holds_promise(Holds *holds, int flags);

/* Notes a key that went down or repeated at `now`. If its release can be expected, it sets
 * `reports_release` and `keystroke` in `key`. */
void holds_press(Holds *holds, KeyMotion motion, Event *key, Microseconds now);

/* Gives the event for a key that went up, or returns false if it was not known to be down. */
bool holds_release(Holds *holds, Keycode place, Event *event);

/* Lets go of every key without an event, as when the focus is lost. */
void holds_clear(Holds *holds);

#endif
