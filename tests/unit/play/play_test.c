/* Lives, hints and tests of a level. */
#include "play/play.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "games/arrow/input/controls.h"
#include "games/registry.h"
#include "support/entries.h"
#include "support/play_fixture.h"
#include "support/suite.h"

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static void play_run_from(int level)
{
    Course run = course_of(contest_of(arrow(), CONTEST_RUN, 0));
    run.number = level;
    playing_open_without_third_star(&driver, run);
}

static void launch(void)
{
    playing_type(&driver, SHORT_LINE);
    playing_pass(&driver, 2);
}

static void expect_one_run_kept(int level, int lives)
{
    const UnfinishedList kept = playing_kept(&driver);
    ck_assert_int_eq(kept.count, 1);
    ck_assert_int_eq(kept.items[0].level, level);
    ck_assert_int_eq(kept.items[0].lives, lives);
}

static int count_entries(Contest contest)
{
    return scoreboard_top(store_scoreboard(driver.services.store), &contest, PERIOD_WHOLE).count;
}

START_TEST(a_run_has_three_lives_and_a_table_of_its_own)
{
    const Contest runs = contest_of(arrow(), CONTEST_RUN, 0);
    play_run_from(1);
    playing_fly(&driver, SHORT_LINE);
    playing_type(&driver, NARROW_WAY);
    play_restart(play);
    ck_assert_int_eq(play->course.lives, 1);
    play_ask_for_hint(play);
    playing_expect_notice(&driver, "none to spare");
    playing_fly(&driver, NARROW_WAY);
    ck_assert(play_is_won(play));
    ck_assert_int_eq(
        scoreboard_best(store_scoreboard(driver.services.store), &runs, 0).score.points, 1);
    ck_assert_int_eq(count_entries(home_level(1)), 0);

    /* Leaving between flights keeps the run, once. */
    playing_leave(&driver);
    playing_continue(&driver);
    ck_assert(play->course.number == 2 && play->course.lives == 1);
    playing_type(&driver, SHORT_LINE);
    play_restart(play);
    ck_assert(play_run_is_over(play));
    ck_assert_int_eq(profile_best(store_profile(driver.services.store), &runs).points, 1);
    ck_assert_uint_eq(play->replay.length, 0); /* a flight that is given up has none */
    playing_leave(&driver);
    ck_assert_int_eq(playing_kept(&driver).count, 0);
}
END_TEST

START_TEST(a_run_on_a_chosen_seed_does_not_rank)
{
    const Contest chosen = contest_of_seed(arrow(), CONTEST_RUN, "a");
    playing_open_on_first_level(&driver, course_of(chosen));
    playing_fly(&driver, NARROW_WAY);
    ck_assert(play_is_won(play));
    ck_assert_int_eq(count_entries(chosen) + count_entries(contest_of(arrow(), CONTEST_RUN, 0)), 0);
}
END_TEST

START_TEST(leaving_in_flight_saves_no_life)
{
    play_run_from(1);
    launch();
    playing_leave(&driver);
    playing_continue(&driver);
    ck_assert_int_eq(play->course.lives, RUN_LIVES);
    play_resume(play);
    playing_fly(&driver, "");
    ck_assert_int_eq(play->course.lives, RUN_LIVES - 1);
}
END_TEST

START_TEST(a_run_in_flight_cannot_be_taken_up_as_it_stood_before)
{
    static PlayDriver other;
    play_run_from(2);
    playing_fly(&driver, SHORT_LINE);
    playing_start(&other);
    ck_assert_int_eq(playing_kept(&other).count, 1);
    launch();
    ck_assert_int_eq(playing_kept(&other).count, 0);
    playing_finish(&other);
}
END_TEST

