/* Whether a winning plan wins for a hand too, and not only for a machine. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_FAIRNESS_H
#define SWERVE_GAMES_ARROW_GENERATOR_FAIRNESS_H

#include "games/arrow/plan.h"

/* A quick and loose test: it still wins when it is bent to and fro in a few ways. */
bool fairness_survives_wobbles(const Level *level, const Plan *plan);

/* A strict one: the shaky hand clears the level nearly every time. It is a sample, with noise
 * that the level alone decides, so the answer is the same on every machine. */
bool fairness_suits_hand(const Level *level, const Plan *plan);

#endif
