#include "games/arrow/solver/estimator.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/solver/distances.h"

enum {
    PICKUPS_MAX = 64,
    /* Wanted pickups are taken in the best order within a window this wide, which slides along a
     * nearest-neighbour tour. That keeps the number of states in proportion to the pickups. */
    WINDOW = 8,
    LEGS_MAX = WINDOW + ELEMENT_LETTERS + 1,
    STATES_MAX = 4096,
    STATE_SLOTS = 2 * STATES_MAX - 1,
    TABLES_MAX = 256,
    GOAL = PICKUPS_MAX, /* as a target, beside the pickups' indexes */
};

/* The ways to one target with one set of keys. */
typedef struct {
    int target;
    Letters keys;
    Distances distances;
    double from_pickup[PICKUPS_MAX];
} DistanceTable;

/* A target to make for next, and the cost of finishing from there. */
typedef struct {
    const DistanceTable *table;
    double rest;
} Leg;

struct TaskState {
    PickupSet taken;
    Letters keys;
    bool is_last;
    int leg_count;
    Leg legs[LEGS_MAX];
};

struct Estimator {
    const CostMap *map;
    Letters lent;
    int pickup_count;
    const Element *pickups[PICKUPS_MAX];
    PickupSet wanted;
    int tour_count;
    int tour[PICKUPS_MAX];
    int table_count;
    DistanceTable *tables[TABLES_MAX];
    int state_count;
    TaskState *states[STATE_SLOTS]; /* a hash table */
};

static PickupSet pickup_bit(int pickup)
{
    return (PickupSet)1 << pickup;
}

PickupSet estimator_pickup(const Estimator *estimator, const Element *element)
{
    for (int pickup = 0; pickup < estimator->pickup_count; pickup++) {
        if (estimator->pickups[pickup] == element) {
            return pickup_bit(pickup);
        }
    }
    return 0;
}

static void measure_goals(const Estimator *estimator, DistanceTable *table)
{
    const Level *const level = estimator->map->level;
    const Element *goal = NULL;
    for (int i = 0; (goal = level_find(level, ELEMENT_GOAL, i)) != NULL; i++) {
        distances_measure(&table->distances, estimator->map, goal, table->keys);
    }
}

/* NULL if the estimator has no room for another. */
static const DistanceTable *table_of(Estimator *estimator, int target, Letters keys)
{
    for (int i = 0; i < estimator->table_count; i++) {
        if (estimator->tables[i]->target == target && estimator->tables[i]->keys == keys) {
            return estimator->tables[i];
        }
    }
    if (estimator->table_count == TABLES_MAX) {
        return NULL;
    }

    DistanceTable *const table = memory_zeroed(1, sizeof *table);
    estimator->tables[estimator->table_count++] = table;
    table->target = target;
    table->keys = keys;
    distances_clear(&table->distances);
    if (target == GOAL) {
        measure_goals(estimator, table);
    } else {
        distances_measure(&table->distances, estimator->map, estimator->pickups[target], keys);
    }
    for (int pickup = 0; pickup < estimator->pickup_count; pickup++) {
        table->from_pickup[pickup] =
            distances_after(&table->distances, estimator->map, estimator->pickups[pickup]);
    }
    return table;
}

static Letters keys_among(const Estimator *estimator, PickupSet pickups)
{
    Letters keys = 0;
    for (int pickup = 0; pickup < estimator->pickup_count; pickup++) {
        if (pickups & pickup_bit(pickup)) {
            keys |= element_keys(estimator->pickups[pickup]);
        }
    }
    return keys;
}

/* Builds the tour backward from the goal, each time adding the pickup that is nearest. */
static void plan_tour(Estimator *estimator)
{
    const Letters keys = estimator->lent | keys_among(estimator, ~(PickupSet)0);
    for (int pickup = 0; pickup < estimator->pickup_count; pickup++) {
        if (estimator->wanted & pickup_bit(pickup)) {
            estimator->tour[estimator->tour_count++] = pickup;
        }
    }
    if (estimator->tour_count <= WINDOW) {
        return;
    }
    int next = GOAL;
    for (int last = estimator->tour_count - 1; last > 0; last--) {
        const double *const from = table_of(estimator, next, keys)->from_pickup;
        for (int i = 0; i < last; i++) {
            const int pickup = estimator->tour[i];
            if (from[pickup] < from[estimator->tour[last]]) {
                estimator->tour[i] = estimator->tour[last];
                estimator->tour[last] = pickup;
            }
        }
        next = estimator->tour[last];
    }
}

Estimator *estimator_create(const CostMap *map, Task task)
{
    Estimator *const estimator = memory_zeroed(1, sizeof *estimator);
    estimator->map = map;
    estimator->lent = task.lent;
    for (int i = 0; i < map->level->element_count && estimator->pickup_count < PICKUPS_MAX; i++) {
        const Element *const element = &map->level->elements[i];
        if (element_is_pickup(element)) {
            const bool is_wanted = element->kind == ELEMENT_GEM || task.wants_keys;
            estimator->wanted |= is_wanted ? pickup_bit(estimator->pickup_count) : 0;
            estimator->pickups[estimator->pickup_count++] = element;
        }
    }
    plan_tour(estimator);
    return estimator;
}

