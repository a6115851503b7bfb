/* The figures here are written out, not read from the tuning, so that they check it too. */
#include "games/fish/rules.h"

#include <string.h>

#include "core/angle.h"
#include "games/fish/fish.h"
#include "support/bot_round.h"
#include "support/figures.h"
#include "support/offscreen.h"
#include "support/sample_pond.h"
#include "support/suite.h"

#define SLACK 1e-9

static const Command EAST = {FISH_HOLD, 1, 0, 0};

static Caption caption_of(const Pond *pond)
{
    const Caption caption = offscreen_caption(FISH_GAME.modes, &(Scene){.state = pond});
    return caption;
}

START_TEST(the_player_starts_at_radius_20_with_4_pond_units_to_the_planes_one)
{
    const Pond pond = sample_pond_ready((FishMode)_i, 1);
    ck_assert_double_eq(pond.player.radius, 20);
    ck_assert_double_eq(pond_bounds(&pond).width, 4 * 160);
    ck_assert_double_eq(pond_bounds(&pond).height, 4 * 88);
}
END_TEST

START_TEST(speed_is_280_at_first_170_at_radius_100_and_never_under_126)
{
    static const struct {
        double radius;
        double speed;
    } cases[] = {{20, 280}, {40, 241}, {100, 170}, {160, 131.2}, {180, 126}, {280, 126}};
    Pond pond = sample_pond_under(1, cases[_i].radius);
    sample_pond_command(&pond, EAST);
    sample_pond_wait(&pond, 59);
    ck_assert_double_eq_tol(pond.player.at.x, cases[_i].speed, 0.1);
}
END_TEST

/* How far one tick turns a fish that is keyed to go west. */
static double turn_from(double heading, double radius)
{
    Pond pond = sample_pond_empty(radius);
    pond.player.heading = heading;
    sample_pond_command(&pond, (Command){FISH_HOLD, -1, 0, 0});
    return angle_between(heading, pond.player.heading);
}

START_TEST(it_turns_by_a_sixth_of_the_shorter_way_and_by_less_when_large)
{
    ck_assert_double_eq_tol(turn_from(ANGLE_HALF_TURN - 1.2, 20), 0.2, SLACK);
    ck_assert_double_eq_tol(turn_from(1.2 - ANGLE_HALF_TURN, 20), -0.2, SLACK);
    ck_assert_double_eq_tol(turn_from(ANGLE_HALF_TURN - 1.2, 220), 0.1, SLACK);
}
END_TEST

START_TEST(it_comes_to_rest_at_a_still_pointer_whatever_its_size)
{
    Random random = random_seeded((uint64_t)_i);
    Pond pond = sample_pond_empty(20 + 52 * _i);
    for (int i = 0; i < 40; i++) {
        const Vector way = angle_direction(random_between(&random, 0, ANGLE_FULL_TURN));
        const Vector pointer =
            vector_advance((Vector){80, 44}, way, random_between(&random, 0, 16));
        sample_pond_command(&pond, fish_seek(pointer));
        sample_pond_wait(&pond, 10 * TICKS_PER_SECOND);
        ck_assert_double_lt(vector_distance(pond_to_plane(&pond, pond.player.at), pointer), 1.1);
        ck_assert_double_eq(pond.player.speed, 0);
    }
}
END_TEST

START_TEST(it_swims_the_way_last_keyed_until_told_to_stop)
{
    Pond pond = sample_pond_empty(20);
    sample_pond_command(&pond, EAST);
    sample_pond_command(&pond, (Command){FISH_HOLD, 0, -1, 0});
    sample_pond_wait(&pond, 30);
    ck_assert_double_eq_tol(pond.player.heading, -ANGLE_QUARTER_TURN, 0.01);
    ck_assert_double_eq(pond.player.speed, 280);

    const Vector at = pond.player.at;
    sample_pond_command(&pond, (Command){FISH_REST, 0, 0, 0});
    sample_pond_wait(&pond, 30);
    ck_assert_double_eq(vector_distance(pond.player.at, at), 0);
}
END_TEST

START_TEST(it_stays_inside_the_pond)
{
    const int x = _i % 2 == 0 ? 1 : -1;
    const int y = _i / 2 == 0 ? 1 : -1;
    Pond pond = sample_pond_empty(20);
    sample_pond_command(&pond, (Command){FISH_HOLD, x, y, 0});
    sample_pond_wait(&pond, 5 * TICKS_PER_SECOND);
    ck_assert_double_eq(pond.player.at.x, x * (320 - 20));
    ck_assert_double_eq(pond.player.at.y, y * (176 - 20));
}
END_TEST

