#include "games/arrow/solver/other_arrows.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/flight.h"

enum {
    LINGER_TICKS = 15,
    SAMPLE_TICKS = 3,
    BLOCK_TICKS = 8,
};
#define JUMP_LEAST 12.0 /* further than an arrow flies in BLOCK_TICKS, so it took a portal */

void course_presume(Course *course, Vector start, Letters keys)
{
    course->ticks = LINGER_TICKS;
    for (int tick = 0; tick < course->ticks; tick++) {
        course->at[tick] = start;
        course->keys[tick] = keys;
    }
}

void course_record(Course *course, const Level *level, const Plan *plan, Letters keys)
{
    Flight *const flight = memory_zeroed(1, sizeof *flight);
    flight_begin(flight, level, ARROW_RULES);
    flight->keys = keys;
    for (course->ticks = 0; course->ticks < COURSE_TICKS_MAX && !phase_is_over(flight->phase);
         course->ticks++) {
        course->at[course->ticks] = flight->arrows[0].at;
        course->keys[course->ticks] = flight->keys & ~keys;
        flight_step(flight, level, plan, NULL);
    }
    free(flight);
}

static int tick_at(double seconds)
{
    return int_max(real_round(seconds * TICKS_PER_SECOND), 0);
}

Letters traffic_keys(const Traffic *traffic, double seconds)
{
    Letters keys = 0;
    for (int i = 0; i < traffic->count; i++) {
        const Course *const course = traffic->courses[i];
        keys |= course->keys[int_min(tick_at(seconds), course->ticks - 1)];
    }
    return keys;
}

double traffic_room(const Traffic *traffic, Vector point, double seconds, double slack)
{
    double least = HUGE_VAL;
    for (int i = 0; i < traffic->count; i++) {
        const Course *const course = traffic->courses[i];
        const int last = int_min(tick_at(seconds + slack) + 1, course->ticks - 1);
        for (int tick = tick_at(seconds - slack); tick <= last; tick += SAMPLE_TICKS) {
            const double gap = vector_distance(point, course->at[tick]);
            least = real_min(least, gap - arrow_tuning(ARROW_RULES)->arrow_gap);
        }
    }
    return least;
}

void traffic_block(const Traffic *traffic, Chart *chart)
{
    for (int i = 0; i < traffic->count; i++) {
        const Course *const course = traffic->courses[i];
        for (int tick = 0; tick < course->ticks; tick += BLOCK_TICKS) {
            const Segment line = {course->at[tick],
                                  course->at[int_min(tick + BLOCK_TICKS, course->ticks - 1)]};
            if (vector_distance(line.from, line.to) < JUMP_LEAST) {
                chart_block(chart, line);
            }
        }
    }
}
