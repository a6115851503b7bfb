
#include "core/angle.h"
#include "core/scalar.h"
#include "games/kit/tap.h"
#include "games/track/track.h"
#include "support/bot_round.h"
#include "support/suite.h"

#define SLACK 1e-9

static const Command TAP = {TAP_COMMAND, 0, 0, 0};

static Effects tick(Track *track, bool taps)
{
    Effects effects = {0};
    track_step(track, &TAP, taps ? 1 : 0, &effects);
    return effects;
}

static Track started_round(TrackMode mode)
{
    Track track;
    track_create(&track, &(Setup){.rules = TRACK_RULES, .mode = (int)mode, .seed = 1}, NULL);
    tick(&track, true);
    return track;
}

static Ring ring_ahead(const Track *track, int hops)
{
    return hops > 0 ? chain_ring(&track->chain, track->hops + hops)
                    : track_ring(track, track->hops, TRACK_WAY_SAFE);
}

static double turn_to_next(const Track *track)
{
    return track_turn_left(track, track_target(track, TRACK_WAY_SAFE).centre);
}

/* Moves the arrow round its ring until the next centre lies `offset` to the right of its line. */
static void aim(Track *track, double offset)
{
    track->bearing += track->spin * turn_to_next(track);
    for (int i = 0; i < 100; i++) {
        track->bearing += (track_shot(track).offset - offset) / 40;
    }
}

/* Lets go, and returns the effects of the tick that ends the flight. */
static Effects fly(Track *track)
{
    Effects effects = tick(track, true);
    while (track->is_flying && track->phase == PHASE_PLAYING) {
        effects = tick(track, false);
    }
    return effects;
}

static int points_for(Track *track, double offset)
{
    const int before = track->score;
    aim(track, offset);
    const Effects effects = fly(track);
    ck_assert_int_eq(effects.items[0].points, track->score - before);
    return track->score - before;
}

START_TEST(left_alone_the_arrow_circles_its_ring_and_never_scores)
{
    Track track = started_round(TRACK_MODE_CLASSIC);
    const Ring ring = ring_ahead(&track, 0);
    double turned = 0;
    double stray = 0;
    for (int ticks = 0; ticks < 60 * TICKS_PER_SECOND; ticks++) {
        const double bearing = track.bearing;
        tick(&track, false);
        turned += angle_between(bearing, track.bearing);
        const double distance = vector_distance(track_position(&track), ring.centre);
        stray = real_max(stray, fabs(distance - ring.radius));
    }
    ck_assert_double_lt(stray, SLACK);
    ck_assert_double_eq_tol(60 / (turned / ANGLE_FULL_TURN), 1.9, 0.1); /* seconds a lap */
    ck_assert(track.phase == PHASE_PLAYING && track.score == 0);
}
END_TEST

static double turning_speed(Track track, double turn_left)
{
    track.bearing +=
        track.spin * (track_turn_left(&track, ring_ahead(&track, 1).centre) - turn_left);
    const double bearing = track.bearing;
    tick(&track, false);
    return fabs(angle_between(bearing, track.bearing)) * TICKS_PER_SECOND;
}

START_TEST(the_arrow_is_slowest_when_it_points_at_the_next_ring)
{
    const Track track = started_round(TRACK_MODE_CLASSIC);
    ck_assert_double_eq_tol(turning_speed(track, 0), 1.9, 1e-6);
    ck_assert_double_eq_tol(turning_speed(track, ANGLE_HALF_TURN), 3 * 1.9, 1e-6);
}
END_TEST

START_TEST(a_tap_lets_go_along_the_tangent_and_a_second_changes_nothing)
{
    Track track = started_round(TRACK_MODE_CLASSIC);
    const Vector before = track_position(&track);
    tick(&track, false);
    const Vector launch = track_position(&track);
    ck_assert_int_eq(tick(&track, true).items[0].cue, CUE_TAP);
    ck_assert_uint_eq(tick(&track, true).count, 0);

    const Vector flight = vector_subtract(track_position(&track), launch);
    const Vector spoke = vector_subtract(launch, ring_ahead(&track, 0).centre);
    ck_assert_double_eq_tol(vector_dot(flight, spoke), 0, SLACK);
    ck_assert_double_gt(vector_dot(flight, vector_subtract(launch, before)), 0);
    ck_assert_double_eq_tol(vector_length(flight), 2 * 60 * TICK_SECONDS, SLACK);
}
END_TEST

START_TEST(no_turn_is_left_when_the_line_meets_the_centre)
{
    Track track = started_round(TRACK_MODE_CLASSIC);
    track.spin = _i == 0 ? 1 : -1;
    track.bearing += track.spin * turn_to_next(&track);
    ck_assert_double_eq_tol(track_shot(&track).offset, 0, SLACK);
    ck_assert_int_eq(track_shot(&track).outcome, TRACK_CENTRED);
}
END_TEST

