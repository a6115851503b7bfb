/* A level's stored solution as its author's best flight, which sets the medal in a pack. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_BEST_FLIGHT_H
#define SWERVE_GAMES_ARROW_FLIGHT_BEST_FLIGHT_H

#include "base/buffer.h"
#include "games/command.h"

/* The Levels table's `solution_medal` and `adopt_flight`. */
int best_flight_length(const char *text);
void best_flight_adopt(const char *text, const char *flown, const Commands *launch,
                       Buffer *adopted);

#endif
