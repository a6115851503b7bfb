#include "games/traffic/sky.h"

#include "base/memory.h"
#include "core/scalar.h"

bool sky_is_flying(const Sky *sky, int index)
{
    return index >= 0 && index < AIRCRAFT_MAX && sky->aircraft[index].stage == AIRCRAFT_FLYING;
}

int sky_holder(const Sky *sky, int index)
{
    int seat = SEATS_MAX - 1;
    while (seat != NO_SEAT && sky->picked[seat] != index) {
        seat--;
    }
    return seat;
}

bool sky_is_free_for(const Sky *sky, int seat, int index)
{
    return sky_is_flying(sky, index) &&
           (sky->picked[seat] == index || sky_holder(sky, index) == NO_SEAT);
}

bool aircraft_will_land(const Aircraft *aircraft)
{
    return aircraft->route.is_locked && aircraft->hindrance == HINDRANCE_NONE;
}

double aircraft_speed(const Sky *sky, const Aircraft *aircraft)
{
    const TrafficTuning *const tuning = sky->tuning;
    return sky->pace * (aircraft->is_heavy ? tuning->heavy_speed : tuning->speeds[aircraft->kind]);
}

double sky_crash_distance(const Sky *sky, const Aircraft *one, const Aircraft *other)
{
    return sky->tuning->crash_distance +
           sky->tuning->heavy_room * (one->is_heavy + other->is_heavy);
}

bool aircraft_is_dry(const Sky *sky, const Aircraft *aircraft, double seconds)
{
    return aircraft->dry_tick > 0 && sky->tick + seconds * TICKS_PER_SECOND >= aircraft->dry_tick;
}

bool sky_has_hazards(const Sky *sky)
{
    return sky->map->peak_count + sky->map->storm_count > 0;
}

/* Storms drift east, each a little faster than the last, and come round again out of sight. */
Circle sky_storm(const Sky *sky, int index, double seconds)
{
    const double radius = sky->tuning->storm_radius;
    const double speed = sky->tuning->storm_speed * (1 + 0.25 * index);
    const double x = sky->storms[index].x + speed * (sky->tick * TICK_SECONDS + seconds);
    const double wrapped = real_wrap(x + radius, PLANE_WIDTH + 2 * radius) - radius;
    return (Circle){{wrapped, sky->storms[index].y}, radius};
}

static bool circle_contains(Circle circle, Vector point)
{
    const Vector offset = vector_subtract(point, circle.centre);
    return vector_dot(offset, offset) < circle.radius * circle.radius;
}

bool sky_has_storm_at(const Sky *sky, Vector point, double seconds)
{
    for (int i = 0; i < sky->map->storm_count; i++) {
        if (fabs(point.y - sky->storms[i].y) < sky->tuning->storm_radius &&
            circle_contains(sky_storm(sky, i, seconds), point)) {
            return true;
        }
    }
    return false;
}

bool sky_has_peak_at(const Sky *sky, const Aircraft *aircraft)
{
    for (int i = 0; i < sky->map->peak_count && aircraft->kind != AIRCRAFT_JET; i++) {
        if (circle_contains(sky->map->peaks[i], aircraft->at)) {
            return true;
        }
    }
    return false;
}

void sky_extend_route(const Sky *sky, Aircraft *aircraft, Waypoint point)
{
    waypoints_add(&aircraft->route, point, aircraft->at, &sky->runways[aircraft->kind],
                  sky->tuning->lock_distance);
}

Status sky_status(const void *state)
{
    const Sky *const sky = state;
    Status status = {.phase = sky->phase};
    for (int kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        status.score += sky->landed[kind];
    }
    status.score = sky->is_together ? sky->seating.total : status.score;
    return status;
}

const Seating *sky_seating(const void *state)
{
    return &((const Sky *)state)->seating;
}

/* Alarms and the glyph shown are left out, as they change nothing: they can improve freely. */
static Hash hash_aircraft(Hash hash, const Aircraft *aircraft)
{
    hash = hash_integer(hash, aircraft->stage);
    if (aircraft->stage == AIRCRAFT_ABSENT) {
        return hash;
    }
    hash = hash_integer(hash_integer(hash, aircraft->kind), aircraft->since);
    hash = hash_vector(hash_vector(hash, aircraft->at), aircraft->way);
    hash = hash_integer(hash_integer(hash, aircraft->is_turning_back), aircraft->is_in_storm);
    if (aircraft->is_heavy || aircraft->dry_tick > 0) { /* the first rules had neither */
        hash = hash_integer(hash_integer(hash, aircraft->is_heavy), aircraft->dry_tick);
    }
    return hash_waypoints(hash, &aircraft->route);
}

Hash sky_hash(const void *state)
{
    const Sky *const sky = state;
    const int numbers[] = {(int)sky->mode, (int)sky->phase,       sky->tick,     sky->lives,
                           sky->picked[0], sky_status(sky).score, sky->arrivals, sky->next_arrival};
    Hash hash = hash_unsigned(HASH_START, sky->random.state);
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_integer(hash, numbers[i]);
    }
    if (sky->heavies + sky->low_on_fuel > 0) {
        hash = hash_integer(hash_integer(hash, sky->heavies), sky->low_on_fuel);
    }
    hash = hash_real(hash_real(hash, sky->gaps[0]), sky->gaps[1]);
    for (int kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        hash = hash_vector(hash, sky->runways[kind].gate);
    }
    for (int i = 0; i < sky->map->storm_count; i++) {
        hash = hash_vector(hash, sky->storms[i]);
    }
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        hash = hash_aircraft(hash, &sky->aircraft[i]);
    }
    for (int i = 0; i < AIRCRAFT_MAX && sky->is_together; i++) {
        hash = hash_integer(hash_integer(hash, sky_holder(sky, i)), sky->aircraft[i].router);
    }
    return sky->is_together ? hash_seating(hash, &sky->seating) : hash;
}
