#include "games/traffic/flight_plan.h"

#include <string.h>

#include "core/angle.h"
#include "core/collide.h"
#include "core/scalar.h"

/* In units. */
#define ROUNDING 8.0      /* how far before a corner its turn begins */
#define FINAL_LEG 12.0    /* the length of an approach, in line with the runway */
#define CIRCUIT_SIDE 12.0 /* how wide of a runway to pass, on the way to its other end */
#define RUNWAY_REACH 7.0  /* from its centre line, within which a pointer means a runway */
#define PEAK_BERTH 8.0    /* from a peak to a corner that leads round it */
#define PEAK_MARGIN 3.0   /* the least from a peak to a leg, which leaves room to round a corner */
#define HAND_WOBBLE 4.0   /* by which a stroke may stray, and still be meant as straight */

#define STRAIGHT_IN 0.85 /* the cosine of the widest angle that needs no final leg */

enum {
    TURN_POINTS = 4,
    BYPASS_DIRECTIONS = 12, /* of the corners that are tried round each peak */
    BYPASS_CORNERS_MAX = 3,
    CIRCUIT_CORNERS_MAX = 3,
    APPROACH_CORNERS_MAX = BYPASS_CORNERS_MAX + CIRCUIT_CORNERS_MAX,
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
static int list_circuit(const Runway *runway, Vector from, Vector *corners)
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

/* A leg that starts close to a peak only has to come no closer. */
static bool clears_peaks(const TrafficMap *map, Segment leg)
{
    for (const Circle *peak = map->peaks; peak < map->peaks + map->peak_count; peak++) {
        const double least =
            real_min(peak->radius + PEAK_MARGIN, 0.999 * vector_distance(leg.from, peak->centre));
        if (segment_distance_to_point(leg, peak->centre) < least) {
            return false;
        }
    }
    return true;
}

/* The best corner to make for on a leg that peaks block: if possible, one that sees its end. */
static Vector choose_bypass(const TrafficMap *map, Segment leg)
{
    Vector best = leg.to;
    double least = HUGE_VAL;
    for (int direction = 0; direction < BYPASS_DIRECTIONS; direction++) {
        const Vector way = angle_direction(direction * ANGLE_FULL_TURN / BYPASS_DIRECTIONS);
        for (const Circle *peak = map->peaks; peak < map->peaks + map->peak_count; peak++) {
            const Vector corner = waypoint_place(
                waypoint_near(vector_advance(peak->centre, way, peak->radius + PEAK_BERTH)));
            const Segment first = {leg.from, corner};
            const Segment second = {corner, leg.to};
            double cost = segment_length(first) + segment_length(second);
            if (cost < least && segment_length(first) > 1 && clears_peaks(map, first)) {
                cost += clears_peaks(map, second) ? 0 : PLANE_WIDTH;
                best = cost < least ? corner : best;
                least = real_min(least, cost);
            }
        }
    }
    return best;
}

/* As list_circuit, but first round any peaks that the aircraft cannot clear. */
static int list_approach(const Sky *sky, AircraftKind kind, Vector from, Vector *corners)
{
    int count = 0;
    for (;;) {
        const int circuit = list_circuit(&sky->runways[kind], from, corners + count);
        const Segment leg = {from, corners[count]};
        if (kind == AIRCRAFT_JET || count == BYPASS_CORNERS_MAX || clears_peaks(sky->map, leg)) {
            return count + circuit;
        }
        from = corners[count++] = choose_bypass(sky->map, leg);
    }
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
        count += list_approach(sky, aircraft->kind, corners[count - 1], corners + count);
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

bool runway_holds(const Runway *runway, Vector point)
{
    const Segment strip = {runway->gate, vector_advance(runway->gate, runway->way, runway->length)};
    return segment_distance_to_point(strip, point) <= RUNWAY_REACH;
}

/* Where the aircraft will be once it has passed `count` points of its route. */
static Vector place_after(const Aircraft *aircraft, int count)
{
    const Waypoints *const route = &aircraft->route;
    return count > route->next ? waypoint_place(route->points[count - 1]) : aircraft->at;
}

/* Whether the route is straight between the places after `first` and after `last` points. */
static bool is_straight(const Aircraft *aircraft, int first, int last)
{
    const Segment chord = {place_after(aircraft, first), place_after(aircraft, last)};
    for (int count = first + 1; count < last; count++) {
        if (segment_distance_to_point(chord, place_after(aircraft, count)) > HAND_WOBBLE) {
            return false;
        }
    }
    return true;
}

/* How many points of a stroke lead up to its last bend before the runway. */
static int count_to_last_bend(const Aircraft *aircraft, const Runway *runway)
{
    const int flown = aircraft->route.next;
    const Vector lined_up = vector_advance(runway->gate, runway->way, -FINAL_LEG);
    int last = int_min(aircraft->route.count, WAYPOINTS_MAX - APPROACH_CORNERS_MAX * TURN_POINTS);
    /* What leads away from the approach would have to be flown back. */
    while (last > flown && (runway_holds(runway, place_after(aircraft, last)) ||
                            vector_distance(place_after(aircraft, last - 1), lined_up) <
                                vector_distance(place_after(aircraft, last), lined_up))) {
        last--;
    }
    int first = last;
    while (first > flown && is_straight(aircraft, first - 1, last)) {
        first--;
    }
    if (first <= flown) {
        return 0;
    }
    /* The straight reaches a little way round the bend, which is the point furthest from it. */
    const Segment chord = {place_after(aircraft, first), place_after(aircraft, last)};
    while (first < last && segment_distance_to_point(chord, place_after(aircraft, first + 1)) >
                               segment_distance_to_point(chord, place_after(aircraft, first))) {
        first++;
    }
    return first;
}

int flight_plan_finish_stroke(const Sky *sky, Aircraft *aircraft)
{
    const int kept = count_to_last_bend(aircraft, &sky->runways[aircraft->kind]);
    waypoints_keep(&aircraft->route, kept);
    flight_plan_trace(&(FlightPlan){.lands = true}, sky, aircraft);
    return kept;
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
