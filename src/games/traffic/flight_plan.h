/* A route given by its corners, as keys, taps and bots give one, and the commands that set it. */
#ifndef SWERVE_GAMES_TRAFFIC_FLIGHT_PLAN_H
#define SWERVE_GAMES_TRAFFIC_FLIGHT_PLAN_H

#include "games/traffic/sky.h"

enum {
    PLAN_CORNERS_MAX = 10 /* rounded, and with an approach, they fill a route */
};

/* A zeroed one has no corners, and does not land. */
typedef struct {
    int count;
    Vector corners[PLAN_CORNERS_MAX];
    bool lands; /* after the last corner, by the shortest approach that clears the peaks */
} FlightPlan;

/* Adds the nearest point that can be flown to, unless the plan is full. */
void flight_plan_add(FlightPlan *plan, Vector corner);

/* Drops the corners that are behind an aircraft that has flown `distance` since `from`. */
void flight_plan_pass(FlightPlan *plan, Vector from, double distance);

/* Extends the route of `aircraft`, a copy of one in the sky, by the plan with rounded corners. */
void flight_plan_trace(const FlightPlan *plan, const Sky *sky, Aircraft *aircraft);

/* Whether a pointer at `point` means that runway. */
bool runway_holds(const Runway *runway, Vector point);

/* Lands `aircraft`, whose route is a stroke that ends on its runway. Any way round that was drawn
 * is kept, and the part that only aimed at the runway becomes an approach. Returns how many of the
 * stroke's points are kept. */
int flight_plan_finish_stroke(const Sky *sky, Aircraft *aircraft);

/* Adds the commands that change the picked aircraft's route, whose first `kept` points are right
 * already, into that of `aircraft`. */
void flight_plan_send(const Sky *sky, const Aircraft *aircraft, int kept, Commands *commands);

#endif
