#include "games/arrow/solver/solver.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/random.h"
#include "core/scalar.h"
#include "games/arrow/flight/flight.h"
#include "games/arrow/solver/distances.h"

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
} PatternCandidate;

typedef struct {
    const Level *level;
    int arrow_count;
    Plan *plan;
    Random random;
    long work;
    Flight flight;
    CostMap map;
    Distances to_goal[LEVEL_ARROWS_MAX];
    PatternCandidate population[POPULATION];
    PatternCandidate best;
} Evolution;

static void draw_candidate(const Evolution *evolution, const PatternCandidate *candidate)
{
    plan_begin(evolution->plan, evolution->level);
    for (int arrow = 0; arrow < evolution->arrow_count; arrow++) {
        for (int i = 0; i < candidate->patterns[arrow].count; i++) {
            path_add(&evolution->plan->paths[arrow],
                     plan_round(candidate->patterns[arrow].points[i]));
        }
    }
}

/* How near a flight has come to each thing that it should reach, and to any hazard. */
typedef struct {
    double pickups[LEVEL_ELEMENTS_MAX];
    double goals[LEVEL_ARROWS_MAX];
    double room;
} Approach;

static void note_approach(const Evolution *evolution, int arrow, Approach *approach)
{
    const Level *const level = evolution->level;
    const Vector at = evolution->flight.arrows[arrow].at;
    approach->room = real_min(approach->room, cost_map_room(&evolution->map, at));
    approach->goals[arrow] =
        real_min(approach->goals[arrow], distances_at(&evolution->to_goal[arrow], at));
    for (int i = 0; i < level->element_count; i++) {
        if (element_is_pickup(&level->elements[i])) {
            const double distance = vector_distance(element_position(&level->elements[i]), at);
            approach->pickups[i] = real_min(approach->pickups[i], distance);
        }
    }
}

static double fault_of(const Evolution *evolution, const Approach *approach, Status status)
{
    const bool is_won = status.phase == PHASE_WON;
    double fault = is_won ? -WIN_WORTH * status.stars - approach->room : 0;
    for (int arrow = 0; arrow < evolution->arrow_count && !is_won; arrow++) {
        fault += approach->goals[arrow];
    }
    for (int i = 0; i < evolution->level->element_count; i++) {
        if (element_is_pickup(&evolution->level->elements[i])) {
            fault += approach->pickups[i] * (evolution->flight.is_taken[i] ? 0.2 : 1.5);
        }
    }
    return fault + (is_won ? status.length / 500.0 : 0);
}

static void fly_candidate(Evolution *evolution, PatternCandidate *candidate)
{
    Flight *const flight = &evolution->flight;
    Approach approach = {.room = ROOM_ENOUGH};
    for (int i = 0; i < LEVEL_ELEMENTS_MAX; i++) {
        approach.pickups[i] = GEM_WORTH;
    }
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        approach.goals[arrow] = LEVEL_LENGTH_MAX;
    }

    draw_candidate(evolution, candidate);
    flight_begin(flight, evolution->level, ARROW_RULES);
    while (!phase_is_over(flight->phase)) {
        flight_step(flight, evolution->level, evolution->plan, NULL);
        for (int arrow = 0; arrow < evolution->arrow_count && flight->ticks % LOOK_TICKS == 1;
             arrow++) {
            note_approach(evolution, arrow, &approach);
        }
    }
    evolution->work -= (long)(flight->ticks + TICK_OVERHEAD) * evolution->arrow_count *
                       (evolution->level->element_count + TICK_OVERHEAD);
    candidate->status = flight_status(flight, evolution->level);
    candidate->fault = fault_of(evolution, &approach, candidate->status);
}

/* A wave that would reach the goal in a whole number of laps, or now and then one to anywhere. */
static Pattern random_pattern(Evolution *evolution, int arrow)
{
    Random *const random = &evolution->random;
    const Level *const level = evolution->level;
    const double ink = level->ink > 0 ? level->ink : USUAL_INK;
    const Vector start = level_start(level, arrow);
    const Vector whole = vector_subtract(element_position(level_goal(level, arrow)), start);
    const int laps = (int)(vector_length(whole) / ink) + 1 + random_below(random, LAPS_MAX / 2);
    const Vector lap = random_chance(random, 0.7) ? vector_scale(whole, 1.0 / laps)
                                                  : random_bell_vector(random, ink / 3);
    const double sway = random_between(random, 0, ink / 3);

    Pattern pattern = {.count = 2 + random_below(random, POINTS_MAX - 2)};
    for (int i = 0; i < pattern.count; i++) {
        const Vector along = vector_advance(start, lap, (i + 1.0) / pattern.count);
        pattern.points[i] =
            vector_add(along, random_bell_vector(random, i < pattern.count - 1 ? sway : 1));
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
            pattern->points[i] = vector_add(pattern->points[i], random_bell_vector(random, size));
        }
    }
}

/* Flies `candidate`, and puts it in the place of `rival` if it does better. */
static void keep_better(Evolution *evolution, PatternCandidate candidate, PatternCandidate *rival)
{
    fly_candidate(evolution, &candidate);
    if (candidate.fault < rival->fault) {
        *rival = candidate;
    }
    const int lead = candidate.status.stars - evolution->best.status.stars;
    if (lead > 0 || (lead == 0 && candidate.fault < evolution->best.fault)) {
        evolution->best = candidate;
    }
}

static void breed(Evolution *evolution)
{
    Random *const random = &evolution->random;
    for (int i = 0; i < POPULATION; i++) {
        evolution->population[i].fault = HUGE_VAL;
    }
    for (int i = 0; i < NEWCOMERS && evolution->work > 0; i++) {
        PatternCandidate candidate = {0};
        for (int arrow = 0; arrow < evolution->arrow_count; arrow++) {
            candidate.patterns[arrow] = random_pattern(evolution, arrow);
        }
        keep_better(evolution, candidate, &evolution->population[i % POPULATION]);
    }
    for (int i = 0; i < OFFSPRING && evolution->work > 0; i++) {
        PatternCandidate *const one = &evolution->population[random_below(random, POPULATION)];
        PatternCandidate *const other = &evolution->population[random_below(random, POPULATION)];
        const bool is_one_better = one->fault < other->fault;
        PatternCandidate candidate = is_one_better ? *one : *other;
        Pattern *const pattern = &candidate.patterns[random_below(random, evolution->arrow_count)];
        mutate(random, pattern);
        keep_better(evolution, candidate, is_one_better ? other : one);
    }
}

Status echo_search(const Level *level, Plan *plan)
{
    Evolution *const evolution = memory_zeroed(1, sizeof *evolution);
    evolution->level = level;
    evolution->arrow_count = level_count(level, ELEMENT_START);
    evolution->plan = plan;
    evolution->work = WORK;
    evolution->best = (PatternCandidate){.status.phase = PHASE_LOST, .fault = HUGE_VAL};
    cost_map_begin(&evolution->map, level, (Caution){0.5, ROOM_ENOUGH});
    cost_map_finish(&evolution->map);
    for (int arrow = 0; arrow < evolution->arrow_count; arrow++) {
        distances_clear(&evolution->to_goal[arrow]);
        distances_measure(&evolution->to_goal[arrow], &evolution->map, level_goal(level, arrow),
                          COST_MAP_ALL_KEYS);
    }
    while (evolution->work > 0 && evolution->best.status.stars < 3) {
        breed(evolution);
    }

    const Status status = evolution->best.status;
    draw_candidate(evolution, &evolution->best);
    free(evolution);
    return status.phase == PHASE_WON ? status : (Status){.phase = PHASE_LOST};
}
