#include "games/traffic/sky.h"

#include "core/angle.h"
#include "core/collide.h"
#include "core/scalar.h"
#include "games/traffic/flying.h"

enum {
    ROLLING_TICKS = 2 * TICKS_PER_SECOND,
    WRECK_TICKS = 3 * TICKS_PER_SECOND,
    THROWN_TICKS = 2 * TICKS_PER_SECOND,
    ALARM_TICKS = TICKS_PER_SECOND / TRAJECTORY_STEPS_PER_SECOND, /* so forecasts agree */
    DECK_TICKS = 15, /* between the steps of a ship's turn, each of which redraws it */
};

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

/* Puts the first aircraft in an empty sky, where it can be seen before the round starts. */
static void arrivals_begin(Sky *sky)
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

/* Announces any aircraft that is due, and lets in those that have been announced. A newcomer never
 * causes a crash that could not be avoided: it enters only where it has room and time. */
static void arrivals_tick(Sky *sky)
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

bool traffic_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Sky *const sky = state;
    sky->tuning = traffic_tuning(setup->rules);
    sky->mode = (TrafficMode)setup->mode;
    sky->map = &sky->tuning->maps[sky->mode];
    sky->random = random_seeded(setup->seed);
    sky->lives = sky->tuning->lives;
    sky->picked = sky->last_wreck = NO_AIRCRAFT;
    for (int kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        sky->runways[kind] = sky->map->runways[kind];
    }
    /* The storms have a lane each, and start well apart and away from the first aircraft. */
    static const double WESTMOST[STORMS_MAX] = {110, 60, 0};
    for (int i = 0; i < STORMS_MAX && i < sky->map->storm_count; i++) {
        const double x = WESTMOST[i] + random_between(&sky->random, 0, 24);
        sky->storms[i] = (Vector){x, PLANE_HEIGHT * (i + 0.5) / sky->map->storm_count};
    }
    arrivals_begin(sky);
    return true;
}

static void apply(Sky *sky, Command command, Effects *effects)
{
    if (command.kind == TRAFFIC_PICK) {
        sky->picked = sky_is_flying(sky, command.x) ? command.x : NO_AIRCRAFT;
    }
    if (sky->picked == NO_AIRCRAFT) {
        return;
    }
    Aircraft *const aircraft = &sky->aircraft[sky->picked];
    if (command.kind == TRAFFIC_PICK) {
        effects_add(effects, CUE_TAP, aircraft->at, 0);
    } else if (command.kind == TRAFFIC_KEEP) {
        waypoints_keep(&aircraft->route, command.x);
    } else if (command.kind == TRAFFIC_POINT && !aircraft->route.is_locked) {
        const Vector point = vector_scale((Vector){command.x, command.y}, 1.0 / WAYPOINT_PRECISION);
        sky_extend_route(sky, aircraft, waypoint_near(point));
        if (aircraft->route.is_locked) {
            effects_add(effects, CUE_LOCK, sky->runways[aircraft->kind].gate, 0);
        }
    }
}

static void turn_deck(Sky *sky)
{
    const TrafficTuning *const tuning = sky->tuning;
    const int period = tuning->deck_steady_ticks + tuning->deck_turn_ticks;
    const int turns = sky->tick / period;
    const int turning = int_max(sky->tick % period - tuning->deck_steady_ticks, 0);
    const Vector turn =
        angle_direction(tuning->deck_turn * (turns + (double)turning / tuning->deck_turn_ticks));
    for (int kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        const Runway *const first = &sky->map->runways[kind];
        const Vector middle = vector_advance(first->gate, first->way, first->length / 2);
        Runway *const runway = &sky->runways[kind];
        runway->way = vector_place((Vector){0, 0}, turn, first->way);
        runway->gate = vector_advance(middle, runway->way, -first->length / 2);
    }
}

static void enter_stage(Sky *sky, int index, AircraftStage stage)
{
    sky->aircraft[index].stage = stage;
    sky->aircraft[index].since = sky->tick;
    sky->picked = sky->picked == index ? NO_AIRCRAFT : sky->picked;
}

static void land(Sky *sky, int index, Effects *effects)
{
    Aircraft *const aircraft = &sky->aircraft[index];
    const Runway *const runway = &sky->runways[aircraft->kind];
    enter_stage(sky, index, AIRCRAFT_ROLLING);
    aircraft->way = runway->length > 0 ? runway->way : aircraft->way;
    sky->landed[aircraft->kind]++;
    effects_add(effects, CUE_COLLECT, aircraft->at, 1);
}

