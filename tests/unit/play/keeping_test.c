/* Keeping a round and continuing it. The sample is a round of track, in which the arrow circles
 * its ring for as long as it is left alone. */
#include "play/keeping.h"

#include <stdlib.h>
#include <unistd.h>

#include "games/pack_file.h"
#include "games/registry.h"
#include "play/referee.h"
#include "support/entries.h"
#include "support/play_fixture.h"
#include "support/suite.h"

enum {
    SAMPLE_TICKS = 700,
    COUNT_TICKS = PLAY_COUNT_FROM * PLAY_COUNT_TICKS,
};

static void open_track(PlayDriver *one)
{
    playing_open(one, course_of(contest_of(registry_find("track"), CONTEST_RANDOM, 0)));
}

static void open_with_sample(void)
{
    char *const sample = home_read_sample("unfinished-1");
    scratch_write(&home, "data/swerve/unfinished/track-1/round", sample);
    free(sample);
    open_track(&driver);
}

static void continue_for(PlayDriver *one, int ticks)
{
    playing_continue(one);
    playing_resume(one);
    playing_pass(one, ticks);
}

static int64_t ask(const char *sql)
{
    const Scratch data = scratch_at(&home, "data/swerve");
    return home_sql(&data, sql);
}

static int64_t count_kept(void)
{
    return ask("SELECT count(*) FROM unfinished WHERE is_open");
}

static int64_t count_scores(void)
{
    return ask("SELECT count(*) FROM results");
}

START_TEST(a_round_resumes_paused_where_it_was_and_counts_the_player_in)
{
    open_with_sample();
    playing_continue(&driver);
    ck_assert(play->try.is_paused && !play_is_busy(play));
    ck_assert_int_eq(play_record(play)->result.score, 24);
    const size_t commands = play_record(play)->command_count;
    play_resume(play);
    playing_type(&driver, " ");
    playing_pass(&driver, COUNT_TICKS - 1);
    playing_type(&driver, " ");
    ck_assert_int_eq(playing_clock(&driver), SAMPLE_TICKS);
    playing_pass(&driver, 1 + 200);
    ck_assert_int_eq(playing_clock(&driver), SAMPLE_TICKS + 200);
    ck_assert_uint_eq(play_record(play)->command_count, commands);
}
END_TEST

START_TEST(a_turn_that_is_pressed_during_the_count_is_made)
{
    playing_open(&driver, course_of(contest_of(registry_find("snake"), CONTEST_RANDOM, 0)));
    playing_type(&driver, " ");
    playing_pass(&driver, 10);
    const size_t commands = play_record(play)->command_count;
    play_pause(play);
    play_resume(play);
    play_give(play, &(Input){.kind = EVENT_KEY, .action = ACTION_UP}, 0);
    playing_pass(&driver, COUNT_TICKS + 2);
    ck_assert_uint_eq(play_record(play)->command_count, commands + 1);
}
END_TEST

START_TEST(a_round_that_is_left_again_and_again_has_one_score_and_then_none_to_continue)
{
    open_with_sample();
    for (int visit = 1; visit <= 3; visit++) {
        continue_for(&driver, 10);
        ck_assert_int_eq(playing_clock(&driver), SAMPLE_TICKS + 10 * visit);
        play_restart(play);
        ck_assert_int_eq(count_scores(), 1);
    }
    continue_for(&driver, 0);
    playing_lose(&driver);
    ck_assert_int_eq(count_scores(), 1);
    open_track(&driver);
    ck_assert_ptr_null(play_offer(play));
}
END_TEST

START_TEST(a_round_that_is_cut_short_keeps_its_score_and_replay)
{
    static void (*const WAYS_OUT[])(Play *) = {play_pause, play_restart, NULL};
    const Contest contest = contest_of_seed(registry_find("fish"), CONTEST_SEED, "a");
    playing_open(&driver, course_of(contest));
    playing_type(&driver, "l");
    while (play_record(play)->result.score == 0 && play_is_busy(play)) {
        playing_pass(&driver, 1);
    }
    ck_assert(round_is_running(play->try.round));
    if (WAYS_OUT[_i] != NULL) {
        WAYS_OUT[_i](play);
    } else {
        playing_leave(&driver);
    }

    Buffer text = {0};
    Replay replay;
    Error error;
    const Profile profile = store_profile(driver.services.store);
    const int score = profile_best(profile, &contest).points;
    ck_assert_int_gt(score, 0);
    ck_assert(profile_best_replay(profile, &contest, &text, &error));
    ck_assert_msg(replay_open(&replay, buffer_text(&text), &error), "%s", error.cause);
    ck_assert_int_eq(replay.record.result.score, score);
    replay_release(&replay);
    buffer_release(&text);
}
END_TEST

