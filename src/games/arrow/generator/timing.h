/* Sets where the patrols, rotors and gates of a draft are in their cycles. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_TIMING_H
#define SWERVE_GAMES_ARROW_GENERATOR_TIMING_H

#include "core/random.h"
#include "games/arrow/flight/plan.h"

/* Puts each anywhere in its cycle. */
void timing_shuffle(Level *level, Random *random);

/* Shifts each so that the arrows of `plan`, which wins, may be as much early as late. A search
 * finds the first moment at which a way is open, and a hand needs the middle one. */
void timing_ease(Level *level, const Plan *plan);

#endif