/* What comes of a player of radius 100 having another fish `distance` away. */
static const char *outcome_of(double radius, double distance)
{
    Pond pond = sample_pond_empty(100);
    sample_pond_add(&pond, radius, distance);
    sample_pond_wait(&pond, 1);
    if (pond.fate == FATE_EATEN) {
        return "is eaten";
    }
    return pond.other_count == 0 ? "eats" : "passes";
}

START_TEST(circles_are_85_hundredths_of_the_drawn_radius)
{
    ck_assert_str_eq(outcome_of(20, 101.9), "eats");
    ck_assert_str_eq(outcome_of(20, 102.1), "passes");
    ck_assert_str_eq(outcome_of(200, 254.9), "is eaten");
    ck_assert_str_eq(outcome_of(200, 255.1), "passes");
}
END_TEST

START_TEST(near_equals_pass_each_other_up_to_a_ratio_of_1_08)
{
    ck_assert_str_eq(outcome_of(92.5, 0), "eats");
    ck_assert_str_eq(outcome_of(92.7, 0), "passes");
    ck_assert_str_eq(outcome_of(100, 0), "passes");
    ck_assert_str_eq(outcome_of(107.9, 0), "passes");
    ck_assert_str_eq(outcome_of(108.1, 0), "is eaten");
}
END_TEST

/* Each swims about 2 units in the tick: one into touch, and the other out of it. */
START_TEST(everything_moves_before_anything_collides)
{
    Pond pond = sample_pond_empty(20);
    sample_pond_add(&pond, 10, -26.5)->speed = 120;
    sample_pond_wait(&pond, 1);
    ck_assert_int_eq(pond.score, 5);

    pond = sample_pond_empty(20);
    sample_pond_add(&pond, 60, 67)->speed = 120;
    sample_pond_wait(&pond, 1);
    ck_assert_int_eq(pond.fate, FATE_ALIVE);
}
END_TEST

START_TEST(growth_is_by_area_up_to_280_and_scores_half_the_radius_rounded_up)
{
    static const struct {
        double radius;
        double prey;
        double grown;
        int points;
    } cases[] = {{20, 15, 25, 8}, {24, 10, 26, 5}, {84, 13, 85, 7}, {270, 100.2, 280, 51}};
    Pond pond = sample_pond_under(1, cases[_i].radius);
    sample_pond_add(&pond, cases[_i].prey, 0);
    const Effects effects = sample_pond_wait(&pond, 1);
    ck_assert_double_eq_tol(pond.player.radius, cases[_i].grown, SLACK);
    ck_assert_int_eq(pond.score, cases[_i].points);
    ck_assert_int_eq(effects.items[0].points, cases[_i].points);
}
END_TEST

START_TEST(a_threat_is_never_outgrown)
{
    Pond pond = sample_pond_under(_i, 40);
    const Fish *const threat = sample_pond_add(&pond, 45, 300);
    sample_pond_add(&pond, 30, 0);
    sample_pond_wait(&pond, 1);
    ck_assert_double_gt(pond.player.radius, 45);
    ck_assert_int_eq(pond_relation(&pond, threat), RELATION_THREAT);
}
END_TEST

START_TEST(the_view_pulls_back_smoothly_by_one_step_at_a_new_rank)
{
    Pond pond = sample_pond_empty(33);
    sample_pond_add(&pond, 10, 0);
    sample_pond_wait(&pond, 1);
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        const double before = pond.scale;
        sample_pond_wait(&pond, 1);
        ck_assert(pond.scale >= before && pond.scale < 1.01 * before);
    }
    ck_assert_double_eq(pond.scale, 5.5);
}
END_TEST

START_TEST(only_the_meal_that_brings_a_new_rank_is_celebrated)
{
    Pond pond = sample_pond_empty(_i == 1 ? 33 : 30);
    sample_pond_add(&pond, 10, 0);
    const Effects effects = sample_pond_wait(&pond, 1);
    ck_assert_int_eq(pond.rank, _i);
    ck_assert_int_eq(effects.items[effects.count - 1].cue, _i == 1 ? CUE_CLEAR : CUE_COLLECT);
}
END_TEST

START_TEST(the_player_never_takes_a_third_of_the_ponds_height)
{
    for (int radius = 20; radius <= 280; radius++) {
        const Pond pond = sample_pond_empty(radius);
        ck_assert_double_lt(2 * radius, pond_bounds(&pond).height / 3);
    }
}
END_TEST

START_TEST(the_status_line_shows_score_and_rank)
{
    Pond pond = sample_pond_empty(60);
    pond.score = 123;
    const Caption caption = caption_of(&pond);
    ck_assert_str_eq(caption.title, "Perch, rank 3/8");
    ck_assert_int_eq(strcmp(figures_line(caption.figures).text, "Score 123"), 0);
}
END_TEST

