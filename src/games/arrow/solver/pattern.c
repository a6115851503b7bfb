#include "games/arrow/solver/pattern.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/random.h"
#include "core/scalar.h"
#include "games/arrow/flight.h"
#include "games/arrow/solver/distances.h"
#include "games/arrow/solver/token.h"

enum {
    POINTS_MAX = 7,
    LAPS_MAX = 8,
    POPULATION = 24,
    NEWCOMERS = 400,    /* random patterns that found each line of descent */
    OFFSPRING = 1200,   /* and the changed copies that follow them */
    WORK = 24000000,    /* ticks times elements */
    TICK_OVERHEAD = 24, /* what a tick costs besides, in elements */
    LOOK_TICKS = 3,
};
#define USUAL_INK 120.0
#define ROOM_ENOUGH 3.0
#define GEM_WORTH 30.0 /* in units of the way left */
#define WIN_WORTH 10.0

typedef struct {
    int count;
    Vector points[POINTS_MAX];
} Pattern;

typedef struct {
    Pattern patterns[LEVEL_ARROWS_MAX];
    Status status;
    double fault; /* less is better */
} Trial;

typedef struct {
    const Level *level;
    int arrow_count;
    Plan *plan;
    Random random;
    long work;
    Flight flight;
    Chart chart;
    Distances to_goal[LEVEL_ARROWS_MAX];
    Trial population[POPULATION];
    Trial best;
} Nursery;

static void draw_trial(const Nursery *nursery, const Trial *trial)
{
    plan_begin(nursery->plan, nursery->level);
    for (int arrow = 0; arrow < nursery->arrow_count; arrow++) {
        for (int i = 0; i < trial->patterns[arrow].count; i++) {
            path_add(&nursery->plan->paths[arrow], plan_round(trial->patterns[arrow].points[i]));
        }
    }
}

/* How near a flight has come to each thing that it should reach, and to any hazard. */
typedef struct {
    double tokens[LEVEL_ELEMENTS_MAX];
    double goals[LEVEL_ARROWS_MAX];
    double room;
} Approach;

static void note_approach(const Nursery *nursery, int arrow, Approach *approach)
{
    const Level *const level = nursery->level;
    const Vector at = nursery->flight.arrows[arrow].at;
    approach->room = real_min(approach->room, chart_room(&nursery->chart, at));
    approach->goals[arrow] =
        real_min(approach->goals[arrow], distances_at(&nursery->to_goal[arrow], at));
    for (int i = 0; i < level->element_count; i++) {
        if (is_token(&level->elements[i])) {
            const double distance = vector_distance(element_position(&level->elements[i]), at);
            approach->tokens[i] = real_min(approach->tokens[i], distance);
        }
    }
}

static double fault_of(const Nursery *nursery, const Approach *approach, Status status)
{
    const bool is_won = status.phase == PHASE_WON;
    double fault = is_won ? -WIN_WORTH * status.stars - approach->room : 0;
    for (int arrow = 0; arrow < nursery->arrow_count && !is_won; arrow++) {
        fault += approach->goals[arrow];
    }
    for (int i = 0; i < nursery->level->element_count; i++) {
        if (is_token(&nursery->level->elements[i])) {
            fault += approach->tokens[i] * (nursery->flight.is_taken[i] ? 0.2 : 1.5);
        }
    }
    return fault + (is_won ? status.length / 500.0 : 0);
}

static void fly_trial(Nursery *nursery, Trial *trial)
{
    Flight *const flight = &nursery->flight;
    Approach approach = {.room = ROOM_ENOUGH};
    for (int i = 0; i < LEVEL_ELEMENTS_MAX; i++) {
        approach.tokens[i] = GEM_WORTH;
    }
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        approach.goals[arrow] = LEVEL_LENGTH_MAX;
    }

    draw_trial(nursery, trial);
    flight_begin(flight, nursery->level, ARROW_RULES);
    while (!phase_is_over(flight->phase)) {
        flight_step(flight, nursery->level, nursery->plan, NULL);
        for (int arrow = 0; arrow < nursery->arrow_count && flight->ticks % LOOK_TICKS == 1;
             arrow++) {
            note_approach(nursery, arrow, &approach);
        }
    }
    nursery->work -= (long)(flight->ticks + TICK_OVERHEAD) * nursery->arrow_count *
                     (nursery->level->element_count + TICK_OVERHEAD);
    trial->status = flight_status(flight, nursery->level);
    trial->fault = fault_of(nursery, &approach, trial->status);
}

static Vector random_offset(Random *random, double size)
{
    const double x = random_bell(random);
    const double y = random_bell(random);
    return vector_scale((Vector){x, y}, size);
}

