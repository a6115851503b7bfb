#include "games/arrow/flight/vicinity.h"

#include "core/scalar.h"

#define USUAL_RADIUS 8.0 /* units: a wider circle lasts longer, but holds more */

static bool holds(const Vicinity *vicinity, Vector point)
{
    return vector_distance(vicinity->centre, point) < vicinity->radius;
}

void vicinity_cover(Vicinity *vicinity, const Level *level, Segment sweep)
{
    if (holds(vicinity, sweep.from) && holds(vicinity, sweep.to)) {
        return;
    }
    vicinity->centre = sweep.to;
    vicinity->radius = real_max(USUAL_RADIUS, 2 * segment_length(sweep));
    vicinity->count = 0;
    for (int i = 0; i < level->element_count; i++) {
        const double gap = element_range(&level->elements[i], (Segment){sweep.to, sweep.to});
        if (gap <= vicinity->radius + ARROW_RADIUS) {
            vicinity->elements[vicinity->count++] = i;
        }
    }
}
