#include "games/traffic/flight_plan.h"

#include <string.h>

#include "core/scalar.h"

/* In units. */
#define ROUNDING 8.0      /* how far before a corner its turn begins */
#define FINAL_LEG 12.0    /* the length of an approach, in line with the runway */
#define CIRCUIT_SIDE 12.0 /* how wide of a runway to pass, on the way to its other end */

#define STRAIGHT_IN 0.85 /* the cosine of the widest angle that needs no final leg */

enum {
    TURN_POINTS = 5,
    APPROACH_CORNERS_MAX = 3,
};

void flight_plan_add(FlightPlan *plan, Vector corner)
{
    if (plan->count < PLAN_CORNERS_MAX) {
        plan->corners[plan->count++] = waypoint_place(waypoint_near(corner));
    }
}

void flight_plan_pass(FlightPlan *plan, Vector from, double distance)
{
    while (plan->count > 0 && distance >= vector_distance(from, plan->corners[0])) {
        distance -= vector_distance(from, plan->corners[0]);
        from = plan->corners[0];
        memmove(plan->corners, plan->corners + 1, (size_t)--plan->count * sizeof from);
    }
}

/* Lists the corners from `from` to the gate, which is the last, and returns how many. */
static int list_approach(const Runway *runway, Vector from, Vector *corners)
{
    const Vector offset = vector_subtract(from, runway->gate);
    int count = 0;
    if (runway->length > 0 && vector_dot(vector_unit(offset), runway->way) > -STRAIGHT_IN) {
        if (vector_dot(offset, runway->way) > -FINAL_LEG / 2) {
            const double side = vector_cross(runway->way, offset) < 0 ? -1 : 1;
            corners[count++] =
                vector_place(runway->gate, runway->way, (Vector){-FINAL_LEG, side * CIRCUIT_SIDE});
        }
        corners[count++] = vector_advance(runway->gate, runway->way, -FINAL_LEG);
    }
    corners[count++] = runway->gate;
    return count;
}

/* The point of a leg at which the turn round `corner` begins or ends. */
static Vector turn_end(Vector corner, Vector neighbour)
{
    const Vector leg = vector_subtract(neighbour, corner);
    return vector_advance(corner, vector_unit(leg), real_min(ROUNDING, vector_length(leg) / 2));
}

void flight_plan_trace(const FlightPlan *plan, const Sky *sky, Aircraft *aircraft)
{
    Vector corners[1 + PLAN_CORNERS_MAX + APPROACH_CORNERS_MAX];
    corners[0] = waypoints_end(&aircraft->route, aircraft->at);
    memcpy(corners + 1, plan->corners, (size_t)plan->count * sizeof *corners);
    int count = 1 + plan->count;
    if (plan->lands) {
        count += list_approach(&sky->runways[aircraft->kind], corners[count - 1], corners + count);
    }
    for (int i = 1; i < count - 1; i++) {
        const Vector into = turn_end(corners[i], corners[i - 1]);
        const Vector out = turn_end(corners[i], corners[i + 1]);
        for (int point = 0; point < TURN_POINTS; point++) {
            const double share = point / (TURN_POINTS - 1.0);
            const Vector at = vector_mix(vector_mix(into, corners[i], share),
                                         vector_mix(corners[i], out, share), share);
            sky_extend_route(sky, aircraft, waypoint_near(at));
        }
    }
    if (count > 1) {
        sky_extend_route(sky, aircraft, waypoint_near(corners[count - 1]));
    }
}

void flight_plan_send(const Sky *sky, const Aircraft *aircraft, int kept, Commands *commands)
{
    const Waypoints *const route = &aircraft->route;
    commands_add(commands, TRAFFIC_KEEP, kept, 0);
    for (int i = kept; i < route->count; i++) {
        commands_add(commands, TRAFFIC_POINT, route->points[i].x, route->points[i].y);
    }
    if (route->is_locked) {
        const Waypoint gate = waypoint_near(sky->runways[aircraft->kind].gate);
        commands_add(commands, TRAFFIC_POINT, gate.x, gate.y);
    }
}
