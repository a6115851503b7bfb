/* Drags, taps and keys in the traffic game, on a screen of 80x24. */
#include "games/traffic/controls.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/traffic/advice.h"
#include "games/traffic/flying.h"
#include "games/traffic/traffic.h"
#include "round/round.h"
#include "support/air_traffic.h"
#include "support/suite.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static const Vector CELL = {2, 4};
static const Vector EAST = {1, 0};
static const Vector START = {20, 70};
static const Vector GATE = {48, 26};
static const Vector RUNWAY_END = {90, 26};

/* A player, and a sky with one jet in it. */
typedef struct {
    Sky sky;
    Aircraft *jet;
    TrafficControls controls;
    Commands commands; /* for the next tick */
    size_t command_count;
} Tower;

static Tower *tower_create(void)
{
    Tower *const tower = memory_zeroed(1, sizeof *tower);
    tower->sky = empty_sky(TRAFFIC_AIRFIELD);
    tower->jet = add_aircraft(&tower->sky, AIRCRAFT_JET, START, EAST);
    traffic_prepare(&tower->controls, &tower->sky, NULL);
    return tower;
}

static void pass(Tower *tower, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        Effects effects = {0};
        traffic_step(&tower->sky, tower->commands.items, tower->commands.count, &effects);
        tower->command_count += tower->commands.count;
        tower->commands.count = 0;
    }
}

static Input pointer_at(EventKind kind, Vector at)
{
    const Vector centre = {(real_floor(at.x / CELL.x) + 0.5) * CELL.x,
                           (real_floor(at.y / CELL.y) + 0.5) * CELL.y};
    return (Input){.kind = kind, .at = centre, .cell = CELL};
}

static void point(Tower *tower, EventKind kind, Vector at)
{
    const Input input = pointer_at(kind, at);
    traffic_interpret(&tower->controls, &tower->sky, &input, &tower->commands);
}

static void click(Tower *tower, Vector at)
{
    point(tower, EVENT_PRESS, at);
    point(tower, EVENT_RELEASE, at);
    pass(tower, 1);
}

/* Reports every two units of the way, with `ticks` between reports. */
static void sweep(Tower *tower, Vector from, Vector to, int ticks)
{
    const int steps = (int)(vector_distance(from, to) / 2);
    for (int step = 1; step <= steps; step++) {
        point(tower, EVENT_DRAG, vector_mix(from, to, (double)step / steps));
        pass(tower, ticks);
    }
}

static void type(Tower *tower, Action action)
{
    const Input key = {.kind = EVENT_KEY, .action = action};
    traffic_interpret(&tower->controls, &tower->sky, &key, &tower->commands);
    pass(tower, 1);
}

/* Flies on until the jet is down, and returns how near it came to `point`. */
static double land_past(Tower *tower, Vector point)
{
    double nearest = HUGE_VAL;
    for (int tick = 0; tick < 40 * SECOND && tower->jet->stage == AIRCRAFT_FLYING; tick++) {
        nearest = real_min(nearest, vector_distance(tower->jet->at, point));
        pass(tower, 1);
    }
    ck_assert_int_eq(sky_status(&tower->sky).score, 1);
    return nearest;
}

/* At 0 the whole drag arrives in one tick, as it may after a stall. */
START_TEST(a_drag_at_any_pace_is_flown_and_lands)
{
    const Vector corner = {20, 26};
    Tower *const tower = tower_create();
    point(tower, EVENT_PRESS, START);
    sweep(tower, START, corner, _i);
    sweep(tower, corner, GATE, _i);
    point(tower, EVENT_RELEASE, GATE);
    pass(tower, 1);
    ck_assert(tower->jet->route.is_locked && tower->sky.picked[0] == NO_AIRCRAFT);
    ck_assert_uint_lt(tower->command_count, 150);
    ck_assert_double_lt(land_past(tower, corner), 4);
    free(tower);
}
END_TEST

START_TEST(it_sets_out_while_the_route_is_still_being_drawn)
{
    Tower *const tower = tower_create();
    point(tower, EVENT_PRESS, START);
    sweep(tower, START, (Vector){20, 40}, 4);
    ck_assert_double_lt(tower->jet->at.y, START.y - 6);
    ck_assert_double_lt(tower->jet->way.y, -0.95);
    free(tower);
}
END_TEST