/* A wave that would reach the goal in a whole number of laps, or now and then one to anywhere. */
static Pattern random_pattern(Nursery *nursery, int arrow)
{
    Random *const random = &nursery->random;
    const Level *const level = nursery->level;
    const double ink = level->ink > 0 ? level->ink : USUAL_INK;
    const Vector start = level_start(level, arrow);
    const Vector whole = vector_subtract(element_position(level_goal(level, arrow)), start);
    const int laps = (int)(vector_length(whole) / ink) + 1 + random_below(random, LAPS_MAX / 2);
    const Vector lap = random_chance(random, 0.7) ? vector_scale(whole, 1.0 / laps)
                                                  : random_offset(random, ink / 3);
    const double sway = random_between(random, 0, ink / 3);

    Pattern pattern = {.count = 2 + random_below(random, POINTS_MAX - 2)};
    for (int i = 0; i < pattern.count; i++) {
        const Vector along = vector_advance(start, lap, (i + 1.0) / pattern.count);
        pattern.points[i] =
            vector_add(along, random_offset(random, i < pattern.count - 1 ? sway : 1));
    }
    return pattern;
}

static void mutate(Random *random, Pattern *pattern)
{
    const double boldness = random_between(random, 0.5, 2.5);
    const int index = random_below(random, pattern->count);
    if (pattern->count < POINTS_MAX && random_chance(random, 0.1)) {
        for (int i = pattern->count++; i > index; i--) {
            pattern->points[i] = pattern->points[i - 1];
        }
    }
    const bool moves_all = random_chance(random, 0.3);
    for (int i = 0; i < pattern->count; i++) {
        /* A change to the last point is multiplied by the laps. */
        const double size = boldness * boldness * (i == pattern->count - 1 ? 0.3 : 1);
        if (i == index || moves_all) {
            pattern->points[i] = vector_add(pattern->points[i], random_offset(random, size));
        }
    }
}

/* Flies `trial`, and puts it in the place of `rival` if it does better. */
static void contest(Nursery *nursery, Trial trial, Trial *rival)
{
    fly_trial(nursery, &trial);
    if (trial.fault < rival->fault) {
        *rival = trial;
    }
    const int lead = trial.status.stars - nursery->best.status.stars;
    if (lead > 0 || (lead == 0 && trial.fault < nursery->best.fault)) {
        nursery->best = trial;
    }
}

static void breed(Nursery *nursery)
{
    Random *const random = &nursery->random;
    for (int i = 0; i < POPULATION; i++) {
        nursery->population[i].fault = HUGE_VAL;
    }
    for (int i = 0; i < NEWCOMERS && nursery->work > 0; i++) {
        Trial trial = {0};
        for (int arrow = 0; arrow < nursery->arrow_count; arrow++) {
            trial.patterns[arrow] = random_pattern(nursery, arrow);
        }
        contest(nursery, trial, &nursery->population[i % POPULATION]);
    }
    for (int i = 0; i < OFFSPRING && nursery->work > 0; i++) {
        Trial *const one = &nursery->population[random_below(random, POPULATION)];
        Trial *const other = &nursery->population[random_below(random, POPULATION)];
        const bool is_one_better = one->fault < other->fault;
        Trial trial = is_one_better ? *one : *other;
        Pattern *const pattern = &trial.patterns[random_below(random, nursery->arrow_count)];
        mutate(random, pattern);
        contest(nursery, trial, is_one_better ? other : one);
    }
}

Status pattern_search(const Level *level, Plan *plan)
{
    Nursery *const nursery = memory_zeroed(1, sizeof *nursery);
    nursery->level = level;
    nursery->arrow_count = level_count(level, ELEMENT_START);
    nursery->plan = plan;
    nursery->work = WORK;
    nursery->best = (Trial){.status.phase = PHASE_LOST, .fault = HUGE_VAL};
    chart_begin(&nursery->chart, level, (Caution){0.5, ROOM_ENOUGH});
    chart_finish(&nursery->chart);
    for (int arrow = 0; arrow < nursery->arrow_count; arrow++) {
        distances_clear(&nursery->to_goal[arrow]);
        distances_measure(&nursery->to_goal[arrow], &nursery->chart, level_goal(level, arrow),
                          CHART_ALL_KEYS);
    }
    while (nursery->work > 0 && nursery->best.status.stars < 3) {
        breed(nursery);
    }

    const Status status = nursery->best.status;
    draw_trial(nursery, &nursery->best);
    free(nursery);
    return status.phase == PHASE_WON ? status : (Status){.phase = PHASE_LOST};
}
