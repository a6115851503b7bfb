/* Fills a layout in stages. Each is given a way through all that is there so far, and makes it
 * wrong: gems and locks draw the player off the shortest way, one-way gates close the way that
 * takes those in, and hazards lie across the way that is left.
 *
 * Each returns false if there is no place for something that the level is to be about. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_POPULATE_H
#define SWERVE_GAMES_ARROW_GENERATOR_POPULATE_H

#include "games/arrow/flight/plan.h"
#include "games/arrow/generator/draft.h"

/* Turns each arrow to face along its path. */
void populate_headings(Level *level, const Plan *plan);

/* Adds a portal that cuts the way short. */
bool populate_shortcut(Draft *draft, const Plan *plan);

/* Adds gems, keys and doors. */
bool populate_pickups(Draft *draft, const Plan *plan);

/* Adds one-way gates. */
bool populate_oneways(Draft *draft, const Plan *plan);

/* Adds zones, and after them patrols, rotors and gates. */
bool populate_hazards(Draft *draft, const Plan *plan);

/* timing.c: sets where the patrols, rotors and gates of a draft are in their cycles. */

/* Of the elements from `first` on, all of which move, brings forward the one that `plan` comes to
 * soonest. By then a hand has had least time to be early or late. */
void timing_put_earliest_first(Level *level, int first, const Plan *plan);

/* Sets an element so that the arrows of `plan` are squarely caught by it, if they can be. `plan`
 * must win without the elements that move. */
void timing_catch(Level *level, int element, const Plan *plan);

/* Sets each element from `first` on, all of which move, so that the arrows of `plan` may be as much
 * early as late, and removes any that leaves a hand too little time. Returns how many are left. */
int timing_spare(Level *level, int first, const Plan *plan);

#endif
