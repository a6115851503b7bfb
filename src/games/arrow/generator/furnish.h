/* Fills a layout in two stages. Each makes the way that went before it wrong: gems and locks draw
 * the player off the shortest way, and hazards then lie across the way that takes those in. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_FURNISH_H
#define SWERVE_GAMES_ARROW_GENERATOR_FURNISH_H

#include "games/arrow/generator/draft.h"
#include "games/arrow/plan.h"

/* Adds gems, keys, doors and one-way gates, given a way through the bare layout. Each function
 * returns false if there is no place for something that the level is to be about. */
bool furnish_errands(Draft *draft, const Plan *plan);

/* Adds patrols, rotors, gates and zones, given a way through all that is there so far. */
bool furnish_hazards(Draft *draft, const Plan *plan);

#endif
