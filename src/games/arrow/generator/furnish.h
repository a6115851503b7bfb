/* Puts gems and hazards into a layout: gems away from the obvious route, and hazards on it. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_FURNISH_H
#define SWERVE_GAMES_ARROW_GENERATOR_FURNISH_H

#include "games/arrow/generator/draft.h"
#include "games/arrow/plan.h"

/* `route` is a way through the bare layout. Returns false if there is no place for a gem, or for
 * `lead`, the feature that the level is to be about. */
bool furnish(Draft *draft, const Plan *route, Feature lead);

#endif