START_TEST(a_stroke_that_the_aircraft_has_overtaken_goes_on_from_where_it_is)
{
    Tower *const tower = tower_create();
    point(tower, EVENT_PRESS, START);
    sweep(tower, START, (Vector){30, 70}, 1);
    pass(tower, 3 * SECOND);
    const Vector from = tower->jet->at;
    point(tower, EVENT_DRAG, (Vector){80, 70});
    pass(tower, SECOND);
    ck_assert_double_gt(tower->jet->at.x, from.x + 8);
    free(tower);
}
END_TEST

/* Drags the jet through `count` corners, and lets go at the last. */
static void stroke(Tower *tower, const Vector *corners, int count)
{
    Vector from = tower->jet->at;
    point(tower, EVENT_PRESS, from);
    for (int i = 0; i < count; i++) {
        sweep(tower, from, corners[i], 1);
        from = corners[i];
    }
    point(tower, EVENT_RELEASE, from);
    pass(tower, 1);
}

START_TEST(a_straight_stroke_to_anywhere_on_the_runway_lands_as_two_clicks_do)
{
    static const Vector STARTS[] = {{14, 64}, {70, 80}, {150, 70}, {150, 20}, {80, 5}, {8, 10}};
    for (int along = 0; along <= 44; along += 11) {
        Tower *const tower = tower_create();
        tower->jet->at = STARTS[_i];
        stroke(tower, &(Vector){GATE.x + along, GATE.y}, 1);
        const Aircraft clicked = traffic_rerouted(&tower->sky, 0, &(Detour){0});
        ck_assert_double_lt(aircraft_route_length(&tower->sky, tower->jet),
                            aircraft_route_length(&tower->sky, &clicked) + 3);
        land_past(tower, GATE);
        free(tower);
    }
}
END_TEST

START_TEST(a_stroke_keeps_its_way_round_and_loses_only_its_aim_at_the_runway)
{
    static const Vector CORNERS[] = {{70, 70}, {8, 44}, {110, 60}};
    const Vector label = {76, 26};
    Tower *const tower = tower_create();
    stroke(tower, (Vector[]){CORNERS[_i], label}, 2);
    const Vector leg = vector_subtract(CORNERS[_i], tower->jet->at);
    const Aircraft clicked = traffic_rerouted(&tower->sky, 0, &(Detour){1, {leg}});
    ck_assert_double_lt(aircraft_route_length(&tower->sky, tower->jet),
                        aircraft_route_length(&tower->sky, &clicked) + 12);
    ck_assert_double_lt(land_past(tower, CORNERS[_i]), 5);
    free(tower);
}
END_TEST

START_TEST(taps_pick_it_add_a_corner_and_land_it)
{
    const Vector corner = {16, 20};
    Tower *const tower = tower_create();
    click(tower, (Vector){START.x, START.y + 5});
    ck_assert(tower->sky.picked[0] == 0 && !waypoints_lead_on(&tower->jet->route));
    click(tower, corner);
    click(tower, RUNWAY_END);
    ck_assert_int_eq(tower->sky.picked[0], NO_AIRCRAFT);
    ck_assert_double_lt(land_past(tower, corner), 6);
    free(tower);
}
END_TEST

START_TEST(a_drag_whose_moves_are_not_reported_lands_it_too)
{
    Tower *const tower = tower_create();
    point(tower, EVENT_PRESS, START);
    point(tower, EVENT_RELEASE, GATE);
    land_past(tower, GATE);
    free(tower);
}
END_TEST

START_TEST(a_drag_from_open_sky_does_nothing)
{
    Tower *const tower = tower_create();
    click(tower, START);
    point(tower, EVENT_PRESS, (Vector){60, 70});
    sweep(tower, (Vector){60, 70}, GATE, 1);
    point(tower, EVENT_RELEASE, GATE);
    pass(tower, 1);
    ck_assert(!waypoints_lead_on(&tower->jet->route));
    free(tower);
}
END_TEST

