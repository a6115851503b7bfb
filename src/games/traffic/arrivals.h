/* When and where aircraft arrive. A newcomer is never the cause of a crash that could not be
 * avoided: it is announced first, and enters only where it has room and time. */
#ifndef SWERVE_GAMES_TRAFFIC_ARRIVALS_H
#define SWERVE_GAMES_TRAFFIC_ARRIVALS_H

#include "games/traffic/sky.h"

/* Puts the first aircraft in an empty sky, where it can be seen before the round starts. */
void arrivals_begin(Sky *sky);

/* Announces any aircraft that is due, and lets in those that have been announced. */
void arrivals_tick(Sky *sky);

#endif
