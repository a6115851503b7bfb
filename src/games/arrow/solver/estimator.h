/* Estimates how far an arrow has yet to fly, by the best order in which to take what it needs. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_ESTIMATOR_H
#define SWERVE_GAMES_ARROW_SOLVER_ESTIMATOR_H

#include "games/arrow/solver/cost_map.h"

/* A set of the gems and keys in a level: the estimator's own bit for each. */
typedef uint64_t PickupSet;

/* What an arrow is to do besides taking every gem and reaching a goal. */
typedef struct {
    bool wants_keys; /* otherwise it takes a key only if that helps */
    Letters lent;    /* keys that other arrows will take */
} Task;

typedef struct Estimator Estimator;

/* A task with some of its pickups taken. */
typedef struct TaskState TaskState;

/* An estimator for the one arrow in the map's level. The map must outlive it. */
Estimator *estimator_create(const CostMap *map, Task task);
void estimator_destroy(Estimator *estimator);

/* The set that holds just `element`. It is empty unless that is one of the first 64 pickups. */
PickupSet estimator_pickup(const Estimator *estimator, const Element *element);

/* The state at which `taken` are taken; NULL if the estimator has no room for another. */
const TaskState *estimator_state(Estimator *estimator, PickupSet taken);

PickupSet task_state_taken(const TaskState *state);

/* Whether nothing is left to do but to reach a goal. */
bool task_state_is_last(const TaskState *state);

/* The keys that the arrow has taken itself. */
Letters task_state_keys(const TaskState *state);

/* The cost of finishing the task from `point`, as the map counts it; HUGE_VAL if it cannot be
 * finished. */
double task_state_estimate(const TaskState *state, Vector point);

#endif
