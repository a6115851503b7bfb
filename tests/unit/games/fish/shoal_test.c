/* The figures here are written out, not read from the tuning, so that they check it too. */
#include "games/fish/shoal.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/fish/fish.h"
#include "support/bot_round.h"
#include "support/sample_pond.h"
#include "support/suite.h"

#define SLACK 1e-9

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

/* Returns what is wrong with one tick, or NULL. */
typedef const char *Inspection(const Pond *before, const Pond *after, const Effects *effects);

/* The bot plays, shielded so that it lasts, from the least size to the greatest. */
static void inspect_a_whole_life(uint64_t seed, Inspection *inspect)
{
    BotRound round = bot_round_begin(&FISH_GAME, FISH_MODE_ENDLESS, seed, SKILL_PERFECT);
    Pond *const pond = round.state;
    while (pond->player.radius < 280 && round.ticks < 20 * MINUTE) {
        pond->shield_ticks = MINUTE;
        const Pond before = *pond;
        const Effects effects = bot_round_play(&round);
        const char *const fault = inspect(&before, pond, &effects);
        if (fault != NULL) {
            ck_abort_msg("tick %d: %s", round.ticks, fault);
        }
    }
    ck_assert_double_eq(pond->player.radius, 280);
    bot_round_end(&round);
}

/* More than any fish swims in a tick. */
static double stride_in(const Pond *pond)
{
    double stride = 3 * (1 + pond_diet(pond)->haste);
    for (int i = 0; i < pond->other_count; i++) {
        stride = real_max(stride, pond->others[i].speed * TICK_SECONDS + SLACK);
    }
    return stride;
}

static bool is_near(Vector a, Vector b, double stride)
{
    return fabs(a.x - b.x) < stride && fabs(a.y - b.y) < stride;
}

static bool has_fish_near(const Pond *pond, Vector at, double stride)
{
    for (int i = 0; i < pond->other_count; i++) {
        if (is_near(pond->others[i].at, at, stride)) {
            return true;
        }
    }
    return false;
}

static bool has_meal_near(const Effects *effects, Vector at, double stride)
{
    for (size_t i = 0; i < effects->count; i++) {
        if (effects->items[i].points > 0 && is_near(effects->items[i].at, at, stride)) {
            return true;
        }
    }
    return false;
}

static const char *find_pop(const Pond *before, const Pond *after, const Effects *effects)
{
    const double stride = real_max(stride_in(before), stride_in(after));
    for (const Fish *fish = after->others; fish < after->others + after->other_count; fish++) {
        if (!pond_hides(after, fish) && !has_fish_near(before, fish->at, stride)) {
            return "a fish popped in";
        }
    }
    for (const Fish *fish = before->others; fish < before->others + before->other_count; fish++) {
        Fish moved = *fish;
        moved.radius = real_max(fish->wanted_radius, fish->radius - before->player.radius / 45);
        moved.at = vector_advance(fish->at, angle_direction(fish->heading), stride);
        if (!pond_hides(before, fish) && !pond_hides(before, &moved) &&
            !has_fish_near(after, fish->at, stride) && !has_meal_near(effects, fish->at, stride)) {
            return "a fish popped out";
        }
    }
    return NULL;
}

START_TEST(no_fish_pops_in_or_out_on_screen)
{
    inspect_a_whole_life((uint64_t)_i, find_pop);
}
END_TEST

static bool has_threat(const Pond *pond)
{
    for (int i = 0; i < pond->other_count; i++) {
        if (pond_relation(pond, &pond->others[i]) == RELATION_THREAT) {
            return true;
        }
    }
    return false;
}

static const char *find_want(const Pond *before, const Pond *after, const Effects *effects)
{
    (void)effects;
    if (before->ticks >= 5 * TICKS_PER_SECOND && before->score > 0 && !has_threat(before) &&
        !has_threat(after)) {
        return "nothing can eat the player";
    }
    for (const Fish *fish = after->others; fish < after->others + after->other_count; fish++) {
        if (pond_relation(after, fish) == RELATION_PREY && fish->speed < pond_player_speed(after)) {
            return NULL;
        }
    }
    return "no prey is slow enough to catch";
}

START_TEST(after_the_calm_there_is_always_a_threat_and_prey_slow_enough_to_catch)
{
    inspect_a_whole_life((uint64_t)_i, find_want);
}
END_TEST

static void widen(Interval *interval, double value)
{
    *interval = (Interval){real_min(interval->least, value), real_max(interval->most, value)};
}

/* That `found` lies within `wanted`, and comes within a twentieth of it at both ends. */
static void assert_spans(Interval found, Interval wanted)
{
    const double near = (wanted.most - wanted.least) / 20;
    ck_assert_msg(found.least > wanted.least - SLACK && found.least < wanted.least + near &&
                      found.most < wanted.most + SLACK && found.most > wanted.most - near,
                  "%g to %g", found.least, found.most);
}

static const Interval NOTHING = {1e9, -1e9};

