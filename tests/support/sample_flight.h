/* Arrow rounds made from a few lines of level text. `body` is a level without its first line; one
 * that does not parse fails the test. */
#ifndef SWERVE_SUPPORT_SAMPLE_FLIGHT_H
#define SWERVE_SUPPORT_SAMPLE_FLIGHT_H

#include "games/arrow/flight/rules.h"

/* A round that is ready, with the level's solution as its plan. Release it with free(). */
ArrowState *sample_flight_create(const char *body);

/* Runs up to `ticks` of that plan, stopping if the flight ends. */
void sample_flight_advance(ArrowState *state, int ticks);

/* The flight of the level's solution, at its end. */
Flight sample_flight_finish(const char *body);

/* How that flight ends: "cleared", or its reason. */
const char *sample_flight_outcome(const char *body);

#endif
