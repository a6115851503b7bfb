#include "games/arrow/solver/other_arrows.h"

#include "core/scalar.h"
#include "games/arrow/flight/flight.h"

enum {
    LINGER_TICKS = 15,
    SAMPLE_TICKS = 3,
    BLOCK_TICKS = 8,
};
#define JUMP_LEAST 12.0 /* further than an arrow flies in BLOCK_TICKS, so it took a portal */

void timeline_presume(Timeline *timeline, Vector start, Letters keys)
{
    timeline->ticks = LINGER_TICKS;
    for (int tick = 0; tick < timeline->ticks; tick++) {
        timeline->at[tick] = start;
        timeline->keys[tick] = keys;
    }
}

void timeline_record(Timeline *timeline, const Level *level, const Plan *plan, Letters keys)
{
    Flight flight;
    flight_begin(&flight, level, ARROW_RULES);
    flight.keys = keys;
    for (timeline->ticks = 0; timeline->ticks < TIMELINE_TICKS_MAX && !phase_is_over(flight.phase);
         timeline->ticks++) {
        timeline->at[timeline->ticks] = flight.arrows[0].at;
        timeline->keys[timeline->ticks] = flight.keys & ~keys;
        flight_step(&flight, level, plan, NULL);
    }
}

static int tick_at(double seconds)
{
    return int_max(real_round(seconds * TICKS_PER_SECOND), 0);
}

Letters other_arrows_keys(const OtherArrows *others, double seconds)
{
    Letters keys = 0;
    for (int i = 0; i < others->count; i++) {
        const Timeline *const timeline = others->timelines[i];
        keys |= timeline->keys[int_min(tick_at(seconds), timeline->ticks - 1)];
    }
    return keys;
}

double other_arrows_room(const OtherArrows *others, Vector point, double seconds, double slack)
{
    double least = HUGE_VAL;
    for (int i = 0; i < others->count; i++) {
        const Timeline *const timeline = others->timelines[i];
        const int last = int_min(tick_at(seconds + slack) + 1, timeline->ticks - 1);
        for (int tick = tick_at(seconds - slack); tick <= last; tick += SAMPLE_TICKS) {
            const double gap = vector_distance(point, timeline->at[tick]);
            least = real_min(least, gap - arrow_tuning(ARROW_RULES)->arrow_gap);
        }
    }
    return least;
}

void other_arrows_block(const OtherArrows *others, CostMap *map)
{
    for (int i = 0; i < others->count; i++) {
        const Timeline *const timeline = others->timelines[i];
        for (int tick = 0; tick < timeline->ticks; tick += BLOCK_TICKS) {
            const Segment line = {timeline->at[tick],
                                  timeline->at[int_min(tick + BLOCK_TICKS, timeline->ticks - 1)]};
            if (segment_length(line) < JUMP_LEAST) {
                cost_map_block(map, line);
            }
        }
    }
}