static void lose_over_a_slow_link(void)
{
    open_with_sample();
    continue_for(&driver, 0);
    for (int i = 0; !phase_is_over(play_record(play)->result.phase); i++) {
        playing_type(&driver, i % 7 == 0 ? " " : "");
        play_tick(play, ROUND_REWIND_MAX);
    }
    ck_assert(round_is_running(play->try.round));
}

/* The second time, the game ends with no chance to save. */
START_TEST(a_loss_that_is_not_yet_final_cannot_be_escaped_by_leaving)
{
    if (_i == 0) {
        lose_over_a_slow_link();
        play_restart(play);
    } else {
        const pid_t child = fork();
        if (child == 0) {
            lose_over_a_slow_link();
            _exit(EXIT_SUCCESS);
        }
        home_join(child);
        open_track(&driver);
    }
    ck_assert_ptr_null(play_offer(play));
    ck_assert_int_eq(count_scores(), 1);
}
END_TEST

START_TEST(a_paused_round_can_be_taken_by_one_other_game_and_a_running_one_by_none)
{
    static PlayDriver other;
    static PlayDriver third;
    playing_start(&other);
    playing_start(&third);
    open_with_sample();
    continue_for(&driver, 30);
    open_track(&other);
    ck_assert_ptr_null(play_offer(&other.play));

    play_pause(play);
    open_track(&other);
    open_track(&third);
    continue_for(&other, 0);
    ck_assert_int_eq(playing_clock(&other), SAMPLE_TICKS + 30);
    ck_assert(!play_take_offer(&third.play, &(Course){0}));
    playing_expect_notice(&third, "continued elsewhere");
    play_resume(play);
    playing_expect_notice(&driver, "continued elsewhere");

    playing_lose(&other);
    playing_leave(&driver);
    ck_assert_int_eq(count_scores(), 1);
    ck_assert_int_eq(count_kept(), 0);
    playing_finish(&third);
    playing_finish(&other);
}
END_TEST

static void leave_after(int ticks)
{
    playing_type(&driver, " ");
    playing_pass(&driver, ticks);
    play_restart(play);
}

START_TEST(only_a_round_with_a_score_or_over_ten_seconds_is_kept_and_it_displaces_no_other)
{
    open_with_sample();
    leave_after(10 * TICKS_PER_SECOND + _i);
    ck_assert_int_eq(count_kept(), 1 + _i);
    if (_i == 1) {
        play_offer_another(play);
    }
    playing_continue(&driver);
    ck_assert_int_eq(playing_clock(&driver), SAMPLE_TICKS);
}
END_TEST

START_TEST(short_rounds_never_push_out_a_long_one)
{
    open_with_sample();
    for (int i = 0; i < UNFINISHED_MAX + 2; i++) {
        leave_after(10 * TICKS_PER_SECOND + 1);
    }
    ck_assert_int_eq(count_kept(), UNFINISHED_MAX);
    for (int i = 1; i < UNFINISHED_MAX; i++) {
        play_offer_another(play);
    }
    playing_continue(&driver);
    ck_assert_int_eq(playing_clock(&driver), SAMPLE_TICKS);
}
END_TEST

START_TEST(an_endless_run_between_flights_outlasts_single_rounds)
{
    const Game *const game = registry_game_with_levels();
    const Unfinished run = {.contest = contest_of(game, CONTEST_RUN, 0), .level = 9, .lives = 2};
    const Unfinished flight = {.contest = home_level(30), .level = 30, .ticks = 700};
    for (int i = 0; i <= UNFINISHED_MAX; i++) {
        Save save = {.version = 1, .time = i, .unfinished = i == 0 ? run : flight, .replay = ""};
        save.unfinished.id = (RoundId)i + 1;
        save.unfinished.is_open = true;
        store_save(driver.services.store, save, false);
    }
    const UnfinishedList list = playing_kept(&driver);
    ck_assert_int_eq(list.count, UNFINISHED_MAX);
    ck_assert_int_eq(list.items[UNFINISHED_MAX - 1].lives, 2);
}
END_TEST

