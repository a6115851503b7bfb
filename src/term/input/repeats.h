/* Tells a key that is held from one that is pressed again, by when its bytes come.
 *
 * Most terminals report no key going up. A held key gives one byte, a silence, and then a quick
 * run. The first of that run looks like a second press, and only what follows it can tell. */
#ifndef SWERVE_TERM_INPUT_REPEATS_H
#define SWERVE_TERM_INPUT_REPEATS_H

#include <stdbool.h>

#include "base/event.h"
#include "base/microseconds.h"

/* Systems wait from 250 ms to a second before the first repeat; X11 waits 660 ms. */
#define REPEAT_DELAY_MIN (200 * ONE_MILLISECOND)
#define REPEAT_DELAY_MAX (1100 * ONE_MILLISECOND)

/* A zeroed Repeats is ready for use. */
typedef struct {
    Event last;
    Microseconds last_at;
    bool is_in_doubt; /* `last` will be confirmed, unless the same key follows it closely */
    bool is_held;
    int quick_gaps; /* in a row, each too short for a finger */
} Repeats;

/* Sets the `keystroke` of a key that arrived at `now`. A doubt that it ends must be settled. */
void repeats_judge(Repeats *repeats, Event *key, Microseconds now);

/* Whether `event` shows that a key in doubt was a press, which must then be confirmed first. */
bool repeats_is_settled_by(const Repeats *repeats, const Event *event);

/* When silence will show the same, or TIME_NEVER. */
Microseconds repeats_deadline(const Repeats *repeats);

/* Ends the doubt, and returns its key as KEYSTROKE_CONFIRMED. */
Event repeats_confirm(Repeats *repeats);

#endif
