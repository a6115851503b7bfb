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

bool traffic_create(void *state, const Setup *setup, Error *error)
{
    (void)error;
    Sky *const sky = state;
    sky->tuning = traffic_tuning(setup->rules);
    sky->mode = (TrafficMode)setup->mode;
    sky->map = &sky->tuning->maps[sky->mode];
    sky->random = random_seeded(setup->seed);
    sky->lives = sky->tuning->lives;
    sky->pace = sky_wave_pace(sky);
    sky->is_together = setup->is_together;
    sky->last_wreck = NO_AIRCRAFT;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        sky->picked[seat] = NO_AIRCRAFT;
    }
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

static void let_go(Sky *sky, int index)
{
    const int holder = sky_holder(sky, index);
    if (holder != NO_SEAT) {
        sky->picked[holder] = NO_AIRCRAFT;
    }
}

static void apply(Sky *sky, Command command, Effects *effects)
{
    int *const picked = &sky->picked[command.seat];
    if (sky->is_together && !seating_filter(&sky->seating, command)) {
        *picked = NO_AIRCRAFT;
        return;
    }
    if (command.kind == TRAFFIC_PICK) {
        let_go(sky, command.x);
        *picked = sky_is_flying(sky, command.x) ? command.x : NO_AIRCRAFT;
    }
    if (*picked == NO_AIRCRAFT) {
        return;
    }
    Aircraft *const aircraft = &sky->aircraft[*picked];
    if (command.kind == TRAFFIC_PICK) {
        effects_add_for(effects, 1U << command.seat, CUE_TAP, aircraft->at, 0);
    } else if (command.kind == TRAFFIC_KEEP) {
        waypoints_keep(&aircraft->route, command.x);
    } else if (command.kind == TRAFFIC_POINT && !aircraft->route.is_locked) {
        const Vector point = vector_scale((Vector){command.x, command.y}, 1.0 / WAYPOINT_PRECISION);
        sky_extend_route(sky, aircraft, waypoint_near(point));
        aircraft->router = command.seat;
        if (aircraft->route.is_locked) {
            effects_add(effects, CUE_LOCK, sky->runways[aircraft->kind].gate, 0);
        }
    }
}

static void lay_runways(Sky *sky)
{
    for (AircraftKind kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        sky->runways[kind] = sky_runway(sky, kind, sky->tick);
    }
}

static void mark_as_thrown(const Sky *sky, Aircraft *aircraft, Effects *effects)
{
    aircraft->thrown_until = sky->tick + THROWN_TICKS;
    effects_add(effects, CUE_WARNING, aircraft->at, 0);
}

/* Aircraft keep their routes, so that none swerves into another, but those no longer land. */
static void change_wind(Sky *sky, Effects *effects)
{
    lay_runways(sky);
    for (Aircraft *aircraft = sky->aircraft; aircraft < sky->aircraft + AIRCRAFT_MAX; aircraft++) {
        if (aircraft->stage == AIRCRAFT_ROLLING) {
            aircraft->stage = AIRCRAFT_ABSENT; /* or it would leap to the other end */
        } else if (aircraft->stage == AIRCRAFT_FLYING && aircraft->kind != AIRCRAFT_HELICOPTER &&
                   aircraft->route.is_locked) {
            aircraft->route.is_locked = false;
            mark_as_thrown(sky, aircraft, effects);
        }
    }
}

static void begin_wave(Sky *sky, Effects *effects)
{
    effects_add(effects, CUE_START, (Vector){0, 0}, 0);
    sky->pace = sky_wave_pace(sky);
    if (sky_wave_has(sky, sky_wave(sky), TWIST_WIND)) {
        change_wind(sky, effects);
    }
}

static void enter_stage(Sky *sky, int index, AircraftStage stage)
{
    sky->aircraft[index].stage = stage;
    sky->aircraft[index].since = sky->tick;
    let_go(sky, index);
}

static void land(Sky *sky, int index, Effects *effects)
{
    Aircraft *const aircraft = &sky->aircraft[index];
    const Runway *const runway = &sky->runways[aircraft->kind];
    enter_stage(sky, index, AIRCRAFT_ROLLING);
    aircraft->way = runway->length > 0 ? runway->way : aircraft->way;
    aircraft->shown = steer_nearest_octant(angle_of(aircraft->way));
    sky->landed[aircraft->kind]++;
    seating_credit(&sky->seating, aircraft->router, 1);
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
    waypoints_keep(&aircraft->route, 0);
    mark_as_thrown(sky, aircraft, effects);
}

static void move(Sky *sky, int index, Effects *effects)
{
    Aircraft *const aircraft = &sky->aircraft[index];
    const int age = sky->tick - aircraft->since;
    if (aircraft->stage == AIRCRAFT_FLYING) {
        const Vector way = aircraft->way;
        if (!aircraft_fly(sky, aircraft, TICK_SECONDS)) {
            meet_storms(sky, aircraft, effects);
        } else if (sky_is_closed(sky, aircraft->kind, 0)) {
            aircraft_go_around(sky, aircraft);
            mark_as_thrown(sky, aircraft, effects);
        } else {
            land(sky, index, effects);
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

/* `other` is NO_AIRCRAFT for a peak or the ground. */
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
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        const Aircraft *const aircraft = &sky->aircraft[i];
        if (aircraft->stage == AIRCRAFT_FLYING &&
            (sky_has_peak_at(sky, aircraft) || aircraft_is_dry(sky, aircraft, 0))) {
            crash(sky, i, NO_AIRCRAFT, effects);
        }
        for (int other = 0; other < i && aircraft->stage == AIRCRAFT_FLYING; other++) {
            const Vector apart = vector_subtract(aircraft->at, sky->aircraft[other].at);
            const double reach = sky_crash_distance(sky, aircraft, &sky->aircraft[other]);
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
        begin_wave(sky, effects);
    }
    for (size_t i = 0; i < count; i++) {
        apply(sky, commands[i], effects);
    }
    if (sky->map->is_afloat && sky->tick % DECK_TICKS == 0) {
        lay_runways(sky);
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
