#include "play/referee.h"

#include <limits.h>
#include <string.h>

#include "games/registry.h"
#include "play/keeping.h"
#include "store/calendar_clock.h"
#include "support/entries.h"
#include "support/home.h"
#include "support/suite.h"

#define HOME_MADE "swerve-level 1\nstart 40 44 0\ngoal 56 44 7\n"

static Scratch home;
static Scratch data;
static Store *store;
static Referee referee;

static void set_up(void)
{
    home = home_enter();
    data = scratch_at(&home, "data/swerve");
    store = store_open(&(StoreOptions){.name = "Ada"});
}

static void tear_down(void)
{
    referee_release(&referee);
    store_close(store);
    scratch_remove(&home);
}

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static Contest daily_of(const Game *game)
{
    return contest_of(game, CONTEST_DAILY, (uint64_t)calendar_today());
}

static BotEntry play(Contest contest)
{
    return entry_play(course_of(contest), "Ada");
}

static BotEntry play_level(int number)
{
    return entry_play(course_in_pack(game_map(arrow()), number), "Ada");
}

static BotEntry play_run(int number)
{
    Course run = course_of(contest_of(arrow(), CONTEST_RUN, 0));
    run.number = number;
    return entry_play(run, "Ada");
}

static BotEntry listed_in(Contest contest, BotEntry entry)
{
    entry.contest = contest;
    return entry;
}

static Entry first_in(const Contest *contest)
{
    const Ranking ranking = scoreboard_top(store_scoreboard(store), contest, PERIOD_WHOLE);
    ck_assert_int_gt(ranking.count, 0);
    return ranking.items[0];
}

/* The entry must fail for `cause`, and then take no rank; or pass, if that is empty. */
static void expect(BotEntry claimed, const char *cause)
{
    const Contest contest = claimed.contest;
    entry_save(store, claimed);
    entries_doubt(&data);
    Entry entry = first_in(&contest);
    ck_assert_int_eq(entry.proof, PROOF_PENDING);

    Result result;
    Error error = {0};
    ck_assert(result_find(store_scoreboard(store).database, entry.result, &result));
    ck_assert_msg(referee_check(store, &result, &error) == (*cause == '\0'), "%s", error.cause);
    ck_assert_msg(strstr(error.cause, cause) != NULL, "%s", error.cause);

    referee_add(&referee, store, &entry);
    ck_assert(referee_work(&referee, store, INT_MAX));
    entry = first_in(&contest);
    ck_assert_int_eq(entry.proof, *cause == '\0' ? PROOF_PASSED : PROOF_FAILED);
    ck_assert_int_eq(entry.rank, *cause == '\0');
    referee_add(&referee, store, &entry);
    ck_assert(!referee_work(&referee, store, INT_MAX));
    home_sql(&data,
             "DELETE FROM places; DELETE FROM bests; DELETE FROM results; DELETE FROM replays");
}

START_TEST(a_true_entry_passes_in_every_kind_of_contest)
{
    const Game *const fish = registry_find("fish");
    Contest older = contest_of_seed(fish, CONTEST_SEED, "a");
    older.rules = 1;
    expect(play(home_flap()), "");
    expect(play(daily_of(fish)), "");
    expect(play(older), "");
    expect(play_level(2), "");
    expect(play(daily_of(arrow())), "");
    expect(play_run(3), "");
}
END_TEST

START_TEST(a_home_made_level_is_no_daily_no_level_of_a_run_and_none_of_a_pack)
{
    const Contest contests[] = {daily_of(arrow()), contest_of(arrow(), CONTEST_RUN, 0),
                                home_level(1)};
    Course course = course_of_level(arrow(), HOME_MADE);
    course.seed = contest_seed(&contests[_i]);
    BotEntry entry = listed_in(contests[_i], entry_play(course, "Ada"));
    entry.score.points = contests[_i].kind == CONTEST_RUN ? 999 : 0;
    expect(entry, "another level");
}
END_TEST