void estimator_destroy(Estimator *estimator)
{
    for (int i = 0; i < estimator->table_count; i++) {
        free(estimator->tables[i]);
    }
    for (int i = 0; i < STATE_SLOTS; i++) {
        free(estimator->states[i]);
    }
    free(estimator);
}

/* The pickups that are worth making for next. */
static PickupSet next_pickups(const Estimator *estimator, const TaskState *state)
{
    PickupSet next = 0;
    int first = 0;
    while (first < estimator->tour_count && state->taken & pickup_bit(estimator->tour[first])) {
        first++;
    }
    for (int i = first; i < int_min(first + WINDOW, estimator->tour_count); i++) {
        next |= pickup_bit(estimator->tour[i]);
    }
    for (int pickup = 0; pickup < estimator->pickup_count; pickup++) {
        if (element_keys(estimator->pickups[pickup]) & ~(state->keys | estimator->lent)) {
            next |= pickup_bit(pickup);
        }
    }
    return next & ~state->taken;
}

static TaskState **state_slot(Estimator *estimator, PickupSet taken)
{
    size_t slot = (size_t)(taken % STATE_SLOTS);
    while (estimator->states[slot] != NULL && estimator->states[slot]->taken != taken) {
        slot = (slot + 1) % STATE_SLOTS;
    }
    return &estimator->states[slot];
}

static void add_leg(Estimator *estimator, TaskState *state, int target, double rest)
{
    if (rest == HUGE_VAL || state->leg_count == LEGS_MAX) {
        return;
    }
    const DistanceTable *const table = table_of(estimator, target, state->keys | estimator->lent);
    if (table != NULL) {
        state->legs[state->leg_count++] = (Leg){table, rest};
    }
}

/* The cost of finishing from `pickup`, on having just taken it and so reached `state`. */
static double rest_from(const TaskState *state, int pickup)
{
    double least = HUGE_VAL;
    for (int i = 0; i < state->leg_count; i++) {
        least = real_min(least, state->legs[i].table->from_pickup[pickup] + state->legs[i].rest);
    }
    return least;
}

static TaskState state_begun(const Estimator *estimator, PickupSet taken)
{
    return (TaskState){.taken = taken,
                       .keys = keys_among(estimator, taken),
                       .is_last = (estimator->wanted & ~taken) == 0};
}

/* A pickup that leads on from `state` to one that is not yet known, or nothing. */
static PickupSet unknown_sequel(Estimator *estimator, const TaskState *state)
{
    const PickupSet next = next_pickups(estimator, state);
    for (int pickup = 0; pickup < estimator->pickup_count; pickup++) {
        if (next & pickup_bit(pickup) &&
            *state_slot(estimator, state->taken | pickup_bit(pickup)) == NULL) {
            return pickup_bit(pickup);
        }
    }
    return 0;
}

static void add_state(Estimator *estimator, TaskState state)
{
    if (state.is_last) {
        add_leg(estimator, &state, GOAL, 0);
    }
    const PickupSet next = next_pickups(estimator, &state);
    for (int pickup = 0; pickup < estimator->pickup_count; pickup++) {
        if (next & pickup_bit(pickup)) {
            const TaskState *const sequel =
                *state_slot(estimator, state.taken | pickup_bit(pickup));
            add_leg(estimator, &state, pickup, rest_from(sequel, pickup));
        }
    }
    TaskState *const kept = memory_zeroed(1, sizeof *kept);
    *kept = state;
    *state_slot(estimator, state.taken) = kept;
    estimator->state_count++;
}

/* A state is worked out from those that can follow it, so they go first, depth first. */
const TaskState *estimator_state(Estimator *estimator, PickupSet taken)
{
    PickupSet pending[PICKUPS_MAX + 1];
    int count = 0;
    if (*state_slot(estimator, taken) == NULL) {
        pending[count++] = taken;
    }
    while (count > 0 && estimator->state_count < STATES_MAX) {
        const TaskState state = state_begun(estimator, pending[count - 1]);
        const PickupSet sequel = unknown_sequel(estimator, &state);
        if (sequel != 0) {
            pending[count++] = state.taken | sequel;
        } else {
            add_state(estimator, state);
            count--;
        }
    }
    return *state_slot(estimator, taken);
}

PickupSet task_state_taken(const TaskState *state)
{
    return state->taken;
}

bool task_state_is_last(const TaskState *state)
{
    return state->is_last;
}

Letters task_state_keys(const TaskState *state)
{
    return state->keys;
}

double task_state_estimate(const TaskState *state, Vector point)
{
    double least = HUGE_VAL;
    for (int i = 0; i < state->leg_count; i++) {
        const Leg *const leg = &state->legs[i];
        least = real_min(least, distances_at(&leg->table->distances, point) + leg->rest);
    }
    return least;
}
