#include "games/traffic/flying.h"

#include "core/angle.h"
#include "core/collide.h"
#include "core/scalar.h"

#define TURNING_MARGIN 7.0  /* units from the edge: room for a jet to turn in */
#define ROUNDING_ERROR 1e-6 /* units */

/* Flies up to `*distance` toward `target`. Returns whether it got there, and if so takes off what
 * was flown. */
static bool fly_toward(Aircraft *aircraft, Vector target, double *distance)
{
    const Vector offset = vector_subtract(target, aircraft->at);
    aircraft->is_turning_back = false;
    /* Most steps only go on along a leg, and a forecast takes thousands: they need no root. */
    if (vector_dot(offset, aircraft->way) > *distance &&
        fabs(vector_cross(offset, aircraft->way)) < ROUNDING_ERROR) {
        aircraft->at = vector_advance(aircraft->at, aircraft->way, *distance);
        return false;
    }
    const double length = vector_length(offset);
    const double flown = real_min(length, *distance);
    if (length > ROUNDING_ERROR) {
        aircraft->way = vector_scale(offset, 1 / length);
    }
    aircraft->at = vector_advance(aircraft->at, aircraft->way, flown);
    *distance -= flown;
    return flown == length;
}

static void turn_back_at_edge(const Sky *sky, Aircraft *aircraft, double seconds)
{
    const Vector inside = box_nearest(box_grown(PLANE_BOX, -TURNING_MARGIN), aircraft->at);
    aircraft->is_turning_back |=
        vector_dot(vector_subtract(aircraft->at, inside), aircraft->way) > 0;
    if (aircraft->is_turning_back) {
        const double heading = angle_of(aircraft->way);
        const double target = angle_of(vector_subtract(box_centre(PLANE_BOX), aircraft->at));
        const double limit = sky->tuning->turn_rate * seconds;
        aircraft->way = angle_direction(steer_toward(heading, target, 1, limit));
        aircraft->is_turning_back = fabs(angle_between(heading, target)) > limit;
    }
}

static bool fly_to_gate(const Sky *sky, Aircraft *aircraft, double seconds, Vector gate)
{
    Waypoints *const route = &aircraft->route;
    double distance = aircraft_speed(sky, aircraft) * seconds;
    for (; route->next < route->count; route->next++) {
        if (!fly_toward(aircraft, waypoint_place(route->points[route->next]), &distance)) {
            return false;
        }
    }
    if (route->is_locked) {
        return fly_toward(aircraft, gate, &distance);
    }
    turn_back_at_edge(sky, aircraft, seconds);
    aircraft->at = box_nearest(box_grown(PLANE_BOX, -1),
                               vector_advance(aircraft->at, aircraft->way, distance));
    return false;
}

bool aircraft_fly(const Sky *sky, Aircraft *aircraft, double seconds)
{
    return fly_to_gate(sky, aircraft, seconds, sky->runways[aircraft->kind].gate);
}

void aircraft_go_around(const Sky *sky, Aircraft *aircraft)
{
    waypoints_keep(&aircraft->route, 0);
    aircraft->way = sky->runways[aircraft->kind].way;
}

double aircraft_route_length(const Sky *sky, const Aircraft *aircraft)
{
    const Waypoints *const route = &aircraft->route;
    Vector from = aircraft->at;
    double length = 0;
    for (int i = route->next; i < route->count; i++) {
        length += vector_distance(from, waypoint_place(route->points[i]));
        from = waypoint_place(route->points[i]);
    }
    const Vector gate = sky->runways[aircraft->kind].gate;
    return length + (route->is_locked ? vector_distance(from, gate) : 0);
}

double aircraft_route_seconds(const Sky *sky, const Aircraft *aircraft)
{
    return aircraft_route_length(sky, aircraft) / aircraft_speed(sky, aircraft);
}

Hindrance aircraft_timing_hindrance(const Sky *sky, const Aircraft *aircraft)
{
    const double seconds = aircraft_route_seconds(sky, aircraft);
    if (aircraft_is_dry(sky, aircraft, seconds)) {
        return HINDRANCE_FUEL;
    }
    if (!aircraft->route.is_locked) {
        return HINDRANCE_NONE;
    }
    if (sky_will_turn(sky, aircraft->kind, seconds)) {
        return HINDRANCE_WIND;
    }
    return sky_is_closed(sky, aircraft->kind, seconds) ? HINDRANCE_CLOSURE : HINDRANCE_NONE;
}

/* On its last leg an aircraft follows the gate of a ship that turns, and so may land late. */
static Vector gate_after(const Sky *sky, const Aircraft *aircraft, double seconds)
{
    const Waypoints *const route = &aircraft->route;
    if (sky->map->is_afloat && sky->tuning->foresees_turns && route->next + 1 >= route->count) {
        const int tick = sky->tick + real_round(seconds * TICKS_PER_SECOND);
        return sky_runway(sky, aircraft->kind, tick).gate;
    }
    return sky->runways[aircraft->kind].gate;
}

void trajectory_forecast(Trajectory *trajectory, const Sky *sky, const Aircraft *aircraft,
                         int steps)
{
    const double seconds = 1.0 / TRAJECTORY_STEPS_PER_SECOND;
    const bool may_turn = sky_will_turn(sky, aircraft->kind, steps * seconds);
    Aircraft copy = *aircraft;
    trajectory->end = TRAJECTORY_OPEN;
    trajectory->points[0] = copy.at;
    trajectory->count = 1;
    while (trajectory->count <= steps && trajectory->end == TRAJECTORY_OPEN) {
        const double elapsed = trajectory->count * seconds;
        if (may_turn && sky_will_turn(sky, copy.kind, elapsed)) {
            copy.route.is_locked = false;
        }
        const bool is_at_gate = fly_to_gate(sky, &copy, seconds, gate_after(sky, &copy, elapsed));
        const bool is_in_storm =
            sky->map->storm_count > 0 && sky_has_storm_at(sky, copy.at, elapsed);
        if (is_at_gate && sky_is_closed(sky, copy.kind, elapsed)) {
            aircraft_go_around(sky, &copy);
        } else if (is_at_gate) {
            trajectory->end = TRAJECTORY_LANDS;
        } else if (copy.dry_tick > 0 && aircraft_is_dry(sky, &copy, elapsed)) {
            trajectory->end = TRAJECTORY_RUNS_DRY;
        } else if (sky_has_peak_at(sky, &copy)) {
            trajectory->end = TRAJECTORY_HITS_PEAK;
        } else if (is_in_storm && !copy.is_in_storm) {
            trajectory->end = TRAJECTORY_ENTERS_STORM;
        }
        copy.is_in_storm = is_in_storm;
        trajectory->points[trajectory->count++] = copy.at;
    }
}

int trajectory_meeting(const Trajectory *a, const Trajectory *b, double distance)
{
    const int count = int_min(a->count, b->count);
    for (int step = 1; step < count; step++) {
        const Vector apart = vector_subtract(a->points[step], b->points[step]);
        if (vector_dot(apart, apart) < distance * distance) {
            return step;
        }
    }
    return -1;
}