START_TEST(a_drag_that_is_broken_off_keeps_what_was_drawn)
{
    const Vector corner = {20, 40};
    Tower *const tower = tower_create();
    point(tower, EVENT_PRESS, START);
    sweep(tower, START, corner, 1);
    point(tower, _i == 0 ? EVENT_AWAY : EVENT_CANCEL, corner);
    sweep(tower, corner, GATE, 1);
    ck_assert(!tower->jet->route.is_locked);
    ck_assert_double_lt(vector_distance(waypoints_end(&tower->jet->route, START), corner), 3);
    free(tower);
}
END_TEST

START_TEST(keys_land_it_by_a_detour_in_either_order)
{
    Tower *const tower = tower_create();
    type(tower, _i == 0 ? ACTION_CONFIRM : ACTION_CYCLE);
    type(tower, ACTION_RIGHT);
    type(tower, ACTION_RIGHT);
    if (_i != 0) {
        ck_assert(!tower->jet->route.is_locked);
        type(tower, ACTION_CONFIRM);
    }
    ck_assert_double_lt(land_past(tower, (Vector){START.x + 40, START.y}), 5);
    free(tower);
}
END_TEST

START_TEST(backspace_takes_back_a_detour_and_then_the_route)
{
    Tower *const tower = tower_create();
    type(tower, ACTION_CONFIRM);
    const double direct = aircraft_route_length(&tower->sky, tower->jet);
    type(tower, ACTION_DOWN);
    ck_assert_double_gt(aircraft_route_length(&tower->sky, tower->jet), direct + 15);
    type(tower, ACTION_UNDO);
    ck_assert_double_eq_tol(aircraft_route_length(&tower->sky, tower->jet), direct, 1);
    type(tower, ACTION_UNDO);
    ck_assert(!waypoints_lead_on(&tower->jet->route));
    free(tower);
}
END_TEST

START_TEST(a_detour_that_has_been_flown_is_not_flown_again)
{
    Tower *const tower = tower_create();
    type(tower, ACTION_CONFIRM);
    type(tower, ACTION_RIGHT);
    pass(tower, 4 * SECOND);
    const Vector from = tower->jet->at;
    type(tower, ACTION_LEFT);
    pass(tower, SECOND);
    ck_assert_double_eq_tol(tower->jet->at.y, from.y, 0.1);
    free(tower);
}
END_TEST

START_TEST(tab_goes_through_them_all_and_then_back_to_the_most_urgent)
{
    Tower *const tower = tower_create();
    add_aircraft(&tower->sky, AIRCRAFT_HELICOPTER, (Vector){20, 10}, EAST);
    add_aircraft(&tower->sky, AIRCRAFT_HELICOPTER, (Vector){100, 10}, EAST);
    for (int press = 0; press < 4; press++) {
        type(tower, ACTION_CYCLE);
        ck_assert_int_eq(tower->sky.picked[0], press % 3);
    }
    type(tower, ACTION_CONFIRM);
    type(tower, ACTION_CYCLE);
    ck_assert_int_eq(tower->sky.picked[0], 1);
    free(tower);
}
END_TEST

START_TEST(tab_reaches_one_that_arrives_while_it_is_being_pressed)
{
    Tower *const tower = tower_create();
    type(tower, ACTION_CYCLE);
    add_aircraft(&tower->sky, AIRCRAFT_HELICOPTER, (Vector){20, 10}, EAST);
    type(tower, ACTION_CYCLE);
    ck_assert_int_eq(tower->sky.picked[0], 1);
    free(tower);
}
END_TEST

START_TEST(tab_and_enter_land_the_first_jet_however_long_after_the_start)
{
    Tower *const tower = tower_create();
    tower->sky = (Sky){0};
    traffic_create(&tower->sky, &(Setup){TRAFFIC_RULES, TRAFFIC_AIRFIELD, 1, NULL, false}, NULL);
    type(tower, _i % 2 == 0 ? ACTION_TAP : ACTION_CONFIRM);
    ck_assert_int_eq(tower->sky.phase, PHASE_PLAYING);
    pass(tower, _i * SECOND);
    ck_assert(tower->jet->kind == AIRCRAFT_JET && !tower->jet->route.is_locked);
    type(tower, ACTION_CYCLE);
    type(tower, ACTION_CONFIRM);
    ck_assert(tower->jet->route.is_locked);
    free(tower);
}
END_TEST

