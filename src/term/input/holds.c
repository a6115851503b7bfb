#include "term/input/holds.h"

#include <string.h>

#include "term/input/repeats.h"

void holds_promise(Holds *holds, int flags)
{
    *holds = (Holds){.releases = flags == KEYS_FLAGS ? RELEASES_PROMISED : RELEASES_ABSENT};
}

static int find(const Holds *holds, Keycode place)
{
    int index = holds->count - 1;
    while (index >= 0 && holds->down[index].place != place) {
        index--;
    }
    return index;
}

static void forget(Holds *holds, int index)
{
    memmove(&holds->down[index], &holds->down[index + 1],
            (size_t)(--holds->count - index) * sizeof holds->down[0]);
}

/* A key cannot go down twice, and one that is held for long repeats. */
static bool has_missed_release(const Holds *holds, Keycode place, Microseconds now)
{
    return find(holds, place) >= 0 || (holds->releases == RELEASES_PROMISED && holds->count > 0 &&
                                       now - holds->last_at > REPEAT_DELAY_MAX);
}

void holds_press(Holds *holds, KeyMotion motion, Event *key, Microseconds now)
{
    if (motion.change == KEY_REPEATS) {
        holds->releases = RELEASES_SEEN;
    } else if (has_missed_release(holds, motion.place, now)) {
        *holds = (Holds){0};
    }
    if (holds->releases == RELEASES_ABSENT || motion.place == 0) {
        return;
    }
    if (find(holds, motion.place) < 0) {
        if (holds->count == HOLDS_MAX) {
            forget(holds, 0);
        }
        holds->down[holds->count].place = motion.place;
        holds->down[holds->count++].key = key->key;
    }
    holds->last_at = now;
    key->reports_release = true;
    key->keystroke = motion.change == KEY_REPEATS ? KEYSTROKE_REPEAT : KEYSTROKE_PRESS;
}

bool holds_release(Holds *holds, Keycode place, Event *event)
{
    holds->releases = RELEASES_SEEN;
    const int index = find(holds, place);
    if (index >= 0) {
        *event = (Event){.kind = EVENT_KEY_UP, .key = holds->down[index].key};
        forget(holds, index);
    }
    return index >= 0;
}

void holds_clear(Holds *holds)
{
    holds->count = 0;
}
