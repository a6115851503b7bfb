/* Flying, landing, crashing and arriving in the traffic game. */
#include "core/angle.h"
#include "core/collide.h"
#include "games/traffic/flight_plan.h"
#include "games/traffic/flying.h"
#include "games/traffic/traffic.h"
#include "support/air_traffic.h"
#include "support/offscreen.h"
#include "support/suite.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static const Vector EAST = {1, 0};
static const Vector WEST = {-1, 0};

/* Gives the first aircraft a route through the points, in one tick. Returns whether it locked. */
static bool route(Sky *sky, const Vector *points, int count)
{
    Command commands[2 + 2 * WAYPOINTS_MAX] = {{TRAFFIC_PICK, 0, 0, 0}, {TRAFFIC_KEEP, 0, 0, 0}};
    for (int i = 0; i < count; i++) {
        const Waypoint point = waypoint_near(points[i]);
        commands[2 + i] = (Command){TRAFFIC_POINT, point.x, point.y, 0};
    }
    Effects effects = {0};
    traffic_step(sky, commands, (size_t)count + 2, &effects);
    const bool was_heard = effects.items[effects.count - 1].cue == CUE_LOCK;
    ck_assert(was_heard == sky->aircraft[0].route.is_locked);
    return was_heard;
}

static void assert_near(Vector actual, Vector expected, double distance)
{
    ck_assert_msg(vector_distance(actual, expected) <= distance, "at %g,%g", actual.x, actual.y);
}

START_TEST(a_route_is_flown_by_arc_length_and_then_straight_on)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){20, 70}, WEST);
    route(&sky, (Vector[]){{30, 70}, {30, 70}, {30, 60}}, 3);
    run_sky(&sky, 2 * SECOND - 1);
    assert_near(jet->at, (Vector){30, 62}, 1e-6);
    ck_assert_int_eq(jet->shown, 6);
    run_sky(&sky, SECOND);
    assert_near(jet->at, (Vector){30, 53}, 1e-6);
}
END_TEST

START_TEST(only_its_own_runway_from_the_right_side_lands_it)
{
    static const struct {
        AircraftKind kind;
        int score;
        Vector from;
        Vector to;
    } CASES[] = {
        {AIRCRAFT_JET, 1, {22, 26}, {43, 26}},
        {AIRCRAFT_JET, 0, {22, 26}, {41, 26}},
        {AIRCRAFT_JET, 1, {22, 31}, {82, 31}},
        {AIRCRAFT_JET, 1, {48, 6}, {48, 26}},
        {AIRCRAFT_JET, 0, {72, 26}, {42, 26}},
        {AIRCRAFT_PROPELLER, 0, {22, 26}, {48, 26}},
        {AIRCRAFT_PROPELLER, 1, {120, 58}, {98, 58}},
        {AIRCRAFT_HELICOPTER, 1, {110, 38}, {129, 38}},
        {AIRCRAFT_HELICOPTER, 1, {148, 38}, {129, 38}},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Sky sky = empty_sky(TRAFFIC_AIRFIELD);
        add_aircraft(&sky, CASES[i].kind, CASES[i].from, EAST);
        ck_assert_int_eq(route(&sky, &CASES[i].to, 1), CASES[i].score);
        ck_assert_uint_eq(run_sky(&sky, 7 * SECOND), CASES[i].score > 0 ? 1U << CUE_COLLECT : 0);
        ck_assert_int_eq(sky_status(&sky).score, CASES[i].score);
    }
}
END_TEST

START_TEST(a_route_holds_64_points)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){10, 80}, EAST);
    Vector points[2 * WAYPOINTS_MAX];
    for (int i = 0; i < 2 * WAYPOINTS_MAX; i++) {
        points[i] = (Vector){11 + i, 80};
    }
    route(&sky, points, 2 * WAYPOINTS_MAX);
    assert_near(waypoints_end(&jet->route, jet->at), (Vector){74, 80}, 0);
}
END_TEST