/* A peak lies on the line from each of these places to the props' runway. */
START_TEST(a_straight_drag_lands_where_two_clicks_would)
{
    static const Vector PLACES[] = {{50, 26}, {40, 12}, {70, 70}, {84, 76}};
    Tower *const tower = tower_create();
    tower->sky = empty_sky(TRAFFIC_RIDGE);
    tower->jet = add_aircraft(&tower->sky, AIRCRAFT_PROPELLER, PLACES[_i], EAST);
    const Vector gate = tower->sky.runways[AIRCRAFT_PROPELLER].gate;
    stroke(tower, &gate, 1);
    (void)land_past(tower, gate);
    free(tower);
}
END_TEST

START_TEST(a_round_that_is_continued_keeps_its_pick)
{
    Tower *const tower = tower_create();
    const Aircraft *const other = add_aircraft(&tower->sky, AIRCRAFT_JET, (Vector){20, 10}, EAST);
    tower->sky.picked[0] = 1;
    traffic_prepare(&tower->controls, &tower->sky, NULL);
    type(tower, ACTION_CONFIRM);
    ck_assert(other->route.is_locked && !tower->jet->route.is_locked);
    free(tower);
}
END_TEST

/* The jet has flown on, so that it is now out of reach of where the player presses. */
START_TEST(a_press_picks_what_the_player_saw_150_ms_ago)
{
    Error error;
    Effects effects;
    Tower *const tower = tower_create();
    Round *const round =
        round_create(&TRAFFIC_GAME, &(Setup){TRAFFIC_RULES, 0, 1, NULL, false}, &error);
    commands_add(&tower->commands, TRAFFIC_PICK, NO_AIRCRAFT, 0);
    for (int tick = 0; tick < SECOND; tick++) {
        round_tick_at_once(round, &tower->commands, &effects);
        tower->commands.count = 0;
    }
    const Tick seen = round_clock(round) - 9;
    const Sky *const past = round_state_seen(round, seen);
    const Vector behind = vector_advance(past->aircraft[0].at, past->aircraft[0].way, -7.5);
    const Input press = {.kind = EVENT_PRESS, .at = behind, .cell = CELL};
    traffic_interpret(&tower->controls, past, &press, &tower->commands);
    round_give(round, &tower->commands, seen, &effects);

    const Sky *const now = round_state(round);
    ck_assert(now->picked[0] == 0 && vector_distance(now->aircraft[0].at, behind) > 8);
    round_destroy(round);
    free(tower);
}
END_TEST

/* Draws over the dots that the advice shows, and lets go on the runway's sign. */
static void trace_advice(Tower *tower, const TrafficAdvice *advice)
{
    const Waypoints *const route = &advice->routed.route;
    const Runway *const runway = &tower->sky.runways[advice->routed.kind];
    Vector corners[WAYPOINTS_MAX + 2];
    for (int i = 0; i < route->count; i++) {
        corners[i] = waypoint_place(route->points[i]);
    }
    corners[route->count] = runway->gate;
    corners[route->count + 1] = vector_advance(runway->gate, runway->way, runway->length / 4);
    tower->jet = &tower->sky.aircraft[advice->aircraft];
    stroke(tower, corners, route->count + 2);
}

/* The player reads the advice, and takes half a second to act on it. */
START_TEST(advice_that_is_obeyed_lands_each_kind_with_no_crash)
{
    for (uint64_t seed = 1; seed <= 15; seed++) {
        Tower *const tower = tower_create();
        tower->sky = (Sky){0};
        traffic_create(&tower->sky, &(Setup){TRAFFIC_RULES, _i / 2, seed, NULL, false}, NULL);
        type(tower, ACTION_TAP);
        tower->controls.uses_keys = _i % 2 == 0;
        while (advice_is_wanted(&tower->sky)) {
            const TrafficAdvice advice = advice_choose(&tower->sky, &tower->controls);
            pass(tower, SECOND / 2);
            if (advice.aircraft != NO_AIRCRAFT && _i % 2 == 0) {
                type(tower, advice.key);
            } else if (advice.aircraft != NO_AIRCRAFT) {
                trace_advice(tower, &advice);
            }
        }
        ck_assert_msg(tower->sky.lives == 3 && sky_status(&tower->sky).score >= 3, "seed %d",
                      (int)seed);
        free(tower);
    }
}
END_TEST

