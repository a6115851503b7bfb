#include "games/traffic/arrivals.h"

#include "core/angle.h"
#include "core/collide.h"
#include "core/scalar.h"
#include "games/traffic/flying.h"

#define ENTRY_INSET 3.0   /* units from the edge */
#define AIM_SPREAD 8.0    /* units by which a newcomer's aim may miss the middle */
#define SAFE_DISTANCE 9.0 /* units: a crash's, and what a forecast's steps may overlook */

enum {
    PLACING_TRIES = 8,
    FIRST_GAP_TICKS = 2 * TICKS_PER_SECOND,
};

static AircraftKind choose_kind(Sky *sky)
{
    /* One of each comes first, for the player to learn them by. */
    if (sky->arrivals < AIRCRAFT_KINDS) {
        return (AircraftKind)sky->arrivals;
    }
    double share = random_between(&sky->random, 0, 1);
    int kind = 0;
    while (kind < AIRCRAFT_KINDS - 1 && share >= sky->tuning->shares[kind]) {
        share -= sky->tuning->shares[kind++];
    }
    return (AircraftKind)kind;
}

static void aim(const Sky *sky, Aircraft *aircraft, Vector at, Vector target)
{
    aircraft->at = at;
    aircraft->way = vector_unit(vector_subtract(target, at));
    aircraft->shown = steer_nearest_octant(angle_of(aircraft->way));
    aircraft->since = sky->tick;
}

/* Every stretch of the edge is as likely as any other. */
static Vector choose_entry(Random *random)
{
    const Box edge = box_grown(PLANE_BOX, -ENTRY_INSET);
    const double along = random_between(random, 0, edge.width + edge.height);
    const double side = random_below(random, 2);
    return along < edge.width ? (Vector){edge.x + along, edge.y + side * edge.height}
                              : (Vector){edge.x + side * edge.width, edge.y + along - edge.width};
}

static bool has_room(const Sky *sky, const Aircraft *newcomer)
{
    for (const Aircraft *other = sky->aircraft; other < sky->aircraft + AIRCRAFT_MAX; other++) {
        if (other != newcomer &&
            (other->stage == AIRCRAFT_FLYING || other->stage == AIRCRAFT_INBOUND) &&
            vector_distance(other->at, newcomer->at) < sky->tuning->entry_distance) {
            return false;
        }
    }
    return true;
}

/* A storm could throw an aircraft anywhere, so the newcomer must keep clear of those too. */
static bool has_time(const Sky *sky, const Aircraft *newcomer)
{
    const int steps = real_round(sky->tuning->entry_safety * TRAJECTORY_STEPS_PER_SECOND);
    Trajectory own;
    trajectory_forecast(&own, sky, newcomer, steps);
    bool is_safe = own.end == TRAJECTORY_OPEN;
    for (int i = 0; i < AIRCRAFT_MAX && is_safe; i++) {
        if (sky_is_flying(sky, i)) {
            Trajectory other;
            trajectory_forecast(&other, sky, &sky->aircraft[i], steps);
            is_safe = trajectory_meeting(&own, &other, SAFE_DISTANCE) < 0;
        }
    }
    return is_safe;
}

static bool may_enter(const Sky *sky, const Aircraft *newcomer)
{
    return has_room(sky, newcomer) && has_time(sky, newcomer);
}

/* Marks the edge, at a place that is clear now if one can be found. */
static void announce(Sky *sky, Aircraft *aircraft)
{
    int tries = 0;
    do {
        const Vector entry = choose_entry(&sky->random);
        Vector target = box_centre(PLANE_BOX);
        target.x += random_between(&sky->random, -AIM_SPREAD, AIM_SPREAD);
        target.y += random_between(&sky->random, -AIM_SPREAD, AIM_SPREAD);
        aim(sky, aircraft, entry, target);
    } while (!may_enter(sky, aircraft) && ++tries < PLACING_TRIES);
}

static void add_arrival(Sky *sky)
{
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (sky->aircraft[i].stage == AIRCRAFT_ABSENT) {
            const AircraftKind kind = choose_kind(sky);
            sky->aircraft[i] =
                (Aircraft){.stage = AIRCRAFT_INBOUND, .kind = kind, .number = ++sky->arrivals};
            announce(sky, &sky->aircraft[i]);
            return;
        }
    }
}

static int choose_gap(Sky *sky)
{
    const double jitter = sky->tuning->gap_jitter;
    const double gap = (sky->gaps[0] + sky->gaps[1]) * sky->map->spacing;
    return real_round(gap * random_between(&sky->random, 1 - jitter, 1 + jitter) / TICK_SECONDS);
}

void arrivals_begin(Sky *sky)
{
    sky->gaps[0] = sky->tuning->gaps[0];
    sky->gaps[1] = sky->tuning->gaps[1];
    sky->next_arrival = FIRST_GAP_TICKS;

    /* On the side from which its runway is entered, and below the card that invites a start. */
    Aircraft *const first = &sky->aircraft[0];
    const double x = PLANE_WIDTH / 2 - sky->runways[AIRCRAFT_JET].way.x * (PLANE_WIDTH / 2 - 10);
    *first = (Aircraft){.stage = AIRCRAFT_FLYING, .kind = AIRCRAFT_JET, .number = ++sky->arrivals};
    aim(sky, first, (Vector){x, random_between(&sky->random, 54, 74)}, box_centre(PLANE_BOX));
}

void arrivals_tick(Sky *sky)
{
    for (int part = 0; part < 2; part++) {
        sky->gaps[part] *= 1 - TICK_SECONDS / sky->tuning->gap_decays[part];
    }
    if (sky->tick >= sky->next_arrival && !sky_is_in_lull(sky)) {
        add_arrival(sky);
        sky->next_arrival = sky->tick + choose_gap(sky);
    }
    for (Aircraft *aircraft = sky->aircraft; aircraft < sky->aircraft + AIRCRAFT_MAX; aircraft++) {
        const int waited = sky->tick - aircraft->since;
        if (aircraft->stage != AIRCRAFT_INBOUND || waited < sky->tuning->notice_ticks) {
            continue;
        }
        if (may_enter(sky, aircraft)) {
            aircraft->stage = AIRCRAFT_FLYING;
            aircraft->since = sky->tick;
        } else if (waited >= 2 * sky->tuning->notice_ticks) {
            announce(sky, aircraft); /* or circling at a marker would hold back the traffic */
        }
    }
}
