#include "games/traffic/bot.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/traffic/flight_plan.h"
#include "games/traffic/flying.h"

#define CLEARANCE 3.0 /* units that it likes to leave beyond a crash */
#define AIM_ERROR 2.0 /* units: the deviation of a fair player's corner */

/* Costs are in seconds of flying. */
#define CRASH_COST 120.0
#define STORM_COST 40.0
#define GO_AROUND_COST 30.0
#define UNROUTED_COST 60.0
#define LEAST_GAIN 6.0 /* that is worth a new route */

enum {
    IDLE_TICKS = 15, /* between looks at a sky that needs nothing */
    AIRCRAFT_TRIED = 2,
};

/* Where every aircraft is going, as far as the bot looks. */
typedef struct {
    const Sky *sky;
    int steps;
    Trajectory ahead[AIRCRAFT_MAX];
} SkyForecast;

/* Trouble that is far off may yet be put right, so it counts for less. */
static double imminence(int step)
{
    return 1 / (1 + step / (4.0 * TRAJECTORY_STEPS_PER_SECOND));
}

static double timing_risk(const Sky *sky, const Aircraft *aircraft)
{
    if (!aircraft->route.is_locked) {
        return UNROUTED_COST + (aircraft->dry_tick > 0 ? CRASH_COST : 0);
    }
    const Hindrance hindrance = aircraft_timing_hindrance(sky, aircraft);
    if (hindrance == HINDRANCE_NONE) {
        return 0;
    }
    return hindrance == HINDRANCE_FUEL ? 2 * CRASH_COST : GO_AROUND_COST;
}

/* What may go wrong for the aircraft at `index`, if it were `aircraft`. */
static double risk_of(const SkyForecast *forecast, int index, const Aircraft *aircraft)
{
    const Sky *const sky = forecast->sky;
    Trajectory own;
    trajectory_forecast(&own, sky, aircraft, forecast->steps * (sky_has_hazards(sky) ? 2 : 1));
    double risk = timing_risk(sky, aircraft);
    if (own.end == TRAJECTORY_HITS_PEAK || own.end == TRAJECTORY_ENTERS_STORM) {
        risk +=
            (own.end == TRAJECTORY_HITS_PEAK ? 2 * CRASH_COST : STORM_COST) * imminence(own.count);
    }
    for (int other = 0; other < AIRCRAFT_MAX; other++) {
        const Trajectory *const theirs = &forecast->ahead[other];
        if (other == index || theirs->count == 0) {
            continue;
        }
        const double reach = sky_crash_distance(sky, aircraft, &sky->aircraft[other]);
        const int near = trajectory_meeting(&own, theirs, reach + CLEARANCE);
        if (near >= 0) {
            const int hit = trajectory_meeting(&own, theirs, reach + 1);
            risk += CRASH_COST * (hit >= 0 ? imminence(hit) : 0) + CRASH_COST / 6 * imminence(near);
        }
    }
    return risk;
}

static double flying_seconds(const Sky *sky, const Aircraft *aircraft)
{
    const double length =
        aircraft->route.is_locked ? aircraft_route_length(sky, aircraft) : PLANE_HEIGHT;
    return length / aircraft_speed(sky, aircraft);
}

Aircraft traffic_rerouted(const Sky *sky, int index, const Detour *detour)
{
    Aircraft aircraft = sky->aircraft[index];
    FlightPlan plan = {.lands = true};
    for (int i = 0; i < detour->count; i++) {
        flight_plan_add(&plan,
                        vector_add(i > 0 ? plan.corners[i - 1] : aircraft.at, detour->legs[i]));
    }
    waypoints_keep(&aircraft.route, 0);
    flight_plan_trace(&plan, sky, &aircraft);
    return aircraft;
}

/* The least cost that any of the detours gives, and in `best` which that is. */
static double least_cost(const SkyForecast *forecast, int index, const Detour *detours, int count,
                         Detour *best)
{
    double least = HUGE_VAL;
    for (int i = 0; i < count; i++) {
        const Aircraft aircraft = traffic_rerouted(forecast->sky, index, &detours[i]);
        double cost = flying_seconds(forecast->sky, &aircraft) + detours[i].count / 2.0;
        cost += cost < least ? risk_of(forecast, index, &aircraft) : 0;
        if (cost < least) {
            least = cost;
            *best = detours[i];
        }
    }
    return least;
}