START_TEST(an_early_level_of_a_run_is_not_a_later_one)
{
    BotEntry entry = play_run(1);
    entry.score.points = 2;
    expect(entry, "another level");
}
END_TEST

START_TEST(a_daily_is_held_to_the_level_that_was_stored_for_its_day)
{
    Course course = course_of(daily_of(arrow()));
    buffer_print(&course.level, HOME_MADE);
    store_keep_daily_level(store, arrow(), calendar_today(), HOME_MADE);
    expect(entry_play(course, "Ada"), "");
    expect(play(daily_of(arrow())), "another level");
}
END_TEST

static void open_sample(const char *name)
{
    store_close(store);
    scratch_remove(&home);
    home = home_enter();
    data = scratch_at(&home, "data/swerve");
    home_copy_sample(name, &data);
    store = store_open(&(StoreOptions){.name = "ada"});
    store_name(store);
}

static void assert_first_passes(const Contest *contest)
{
    Result result;
    Error error = {0};
    const Entry entry = first_in(contest);
    ck_assert_int_eq(entry.rank, 1);
    ck_assert(result_find(store_scoreboard(store).database, entry.result, &result));
    ck_assert_int_eq(result.generator, 2);
    ck_assert_msg(referee_check(store, &result, &error), "%s", error.cause);
}

/* Neither sample has stored a level for the day, and opening it must not make a new one. */
START_TEST(what_was_played_under_the_second_generator_still_opens_ranks_and_passes)
{
    open_sample(_i == 2 ? "release-2/home" : "release-3/home");
    const Contest daily = contest_of(arrow(), CONTEST_DAILY, 20818);
    const Contest run = contest_of(arrow(), CONTEST_RUN, 0);
    Course course = course_of_day(arrow(), 20818);
    Buffer text = {0};
    Replay replay;
    Error error;
    ck_assert(profile_best_replay(store_profile(store), &daily, &text, &error));
    ck_assert(replay_read(&replay, buffer_text(&text), &error));
    ck_assert_str_eq(course_level(&course, store), replay.record.level);
    assert_first_passes(&daily);
    assert_first_passes(&run);
    replay_release(&replay);
    buffer_release(&text);
    course_release(&course);
}
END_TEST

START_TEST(a_run_that_was_left_under_the_second_generator_goes_on_and_ranks)
{
    open_sample("release-3/home");
    const Unfinished left = store_unfinished(store, arrow()).items[0];
    Services services = {.store = store};
    Course course;
    ck_assert(keeping_claim(&services, &left, NULL, &course));
    ck_assert(course.number == 3 && course.lives == 3);
    expect(entry_play(course, "ada"), "");
}
END_TEST

START_TEST(a_home_made_level_does_not_pass_for_one_of_an_earlier_generator)
{
    const Contest contest = _i == 0 ? daily_of(arrow()) : contest_of(arrow(), CONTEST_RUN, 0);
    Course course = course_of_level(arrow(), HOME_MADE);
    course.seed = contest_seed(&contest);
    BotEntry entry = listed_in(contest, entry_play(course, "Ada"));
    entry.score.points = _i;
    entry_save(store, entry);
    home_sql(&data, "UPDATE results SET generator = 1"); /* which made neither */
    Result result;
    Error error;
    Buffer level = {0};
    ck_assert(result_find(store_scoreboard(store).database, first_in(&contest).result, &result));
    ck_assert(!referee_check(store, &result, &error));
    ck_assert_ptr_nonnull(strstr(error.cause, "another level"));
    ck_assert(!store_daily_level(store, arrow(), calendar_today(), &level));
    buffer_release(&level);
}
END_TEST

