#include "games/traffic/sky.h"

#include "core/angle.h"
#include "core/collide.h"
#include "core/scalar.h"
#include "games/traffic/flying.h"

#define ENTRY_INSET 3.0   /* units from the edge */
#define AIM_SPREAD 8.0    /* units by which a newcomer's aim may miss the middle */
#define SAFETY_MARGIN 4.0 /* units beyond a crash, for what a forecast's steps may overlook */
#define CROWDING 0.2      /* the share of arrivals that each controller after the first adds */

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
            const double reach = sky_crash_distance(sky, newcomer, &sky->aircraft[i]);
            is_safe = trajectory_meeting(&own, &other, reach + SAFETY_MARGIN) < 0;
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

/* The first aircraft that can have a new twist does, so that what is announced is soon seen. */
static bool draws_twist(Sky *sky, Twist twist, int earlier, double share)
{
    return sky_wave_has(sky, sky_wave(sky), twist) &&
           (earlier == 0 || random_chance(&sky->random, share));
}

static void add_arrival(Sky *sky)
{
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (sky->aircraft[i].stage == AIRCRAFT_ABSENT) {
            const AircraftKind kind = choose_kind(sky);
            sky->aircraft[i] =
                (Aircraft){.stage = AIRCRAFT_INBOUND, .kind = kind, .number = ++sky->arrivals};
            if (kind == AIRCRAFT_JET &&
                draws_twist(sky, TWIST_HEAVY, sky->heavies, sky->tuning->heavy_share)) {
                sky->aircraft[i].is_heavy = true;
                sky->heavies++;
            }
            announce(sky, &sky->aircraft[i]);
            return;
        }
    }
}

static int choose_gap(Sky *sky)
{
    const double jitter = sky->tuning->gap_jitter;
    const double rate = 1 + CROWDING * int_max(seating_count(&sky->seating) - 1, 0);
    const double gap = (sky->gaps[0] + sky->gaps[1]) * sky->map->spacing / rate;
    return real_round(gap * random_between(&sky->random, 1 - jitter, 1 + jitter) / TICK_SECONDS);
}

/* Whether a runway stays open, and is entered from the same end, from now until `tick`. */
static bool is_undisturbed(const Sky *sky, AircraftKind runway, int tick)
{
    for (int wave = sky_wave(sky); sky_wave_start(sky, wave) <= tick; wave++) {
        const Closure closure = sky_closure(sky, wave);
        if ((closure.runway == runway && closure.until > sky->tick && closure.from <= tick) ||
            (wave > sky_wave(sky) && sky_wave_has(sky, wave, TWIST_WIND))) {
            return false;
        }
    }
    return true;
}

/* Fuel is only ever short for an aircraft that can go straight in. */
static void let_in(Sky *sky, Aircraft *aircraft)
{
    const TrafficTuning *const tuning = sky->tuning;
    aircraft->stage = AIRCRAFT_FLYING;
    aircraft->since = sky->tick;
    const double range =
        vector_distance(aircraft->at, sky->runways[aircraft->kind].gate) + tuning->fuel_detour;
    const double seconds = range / aircraft_speed(sky, aircraft) + tuning->fuel_reserve;
    const int dry_tick = sky->tick + real_round(seconds * TICKS_PER_SECOND);
    if (aircraft->kind != AIRCRAFT_HELICOPTER && !aircraft->is_heavy &&
        is_undisturbed(sky, aircraft->kind, dry_tick) &&
        draws_twist(sky, TWIST_LOW_FUEL, sky->low_on_fuel, tuning->low_fuel_share)) {
        aircraft->dry_tick = dry_tick;
        sky->low_on_fuel++;
    }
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
            let_in(sky, aircraft);
        } else if (waited >= 2 * sky->tuning->notice_ticks) {
            announce(sky, aircraft); /* or circling at a marker would hold back the traffic */
        }
    }
}
