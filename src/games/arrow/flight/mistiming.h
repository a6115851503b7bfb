/* How early or late an arrow was for the thing that it crashed into. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_MISTIMING_H
#define SWERVE_GAMES_ARROW_FLIGHT_MISTIMING_H

#include "games/arrow/flight/flight.h"

enum {
    MISTIMING_MAX = 30 /* tenths of a second */
};

/* For a flight that is lost: the least delay, in tenths of a second, with which that arrow would
 * have got past on the same course. It is below 0 if it had to come sooner, and 0 if timing was not
 * the cause or nothing within MISTIMING_MAX would do. */
int mistiming_measure(const Flight *flight, const Level *level, const Plan *plan);

#endif