START_TEST(a_round_is_continued_at_its_own_speed_and_the_next_at_the_players)
{
    driver.services.settings.speed = 50;
    open_with_sample();
    continue_for(&driver, 20);
    ck_assert_int_eq(playing_clock(&driver), SAMPLE_TICKS + 20);
    playing_lose(&driver);
    ck_assert_int_eq(ask("SELECT speed FROM results JOIN contests c ON c.id = contest"), 100);
    playing_type(&driver, " ");
    playing_pass(&driver, 20);
    ck_assert_int_eq(playing_clock(&driver), 10);
}
END_TEST

START_TEST(a_round_that_was_tampered_with_is_set_aside)
{
    open_with_sample();
    ask("UPDATE unfinished SET replay = replace(replay, 'player A', 'player B')");
    ck_assert(!play_take_offer(play, &(Course){0}));
    playing_expect_notice(&driver, "has been altered");
    ck_assert_ptr_null(play_offer(play));
}
END_TEST

/* Keeps a round as if it had been left there. */
static void keep(BotEntry entry, Tick ticks)
{
    const Unfinished round = {
        .id = 1, .contest = entry.contest, .is_open = true, .is_ranked = true, .ticks = ticks};
    store_save(driver.services.store,
               (Save){.version = 1, .unfinished = round, .replay = buffer_text(&entry.replay)},
               false);
    buffer_release(&entry.replay);
}

START_TEST(a_long_round_is_caught_up_with_a_part_at_a_time_and_can_be_left_meanwhile)
{
    const Tick ticks = 5 * TICKS_AT_ONCE + 1;
    keep(entry_play_long(ticks, "Ada"), ticks);
    playing_continue(&driver);
    playing_type(&driver, " ");
    play_pause(play);
    play_resume(play);
    play_restart(play);
    ck_assert_int_eq(playing_clock(&driver), TICKS_AT_ONCE);
    playing_leave(&driver);

    playing_continue(&driver);
    for (Tick before = playing_clock(&driver); play_is_busy(play);
         before = playing_clock(&driver)) {
        playing_pass(&driver, 1);
        ck_assert_int_le(playing_clock(&driver) - before, TICKS_AT_ONCE);
    }
    ck_assert(playing_clock(&driver) == ticks && play->try.is_paused);
}
END_TEST

START_TEST(a_sealed_round_that_does_not_run_as_it_says_is_not_continued)
{
    BotEntry entry = entry_play_long(SAMPLE_TICKS, "Ada");
    Replay replay;
    Error error;
    ck_assert(replay_read(&replay, buffer_text(&entry.replay), &error));
    replay.record.checkpoints[record_checkpoint_index(SAMPLE_TICKS)]++;
    buffer_clear(&entry.replay);
    replay_write(&replay.record, "Ada", &entry.replay);
    replay_release(&replay);
    keep(entry, SAMPLE_TICKS);
    playing_continue(&driver);
    playing_expect_notice(&driver, "does not run");
    ck_assert(playing_clock(&driver) == 0 && play_offer(play) == NULL);
}
END_TEST

#define LEVEL(name, y) \
    "swerve-level 1\nname " name "\nstart 8 " y " 0\ngoal 150 44 7\nslow 0 0 160 88\n"

/* The second time it is continued from the menu, which knows nothing of the pack. */
START_TEST(a_flight_on_a_pack_from_a_file_counts_there_when_it_is_continued)
{
    Error error;
    PackFile *const file =
        pack_file_parse(registry_game_with_levels(),
                        "swerve-pack 1\nname Hops\n" LEVEL("A", "40") LEVEL("B", "44"), &error);
    ck_assert_msg(file != NULL, "%s", error.cause);
    const Pack *const pack = pack_file_pack(file);
    playing_open(&driver, course_in_pack(pack, 2));
    playing_type(&driver, "LLLLLLLLLLLLLLLL HHHHHHHHHHHHKK LLLLLLLLLLLLLLJJ\r");
    playing_pass(&driver, 10 * TICKS_PER_SECOND + 1);
    ck_assert(round_is_running(play->try.round));
    playing_leave(&driver);

    if (_i == 0) {
        playing_open(&driver, course_in_pack(pack, 1));
    }
    playing_continue(&driver);
    ck_assert(play->course.number == 2 && play->course.pack == (_i == 0 ? pack : NULL));
    play_resume(play);
    playing_fly(&driver, "");
    ck_assert(play_is_won(play));
    Score bests[PACK_LEVELS_MAX];
    const Contest whole = contest_of_pack(pack);
    profile_pack(store_profile(driver.services.store), pack, bests);
    ck_assert(bests[0].stars == 0 && bests[1].stars > 0);
    ck_assert_int_eq(
        scoreboard_standings(store_scoreboard(driver.services.store), &whole, pack).count, 1);
    playing_leave(&driver);
    pack_file_destroy(file);
}
END_TEST