START_TEST(a_run_is_kept_after_each_flight_and_while_its_next_level_is_made)
{
    play_run_from(20);
    playing_fly(&driver, SHORT_LINE);
    expect_one_run_kept(20, 2);
    playing_fly(&driver, NARROW_WAY);
    expect_one_run_kept(21, 2);
    Course next = play_take_next_level(play);
    playing_leave(&driver);
    ck_assert(next.number == 21 && next.lives == 2 && next.level.length == 0);
    course_release(&next);
    expect_one_run_kept(21, 2);

    const Unfinished kept = playing_kept(&driver).items[0];
    ck_assert(keeping_claim(&driver.services, &kept, NULL, &next));
    course_release(&next);
    expect_one_run_kept(21, 2);
}
END_TEST

START_TEST(a_run_keeps_the_speed_that_it_began_at)
{
    driver.services.settings.speed = 50;
    play_run_from(1);
    playing_fly(&driver, NARROW_WAY);
    playing_leave(&driver);
    driver.services.settings.speed = SPEED_NORMAL;
    playing_continue(&driver);
    ck_assert(play->course.number == 2 && play->course.contest.speed == 50);
}
END_TEST

START_TEST(a_level_stays_cleared_when_the_run_is_left_in_a_retry)
{
    play_run_from(1);
    playing_fly(&driver, NARROW_WAY);
    play_restart(play);
    launch();
    playing_leave(&driver);
    expect_one_run_kept(2, RUN_LIVES);
}
END_TEST

static void launch_for_a_tick(Play *unused)
{
    (void)unused;
    playing_type(&driver, SHORT_LINE);
    playing_pass(&driver, 1);
}

START_TEST(a_run_that_is_continued_elsewhere_does_not_go_on_here_too)
{
    /* What is done in a flight, and then once the run has been taken. */
    static void (*const STEPS[][2])(Play *) = {
        {play_pause, play_resume}, {play_pause, play_restart}, {play_restart, launch_for_a_tick}};
    static PlayDriver other;
    play_run_from(2);
    launch();
    STEPS[_i][0](play);
    playing_start(&other);
    playing_continue(&other);
    STEPS[_i][1](play);
    playing_expect_notice(&driver, "continued elsewhere");
    ck_assert(play->course.number == 1 && play->course.lives == RUN_LIVES);
    playing_finish(&other);
    playing_leave(&driver);
    ck_assert_int_eq(playing_kept(&driver).count, 1);
}
END_TEST

START_TEST(a_run_under_way_is_not_offered_another_round_in_its_place)
{
    play_run_from(1);
    launch();
    play_run_from(1);
    ck_assert_ptr_nonnull(play_offer(play));
    play_run_from(2);
    ck_assert_ptr_null(play_offer(play));
}
END_TEST

START_TEST(a_hint_costs_one_life_however_often_it_is_seen)
{
    play_run_from(2);
    for (int i = 0; i < 2; i++) {
        play_ask_for_hint(play);
        playing_fly(&driver, "");
        expect_one_run_kept(2, RUN_LIVES - 1);
    }
}
END_TEST

START_TEST(a_launch_calls_off_a_hint_that_would_cost_a_life)
{
    Course run = course_of(contest_of(arrow(), CONTEST_RUN, 0));
    const Pack *const master = game_find_pack(arrow(), "master");
    const char *const hard = pack_level(master, master->count);
    buffer_append(&run.level, hard, (size_t)(strstr(hard, "\nsolution") + 1 - hard));
    playing_open(&driver, run);
    play_ask_for_hint(play);
    playing_type(&driver, SHORT_LINE);
    playing_pass(&driver, 1);
    ck_assert(!play->attempts.hint.is_running);
}
END_TEST

