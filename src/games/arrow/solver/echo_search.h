/* Searches an echo level for a pattern that wins by repeating. A small change to a pattern moves
 * everything after it, so this does not build one up but breeds it, by the real rules alone. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_ECHO_SEARCH_H
#define SWERVE_GAMES_ARROW_SOLVER_ECHO_SEARCH_H

#include "games/arrow/flight/plan.h"

/* Returns how the best plan that it found flies: PHASE_LOST if none wins. */
Status echo_search(const Level *level, Plan *plan);

#endif