START_TEST(a_plan_lands_from_anywhere_on_any_deck)
{
    Random random = random_seeded(1);
    for (int trial = 0; trial < 150; trial++) {
        Sky sky = empty_sky(trial % 2 == 0 ? TRAFFIC_AIRFIELD : TRAFFIC_CARRIER);
        sky.tick = random_below(&random, 200 * SECOND);
        TrafficTuning calm = *sky.tuning;
        calm.first_waves[TWIST_CLOSURE] = calm.first_waves[TWIST_WIND] = 0;
        sky.tuning = &calm;
        run_sky(&sky, SECOND);
        const double x = random_between(&random, 1, PLANE_WIDTH - 1);
        const Vector at = {x, random_between(&random, 1, PLANE_HEIGHT - 1)};
        Aircraft *const aircraft = add_aircraft(&sky, (AircraftKind)(trial % 3), at, EAST);
        flight_plan_trace(&(FlightPlan){.lands = true}, &sky, aircraft);
        run_sky(&sky, 40 * SECOND);
        ck_assert_msg(sky_status(&sky).score == 1, "trial %d, from %g,%g", trial, at.x, at.y);
    }
}
END_TEST

START_TEST(an_aircraft_turns_back_at_the_edge)
{
    for (int degrees = 0; degrees < 360; degrees += 15) {
        Sky sky = empty_sky(TRAFFIC_AIRFIELD);
        const Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){140, 20},
                                                 angle_direction(degrees * ANGLE_DEGREE));
        bool has_come_back = false;
        for (int second = 0; second < 30; second++) {
            run_sky(&sky, SECOND);
            ck_assert(box_contains(PLANE_BOX, jet->at));
            has_come_back |= vector_distance(jet->at, box_centre(PLANE_BOX)) < 10;
        }
        ck_assert_msg(has_come_back, "heading %d", degrees);
    }
}
END_TEST

START_TEST(two_that_will_meet_are_warned_and_then_cost_a_life)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Aircraft *const one = add_aircraft(&sky, AIRCRAFT_JET, (Vector){38, 70}, EAST);
    const Aircraft *const other = add_aircraft(&sky, AIRCRAFT_JET, (Vector){122, 70}, WEST);
    ck_assert_uint_eq(run_sky(&sky, SECOND), 0);
    ck_assert_uint_eq(run_sky(&sky, SECOND / 2), 1U << CUE_WARNING);
    ck_assert(one->alarm.other == 1 && other->alarm.other == 0);
    assert_near(one->alarm.at, (Vector){80, 70}, 0.1);
    ck_assert_uint_eq(run_sky(&sky, 5 * SECOND / 2), 0);
    ck_assert_uint_eq(run_sky(&sky, SECOND / 2), 1U << CUE_CRASH);
    ck_assert(sky.lives == 2 && sky.phase == PHASE_PLAYING && sky_flying_count(&sky) == 0);
}
END_TEST

START_TEST(two_that_pass_at_a_distance_are_not_warned)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){40, 70}, EAST);
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){120, 60}, WEST);
    ck_assert_uint_eq(run_sky(&sky, 7 * SECOND), 0);
}
END_TEST

START_TEST(the_last_crash_ends_the_round_and_is_explained)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    sky.lives = 1;
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){40, 70}, EAST);
    add_aircraft(&sky, AIRCRAFT_HELICOPTER, (Vector){60, 70}, WEST);
    route(&sky, &(Vector){100, 70}, 1);
    run_sky(&sky, 2 * SECOND);
    ck_assert_int_eq(sky.phase, PHASE_LOST);
    const Caption caption = offscreen_caption(TRAFFIC_GAME.modes, &(Scene){.state = &sky});
    ck_assert_str_eq(caption.advice, "A helicopter with no route hit a jet.");
}
END_TEST

START_TEST(only_jets_clear_a_peak)
{
    Sky sky = empty_sky(TRAFFIC_RIDGE);
    const Aircraft *const aircraft = add_aircraft(&sky, (AircraftKind)_i, (Vector){40, 15}, EAST);
    route(&sky, &(Vector){100, 15}, 1);
    run_sky(&sky, SECOND / 4);
    ck_assert(aircraft->hindrance == (_i != AIRCRAFT_JET ? HINDRANCE_PEAK : HINDRANCE_NONE));
    run_sky(&sky, 7 * SECOND);
    ck_assert_int_eq(sky.lives, _i == AIRCRAFT_JET ? 3 : 2);
}
END_TEST