START_TEST(three_stars_at_the_first_clear_win_back_a_life_and_a_run_adds_its_stars_up)
{
    (_i == 0 ? playing_open_on_first_level : playing_open_without_third_star)(
        &driver, course_of(contest_of(arrow(), CONTEST_RUN, 0)));
    playing_fly(&driver, CRASHING_LINE);
    playing_fly(&driver, CRASHING_LINE);
    ck_assert(play_is_secret(play));
    playing_fly(&driver, WIDE_WAY);
    ck_assert(!play_is_secret(play));
    playing_fly(&driver, NARROW_WAY);
    expect_one_run_kept(2, _i == 0 ? 2 : 1);

    playing_leave(&driver);
    playing_continue(&driver);
    while (!play_run_is_over(play)) {
        playing_type(&driver, "k\r\r");
        playing_pass(&driver, 1);
        play_restart(play);
    }
    ck_assert_str_eq(play->try.share_line.text, _i == 0 ? "swerve endless  1 level  ★ 3 of 3"
                                                        : "swerve endless  1 level  ★ 2 of 3");
}
END_TEST

START_TEST(a_hint_in_a_run_is_not_paid_back)
{
    playing_open_on_first_level(&driver, course_of(contest_of(arrow(), CONTEST_RUN, 0)));
    play_ask_for_hint(play);
    playing_fly(&driver, "");
    playing_fly(&driver, NARROW_WAY);
    ck_assert(play_is_won(play) && play->course.lives == RUN_LIVES - 1);
}
END_TEST

START_TEST(a_run_with_the_full_forecast_ranks_apart_to_its_end)
{
    driver.services.settings.has_full_forecast = true;
    play_run_from(1);
    playing_fly(&driver, NARROW_WAY);
    driver.services.settings.has_full_forecast = false;
    playing_leave(&driver);
    playing_continue(&driver);
    ck_assert(play->course.contest.is_foreseen);
    ck_assert_int_eq(count_entries(play->course.contest), 1);
    ck_assert_int_eq(count_entries(contest_of(arrow(), CONTEST_RUN, 0)), 0);
}
END_TEST

static void open_level(int number)
{
    playing_open(&driver, course_in_pack(game_map(arrow()), number));
}

static void fail_and_come_back(void)
{
    playing_fly(&driver, SHORT_LINE);
    open_level(1);
}

static void take_a_hint_and_come_back(void)
{
    play_ask_for_hint(play);
    playing_fly(&driver, "");
    open_level(1);
}

static void look_with_the_full_forecast(void)
{
    driver.services.settings.has_full_forecast = true;
    open_level(1);
    driver.services.settings.has_full_forecast = false;
    open_level(1);
}

static void clear_it_long_ago(void)
{
    home_save(driver.services.store, home_level(1), (Score){0, 1, 9000}, HOME_NOW);
    open_level(1);
}

static void (*const SPOILED_ACES[])(void) = {NULL, fail_and_come_back, take_a_hint_and_come_back,
                                             look_with_the_full_forecast, clear_it_long_ago};

START_TEST(an_ace_is_three_stars_at_the_first_launch_unaided)
{
    open_level(1);
    if (SPOILED_ACES[_i] != NULL) {
        SPOILED_ACES[_i]();
    }
    playing_fly(&driver, NARROW_WAY);
    ck_assert_int_eq(play->try.summary.is_ace, _i == 0);
    ck_assert_int_eq(play->try.summary.is_hinted, SPOILED_ACES[_i] == take_a_hint_and_come_back);
    playing_fly(&driver, NARROW_WAY);
    ck_assert(!play->try.summary.is_ace);
    ck_assert_int_eq(profile_has_ace(store_profile(driver.services.store), game_map(arrow()), 1),
                     _i == 0);
}
END_TEST

START_TEST(the_forecast_that_a_flight_has_earned_is_there_next_time_and_a_clear_earns_it_all)
{
    open_level(1);
    ck_assert_int_eq(controls_horizon(play->attempts.controls), HORIZON_LEAST);
    playing_fly(&driver, "HHHH KKKK\r");
    open_level(1);
    ck_assert_int_gt(controls_horizon(play->attempts.controls), HORIZON_LEAST);
    ck_assert_int_lt(controls_horizon(play->attempts.controls), (intmax_t)5 * TICKS_PER_SECOND);
    playing_fly(&driver, WIDE_WAY);
    open_level(1);
    ck_assert_int_eq(controls_horizon(play->attempts.controls), HORIZON_NONE);
}
END_TEST

