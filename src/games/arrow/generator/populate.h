/* Fills a layout in stages. Each is given a way through all that is there so far, and makes it
 * wrong: gems and locks draw the player off the shortest way, one-way gates close the way that
 * takes those in, and hazards lie across the way that is left.
 *
 * Each returns false if there is no place for something that the level is to be about. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_POPULATE_H
#define SWERVE_GAMES_ARROW_GENERATOR_POPULATE_H

#include "games/arrow/flight/plan.h"
#include "games/arrow/generator/draft.h"

/* Adds a portal that cuts the way short. */
bool populate_shortcut(Draft *draft, const Plan *plan);

/* Adds gems, keys and doors. */
bool populate_pickups(Draft *draft, const Plan *plan);

/* Adds one-way gates. */
bool populate_oneways(Draft *draft, const Plan *plan);

/* Adds patrols, rotors, gates and zones. */
bool populate_hazards(Draft *draft, const Plan *plan);

/* timing.c: sets where the patrols, rotors and gates of a draft are in their cycles. */

/* Puts each anywhere in its cycle. */
void timing_shuffle(Level *level, Random *random);

/* Shifts each so that the arrows of `plan`, which wins, may be as much early as late. A search
 * finds the first moment at which a way is open, and a hand needs the middle one. */
void timing_ease(Level *level, const Plan *plan);

#endif
