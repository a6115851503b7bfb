#include "term/input/repeats.h"

#include "core/scalar.h"

/* Repeats come 30 to 40 ms apart, or 90 ms on a Mac, which a quick finger can match. */
#define GAP_MAX (100 * ONE_MILLISECOND)
#define FINGER_GAP_MIN (55 * ONE_MILLISECOND)

/* Keys closer than this were bunched on their way, so the gap tells nothing. */
#define BUNCHED_GAP (5 * ONE_MILLISECOND)

enum {
    QUICK_GAPS_SURE = 2 /* an uneven link can squeeze one gap between two taps */
};

static bool is_same_key(const Repeats *repeats, const Event *event)
{
    return event->kind == EVENT_KEY && event->key == repeats->last.key;
}

void repeats_judge(Repeats *repeats, Event *key, Microseconds now)
{
    const Microseconds gap = now - repeats->last_at;
    const bool may_repeat = is_same_key(repeats, key) && gap <= REPEAT_DELAY_MAX;
    if (may_repeat && (repeats->is_in_doubt || (repeats->is_held && gap <= GAP_MAX))) {
        const int quick_gaps = gap < FINGER_GAP_MIN ? repeats->quick_gaps + (gap > BUNCHED_GAP) : 0;
        key->keystroke = quick_gaps >= QUICK_GAPS_SURE ? KEYSTROKE_REPEAT : KEYSTROKE_DOUBTFUL;
        *repeats = (Repeats){.is_held = true, .quick_gaps = int_min(quick_gaps, QUICK_GAPS_SURE)};
    } else {
        const bool is_in_doubt = may_repeat && (repeats->is_held || gap >= REPEAT_DELAY_MIN);
        key->keystroke = is_in_doubt ? KEYSTROKE_DOUBTFUL : KEYSTROKE_PRESS;
        *repeats = (Repeats){.is_in_doubt = is_in_doubt};
    }
    repeats->last = *key;
    repeats->last_at = now;
}

bool repeats_is_settled_by(const Repeats *repeats, const Event *event)
{
    return repeats->is_in_doubt && event->kind != EVENT_MOVE && event->kind != EVENT_DRAG &&
           (event->reports_release || !is_same_key(repeats, event));
}

Microseconds repeats_deadline(const Repeats *repeats)
{
    return repeats->is_in_doubt ? repeats->last_at + GAP_MAX : TIME_NEVER;
}

Event repeats_confirm(Repeats *repeats)
{
    repeats->is_in_doubt = false;
    repeats->last.keystroke = KEYSTROKE_CONFIRMED;
    return repeats->last;
}
