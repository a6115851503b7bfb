/* What the second version of the rules adds. The figures are written out, to check the tuning. */

#include "core/angle.h"
#include "games/fish/shoal.h"
#include "support/sample_pond.h"
#include "support/suite.h"

enum {
    MINUTE = 60 * TICKS_PER_SECOND
};

static const Command EAST = {FISH_HOLD, 1, 0, 0};

static Pond pond_of_rank(int rules, int rank)
{
    Pond pond = sample_pond_under(rules, fish_tuning(rules)->ranks[rank].radius);
    pond.score = 10 + 300 * rank;
    pond.entry_ticks = 0;
    return pond;
}

/* A bit for each breed that enters in five minutes. */
static unsigned breeds_met(Pond pond)
{
    unsigned met = 0;
    for (int tick = 0; tick < 5 * MINUTE; tick++) {
        shoal_step(&pond);
        for (int i = 0; i < pond.other_count; i++) {
            met |= 1U << pond.others[i].breed;
        }
    }
    return met;
}

START_TEST(each_rank_meets_its_own_breed_and_none_of_a_later_rank)
{
    ck_assert_uint_eq(breeds_met(pond_of_rank(2, _i)) >> _i, 1);
    ck_assert_uint_eq(breeds_met(pond_of_rank(1, _i)), 1U << BREED_COMMON);
}
END_TEST

/* Version 1 ends with prey of 0.7 plane units. */
START_TEST(at_every_rank_a_meal_is_2_plane_units_or_more_and_a_quarter_of_the_player)
{
    Pond pond = pond_of_rank(2, _i);
    int meals = 0;
    for (int tick = 0; tick < MINUTE; tick++) {
        shoal_step(&pond);
        const Fish *const newest = &pond.others[pond.other_count - 1];
        if (pond_relation(&pond, newest) == RELATION_PREY) {
            ck_assert(newest->radius >= pond.player.radius / 4 &&
                      (newest->radius >= 2 * pond.scale || newest->breed == BREED_SARDINE));
            meals++;
        }
    }
    ck_assert_int_gt(meals, 0);
}
END_TEST

START_TEST(part_of_a_late_meal_neither_feeds_nor_scores)
{
    Pond pond = sample_pond_empty(120);
    sample_pond_add(&pond, 50, 0);
    sample_pond_wait(&pond, 1);
    ck_assert_int_eq(pond.score, 11);
    ck_assert_double_eq_tol(pond.player.radius, 122, 1e-9);
}
END_TEST

START_TEST(a_jellyfish_is_no_meal_and_slows_the_player_for_2_seconds)
{
    Pond pond = sample_pond_empty(60);
    const double speed = pond_player_speed(&pond);
    sample_pond_add(&pond, 30, 0)->breed = BREED_JELLYFISH;
    ck_assert_int_eq(sample_pond_wait(&pond, 1).items[0].cue, CUE_WARNING);
    ck_assert_int_eq(pond.score, 0);
    shoal_remove(&pond, 0);
    sample_pond_wait(&pond, 2 * TICKS_PER_SECOND - 1);
    ck_assert_double_eq_tol(pond_player_speed(&pond), 0.4 * speed, 1e-9);
    sample_pond_wait(&pond, 1);
    ck_assert_double_eq(pond_player_speed(&pond), speed);
    ck_assert_int_eq(pond.phase, PHASE_PLAYING);
}
END_TEST

START_TEST(a_darter_flees_but_can_be_run_down_for_triple_points)
{
    Pond pond = sample_pond_empty(80);
    pond.player.at.x = -600;
    Fish *const darter = sample_pond_add(&pond, 40, 180);
    darter->breed = BREED_DARTER;
    sample_pond_command(&pond, EAST);
    sample_pond_wait(&pond, 10);
    ck_assert_double_gt(darter->at.x, -600 + 180 + 20);
    sample_pond_wait(&pond, 3 * TICKS_PER_SECOND);
    ck_assert_int_eq(pond.score, 30);
}
END_TEST

START_TEST(a_puffer_stings_from_the_front_and_is_a_meal_from_behind)
{
    const bool faces_player = _i == 1;
    Pond pond = sample_pond_empty(150);
    Fish *const puffer = sample_pond_add(&pond, 80, 100);
    puffer->breed = BREED_PUFFER;
    puffer->heading = puffer->wanted_heading = faces_player ? ANGLE_HALF_TURN : 0;
    sample_pond_wait(&pond, 1);
    ck_assert_int_eq(pond.sting_ticks > 0, faces_player);
    ck_assert_int_eq(pond.score, faces_player ? 0 : 48);
}
END_TEST

START_TEST(sharks_that_enter_together_wear_different_coats)
{
    Pond pond = pond_of_rank(_i, 0);
    pond.score = 2000;
    unsigned coats = 0;
    for (int tick = 0; pond.other_count < FISH_COATS && tick < MINUTE; tick++) {
        shoal_step(&pond);
        coats |= 1U << pond.others[pond.other_count - 1].coat;
    }
    ck_assert_uint_eq(coats, (1U << FISH_COATS) - 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_rank_meets_its_own_breed_and_none_of_a_later_rank, 0,
                        FISH_RANKS);
    tcase_add_loop_test(tests,
                        at_every_rank_a_meal_is_2_plane_units_or_more_and_a_quarter_of_the_player,
                        0, FISH_RANKS);
    tcase_add_test(tests, part_of_a_late_meal_neither_feeds_nor_scores);
    tcase_add_test(tests, a_jellyfish_is_no_meal_and_slows_the_player_for_2_seconds);
    tcase_add_test(tests, a_darter_flees_but_can_be_run_down_for_triple_points);
    tcase_add_loop_test(tests, a_puffer_stings_from_the_front_and_is_a_meal_from_behind, 0, 2);
    tcase_add_loop_test(tests, sharks_that_enter_together_wear_different_coats, 1, FISH_RULES + 1);
}