/* It brakes evenly, to stop short of the runway's end. */
static void roll(const Sky *sky, Aircraft *aircraft)
{
    const Runway *const runway = &sky->runways[aircraft->kind];
    const double left = 1 - (double)(sky->tick - aircraft->since) / ROLLING_TICKS;
    aircraft->at =
        vector_advance(runway->gate, runway->way, 0.4 * runway->length * (1 - left * left));
}

/* Only going in does harm, so an aircraft can be led out again. */
static void meet_storms(Sky *sky, Aircraft *aircraft, Effects *effects)
{
    const bool was_in_storm = aircraft->is_in_storm;
    aircraft->is_in_storm = sky_has_storm_at(sky, aircraft->at, 0);
    if (!aircraft->is_in_storm || was_in_storm || !waypoints_lead_on(&aircraft->route)) {
        return;
    }
    const double side = random_chance(&sky->random, 0.5) ? 1 : -1;
    const double turn = side * random_between(&sky->random, 25, 60) * ANGLE_DEGREE;
    aircraft->way = angle_direction(angle_of(aircraft->way) + turn);
    aircraft->thrown_until = sky->tick + THROWN_TICKS;
    waypoints_keep(&aircraft->route, 0);
    effects_add(effects, CUE_WARNING, aircraft->at, 0);
}

static void move(Sky *sky, int index, Effects *effects)
{
    Aircraft *const aircraft = &sky->aircraft[index];
    const int age = sky->tick - aircraft->since;
    if (aircraft->stage == AIRCRAFT_FLYING) {
        const Vector way = aircraft->way;
        if (aircraft_fly(sky, aircraft, TICK_SECONDS)) {
            land(sky, index, effects);
        } else {
            meet_storms(sky, aircraft, effects);
        }
        if (fabs(vector_cross(way, aircraft->way)) > 1e-9 || vector_dot(way, aircraft->way) < 0) {
            aircraft->shown = steer_octant(aircraft->shown, angle_of(aircraft->way));
        }
    } else if (aircraft->stage == AIRCRAFT_ROLLING && age < ROLLING_TICKS) {
        roll(sky, aircraft);
    } else if (aircraft->stage == AIRCRAFT_ROLLING ||
               (aircraft->stage == AIRCRAFT_WRECKED && age >= WRECK_TICKS)) {
        aircraft->stage = AIRCRAFT_ABSENT;
    }
}

static void wreck(Sky *sky, int index, int other, Vector at)
{
    enter_stage(sky, index, AIRCRAFT_WRECKED);
    sky->aircraft[index].alarm = (Alarm){true, other, 0, at};
}

/* `other` is NO_AIRCRAFT for a peak. */
static void crash(Sky *sky, int index, int other, Effects *effects)
{
    Vector at = sky->aircraft[index].at;
    if (other != NO_AIRCRAFT) {
        at = vector_mix(at, sky->aircraft[other].at, 0.5);
        wreck(sky, other, index, at);
    }
    wreck(sky, index, other, at);
    sky->last_wreck = index;
    sky->lives = int_max(sky->lives - 1, 0);
    sky->phase = sky->lives == 0 ? PHASE_LOST : sky->phase;
    effects_add(effects, CUE_CRASH, at, 0);
}

static void find_crashes(Sky *sky, Effects *effects)
{
    const double reach = sky->tuning->crash_distance;
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        const Aircraft *const aircraft = &sky->aircraft[i];
        if (aircraft->stage == AIRCRAFT_FLYING && sky_has_peak_at(sky, aircraft)) {
            crash(sky, i, NO_AIRCRAFT, effects);
        }
        for (int other = 0; other < i && aircraft->stage == AIRCRAFT_FLYING; other++) {
            const Vector apart = vector_subtract(aircraft->at, sky->aircraft[other].at);
            if (sky->aircraft[other].stage == AIRCRAFT_FLYING &&
                vector_dot(apart, apart) < reach * reach) {
                crash(sky, i, other, effects);
            }
        }
    }
}

void traffic_step(void *state, const Command *commands, size_t count, Effects *effects)
{
    Sky *const sky = state;
    if (sky->phase == PHASE_READY && count == 0) {
        return;
    }
    const int wave = sky->phase == PHASE_READY ? 0 : sky_wave(sky);
    sky->phase = PHASE_PLAYING;
    sky->tick++;
    if (sky_wave(sky) != wave) {
        effects_add(effects, CUE_START, (Vector){0, 0}, 0);
    }
    for (size_t i = 0; i < count; i++) {
        apply(sky, commands[i], effects);
    }
    if (sky->map->is_afloat && sky->tick % DECK_TICKS == 0) {
        turn_deck(sky);
    }
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        move(sky, i, effects);
    }
    find_crashes(sky, effects);
    arrivals_tick(sky);
    if (sky->tick % ALARM_TICKS == 0) {
        alarms_update(sky, effects);
    }
}
