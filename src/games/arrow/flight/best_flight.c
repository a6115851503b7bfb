#include "games/arrow/flight/best_flight.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/flight/flight.h"
#include "games/arrow/flight/rules.h"

/* A solution could be made to last an hour, and checking it would then hold up a key. */
enum {
    MEDAL_TICKS_MAX = 60 * TICKS_PER_SECOND,
    MEDAL_WORK_MAX = 60000, /* ticks, times arrows, times the things that move */
    TRAIL_WORK = 8,         /* a trail that may not be crossed counts as so many of those */
};

typedef struct {
    Level level;
    Level flown;
    Plan plan;
    Flight flight;
} MedalTrial;

static int most_ticks(const Level *level)
{
    const int arrows = level_count(level, ELEMENT_START);
    int moving = level->forbids_crossing ? TRAIL_WORK * arrows : 0;
    for (int i = 0; i < level->element_count; i++) {
        moving += element_type(level->elements[i].kind)->hazard == HAZARD_TIMED;
    }
    return int_min(MEDAL_TICKS_MAX, MEDAL_WORK_MAX / int_max(arrows * moving, 1));
}

/* The length of the plan's flight if that is fit for a medal, and otherwise 0. */
static int fly(MedalTrial *trial)
{
    Flight *const flight = &trial->flight;
    const int limit = most_ticks(&trial->level);
    flight_begin(flight, &trial->level, ARROW_RULES);
    while (!phase_is_over(flight->phase) && flight->ticks < limit) {
        flight_step(flight, &trial->level, &trial->plan, NULL);
    }
    const Status status = flight_status(flight, &trial->level);
    return status.stars == 3 ? status.length : 0;
}

static int fly_solution(MedalTrial *trial, const char *text)
{
    level_parse_valid(&trial->level, text);
    plan_from_solution(&trial->plan, &trial->level);
    return level_has_solution(&trial->level) ? fly(trial) : 0;
}

int best_flight_length(const char *text)
{
    MedalTrial *const trial = memory_zeroed(1, sizeof *trial);
    const int length = fly_solution(trial, text);
    free(trial);
    return length;
}

void best_flight_adopt(const char *text, const char *flown, const Commands *launch, Buffer *adopted)
{
    MedalTrial *const trial = memory_zeroed(1, sizeof *trial);
    const int stored = fly_solution(trial, text);
    level_parse_valid(&trial->flown, flown);
    plan_begin(&trial->plan, &trial->level);
    for (size_t i = 0; i < launch->count && launch->items[i].kind != ARROW_COMMAND_LAUNCH; i++) {
        plan_receive(&trial->plan, &trial->level,
                     plan_renumber(launch->items[i], &trial->flown, &trial->level));
    }
    const int length = fly(trial);
    if (length > 0 && (stored == 0 || length < stored)) {
        plan_to_solution(&trial->plan, &trial->level);
    }
    level_write(&trial->level, adopted);
    free(trial);
}