START_TEST(radii_are_8_to_20_at_first_and_none_is_near_the_player)
{
    Interval radii = NOTHING;
    for (uint64_t seed = 0; seed < 50; seed++) {
        const Pond pond = sample_pond_ready(FISH_MODE_ENDLESS, seed);
        ck_assert_int_eq(pond.other_count, 14);
        for (int i = 0; i < pond.other_count; i++) {
            widen(&radii, pond.others[i].radius);
            ck_assert_double_ge(vector_distance(pond.others[i].at, pond.player.at), 100);
        }
    }
    assert_spans(radii, (Interval){8, 20});
}
END_TEST

START_TEST(in_the_end_70_fish_swim_with_radii_from_16_to_beyond_160)
{
    Pond pond = sample_pond_under(1, 280);
    pond.score = 3000;
    pond.entry_ticks = 0;
    Interval radii = NOTHING;
    int most = 0;
    for (int tick = 0; tick < 2 * MINUTE; tick++) {
        shoal_step(&pond);
        most = int_max(most, pond.other_count);
        widen(&radii, pond.others[pond.other_count - 1].radius);
    }
    ck_assert_int_eq(most, 70);
    ck_assert(radii.least >= 16 && radii.least < 17 && radii.most > 1.08 * 280);
}
END_TEST

START_TEST(larger_is_slower)
{
    const FishTuning *const tuning = fish_tuning(FISH_RULES);
    for (int radius = 8; radius < 400; radius++) {
        ck_assert_double_lt(shoal_top_speed(tuning, radius + 1), shoal_top_speed(tuning, radius));
    }
}
END_TEST

/* Prey, and then a threat, which may turn toward the player. */
START_TEST(every_1_5_to_4_5_seconds_a_fish_turns_by_up_to_0_6_and_takes_a_new_pace)
{
    Pond pond = sample_pond_empty(20);
    Fish *const fish = sample_pond_add(&pond, _i == 0 ? 10 : 50, 100);
    fish->wander_ticks = 1;
    shoal_step(&pond);
    Interval seconds = NOTHING;
    Interval turns = NOTHING;
    Interval paces = NOTHING;
    for (int turn = 0; turn < 1000; turn++) {
        const Fish before = *fish;
        int ticks = 0;
        for (; fish->speed == before.speed; ticks++) {
            shoal_step(&pond);
        }
        widen(&seconds, ticks / 60.0);
        widen(&turns, angle_between(before.wanted_heading, fish->wanted_heading));
        widen(&paces, fish->speed / shoal_top_speed(pond.tuning, fish->radius));
    }
    assert_spans(seconds, (Interval){1.5, 4.5});
    assert_spans(turns, (Interval){-0.6, 0.6});
    assert_spans(paces, (Interval){0.6, 1});
}
END_TEST

START_TEST(a_fish_wraps_round_only_once_wholly_off_screen)
{
    Pond pond = sample_pond_empty(20);
    Fish *const fish = sample_pond_add(&pond, 15, 0);
    fish->speed = 120;
    fish->heading = fish->wanted_heading = angle_wrap(_i * ANGLE_QUARTER_TURN);
    const Vector forward = angle_direction(fish->heading);
    const double edge = _i % 2 == 0 ? 320 : 176;
    double furthest = 0;
    while (vector_dot(fish->at, forward) >= 0) {
        furthest = vector_dot(fish->at, forward);
        shoal_step(&pond);
    }
    ck_assert_int_eq(pond.other_count, 1);
    ck_assert_double_gt(furthest, edge + FISH_REACH * 15);
    ck_assert_double_lt(vector_dot(fish->at, forward), -edge - FISH_REACH * 15);
}
END_TEST

START_TEST(a_threat_never_enters_beside_the_player)
{
    Pond pond = sample_pond_empty(20);
    pond.score = 10;
    pond.player.at.x = _i == 0 ? -200 : 200;
    for (int i = 0; i < 30; i++) {
        shoal_step(&pond);
        ck_assert_double_lt(pond.others[0].at.x * pond.player.at.x, 0);
        shoal_remove(&pond, 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, no_fish_pops_in_or_out_on_screen, 0, 3);
    tcase_add_loop_test(
        tests, after_the_calm_there_is_always_a_threat_and_prey_slow_enough_to_catch, 0, 3);
    tcase_add_test(tests, radii_are_8_to_20_at_first_and_none_is_near_the_player);
    tcase_add_test(tests, in_the_end_70_fish_swim_with_radii_from_16_to_beyond_160);
    tcase_add_test(tests, larger_is_slower);
    tcase_add_loop_test(
        tests, every_1_5_to_4_5_seconds_a_fish_turns_by_up_to_0_6_and_takes_a_new_pace, 0, 2);
    tcase_add_loop_test(tests, a_fish_wraps_round_only_once_wholly_off_screen, 0, 4);
    tcase_add_loop_test(tests, a_threat_never_enters_beside_the_player, 0, 2);
}
