/* A hand that drags along a line, shaken by smooth noise, over the cells of an 80x24 terminal.
 *
 * A level is fair if such a hand nearly always clears it by following the solution. */
#ifndef SWERVE_GAMES_ARROW_PLAYERS_SHAKY_HAND_H
#define SWERVE_GAMES_ARROW_PLAYERS_SHAKY_HAND_H

#include "core/random.h"
#include "core/smooth.h"
#include "games/arrow/flight/plan.h"

#define SHAKE_USUAL 1.0 /* the standard deviation on each axis, in units */

/* Holds the lines that it is to follow, in short steps. */
typedef struct ShakyHand ShakyHand;

/* `level` must outlive the hand. */
ShakyHand *shaky_hand_create(const Level *level, const Plan *plan);
void shaky_hand_destroy(ShakyHand *hand);

/* Appends to `reports` the cells of one drag along an arrow's line. */
void shaky_hand_drag(const ShakyHand *hand, int arrow, double shake, Random *random,
                     Stroke *reports);

/* Drags along every line, and returns whether the smoothed drags clear the level. */
bool shaky_hand_clears(ShakyHand *hand, double shake, Random *random);

/* Those smoothed drags, as of the last try. */
const Plan *shaky_hand_drawn(const ShakyHand *hand);

#endif
