/* What counts for a day, on a clock that the test sets. */
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "play/play.h"
#include "store/calendar_clock.h"
#include "support/home.h"
#include "support/play_driver.h"
#include "support/suite.h"

enum {
    TODAY = HOME_NOW / DAY_SECONDS,
};

#define MIDNIGHT ((Timestamp)(TODAY + 1) * DAY_SECONDS)
#define HOUR ((Timestamp)60 * 60)

static Timestamp now = HOME_NOW;

Timestamp calendar_now(void)
{
    return now;
}

uint64_t calendar_unique(void)
{
    static int64_t calls;
    return hash_integer(HASH_START, calls++);
}

static Scratch home;
static PlayDriver driver;
static Play *const play = &driver.play;

static void set_up(void)
{
    now = HOME_NOW;
    home = home_enter();
    playing_start(&driver);
}

static void tear_down(void)
{
    playing_finish(&driver);
    scratch_remove(&home);
}

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static const Game *track(void)
{
    return registry_find("track");
}

static Profile profile(void)
{
    return store_profile(driver.services.store);
}

static int best_in(Contest contest)
{
    return profile_best(profile(), &contest).points;
}

static Ranking table_of(Contest contest)
{
    return scoreboard_top(store_scoreboard(driver.services.store), &contest, PERIOD_WHOLE);
}

static void expect_share_line(const char *part)
{
    const char *const line = play->try.summary.share_line;
    ck_assert_msg(strstr(line, part) != NULL, "no '%s' in '%s'", part, line);
}

static int lose_with(int points)
{
    playing_score(&driver, points);
    playing_lose(&driver);
    return play_record(play)->result.score;
}

START_TEST(a_dailys_tries_survive_a_restart_and_its_result_gives_no_line_away)
{
    static PlayDriver later;
    const Contest daily = contest_of(arrow(), CONTEST_DAILY, TODAY);
    home_save(driver.services.store, contest_of(arrow(), CONTEST_DAILY, TODAY - 1),
              (Score){0, 1, 900}, HOME_NOW - DAY_SECONDS);
    playing_open_on_first_level(&driver, course_of(daily));
    playing_fly(&driver, SHORT_LINE);
    playing_fly(&driver, SHORT_LINE);

    playing_start(&later);
    ck_assert_str_eq(summary_of_daily(later.services.store, &daily).text, "2 tries so far");
    playing_finish(&later);

    playing_open_on_first_level(&driver, course_of(daily));
    ck_assert_int_eq(play->attempts.earlier_tries, 2);
    playing_fly(&driver, NARROW_WAY);
    char expected[128];
    text_format(expected, sizeof expected,
                "swerve arrow 2026-01-07 ★★★ length %.1f, try 3, 2 days running",
                profile_best(profile(), &daily).length / 10.0);
    ck_assert_str_eq(play->try.summary.share_line, expected);
}
END_TEST

/* The second time, the speed is changed after the hint. */
START_TEST(a_daily_does_not_rank_once_its_hint_has_been_seen)
{
    playing_open_on_first_level(&driver, course_of_day(arrow(), TODAY));
    play_ask_for_hint(play);
    playing_fly(&driver, "");
    driver.services.settings.speed = _i == 0 ? SPEED_NORMAL : SPEED_MAX;
    playing_open_on_first_level(&driver, course_of_day(arrow(), TODAY));
    playing_fly(&driver, NARROW_WAY);
    expect_share_line("hinted try 1");
    ck_assert_int_eq(table_of(play->course.contest).count, 0);
    ck_assert_int_eq(profile_streak(profile(), arrow(), TODAY), 1);
}
END_TEST

START_TEST(a_past_day_is_practice)
{
    const Scratch data = scratch_at(&home, "data/swerve");
    playing_open_on_first_level(&driver, course_of_day(arrow(), TODAY - 1));
    playing_fly(&driver, NARROW_WAY);
    ck_assert(play_is_won(play) && play->try.summary.share_line[0] == '\0');
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results WHERE player"), 0);
    ck_assert_int_eq(profile_streak(profile(), arrow(), TODAY), 0);
}
END_TEST