START_TEST(a_storm_takes_a_route_once_and_an_aircraft_can_be_led_out)
{
    Sky sky = empty_sky(TRAFFIC_STORM);
    const Vector centre = sky_storm(&sky, 1, 0).centre;
    const Aircraft *const jet =
        add_aircraft(&sky, AIRCRAFT_JET, (Vector){centre.x - 14, centre.y}, EAST);
    route(&sky, &(Vector){150, centre.y}, 1);
    ck_assert_uint_eq(run_sky(&sky, SECOND), 1U << CUE_WARNING);
    ck_assert(!waypoints_lead_on(&jet->route) && fabs(jet->way.y) > 0.4);

    route(&sky, &(Vector){150, centre.y}, 1);
    run_sky(&sky, 4 * SECOND);
    ck_assert(waypoints_lead_on(&jet->route) && !jet->is_in_storm);
}
END_TEST

START_TEST(the_deck_rests_and_then_turns)
{
    Sky sky = empty_sky(TRAFFIC_CARRIER);
    const Vector pad = sky.runways[AIRCRAFT_HELICOPTER].gate;
    run_sky(&sky, 15 * SECOND);
    assert_near(sky.runways[AIRCRAFT_JET].way, EAST, 1e-9);
    run_sky(&sky, 5 * SECOND);
    assert_near(sky.runways[AIRCRAFT_JET].way, vector_unit((Vector){1, 1}), 1e-9);
    assert_near(sky.runways[AIRCRAFT_HELICOPTER].gate, pad, 0);
}
END_TEST

START_TEST(alarms_come_first_and_then_those_with_no_route)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){10, 30}, EAST);
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){60, 10}, EAST);
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){60, 70}, EAST);
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){100, 70}, WEST);
    route(&sky, &sky.runways[AIRCRAFT_JET].gate, 1);
    run_sky(&sky, SECOND / 4);
    int order[AIRCRAFT_MAX];
    ck_assert_int_eq(alarms_rank(&sky, order), 4);
    ck_assert(order[0] == 3 && order[1] == 2 && order[2] == 1 && order[3] == 0);
}
END_TEST

static void check_newcomer(const Sky *sky, int index, int marked_since)
{
    ck_assert(sky->tick - marked_since >= 2 * SECOND);
    for (int other = 0; other < AIRCRAFT_MAX; other++) {
        ck_assert(other == index || !sky_is_flying(sky, other) ||
                  vector_distance(sky->aircraft[other].at, sky->aircraft[index].at) >=
                      sky->tuning->entry_distance);
    }
    ck_assert(newcomer_can_be_saved(sky, index));
}

START_TEST(every_arrival_is_announced_and_can_be_saved)
{
    BotRound round = bot_round_begin(&TRAFFIC_GAME, _i, 5, SKILL_FAIR);
    const Sky *const sky = round.state;
    int marked_since[AIRCRAFT_MAX] = {0};
    int arrivals = 0;
    while (sky->phase != PHASE_LOST) {
        const int before = sky->arrivals;
        bot_round_play(&round);
        if (sky->arrivals != before) {
            ck_assert(!sky_is_in_lull(sky));
        }
        for (int i = 0; i < AIRCRAFT_MAX; i++) {
            if (sky->aircraft[i].stage == AIRCRAFT_INBOUND) {
                marked_since[i] = sky->aircraft[i].since;
            } else if (sky_is_flying(sky, i) && sky->aircraft[i].since == sky->tick) {
                check_newcomer(sky, i, marked_since[i]);
                arrivals++;
            }
        }
    }
    ck_assert_int_ge(arrivals, 40);
    bot_round_end(&round);
}
END_TEST

