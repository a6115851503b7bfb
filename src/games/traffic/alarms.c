#include "games/traffic/flying.h"

#include "core/scalar.h"

/* Mere nearness would warn of every pair that flies side by side, and give two jets that meet head
 * on half a second. So an alarm goes by where the routes lead. */
#define NEAR_MISS 1.5 /* units beyond a crash */

enum {
    WARNING_STEPS = 3 * TRAJECTORY_STEPS_PER_SECOND
};

static void raise_if_sooner(Alarm *alarm, int other, int steps, Vector at)
{
    if (!alarm->is_raised || steps < alarm->steps) {
        *alarm = (Alarm){true, other, steps, at};
    }
}

static void find_hindrance(const Sky *sky, Aircraft *aircraft)
{
    aircraft->hindrance = HINDRANCE_NONE;
    if (!waypoints_lead_on(&aircraft->route)) {
        return;
    }
    aircraft->hindrance = aircraft_timing_hindrance(sky, aircraft);
    aircraft->hindered_at = sky->runways[aircraft->kind].gate;
    if (!sky_has_hazards(sky) && aircraft->hindrance != HINDRANCE_FUEL) {
        return;
    }
    const double steps = aircraft_route_seconds(sky, aircraft) * TRAJECTORY_STEPS_PER_SECOND;
    Trajectory ahead;
    trajectory_forecast(&ahead, sky, aircraft,
                        int_min((int)real_ceil(steps), TRAJECTORY_STEPS_MAX));
    if (ahead.end != TRAJECTORY_OPEN && ahead.end != TRAJECTORY_LANDS) {
        aircraft->hindrance = ahead.end == TRAJECTORY_HITS_PEAK  ? HINDRANCE_PEAK
                              : ahead.end == TRAJECTORY_RUNS_DRY ? HINDRANCE_FUEL
                                                                 : HINDRANCE_STORM;
        aircraft->hindered_at = ahead.points[ahead.count - 1];
    }
}

void alarms_update(Sky *sky, Effects *effects)
{
    Trajectory ahead[AIRCRAFT_MAX];
    Alarm alarms[AIRCRAFT_MAX] = {0};
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (!sky_is_flying(sky, i)) {
            continue;
        }
        trajectory_forecast(&ahead[i], sky, &sky->aircraft[i], WARNING_STEPS);
        if (ahead[i].end == TRAJECTORY_HITS_PEAK || ahead[i].end == TRAJECTORY_RUNS_DRY) {
            const int last = ahead[i].count - 1;
            raise_if_sooner(&alarms[i], NO_AIRCRAFT, last, ahead[i].points[last]);
        }
        for (int other = 0; other < i; other++) {
            const double near =
                sky_crash_distance(sky, &sky->aircraft[i], &sky->aircraft[other]) + NEAR_MISS;
            const int step =
                sky_is_flying(sky, other) ? trajectory_meeting(&ahead[i], &ahead[other], near) : -1;
            if (step >= 0) {
                const Vector at = vector_mix(ahead[i].points[step], ahead[other].points[step], 0.5);
                raise_if_sooner(&alarms[i], other, step, at);
                raise_if_sooner(&alarms[other], i, step, at);
            }
        }
    }
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (sky_is_flying(sky, i)) {
            if (alarms[i].is_raised && !sky->aircraft[i].alarm.is_raised) {
                effects_add(effects, CUE_WARNING, alarms[i].at, 0);
            }
            sky->aircraft[i].alarm = alarms[i];
            find_hindrance(sky, &sky->aircraft[i]);
        }
    }
}

enum {
    URGENCY_NONE,
    URGENCY_UNROUTED,
    URGENCY_LOW_FUEL,
    URGENCY_ALARM, /* and more, the sooner it is */
};

static int urgency(const Aircraft *aircraft)
{
    if (aircraft->alarm.is_raised) {
        return URGENCY_ALARM + WARNING_STEPS - aircraft->alarm.steps;
    }
    if (aircraft_will_land(aircraft)) {
        return URGENCY_NONE;
    }
    return aircraft->dry_tick > 0 ? URGENCY_LOW_FUEL : URGENCY_UNROUTED;
}

/* Of two that have no route, the one with less fuel comes first, or else the older. Otherwise it is
 * the newer, which is the more likely to be in the way. */
static bool comes_before(const Aircraft *a, const Aircraft *b)
{
    if (urgency(a) != urgency(b)) {
        return urgency(a) > urgency(b);
    }
    if (urgency(a) == URGENCY_LOW_FUEL) {
        return a->dry_tick < b->dry_tick;
    }
    return (a->number < b->number) == (urgency(a) == URGENCY_UNROUTED);
}

int alarms_rank(const Sky *sky, int order[AIRCRAFT_MAX])
{
    int count = 0;
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (!sky_is_flying(sky, i)) {
            continue;
        }
        int place = count++;
        for (; place > 0 && comes_before(&sky->aircraft[i], &sky->aircraft[order[place - 1]]);
             place--) {
            order[place] = order[place - 1];
        }
        order[place] = i;
    }
    return count;
}