START_TEST(practice_keeps_modes_and_days_apart_and_leaves_the_best_of_all_time_alone)
{
    const Game *const game = registry_game(_i);
    for (int mode = 0; mode < game_mode_count(game) && game->levels == NULL; mode++) {
        Course course = course_of_day(game, TODAY - 1);
        course.contest.mode = mode;
        playing_open(&driver, course);
        ck_assert_int_eq(play->attempts.best.points, 0);
        playing_score(&driver, 1);
        play_restart(play);
        ck_assert_int_gt(play->attempts.best.points, 0);
        ck_assert_int_eq(best_in(contest_beside(&course.contest, CONTEST_PRACTICE, TODAY - 2)), 0);
        ck_assert_int_eq(best_in(contest_beside(&course.contest, CONTEST_RANDOM, 0)), 0);
    }
}
END_TEST

START_TEST(a_games_daily_has_a_best_of_its_own)
{
    const Game *const flap = registry_find("flap");
    Store *const store = driver.services.store;
    home_save(store, contest_of(flap, CONTEST_DAILY, TODAY - 1), (Score){.points = 40}, now);
    home_save(store, contest_of(flap, CONTEST_DAILY, TODAY), (Score){.points = 7}, now);
    playing_open(&driver, course_of_day(flap, TODAY));
    ck_assert_int_eq(play->attempts.best.points, 7);
    playing_open(&driver, course_of(home_flap()));
    ck_assert_int_eq(play->attempts.best.points, 40);
}
END_TEST

START_TEST(a_daily_at_another_speed_is_apart_and_says_so)
{
    const Game *const game = _i == 0 ? track() : arrow();
    const Contest normal = contest_of(game, CONTEST_DAILY, TODAY);
    const Scratch shared = scratch_at(&home, "all");
    playing_finish(&driver);
    playing_start_as(&driver, (StoreOptions){.name = "Ada", .scores_folder = shared.path});
    for (int speed = SPEED_MIN; speed <= SPEED_NORMAL; speed += SPEED_NORMAL - SPEED_MIN) {
        ck_assert(!score_counts(profile_best(profile(), &normal)) && table_of(normal).count == 0);
        ck_assert_int_eq(best_in(contest_of(game, CONTEST_RANDOM, 0)), 0);
        driver.services.settings.speed = speed;
        if (game->levels != NULL) {
            playing_open_on_first_level(&driver, course_of(normal));
            playing_fly(&driver, NARROW_WAY);
        } else {
            playing_open(&driver, course_of(normal));
            lose_with(1);
        }
        const char *const line = play->try.summary.share_line;
        ck_assert_int_eq(table_of(play->course.contest).count, 1);
        ck_assert_int_eq(strstr(line, "at 50% speed") != NULL, speed == SPEED_MIN);
        ck_assert_int_eq(strstr(line, "#1 today") != NULL, speed == SPEED_NORMAL);
    }
}
END_TEST

START_TEST(a_daily_that_is_continued_elsewhere_is_one_try)
{
    static PlayDriver other;
    const Course course = course_of_day(track(), TODAY);
    playing_open(&driver, course);
    playing_type(&driver, " ");
    playing_pass(&driver, 10 * TICKS_PER_SECOND + 1);
    play_pause(play);
    playing_start(&other);
    playing_continue(&other);
    playing_leave(&driver);
    playing_resume(&other);
    playing_lose(&other);
    playing_finish(&other);
    ck_assert_int_eq(profile_tries(profile(), &course.contest).count, 1);
}
END_TEST

/* Each leaves the day's round open before midnight, and comes back to it in the morning. */
static void start_in_the_morning(void)
{
    play_restart(play);
    now = MIDNIGHT + 9 * HOUR;
}

static void retry_in_the_morning(void)
{
    playing_lose(&driver);
    now = MIDNIGHT + 9 * HOUR;
}

static void continue_in_the_morning(void)
{
    playing_leave(&driver);
    now = MIDNIGHT + 9 * HOUR;
    playing_continue(&driver);
    playing_resume(&driver);
}

static void resume_in_the_morning(void)
{
    play_pause(play);
    now = MIDNIGHT + 9 * HOUR;
    play_pause(play); /* as when the window loses the focus again */
    playing_resume(&driver);
}

static void wake_in_the_morning(void)
{
    now = MIDNIGHT + 9 * HOUR;
    play_pause(play); /* the machine has slept, and only now does the game hear of it */
    playing_resume(&driver);
}

static void (*const NIGHTS[])(void) = {start_in_the_morning, retry_in_the_morning,
                                       continue_in_the_morning, resume_in_the_morning,
                                       wake_in_the_morning};