static void foresee(SkyForecast *forecast, const Sky *sky, Skill skill)
{
    forecast->sky = sky;
    forecast->steps = real_round(TRAJECTORY_STEPS_PER_SECOND * 12 / (1 + 2 * skill.error));
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        forecast->ahead[i].count = 0;
        if (sky_is_flying(sky, i)) {
            trajectory_forecast(&forecast->ahead[i], sky, &sky->aircraft[i], forecast->steps);
        }
    }
}

Detour traffic_best_detour(const Sky *sky, int index, const Detour *detours, int count)
{
    SkyForecast forecast;
    foresee(&forecast, sky, SKILL_PERFECT);
    Detour best = {0};
    (void)least_cost(&forecast, index, detours, count, &best);
    return best;
}

Rerouting traffic_choose(const Sky *sky, int seat, Skill skill, const Detour *detours, int count)
{
    SkyForecast forecast;
    foresee(&forecast, sky, skill);
    double risks[AIRCRAFT_MAX];
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        risks[i] = sky_is_free_for(sky, seat, i) ? risk_of(&forecast, i, &sky->aircraft[i]) : 0;
    }

    Rerouting choice = {.aircraft = NO_AIRCRAFT};
    double most_gained = LEAST_GAIN;
    for (int tried = 0; tried < AIRCRAFT_TRIED || choice.aircraft == NO_AIRCRAFT; tried++) {
        int worst = 0;
        for (int i = 1; i < AIRCRAFT_MAX; i++) {
            worst = risks[i] > risks[worst] ? i : worst;
        }
        if (risks[worst] <= most_gained) {
            break;
        }
        Detour detour = {0};
        const double gain = risks[worst] + flying_seconds(sky, &sky->aircraft[worst]) -
                            least_cost(&forecast, worst, detours, count, &detour);
        risks[worst] = 0;
        if (gain > most_gained) {
            most_gained = gain;
            choice = (Rerouting){worst, detour};
        }
    }
    return choice;
}

int traffic_thinking_ticks(Skill skill)
{
    return TICKS_PER_SECOND / 5 + 3 * skill.reaction;
}

void traffic_list_strokes(Detour detours[STROKE_DETOURS])
{
    static const double LENGTHS[STROKE_LENGTHS] = {14, 32, 60};
    detours[0] = (Detour){0};
    for (int i = 1; i < STROKE_DETOURS; i++) {
        const Vector way = angle_direction(i * ANGLE_FULL_TURN / STROKE_DIRECTIONS);
        detours[i] = (Detour){1, {vector_scale(way, LENGTHS[(i - 1) / STROKE_DIRECTIONS])}};
    }
}

void traffic_bot(Bot *bot, const void *state, Commands *commands)
{
    TrafficBot *const memory = bot->memory;
    if (memory->wait-- > 0) {
        return;
    }
    Sky sky = *(const Sky *)state;
    bot_look_ahead(bot, &sky);
    Detour strokes[STROKE_DETOURS];
    traffic_list_strokes(strokes);
    Rerouting choice = traffic_choose(&sky, bot->seat, bot->skill, strokes, STROKE_DETOURS);
    memory->wait = IDLE_TICKS;
    if (choice.aircraft == NO_AIRCRAFT) {
        if (sky.phase == PHASE_READY || sky.picked[bot->seat] != NO_AIRCRAFT) {
            commands_add(commands, TRAFFIC_PICK, NO_AIRCRAFT, 0);
        }
        return;
    }
    const Vector slip = random_bell_vector(&bot->random, AIM_ERROR * bot->skill.error);
    choice.detour.legs[0] = vector_add(choice.detour.legs[0], slip);
    const Aircraft aircraft = traffic_rerouted(&sky, choice.aircraft, &choice.detour);
    commands_add(commands, TRAFFIC_PICK, choice.aircraft, 0);
    flight_plan_send(&sky, &aircraft, 0, commands);

    /* A fair hand draws 120 units a second, and a perfect one twice that. */
    const double drawing = aircraft_route_length(&sky, &aircraft) * (1 + bot->skill.error) / 4;
    memory->wait = traffic_thinking_ticks(bot->skill) + real_round(drawing);
}
