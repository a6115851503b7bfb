/* Warnings of crashes to come, and which aircraft most need the player. They are advice: nothing
 * that happens in a round depends on them. */
#ifndef SWERVE_GAMES_TRAFFIC_ALARMS_H
#define SWERVE_GAMES_TRAFFIC_ALARMS_H

#include "games/traffic/sky.h"

/* Raises the alarm of each aircraft that is within seconds of a crash or a near miss, and lowers
 * the others. A new alarm is heard. It also finds the routes that are blocked. */
void alarms_update(Sky *sky, Effects *effects);

/* Lists the aircraft in flight, most urgent first, and returns how many there are: those with an
 * alarm, then those with no route that lands, then the rest. */
int alarms_rank(const Sky *sky, int order[AIRCRAFT_MAX]);

#endif