START_TEST(death_freezes_the_scene_for_three_tenths_of_a_second)
{
    Pond pond = sample_pond_empty(20);
    Fish *const shark = sample_pond_add(&pond, 60, 0);
    shark->speed = 100;
    ck_assert_int_eq(sample_pond_command(&pond, EAST).items[0].cue, CUE_CRASH);
    const Pond at_death = pond;
    sample_pond_wait(&pond, 17);
    ck_assert_int_eq(pond.phase, PHASE_PLAYING);
    sample_pond_wait(&pond, 1);
    ck_assert_int_eq(pond.phase, PHASE_LOST);
    ck_assert_double_eq(pond.player.at.x, at_death.player.at.x);
    ck_assert_double_eq(shark->at.x, at_death.others[0].at.x);
}
END_TEST

START_TEST(only_a_stage_runs_out_of_time)
{
    Pond pond = sample_pond_empty(20);
    pond.mode = (FishMode)_i;
    sample_pond_wait(&pond, 25 * TICKS_PER_SECOND - 1);
    ck_assert_int_eq(pond.fate, FATE_ALIVE);
    sample_pond_wait(&pond, 19);
    ck_assert_int_eq(pond.phase, pond.mode == FISH_MODE_STAGES ? PHASE_LOST : PHASE_PLAYING);
    ck_assert_int_eq(pond.fate, pond.mode == FISH_MODE_STAGES ? FATE_TOO_SLOW : FATE_ALIVE);
}
END_TEST

START_TEST(reaching_the_target_pays_for_the_time_left_and_begins_the_next_stage)
{
    Pond pond = sample_pond_empty(20);
    pond.mode = FISH_MODE_STAGES;
    sample_pond_wait(&pond, 10 * TICKS_PER_SECOND);
    const Caption first = caption_of(&pond);
    ck_assert_int_eq(strcmp(figures_line(first.figures).text, "Score 0/40  Time 15"), 0);

    pond.score = 40;
    ck_assert_int_eq(sample_pond_wait(&pond, 1).items[0].cue, CUE_CLEAR);
    const Caption second = caption_of(&pond);
    ck_assert_str_eq(second.title, "Stage 2/8, Fry");
    ck_assert_int_eq(strcmp(figures_line(second.figures).text, "Score 55/125  Time 25"), 0);
}
END_TEST

START_TEST(all_eight_stages_can_be_cleared)
{
    int wins = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        BotRound round = bot_round_begin(&FISH_GAME, FISH_MODE_STAGES, seed, SKILL_PERFECT);
        bot_round_play_until(&round, 300 * TICKS_PER_SECOND);
        const Pond *const pond = round.state;
        ck_assert(phase_is_over(pond->phase));
        wins += pond->phase == PHASE_WON && pond->stage == 7;
        bot_round_end(&round);
    }
    ck_assert_int_gt(wins, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_player_starts_at_radius_20_with_4_pond_units_to_the_planes_one,
                        0, 2);
    tcase_add_loop_test(tests, speed_is_280_at_first_170_at_radius_100_and_never_under_126, 0, 6);
    tcase_add_test(tests, it_turns_by_a_sixth_of_the_shorter_way_and_by_less_when_large);
    tcase_add_loop_test(tests, it_comes_to_rest_at_a_still_pointer_whatever_its_size, 0, 6);
    tcase_add_test(tests, it_swims_the_way_last_keyed_until_told_to_stop);
    tcase_add_loop_test(tests, it_stays_inside_the_pond, 0, 4);
    tcase_add_test(tests, circles_are_85_hundredths_of_the_drawn_radius);
    tcase_add_test(tests, near_equals_pass_each_other_up_to_a_ratio_of_1_08);
    tcase_add_test(tests, everything_moves_before_anything_collides);
    tcase_add_loop_test(tests, growth_is_by_area_up_to_280_and_scores_half_the_radius_rounded_up, 0,
                        4);
    tcase_add_loop_test(tests, a_threat_is_never_outgrown, 1, FISH_RULES + 1);
    tcase_add_test(tests, the_view_pulls_back_smoothly_by_one_step_at_a_new_rank);
    tcase_add_loop_test(tests, only_the_meal_that_brings_a_new_rank_is_celebrated, 0, 2);
    tcase_add_test(tests, the_player_never_takes_a_third_of_the_ponds_height);
    tcase_add_test(tests, the_status_line_shows_score_and_rank);
    tcase_add_test(tests, death_freezes_the_scene_for_three_tenths_of_a_second);
    tcase_add_loop_test(tests, only_a_stage_runs_out_of_time, 0, 2);
    tcase_add_test(tests, reaching_the_target_pays_for_the_time_left_and_begins_the_next_stage);
    tcase_add_test(tests, all_eight_stages_can_be_cleared);
}
