#include "games/traffic/advice.h"

#include "base/memory.h"
#include "games/traffic/bot.h"
#include "games/traffic/flying.h"

/* Straight in, and then a detour for each direction key. */
static const Detour KEY_DETOURS[] = {{0},
                                     {1, {{0, -DETOUR_LENGTH}}},
                                     {1, {{0, DETOUR_LENGTH}}},
                                     {1, {{-DETOUR_LENGTH, 0}}},
                                     {1, {{DETOUR_LENGTH, 0}}}};

bool advice_is_wanted(const Sky *sky)
{
    bool has_landed_all = true;
    for (int kind = 0; kind < AIRCRAFT_KINDS; kind++) {
        has_landed_all = has_landed_all && sky->landed[kind] > 0;
    }
    return sky_wave(sky) == 1 && !has_landed_all && sky->phase != PHASE_LOST && !sky->is_together;
}

/* Danger comes first, and then the aircraft that the player has in hand. */
static Rerouting choose_rerouting(const Sky *sky, const Detour *detours, int count)
{
    int order[AIRCRAFT_MAX];
    if (alarms_rank(sky, order) == 0) {
        return (Rerouting){.aircraft = NO_AIRCRAFT};
    }
    const bool is_in_hand =
        sky->picked[0] != NO_AIRCRAFT && !sky->aircraft[sky->picked[0]].route.is_locked;
    const int index = is_in_hand ? sky->picked[0] : order[0];
    if (sky->aircraft[order[0]].alarm.is_raised || sky->aircraft[index].route.is_locked) {
        return traffic_choose(sky, 0, SKILL_PERFECT, detours, count);
    }
    return (Rerouting){index, traffic_best_detour(sky, index, detours, count)};
}

static Action key_for(const Rerouting *choice, const TrafficControls *controls)
{
    const FlightPlan *const plan = &controls->plan;
    /* Picking it again begins a new plan, where a direction would only add to the old one. */
    if (controls->picked != choice->aircraft || (plan->count > 0 && plan->lands)) {
        return ACTION_CYCLE;
    }
    for (Action key = ACTION_UP; key <= ACTION_RIGHT && plan->count == 0; key++) {
        if (vector_dot(action_direction(key), choice->detour.legs[0]) > 0) {
            return key;
        }
    }
    return ACTION_CONFIRM;
}

TrafficAdvice advice_choose(const Sky *sky, const TrafficControls *controls)
{
    Detour strokes[STROKE_DETOURS];
    traffic_list_strokes(strokes);
    const Rerouting choice = controls->uses_keys
                                 ? choose_rerouting(sky, KEY_DETOURS, (int)COUNT_OF(KEY_DETOURS))
                                 : choose_rerouting(sky, strokes, STROKE_DETOURS);
    if (choice.aircraft == NO_AIRCRAFT) {
        return (TrafficAdvice){.aircraft = NO_AIRCRAFT};
    }
    return (TrafficAdvice){choice.aircraft, traffic_rerouted(sky, choice.aircraft, &choice.detour),
                           key_for(&choice, controls)};
}