START_TEST(a_plan_that_lands_goes_round_the_peaks)
{
    Random random = random_seeded(1);
    for (int trial = 0; trial < 300; trial++) {
        Sky sky = empty_sky(TRAFFIC_RIDGE);
        const double x = random_between(&random, 1, PLANE_WIDTH - 1);
        const Vector at = {x, random_between(&random, 1, PLANE_HEIGHT - 1)};
        Aircraft *const aircraft = add_aircraft(&sky, (AircraftKind)(1 + trial % 2), at, EAST);
        if (sky_has_peak_at(&sky, aircraft)) {
            continue;
        }
        flight_plan_trace(&(FlightPlan){.lands = true}, &sky, aircraft);
        while (!aircraft_fly(&sky, aircraft, 0.1)) {
            ck_assert_msg(aircraft->route.is_locked && !sky_has_peak_at(&sky, aircraft),
                          "from %g,%g", at.x, at.y);
        }
    }
}
END_TEST

START_TEST(a_heavy_needs_more_room)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){60, 70}, EAST)->is_heavy = _i;
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){100, 61}, WEST);
    run_sky(&sky, 4 * SECOND);
    ck_assert_int_eq(sky.lives, 3 - _i);
}
END_TEST

START_TEST(a_route_that_is_too_long_for_the_fuel_is_marked_and_then_costs_a_life)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    sky.lives = 1;
    Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){3, 26}, EAST);
    jet->dry_tick = (_i == 0 ? 6 : 4) * SECOND;
    route(&sky, &sky.runways[AIRCRAFT_JET].gate, 1);
    run_sky(&sky, SECOND / 4);
    ck_assert_int_eq(jet->hindrance, _i == 0 ? HINDRANCE_NONE : HINDRANCE_FUEL);
    run_sky(&sky, 7 * SECOND);
    ck_assert(sky_status(&sky).score == 1 - _i && sky.lives == 1 - _i);
}
END_TEST

START_TEST(a_closed_runway_is_foretold_and_flown_over)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Closure closure = sky_closure(&sky, 4);
    const Runway runway = sky.runways[closure.runway];
    sky.tick = (_i == 0 ? closure.from : closure.until) - 2 * SECOND;
    const Aircraft *const prop =
        add_aircraft(&sky, closure.runway, vector_advance(runway.gate, runway.way, -20), WEST);
    route(&sky, &runway.gate, 1);
    run_sky(&sky, SECOND / 4);
    ck_assert_int_eq(prop->hindrance, _i == 0 ? HINDRANCE_CLOSURE : HINDRANCE_NONE);
    run_sky(&sky, 4 * SECOND);
    ck_assert(sky_status(&sky).score == _i && sky_flying_count(&sky) == 1 - _i && sky.lives == 3);
}
END_TEST

START_TEST(a_change_of_wind_turns_the_runways_round_and_unlocks_the_routes_to_them)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    const Runway before = sky.runways[AIRCRAFT_JET];
    sky.tick = sky_wave_start(&sky, 5) - SECOND;
    const Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){10, 26}, EAST);
    Aircraft *const helicopter = add_aircraft(&sky, AIRCRAFT_HELICOPTER, (Vector){129, 70}, EAST);
    flight_plan_trace(&(FlightPlan){.lands = true}, &sky, helicopter);
    ck_assert(route(&sky, &before.gate, 1));
    ck_assert_int_eq(aircraft_timing_hindrance(&sky, jet), HINDRANCE_WIND);
    ck_assert_int_eq(aircraft_timing_hindrance(&sky, helicopter), HINDRANCE_NONE);
    Trajectory ahead;
    trajectory_forecast(&ahead, &sky, jet, TRAJECTORY_STEPS_MAX);
    ck_assert_int_eq(ahead.end, TRAJECTORY_OPEN);
    run_sky(&sky, SECOND);
    assert_near(sky.runways[AIRCRAFT_JET].way, WEST, 0);
    assert_near(sky.runways[AIRCRAFT_JET].gate, vector_advance(before.gate, EAST, before.length),
                0);
    ck_assert(!jet->route.is_locked && helicopter->route.is_locked);
}
END_TEST

START_TEST(of_two_that_are_low_on_fuel_the_emptier_comes_first)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){20, 70}, EAST)->dry_tick = (20 + _i * 2) * SECOND;
    add_aircraft(&sky, AIRCRAFT_JET, (Vector){20, 10}, EAST)->dry_tick = 21 * SECOND;
    int order[AIRCRAFT_MAX];
    ck_assert_int_eq(alarms_rank(&sky, order), 2);
    ck_assert_int_eq(order[0], _i);
}
END_TEST

