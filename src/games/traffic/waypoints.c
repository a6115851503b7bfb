#include "games/traffic/waypoints.h"

#include "core/collide.h"
#include "core/scalar.h"

#define EDGE_MARGIN 2.0 /* units */

/* The cosine of the widest angle with a runway at which a leg locks on: just over a right angle,
 * so that a hand that comes straight down on the gate is not refused for a wobble. */
#define WIDEST_APPROACH (-0.2)

Waypoint waypoint_near(Vector point)
{
    const Vector held = box_nearest(box_grown(PLANE_BOX, -EDGE_MARGIN), point);
    return (Waypoint){(int16_t)real_round(held.x * WAYPOINT_PRECISION),
                      (int16_t)real_round(held.y * WAYPOINT_PRECISION)};
}

Vector waypoint_place(Waypoint waypoint)
{
    return (Vector){(double)waypoint.x / WAYPOINT_PRECISION,
                    (double)waypoint.y / WAYPOINT_PRECISION};
}

bool waypoints_lead_on(const Waypoints *route)
{
    return route->next < route->count || route->is_locked;
}

Vector waypoints_end(const Waypoints *route, Vector at)
{
    return route->next < route->count ? waypoint_place(route->points[route->count - 1]) : at;
}

void waypoints_keep(Waypoints *route, int count)
{
    route->count = int_clamp(count, 0, route->count);
    route->next = route->count > 0 ? route->next : 0;
    route->is_locked = false;
}

static bool locks_on(Segment leg, const Runway *runway, double reach)
{
    const Vector travel = vector_unit(vector_subtract(leg.to, leg.from));
    const Vector to_gate = vector_unit(vector_subtract(runway->gate, leg.from));
    return segment_distance_to_point(leg, runway->gate) <= reach &&
           vector_dot(travel, runway->way) > WIDEST_APPROACH &&
           vector_dot(to_gate, runway->way) > WIDEST_APPROACH;
}

void waypoints_add(Waypoints *route, Waypoint point, Vector at, const Runway *runway, double reach)
{
    if (route->is_locked) {
        return;
    }
    const Segment leg = {waypoints_end(route, at), waypoint_place(point)};
    route->is_locked = locks_on(leg, runway, reach);
    if (!route->is_locked && route->count < WAYPOINTS_MAX) {
        route->points[route->count++] = point;
    }
}

Hash hash_waypoints(Hash hash, const Waypoints *route)
{
    hash = hash_integer(hash_integer(hash, route->count), route->next);
    for (int i = route->next; i < route->count; i++) {
        hash = hash_integer(hash_integer(hash, route->points[i].x), route->points[i].y);
    }
    return hash_integer(hash, route->is_locked);
}
