#include "play/practice.h"

#include "games/registry.h"
#include "play/referee.h"
#include "support/play_fixture.h"
#include "support/suite.h"

enum {
    MAZE = 1
};

static const Game *snake(void)
{
    return registry_find("snake");
}

static int furthest(void)
{
    return practice_furthest_board(driver.services.store, snake(), MAZE);
}

static void play_to_board(int board)
{
    while (play_record(play)->result.board < board) {
        playing_score(&driver, play_record(play)->result.score + 1);
    }
    playing_pass(&driver, 1);
}

START_TEST(a_board_that_is_reached_stays_open_even_if_only_a_replay_tells)
{
    ck_assert_int_eq(furthest(), 1);
    playing_open(&driver, course_of_mode(snake(), MAZE));
    play_to_board(3);
    ck_assert_int_eq(furthest(), 3);
    playing_leave(&driver);
    const Scratch data = scratch_at(&home, "data/swerve");
    home_sql(&data, "DELETE FROM tries");
    ck_assert_int_eq(furthest(), 3);
}
END_TEST

START_TEST(practice_begins_at_its_board_each_time_and_wins_no_rank_or_medal)
{
    Store *const store = driver.services.store;
    playing_open(&driver, practice_course(snake(), MAZE, 7));
    playing_lose(&driver);
    play_restart(play);
    ck_assert_int_eq(play_record(play)->result.board, 7);
    play_to_board(8);
    playing_leave(&driver);
    ck_assert_int_eq(furthest(), 8);

    playing_continue(&driver);
    playing_pass(&driver, 1);
    ck_assert_int_eq(play_record(play)->result.board, 8);
    const Contest random = contest_beside(&play->course.contest, CONTEST_RANDOM, 0);
    ck_assert_int_gt(profile_best(store_profile(store), &play->course.contest).points, 0);
    ck_assert_int_eq(profile_best(store_profile(store), &random).points, 0);
    ck_assert_int_eq(scoreboard_best(store_scoreboard(store), &play->course.contest, 0).player, 0);
}
END_TEST

START_TEST(a_round_from_a_later_board_is_no_proof_of_a_ranked_score)
{
    const Contest ranked = course_of_mode(snake(), MAZE).contest;
    playing_open(&driver, practice_course(snake(), MAZE, 7));
    play->course.contest = ranked;
    play->course.is_ranked = true;
    playing_score(&driver, 1);
    playing_leave(&driver);
    Store *const store = driver.services.store;
    const Scoreboard board = store_scoreboard(store);
    Result result;
    Error error;
    ck_assert(result_find(board.database, scoreboard_best(board, &ranked, 0).result, &result));
    ck_assert(!referee_check(store, &result, &error));
    ck_assert_str_eq(error.cause, "its replay is of practice");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_board_that_is_reached_stays_open_even_if_only_a_replay_tells);
    tcase_add_test(tests, practice_begins_at_its_board_each_time_and_wins_no_rank_or_medal);
    tcase_add_test(tests, a_round_from_a_later_board_is_no_proof_of_a_ranked_score);
}