START_TEST(a_forecast_follows_the_gate_of_a_ship_that_turns)
{
    Sky sky = empty_sky(TRAFFIC_CARRIER);
    sky.tick = sky.tuning->deck_steady_ticks;
    const Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){12, 42}, EAST);
    ck_assert(route(&sky, &sky.runways[AIRCRAFT_JET].gate, 1));
    Trajectory ahead;
    trajectory_forecast(&ahead, &sky, jet, TRAJECTORY_STEPS_MAX);
    run_sky(&sky, 4 * SECOND);
    const int step = 4 * TRAJECTORY_STEPS_PER_SECOND;
    ck_assert_int_gt(ahead.count, step);
    assert_near(ahead.points[step], jet->at, 1.5);
}
END_TEST

START_TEST(late_waves_fly_ever_faster)
{
    Sky sky = empty_sky(TRAFFIC_AIRFIELD);
    sky.tick = sky_wave_start(&sky, 14 + _i) - 1;
    const Aircraft *const jet = add_aircraft(&sky, AIRCRAFT_JET, (Vector){20, 70}, EAST);
    run_sky(&sky, SECOND);
    assert_near(jet->at, (Vector){29 + 0.9 * _i, 70}, 1e-6);
}
END_TEST

START_TEST(each_wave_up_to_the_fifth_brings_one_new_thing)
{
    BotRound round = bot_round_begin(&TRAFFIC_GAME, TRAFFIC_AIRFIELD, 1, SKILL_PERFECT);
    const Sky *const sky = round.state;
    for (int wave = 1; wave <= 5; wave++) {
        bot_round_play_until(&round, sky_wave_start(sky, wave + 1) - SECOND);
        ck_assert((sky->low_on_fuel > 0) == (wave >= 2) && (sky->heavies > 0) == (wave >= 3));
        ck_assert((sky_closure(sky, wave).until > 0) == (wave == 4));
        ck_assert(sky_is_reversed(sky) == (wave == 5));
    }
    bot_round_end(&round);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_route_is_flown_by_arc_length_and_then_straight_on);
    tcase_add_test(tests, only_its_own_runway_from_the_right_side_lands_it);
    tcase_add_test(tests, a_route_holds_64_points);
    tcase_add_test(tests, a_plan_lands_from_anywhere_on_any_deck);
    tcase_add_test(tests, an_aircraft_turns_back_at_the_edge);
    tcase_add_test(tests, two_that_will_meet_are_warned_and_then_cost_a_life);
    tcase_add_test(tests, two_that_pass_at_a_distance_are_not_warned);
    tcase_add_test(tests, the_last_crash_ends_the_round_and_is_explained);
    tcase_add_loop_test(tests, only_jets_clear_a_peak, 0, AIRCRAFT_KINDS);
    tcase_add_test(tests, a_storm_takes_a_route_once_and_an_aircraft_can_be_led_out);
    tcase_add_test(tests, the_deck_rests_and_then_turns);
    tcase_add_test(tests, alarms_come_first_and_then_those_with_no_route);
    tcase_add_test(tests, a_plan_that_lands_goes_round_the_peaks);
    tcase_add_loop_test(tests, a_heavy_needs_more_room, 0, 2);
    tcase_add_loop_test(
        tests, a_route_that_is_too_long_for_the_fuel_is_marked_and_then_costs_a_life, 0, 2);
    tcase_add_loop_test(tests, a_closed_runway_is_foretold_and_flown_over, 0, 2);
    tcase_add_test(tests, a_change_of_wind_turns_the_runways_round_and_unlocks_the_routes_to_them);
    tcase_add_loop_test(tests, of_two_that_are_low_on_fuel_the_emptier_comes_first, 0, 2);
    tcase_add_test(tests, a_forecast_follows_the_gate_of_a_ship_that_turns);
    tcase_add_loop_test(tests, late_waves_fly_ever_faster, 0, 3);
    tcase_add_test(tests, each_wave_up_to_the_fifth_brings_one_new_thing);
    tcase_add_loop_test(tests, every_arrival_is_announced_and_can_be_saved, 0, TRAFFIC_MAPS);
}