/* Most of its force comes from running under the sanitizers. */
START_TEST(whatever_the_input_the_controls_and_the_sky_agree)
{
    static const EventKind KINDS[] = {EVENT_PRESS, EVENT_DRAG, EVENT_DRAG,    EVENT_DRAG,
                                      EVENT_DRAG,  EVENT_KEY,  EVENT_RELEASE, EVENT_AWAY};
    Random random = random_seeded((uint64_t)_i);
    Tower *const tower = tower_create();
    tower->sky = empty_sky((TrafficMode)_i);
    tower->sky.next_arrival = 0;
    tower->sky.lives = 1000;
    for (int event = 0; event < 5000; event++) {
        const double x = random_between(&random, 1, PLANE_WIDTH - 1);
        Input input = pointer_at(EVENT_KEY, (Vector){x, random_between(&random, 1, 87)});
        input.kind = KINDS[random_below(&random, (int)COUNT_OF(KINDS))];
        input.action = (Action)random_below(&random, ACTION_CLOSE);
        traffic_interpret(&tower->controls, &tower->sky, &input, &tower->commands);
        if (random_chance(&random, 0.7)) {
            pass(tower, 3);
            const int picked = tower->sky.picked[0];
            ck_assert(picked == NO_AIRCRAFT || picked == tower->controls.picked);
        }
    }
    ck_assert_int_gt(sky_status(&tower->sky).score, 0);
    free(tower);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_drag_at_any_pace_is_flown_and_lands, 0, 6);
    tcase_add_test(tests, it_sets_out_while_the_route_is_still_being_drawn);
    tcase_add_test(tests, a_stroke_that_the_aircraft_has_overtaken_goes_on_from_where_it_is);
    tcase_add_loop_test(tests, a_straight_stroke_to_anywhere_on_the_runway_lands_as_two_clicks_do,
                        0, 6);
    tcase_add_loop_test(tests, a_stroke_keeps_its_way_round_and_loses_only_its_aim_at_the_runway, 0,
                        3);
    tcase_add_test(tests, taps_pick_it_add_a_corner_and_land_it);
    tcase_add_test(tests, a_drag_whose_moves_are_not_reported_lands_it_too);
    tcase_add_test(tests, a_drag_from_open_sky_does_nothing);
    tcase_add_loop_test(tests, a_drag_that_is_broken_off_keeps_what_was_drawn, 0, 2);
    tcase_add_loop_test(tests, keys_land_it_by_a_detour_in_either_order, 0, 2);
    tcase_add_test(tests, backspace_takes_back_a_detour_and_then_the_route);
    tcase_add_test(tests, a_detour_that_has_been_flown_is_not_flown_again);
    tcase_add_test(tests, tab_goes_through_them_all_and_then_back_to_the_most_urgent);
    tcase_add_test(tests, tab_reaches_one_that_arrives_while_it_is_being_pressed);
    tcase_add_loop_test(tests, tab_and_enter_land_the_first_jet_however_long_after_the_start, 0, 8);
    tcase_add_loop_test(tests, a_straight_drag_lands_where_two_clicks_would, 0, 4);
    tcase_add_test(tests, a_round_that_is_continued_keeps_its_pick);
    tcase_add_test(tests, a_press_picks_what_the_player_saw_150_ms_ago);
    tcase_add_loop_test(tests, advice_that_is_obeyed_lands_each_kind_with_no_crash, 0,
                        2 * TRAFFIC_MAPS);
    tcase_add_loop_test(tests, whatever_the_input_the_controls_and_the_sky_agree, 0, TRAFFIC_MAPS);
}
