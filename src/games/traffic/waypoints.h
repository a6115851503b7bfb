/* An aircraft's route: the points that it flies through, and whether it then lands.
 *
 * A Path would be 49 kB for each aircraft, in a state that is copied every tick. So curves are
 * made by the controls, and reach the rules as a few points along them. */
#ifndef SWERVE_GAMES_TRAFFIC_WAYPOINTS_H
#define SWERVE_GAMES_TRAFFIC_WAYPOINTS_H

#include <stdint.h>

#include "games/traffic/tuning.h"

enum {
    WAYPOINTS_MAX = 64,
    WAYPOINT_PRECISION = 10, /* steps to a unit */
};

/* As a command carries it, in tenths of a unit. */
typedef struct {
    int16_t x;
    int16_t y;
} Waypoint;

/* A zeroed one is empty. */
typedef struct {
    int count;
    int next;       /* the point being flown to; those before it have been passed */
    bool is_locked; /* after the last point it leads to the gate, wherever that then is */
    Waypoint points[WAYPOINTS_MAX];
} Waypoints;

/* The nearest to `point` that an aircraft can be sent. */
Waypoint waypoint_near(Vector point);

Vector waypoint_place(Waypoint waypoint);

/* Whether there is anything left to follow. */
bool waypoints_lead_on(const Waypoints *route);

/* Where the route ends for an aircraft at `at`, short of any gate. */
Vector waypoints_end(const Waypoints *route, Vector at);

/* Keeps the first `count` points, and unlocks the route. Keeping none begins a new one. */
void waypoints_keep(Waypoints *route, int count);

/* Extends the route of an aircraft at `at`, unless it is locked. If the new leg comes within
 * `reach` of the runway's gate from the right side, the route locks on instead. */
void waypoints_add(Waypoints *route, Waypoint point, Vector at, const Runway *runway, double reach);

Hash hash_waypoints(Hash hash, const Waypoints *route);

#endif
