/* Plans a level's arrows one at a time: each takes the gems and keys that are least out of its
 * way, and keeps clear of the others. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_MULTI_ARROW_H
#define SWERVE_GAMES_ARROW_SOLVER_MULTI_ARROW_H

#include "games/arrow/flight/plan.h"
#include "games/arrow/solver/cost_map.h"

/* How one search is to go. */
typedef struct {
    Caution caution;
    int width;       /* of the beam */
    long work;       /* at most, for all the arrows together */
    int leader;      /* the arrow to plan first, modulo their number */
    bool skips_gems; /* finishing is enough */
    bool is_steady;  /* as in SearchContext */
} Effort;

/* Searches for a plan, and returns how the real rules fly it: PHASE_LOST if there is none. */
Status multi_arrow_search(const Level *level, const Effort *effort, Plan *plan);

#endif
