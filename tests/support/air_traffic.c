#include "support/air_traffic.h"

#include <limits.h>

#include "base/memory.h"
#include "core/angle.h"
#include "games/traffic/controls.h"
#include "games/traffic/flying.h"
#include "games/traffic/traffic.h"

enum {
    DETOURS_MAX = 64,
    GLANCE_TICKS = 15, /* between looks at a sky that needs nothing */
};

struct Typist {
    Skill skill;
    int wait;
    Rerouting choice;
    bool has_picked;
    int legs_typed;
    int detour_count;
    Detour detours[DETOURS_MAX];
    TrafficControls controls;
};

Sky empty_sky(TrafficMode map)
{
    Sky sky = {0};
    Error error;
    (void)traffic_create(&sky, &(Setup){TRAFFIC_RULES, (int)map, 1, NULL, false}, &error);
    sky.aircraft[0] = (Aircraft){0};
    sky.next_arrival = INT_MAX;
    sky.phase = PHASE_PLAYING;
    return sky;
}

Aircraft *add_aircraft(Sky *sky, AircraftKind kind, Vector at, Vector way)
{
    Aircraft *aircraft = sky->aircraft;
    while (aircraft->stage != AIRCRAFT_ABSENT) {
        aircraft++;
    }
    *aircraft = (Aircraft){.stage = AIRCRAFT_FLYING,
                           .kind = kind,
                           .number = ++sky->arrivals,
                           .at = at,
                           .way = vector_unit(way),
                           .shown = steer_nearest_octant(angle_of(way))};
    return aircraft;
}

int sky_flying_count(const Sky *sky)
{
    int count = 0;
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        count += sky_is_flying(sky, i);
    }
    return count;
}

CueSet run_sky(Sky *sky, int ticks)
{
    CueSet cues = 0;
    for (int tick = 0; tick < ticks && sky->phase == PHASE_PLAYING; tick++) {
        Effects effects = {0};
        traffic_step(sky, NULL, 0, &effects);
        for (size_t i = 0; i < effects.count; i++) {
            cues |= 1U << effects.items[i].cue;
        }
    }
    return cues;
}

static bool has_fuel_to_land(const Sky *sky, int index)
{
    Sky later = *sky;
    later.tick += 3 * TICKS_PER_SECOND;
    (void)aircraft_fly(sky, &later.aircraft[index], 3);
    const Aircraft sent = traffic_rerouted(&later, index, &(Detour){0});
    return sent.route.is_locked && aircraft_timing_hindrance(&later, &sent) == HINDRANCE_NONE;
}

bool newcomer_can_be_saved(const Sky *sky, int index)
{
    if (sky->aircraft[index].dry_tick > 0 && !has_fuel_to_land(sky, index)) {
        return false;
    }
    Sky noticed = *sky;
    noticed.lives = AIRCRAFT_MAX; /* so that the crashes of others do not end the trial */
    run_sky(&noticed, TICKS_PER_SECOND);
    for (int octant = -1; octant < 8 && sky_is_flying(&noticed, index); octant++) {
        Sky trial = noticed;
        Aircraft *const newcomer = &trial.aircraft[index];
        if (octant >= 0) {
            const Vector way = angle_direction(octant * ANGLE_FULL_TURN / 8);
            sky_extend_route(&trial, newcomer,
                             waypoint_near(vector_advance(newcomer->at, way, DETOUR_LENGTH)));
        }
        run_sky(&trial, 3 * TICKS_PER_SECOND);
        if (newcomer->stage != AIRCRAFT_WRECKED) {
            return true;
        }
    }
    return false;
}

/* Every way of up to three keys that never turns straight back. */
Typist *typist_create(Skill skill)
{
    Typist *const typist = memory_zeroed(1, sizeof *typist);
    *typist = (Typist){.skill = skill, .choice.aircraft = NO_AIRCRAFT, .detour_count = 1};
    traffic_prepare(&typist->controls, &(Sky){.picked[0] = NO_AIRCRAFT}, NULL);
    for (const Detour *stem = typist->detours; stem->count < 3; stem++) {
        for (Action key = ACTION_UP; key <= ACTION_RIGHT; key++) {
            const Vector leg = vector_scale(action_direction(key), DETOUR_LENGTH);
            if (stem->count == 0 || vector_dot(leg, stem->legs[stem->count - 1]) >= 0) {
                Detour *const detour = &typist->detours[typist->detour_count++];
                *detour = *stem;
                detour->legs[detour->count++] = leg;
            }
        }
    }
    return typist;
}

static Action next_key(Typist *typist, const Sky *sky)
{
    const Rerouting *const choice = &typist->choice;
    if (!typist->has_picked || sky->picked[0] != choice->aircraft) {
        typist->has_picked = true;
        return ACTION_CYCLE;
    }
    if (typist->legs_typed < choice->detour.count) {
        const Vector leg = choice->detour.legs[typist->legs_typed++];
        Action key = ACTION_UP;
        while (vector_dot(action_direction(key), leg) <= 0) {
            key++;
        }
        return key;
    }
    return ACTION_CONFIRM;
}

void typist_play(Typist *typist, const Sky *sky, Commands *commands)
{
    if (typist->wait-- > 0) {
        return;
    }
    if (!sky_is_flying(sky, typist->choice.aircraft)) {
        /* Like the game's bot, it allows for its own slowness: a Tab, and then the first key. */
        Sky soon = *sky;
        run_sky(&soon, 2 * typist->skill.reaction);
        typist->choice =
            traffic_choose(&soon, 0, typist->skill, typist->detours, typist->detour_count);
        typist->legs_typed = 0;
        typist->has_picked =
            sky->picked[0] == typist->choice.aircraft && typist->controls.plan.count == 0;
        typist->wait =
            typist->choice.aircraft == NO_AIRCRAFT ? GLANCE_TICKS : typist->skill.reaction;
        return;
    }
    const Input key = {.kind = EVENT_KEY, .action = next_key(typist, sky)};
    traffic_interpret(&typist->controls, sky, &key, commands);
    typist->wait = typist->skill.reaction - 1;
    if (key.action == ACTION_CONFIRM ||
        (key.action != ACTION_CYCLE && typist->legs_typed == typist->choice.detour.count &&
         typist->controls.plan.lands)) {
        typist->choice.aircraft = NO_AIRCRAFT;
        typist->wait = traffic_thinking_ticks(typist->skill) - typist->skill.reaction;
    }
}

void typist_play_blindly(Typist *typist, const Sky *sky, Commands *commands)
{
    if (typist->wait-- > 0) {
        return;
    }
    const Input key = {.kind = EVENT_KEY,
                       .action = typist->has_picked ? ACTION_CONFIRM : ACTION_CYCLE};
    traffic_interpret(&typist->controls, sky, &key, commands);
    typist->has_picked = !typist->has_picked;
    typist->wait = typist->skill.reaction - 1;
}
