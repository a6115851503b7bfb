/* How an aircraft moves, and where that will take it if it is left alone. */
#ifndef SWERVE_GAMES_TRAFFIC_FLYING_H
#define SWERVE_GAMES_TRAFFIC_FLYING_H

#include "games/traffic/sky.h"

enum {
    TRAJECTORY_STEPS_PER_SECOND = 4,
    TRAJECTORY_STEPS_MAX = 24 * TRAJECTORY_STEPS_PER_SECOND,
};

typedef enum {
    TRAJECTORY_OPEN,
    TRAJECTORY_LANDS,
    TRAJECTORY_HITS_PEAK,
    TRAJECTORY_RUNS_DRY,
    TRAJECTORY_ENTERS_STORM, /* after which nobody can tell */
} TrajectoryEnd;

/* An aircraft's place now, and after each step. */
typedef struct {
    TrajectoryEnd end;
    int count;
    Vector points[TRAJECTORY_STEPS_MAX + 1];
} Trajectory;

/* Moves an aircraft along its route by arc length, or straight on if it has none, turning back at
 * the edge. Returns whether it has reached its gate. */
bool aircraft_fly(const Sky *sky, Aircraft *aircraft, double seconds);

/* Sends an aircraft that has reached a closed runway on over it, with no route. */
void aircraft_go_around(const Sky *sky, Aircraft *aircraft);

/* What is left of its route, in units; and the time that it will take. */
double aircraft_route_length(const Sky *sky, const Aircraft *aircraft);
double aircraft_route_seconds(const Sky *sky, const Aircraft *aircraft);

/* What its timing alone has against a route: too little fuel, or a runway that will be closed or
 * turned round. */
Hindrance aircraft_timing_hindrance(const Sky *sky, const Aircraft *aircraft);

/* Looks up to `steps` ahead, which is at most TRAJECTORY_STEPS_MAX. */
void trajectory_forecast(Trajectory *trajectory, const Sky *sky, const Aircraft *aircraft,
                         int steps);

/* The first step at which the two are within `distance`, or -1. */
int trajectory_meeting(const Trajectory *a, const Trajectory *b, double distance);

/* alarms.c: warnings of crashes to come, and which aircraft most need the player. They are advice:
 * nothing that happens in a round depends on them. */

/* Raises the alarm of each aircraft that is within seconds of a crash or a near miss, and lowers
 * the others. A new alarm is heard. It also finds the routes that are hindered. */
void alarms_update(Sky *sky, Effects *effects);

/* Lists the aircraft in flight, most urgent first, and returns how many there are: those with an
 * alarm, then those with no route that lands, the lowest on fuel first, and then the rest. */
int alarms_rank(const Sky *sky, int order[AIRCRAFT_MAX]);

#endif