START_TEST(the_next_ring_catches_the_arrow_and_the_track_grows_by_one)
{
    const double side = _i == 0 ? 1 : -1;
    Track track = started_round(TRACK_MODE_CLASSIC);
    const Ring next = ring_ahead(&track, 1);
    aim(&track, side * (next.radius + 1.4));
    const double heading = track_heading(&track);
    ck_assert_int_eq(fly(&track).items[0].cue, CUE_COLLECT);
    ck_assert(track.hops == 1 && track.chain.shown == 9);
    ck_assert_double_eq_tol(vector_distance(track_position(&track), next.centre), next.radius,
                            SLACK);
    /* A glancing catch carries on the way that it came. */
    ck_assert_double_eq_tol(angle_between(heading, track_heading(&track)), 0, 1e-6);
}
END_TEST

START_TEST(a_miss_on_either_side_ends_the_round)
{
    Track track = started_round(TRACK_MODE_CLASSIC);
    aim(&track, (_i == 0 ? 1 : -1) * (ring_ahead(&track, 1).radius + 1.6));
    ck_assert_int_eq(fly(&track).items[0].cue, CUE_CRASH);
    ck_assert(track.phase == PHASE_LOST && track.score == 0);
}
END_TEST

START_TEST(flying_straight_away_from_the_next_ring_is_a_miss)
{
    Track track = started_round(TRACK_MODE_CLASSIC);
    const Ring ring = ring_ahead(&track, 0);
    track.spin = -track.spin;
    aim(&track, 0);
    track.spin = -track.spin;
    ck_assert_double_eq_tol(track_shot(&track).offset, 0, SLACK);
    fly(&track);
    ck_assert_int_eq(track.phase, PHASE_LOST);
    ck_assert_double_gt(vector_distance(track_position(&track), ring.centre), 22);
}
END_TEST

START_TEST(a_centred_hit_scores_more_and_a_streak_more_still)
{
    static const struct {
        double offset;
        int points;
    } hops[] = {{1.8, 1}, {1.7, 2}, {-1.7, 3}, {0, 4}, {0, 5}, {0, 5}, {-1.8, 1}, {0, 2}};
    Track track = started_round(TRACK_MODE_CLASSIC);
    for (size_t i = 0; i < sizeof hops / sizeof hops[0]; i++) {
        ck_assert_int_eq(points_for(&track, hops[i].offset), hops[i].points);
    }
}
END_TEST

START_TEST(the_pace_doubles_over_a_hundred_hops)
{
    Track track = started_round(TRACK_MODE_CLASSIC);
    for (int hops = 0; hops < 120; hops++) {
        const double pace = 1 + real_min(hops / 100.0, 1);
        ck_assert_double_eq_tol(track_pace(&track), pace, SLACK);
        ck_assert_double_eq_tol(turning_speed(track, 0), 1.9 * pace, 1e-6);
        points_for(&track, 0);
    }
    const Track expert = started_round(TRACK_MODE_EXPERT);
    ck_assert_double_eq(track_pace(&expert), 1.5);
}
END_TEST

/* A round in which the first ring of `kind` has just become the next. */
static Track round_before(RingKind kind)
{
    Track track = started_round(TRACK_MODE_CLASSIC);
    while (chain_kind(&track.chain, track.hops + 1) != kind) {
        points_for(&track, 0);
    }
    return track;
}

START_TEST(a_sliding_ring_must_be_led_and_stops_where_it_catches)
{
    Track track = round_before(RING_SLIDING);
    const Ring room = ring_ahead(&track, 1);
    double furthest = 0;
    for (int ticks = 0; ticks < 168; ticks++) { /* there and back */
        tick(&track, false);
        const Ring ring = track_ring(&track, track.hops + 1, TRACK_WAY_SAFE);
        furthest = real_max(furthest, vector_distance(ring.centre, room.centre) + ring.radius);
    }
    ck_assert_double_eq_tol(furthest, room.radius, 1e-6);

    const Vector now = track_ring(&track, track.hops + 1, TRACK_WAY_SAFE).centre;
    track.bearing += track.spin * track_turn_left(&track, now);
    ck_assert_int_eq(track_shot(&track).outcome, TRACK_HIT);
    aim(&track, 0);
    const TrackShot led = track_shot(&track);
    ck_assert_int_eq(led.outcome, TRACK_CENTRED);
    fly(&track);
    for (int ticks = 0; ticks < 30; ticks++) {
        tick(&track, false);
    }
    ck_assert_double_eq_tol(vector_distance(track_position(&track), led.ring.centre), 7, SLACK);
}
END_TEST

