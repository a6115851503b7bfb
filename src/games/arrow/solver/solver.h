/* Finds a way through a level.
 *
 * The search works on a model of the level, but an answer counts only once the real rules have
 * flown it. Its work is bounded by a count of steps, so it gives the same answer on every machine.
 * It is not exhaustive: that it finds no way does not prove that there is none. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_SOLVER_H
#define SWERVE_GAMES_ARROW_SOLVER_SOLVER_H

#include "games/arrow/flight/plan.h"
#include "games/arrow/solver/cost_map.h"

/* Searches for a smooth plan that keeps clear of hazards and, if it can, takes every gem within
 * par. It ignores the stored solution. Returns how the plan flies: PHASE_WON with its stars and
 * length, or PHASE_LOST if no way was found. Most levels take milliseconds, and the worst
 * a few seconds. */
Status solver_search(const Level *level, Plan *plan);

/* The stored solution if that clears the level, or else as solver_search. */
Status solver_answer(const Level *level, Plan *plan);

/* One short search that settles for nothing less than every gem and room for a shaky hand. */
Status solver_steady_search(const Level *level, Plan *plan);

/* Makes `plan` each arrow's shortest path to its goal round the fixed walls, with a unit to spare,
 * heeding nothing else. It is not flown. Returns false if walls shut an arrow off from its goal. */
bool solver_shortest(const Level *level, Plan *plan);

/* multi_arrow.c: plans a level's arrows one at a time: each takes the gems and keys that are least
 * out of its way, and keeps clear of the others. */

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

/* echo_search.c: searches an echo level for a pattern that wins by repeating. A small change to a
 * pattern moves everything after it, so this does not build one up but breeds it, by the real rules
 * alone. */

/* Returns how the best plan that it found flies: PHASE_LOST if none wins. */
Status echo_search(const Level *level, Plan *plan);

#endif
