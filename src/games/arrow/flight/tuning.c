#include "games/arrow/flight/tuning.h"

#include "core/angle.h"
#include "core/scalar.h"

/* Replays depend on every figure here, so a released table is never edited. */
static const Tuning TUNINGS[ARROW_RULES] = {
    {
        .speed = 40,
        .fast_factor = 2,
        .slow_factor = 0.5,
        .turn_share = 0.15,
        .turn_limit = 12 * ANGLE_DEGREE,
        .catch_reach = 4,
        .arrow_gap = 3,
        .coast_ticks = 15 * TICKS_PER_SECOND,
        .echo_ticks = 20 * TICKS_PER_SECOND,
    },
};

const Tuning *arrow_tuning(int rules)
{
    return &TUNINGS[int_clamp(rules, 1, ARROW_RULES) - 1];
}