START_TEST(a_round_is_continued_and_kept_while_the_database_is_locked)
{
    const Scratch data = scratch_at(&home, "data/swerve");
    open_with_sample();
    sqlite3 *const lock = home_lock(&data);
    for (int visit = 1; visit <= 2; visit++) {
        continue_for(&driver, 10);
        ck_assert_int_eq(playing_clock(&driver), SAMPLE_TICKS + 10 * visit);
        play_restart(play);
    }
    sqlite3_close(lock);
    playing_finish(&driver);
    playing_start(&driver);
    ck_assert(count_scores() == 1 && count_kept() == 1);
    playing_continue(&driver);
    ck_assert_int_eq(playing_clock(&driver), SAMPLE_TICKS + 20);
}
END_TEST

/* It is cleared at once, or after it has been left in flight and continued. Another seed's level
 * stands for one that an earlier generator made. */
START_TEST(only_a_flight_that_was_continued_may_be_on_a_level_of_an_earlier_generator)
{
    const Contest run = contest_of(registry_game_with_levels(), CONTEST_RUN, 0);
    Course course = course_of(run);
    contest_generate(&run, 1, 1, &course.level);
    playing_open(&driver, course);
    Effects effects;
    search_by_bot(play_record(play), &play->commands);
    round_give(play->try.round, &play->commands, playing_clock(&driver), &effects);
    playing_pass(&driver, 10);
    if (_i == 1) {
        playing_leave(&driver);
        playing_continue(&driver);
        playing_resume(&driver);
    }
    playing_fly(&driver, "");
    ck_assert(play_is_won(play));

    const Scoreboard board = store_scoreboard(driver.services.store);
    Result result;
    Error error;
    ck_assert(result_find(board.database, scoreboard_top(board, &run, PERIOD_WHOLE).items[0].result,
                          &result));
    ck_assert(referee_check(driver.services.store, &result, &error) == (_i == 1));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(
        tests, only_a_flight_that_was_continued_may_be_on_a_level_of_an_earlier_generator, 0, 2);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_round_resumes_paused_where_it_was_and_counts_the_player_in);
    tcase_add_test(tests, a_turn_that_is_pressed_during_the_count_is_made);
    tcase_add_test(tests,
                   a_round_that_is_left_again_and_again_has_one_score_and_then_none_to_continue);
    tcase_add_loop_test(tests, a_round_that_is_cut_short_keeps_its_score_and_replay, 0, 3);
    tcase_add_loop_test(tests, a_loss_that_is_not_yet_final_cannot_be_escaped_by_leaving, 0, 2);
    tcase_add_test(tests, a_paused_round_can_be_taken_by_one_other_game_and_a_running_one_by_none);
    tcase_add_loop_test(
        tests, only_a_round_with_a_score_or_over_ten_seconds_is_kept_and_it_displaces_no_other, 0,
        2);
    tcase_add_test(tests, short_rounds_never_push_out_a_long_one);
    tcase_add_test(tests, an_endless_run_between_flights_outlasts_single_rounds);
    tcase_add_test(tests, a_round_is_continued_at_its_own_speed_and_the_next_at_the_players);
    tcase_add_test(tests, a_round_that_was_tampered_with_is_set_aside);
    tcase_add_test(tests,
                   a_long_round_is_caught_up_with_a_part_at_a_time_and_can_be_left_meanwhile);
    tcase_add_test(tests, a_sealed_round_that_does_not_run_as_it_says_is_not_continued);
    tcase_add_loop_test(tests, a_flight_on_a_pack_from_a_file_counts_there_when_it_is_continued, 0,
                        2);
    tcase_add_test(tests, a_round_is_continued_and_kept_while_the_database_is_locked);
}