START_TEST(a_daily_that_is_taken_up_after_its_day_is_practice_and_that_day_stays_as_it_was)
{
    const Contest daily = contest_of(track(), CONTEST_DAILY, TODAY);
    now = MIDNIGHT - 2 * HOUR;
    playing_open(&driver, course_of(daily));
    playing_score(&driver, 2);
    NIGHTS[_i]();
    const int before = best_in(daily);
    ck_assert_int_ge(before, 2);

    const int after = lose_with(before + 5);
    ck_assert_int_eq(play->course.contest.kind, CONTEST_PRACTICE);
    ck_assert_str_eq(play->try.summary.share_line, "");
    ck_assert_int_eq(best_in(contest_of(track(), CONTEST_PRACTICE, TODAY)), after);
    ck_assert_int_eq(best_in(daily), before);
    ck_assert_int_eq(best_in(contest_of(track(), CONTEST_RANDOM, 0)), before);
    ck_assert_int_eq(table_of(daily).items[0].score.points, before);
    ck_assert_int_eq(profile_tries(profile(), &daily).count, 1);
    ck_assert(!profile_has_played(profile(), track(), TODAY + 1));
}
END_TEST

START_TEST(a_line_that_is_drawn_before_midnight_and_launched_after_it_is_practice)
{
    now = MIDNIGHT - 1;
    playing_open_on_first_level(&driver, course_of_day(arrow(), TODAY));
    playing_type(&driver, "HHKK KKkLL");
    now = MIDNIGHT;
    playing_fly(&driver, "\r");
    playing_expect_notice(&driver, "practice");
    ck_assert(play_is_won(play) && !profile_has_played(profile(), arrow(), TODAY));
}
END_TEST

START_TEST(a_round_that_runs_through_midnight_counts_for_its_day_despite_a_short_pause)
{
    const Contest daily = contest_of(track(), CONTEST_DAILY, TODAY);
    now = MIDNIGHT - 30;
    playing_open(&driver, course_of(daily));
    playing_score(&driver, 2);
    play_pause(play);
    now = MIDNIGHT + 30;
    playing_resume(&driver);
    const int points = lose_with(8);
    ck_assert_int_eq(table_of(daily).items[0].score.points, points);
    expect_share_line("2026-01-07");
}
END_TEST

START_TEST(a_seed_and_a_daily_of_any_day_take_the_newest_rules_and_are_continued_under_them)
{
    const Game *const fish = registry_find("fish");
    const Course courses[] = {course_of(contest_of_seed(fish, CONTEST_SEED, "tuesday")),
                              course_of_day(fish, TODAY - 1000), course_of_day(fish, TODAY),
                              course_of(contest_of(fish, CONTEST_RANDOM, 0))};
    playing_open(&driver, courses[_i]);
    playing_score(&driver, 1);
    playing_leave(&driver);
    playing_continue(&driver);
    ck_assert(contest_id(&play->course.contest) == contest_id(&courses[_i].contest));
    ck_assert_int_eq(play_record(play)->setup.rules, fish->rules);
}
END_TEST

START_TEST(a_days_level_is_the_one_that_was_first_made)
{
    const char *const first = pack_level(game_map(arrow()), 1);
    store_keep_daily_level(driver.services.store, arrow(), TODAY - _i, first);
    playing_open(&driver, course_of_day(arrow(), TODAY - _i));
    ck_assert_str_eq(play_record(play)->level, first);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_dailys_tries_survive_a_restart_and_its_result_gives_no_line_away);
    tcase_add_loop_test(tests, a_daily_does_not_rank_once_its_hint_has_been_seen, 0, 2);
    tcase_add_test(tests, a_past_day_is_practice);
    tcase_add_loop_test(tests,
                        practice_keeps_modes_and_days_apart_and_leaves_the_best_of_all_time_alone,
                        0, registry_count());
    tcase_add_test(tests, a_games_daily_has_a_best_of_its_own);
    tcase_add_loop_test(tests, a_daily_at_another_speed_is_apart_and_says_so, 0, 2);
    tcase_add_test(tests, a_daily_that_is_continued_elsewhere_is_one_try);
    tcase_add_loop_test(
        tests, a_daily_that_is_taken_up_after_its_day_is_practice_and_that_day_stays_as_it_was, 0,
        COUNT_OF(NIGHTS));
    tcase_add_test(tests, a_line_that_is_drawn_before_midnight_and_launched_after_it_is_practice);
    tcase_add_test(tests,
                   a_round_that_runs_through_midnight_counts_for_its_day_despite_a_short_pause);
    tcase_add_loop_test(
        tests, a_seed_and_a_daily_of_any_day_take_the_newest_rules_and_are_continued_under_them, 0,
        4);
    tcase_add_loop_test(tests, a_days_level_is_the_one_that_was_first_made, 0, 2);
}