START_TEST(a_test_flight_reports_its_best_clear_and_saves_nothing)
{
    static TestFlight test_flight;
    play_open(play, &driver.services, course_of_level(arrow(), pack_level(game_map(arrow()), 1)),
              &test_flight);
    playing_fly(&driver, SHORT_LINE);
    ck_assert(!test_flight.is_cleared);
    playing_fly(&driver, NARROW_WAY);
    const int length = play_record(play)->result.length;
    play_restart(play);
    playing_fly(&driver, WIDE_WAY);
    ck_assert(play_is_won(play) && !play_may_have_ghosts(play));
    ck_assert(test_flight.is_cleared && test_flight.status.length == length);
    playing_leave(&driver);
    ck_assert(!scratch_has(&home, "data"));
}
END_TEST

START_TEST(a_best_kept_under_the_hash_of_a_levels_text_is_still_found)
{
    static const char LEVEL[] = "swerve-level 1\nstart 40 44 0\ngoal 56 44 7\n";
    BotEntry entry = entry_play(course_of_level(arrow(), LEVEL), "Ada");
    const Hash hash = hash_text(HASH_START, LEVEL);
    char text[128];
    text_format(text, sizeof text, "data/swerve/replays/arrow.text.%016" PRIx64 ".replay", hash);
    scratch_write(&home, text, buffer_text(&entry.replay));
    snprintf(text, sizeof text, "swerve-progress 1\narrow.text.%016" PRIx64 " 0 %d %d 9\nend\n",
             hash, entry.score.stars, entry.score.length);
    scratch_write(&home, "data/swerve/progress", text);
    buffer_release(&entry.replay);

    playing_open(&driver, course_of_level(arrow(), LEVEL));
    ck_assert_uint_eq(arrow()->levels->hash_as_written(LEVEL), UINT64_C(10869039302922515480));
    ck_assert_int_eq(play->attempts.best.length, entry.score.length);
    ck_assert_ptr_nonnull(ghosts_find(&play->ghosts, "Ada"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_run_has_three_lives_and_a_table_of_its_own);
    tcase_add_test(tests, a_run_on_a_chosen_seed_does_not_rank);
    tcase_add_test(tests, leaving_in_flight_saves_no_life);
    tcase_add_test(tests, a_run_in_flight_cannot_be_taken_up_as_it_stood_before);
    tcase_add_test(tests, a_run_is_kept_after_each_flight_and_while_its_next_level_is_made);
    tcase_add_test(tests, a_run_keeps_the_speed_that_it_began_at);
    tcase_add_test(tests, a_level_stays_cleared_when_the_run_is_left_in_a_retry);
    tcase_add_loop_test(tests, a_run_that_is_continued_elsewhere_does_not_go_on_here_too, 0, 3);
    tcase_add_test(tests, a_run_under_way_is_not_offered_another_round_in_its_place);
    tcase_add_test(tests, a_hint_costs_one_life_however_often_it_is_seen);
    tcase_add_test(tests, a_launch_calls_off_a_hint_that_would_cost_a_life);
    tcase_add_loop_test(
        tests, three_stars_at_the_first_clear_win_back_a_life_and_a_run_adds_its_stars_up, 0, 2);
    tcase_add_test(tests, a_hint_in_a_run_is_not_paid_back);
    tcase_add_test(tests, a_run_with_the_full_forecast_ranks_apart_to_its_end);
    tcase_add_loop_test(tests, an_ace_is_three_stars_at_the_first_launch_unaided, 0,
                        COUNT_OF(SPOILED_ACES));
    tcase_add_test(
        tests, the_forecast_that_a_flight_has_earned_is_there_next_time_and_a_clear_earns_it_all);
    tcase_add_test(tests, a_test_flight_reports_its_best_clear_and_saves_nothing);
    tcase_add_test(tests, a_best_kept_under_the_hash_of_a_levels_text_is_still_found);
}