START_TEST(a_result_that_has_failed_does_not_decide_the_level_of_its_day)
{
    open_sample("release-3/home");
    Buffer level = {0};
    home_sql(&data, "UPDATE results SET proof = 2");
    ck_assert(!store_daily_level(store, arrow(), 20818, &level));
    buffer_release(&level);
}
END_TEST

START_TEST(a_round_counts_only_in_its_own_game_mode_rules_and_seed)
{
    const Game *const flap = registry_find("flap");
    const Contest fish = contest_of(registry_find("fish"), CONTEST_RANDOM, 0);
    Contest expert = home_flap();
    Contest older = fish;
    expert.mode = 1;
    older.rules = 1;
    expect(listed_in(fish, play(home_flap())), "is of flap");
    expect(listed_in(expert, play(home_flap())), "is of flap, classic");
    expect(listed_in(fish, play(older)), "under rules 1");
    expect(listed_in(daily_of(flap), play(home_flap())), "another seed");
    expect(listed_in(contest_of_seed(flap, CONTEST_SEED, "b"),
                     play(contest_of_seed(flap, CONTEST_SEED, "a"))),
           "another seed");
}
END_TEST

START_TEST(a_replay_must_be_there_and_be_the_players_and_run_to_the_score)
{
    BotEntry entry = play_level(1);
    entry.score.length--;
    expect(entry, "another result");
    expect(entry_play(course_in_pack(game_map(arrow()), 2), "Grace"), "is by Grace");
    expect(entry_play(course_in_pack(game_map(arrow()), 3), "A D A"), "");
    entry = play_level(4);
    buffer_clear(&entry.replay);
    expect(entry, "no replay");
    entry = play_level(5);
    entry.replay.bytes[entry.replay.length / 2] = '\0';
    expect(entry, "cut short");
}
END_TEST

START_TEST(a_hearing_takes_only_so_many_and_a_pack_is_checked_level_by_level)
{
    const Pack *const pack = game_map(arrow());
    const Contest whole = contest_of_pack(pack);
    BotEntry forged = play_level(2);
    const int stars = forged.score.stars;
    entry_save(store, play_level(1));
    entry_save(store, listed_in(home_level(3), forged));
    entries_doubt(&data);
    Entry standing = scoreboard_standings(store_scoreboard(store), &whole, pack).items[0];
    ck_assert_int_eq(standing.score.points, stars + stars);
    while (referee_has_room(&referee)) {
        referee_add(&referee, store, &standing);
    }
    ck_assert_int_eq(referee.count, HEARING_MAX);
    ck_assert(referee_work(&referee, store, INT_MAX) && referee_has_room(&referee));
    standing = scoreboard_standings(store_scoreboard(store), &whole, pack).items[0];
    ck_assert(standing.score.points == stars && standing.proof == PROOF_FAILED);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_true_entry_passes_in_every_kind_of_contest);
    tcase_add_loop_test(tests, a_home_made_level_is_no_daily_no_level_of_a_run_and_none_of_a_pack,
                        0, 3);
    tcase_add_test(tests, an_early_level_of_a_run_is_not_a_later_one);
    tcase_add_test(tests, a_daily_is_held_to_the_level_that_was_stored_for_its_day);
    tcase_add_loop_test(
        tests, what_was_played_under_the_second_generator_still_opens_ranks_and_passes, 2, 4);
    tcase_add_test(tests, a_run_that_was_left_under_the_second_generator_goes_on_and_ranks);
    tcase_add_loop_test(tests, a_home_made_level_does_not_pass_for_one_of_an_earlier_generator, 0,
                        2);
    tcase_add_test(tests, a_result_that_has_failed_does_not_decide_the_level_of_its_day);
    tcase_add_test(tests, a_round_counts_only_in_its_own_game_mode_rules_and_seed);
    tcase_add_test(tests, a_replay_must_be_there_and_be_the_players_and_run_to_the_score);
    tcase_add_test(tests, a_hearing_takes_only_so_many_and_a_pack_is_checked_level_by_level);
}