START_TEST(either_way_of_a_fork_leads_on_and_the_small_ring_pays_ten_more)
{
    Track track = round_before(RING_FORK);
    const Ring ring = track_target(&track, (TrackWay)_i);
    const int hops = track.hops;
    track.bearing += track.spin * track_turn_left(&track, ring.centre);
    ck_assert_int_eq(fly(&track).items[0].points, _i == TRACK_WAY_RICH ? 15 : 5);
    ck_assert_int_eq(track.hops, hops + 1);
    ck_assert_double_eq(ring_ahead(&track, 0).radius, _i == TRACK_WAY_RICH ? 3.75 : 7.5);
}
END_TEST

/* A daily is one track for everybody. */
START_TEST(the_way_taken_does_not_change_the_rings_to_come)
{
    for (uint64_t seed = 1; seed <= 60; seed++) {
        Track tracks[2];
        for (TrackWay way = TRACK_WAY_SAFE; way <= TRACK_WAY_RICH; way++) {
            Track *const track = &tracks[way];
            track_create(track, &(Setup){.mode = _i, .rules = TRACK_RULES, .seed = seed}, NULL);
            tick(track, true);
            for (int hop = 0; hop < 100; hop++) {
                for (int i = 0; i < 10; i++) {
                    const Vector centre = track_target(track, way).centre;
                    track->bearing += track->spin * track_turn_left(track, centre);
                }
                fly(track);
            }
            ck_assert_int_eq(track->hops, 100);
        }
        ck_assert_int_gt(tracks[TRACK_WAY_RICH].score, tracks[TRACK_WAY_SAFE].score);
        ck_assert_uint_eq(chain_hash(HASH_START, &tracks[0].chain),
                          chain_hash(HASH_START, &tracks[1].chain));
    }
}
END_TEST

START_TEST(the_arrow_can_pass_between_the_rings_of_a_fork)
{
    Track track = round_before(RING_FORK);
    const Vector between = vector_mix(track_target(&track, TRACK_WAY_SAFE).centre,
                                      track_target(&track, TRACK_WAY_RICH).centre, 0.61);
    track.bearing += track.spin * track_turn_left(&track, between);
    fly(&track);
    ck_assert_int_eq(track.phase, PHASE_LOST);
}
END_TEST

START_TEST(a_broken_ring_holds_for_more_than_a_lap_and_less_than_two)
{
    Track track = round_before(RING_CRUMBLING);
    points_for(&track, 0);
    double turned = 0;
    while (track.phase == PHASE_PLAYING && turned < 2 * ANGLE_FULL_TURN) {
        const double bearing = track.bearing;
        tick(&track, false);
        turned += fabs(angle_between(bearing, track.bearing));
    }
    ck_assert_int_eq(track.phase, PHASE_LOST);
    ck_assert_double_gt(turned, 1.2 * ANGLE_FULL_TURN);
}
END_TEST

/* A hundred hops are at least a hundred points, and reach the top pace. */
START_TEST(no_round_is_impossible_in_its_first_hundred_hops)
{
    for (uint64_t seed = 1; seed <= 200; seed++) {
        BotRound round = bot_round_begin(&TRACK_GAME, _i, seed, SKILL_PERFECT);
        const Track *const track = round.state;
        while (track->hops < 100 && track->phase != PHASE_LOST && round.ticks < 20000) {
            bot_round_play(&round);
        }
        ck_assert_msg(track->hops == 100, "seed %d ends at hop %d", (int)seed, track->hops);
        ck_assert_int_ge(track->score, 100);
        bot_round_end(&round);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, left_alone_the_arrow_circles_its_ring_and_never_scores);
    tcase_add_test(tests, the_arrow_is_slowest_when_it_points_at_the_next_ring);
    tcase_add_test(tests, a_tap_lets_go_along_the_tangent_and_a_second_changes_nothing);
    tcase_add_loop_test(tests, no_turn_is_left_when_the_line_meets_the_centre, 0, 2);
    tcase_add_loop_test(tests, the_next_ring_catches_the_arrow_and_the_track_grows_by_one, 0, 2);
    tcase_add_loop_test(tests, a_miss_on_either_side_ends_the_round, 0, 2);
    tcase_add_test(tests, flying_straight_away_from_the_next_ring_is_a_miss);
    tcase_add_test(tests, a_centred_hit_scores_more_and_a_streak_more_still);
    tcase_add_test(tests, the_pace_doubles_over_a_hundred_hops);
    tcase_add_test(tests, a_sliding_ring_must_be_led_and_stops_where_it_catches);
    tcase_add_loop_test(tests, either_way_of_a_fork_leads_on_and_the_small_ring_pays_ten_more, 0,
                        2);
    tcase_add_loop_test(tests, the_way_taken_does_not_change_the_rings_to_come, 0, 2);
    tcase_add_test(tests, the_arrow_can_pass_between_the_rings_of_a_fork);
    tcase_add_test(tests, a_broken_ring_holds_for_more_than_a_lap_and_less_than_two);
    tcase_add_loop_test(tests, no_round_is_impossible_in_its_first_hundred_hops, 0,
                        game_mode_count(&TRACK_GAME));
}
