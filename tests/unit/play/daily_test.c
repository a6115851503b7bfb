/* What counts for a day, on a clock that the test sets. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "games/registry.h"
#include "play/daily.h"
#include "play/demo.h"
#include "play/play.h"
#include "store/calendar_clock.h"
#include "support/play_fixture.h"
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

static void reset_clock(void)
{
    now = HOME_NOW;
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
    const char *const line = play->try.share_line.text;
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
                "swerve 2026-01-07  ⬛⬛🟩  %.1f off the medal  streak 2",
                (profile_best(profile(), &daily).length - play->attempts.medal) / 10.0);
    ck_assert_str_eq(play->try.share_line.text, expected);
}
END_TEST

static void open_today(void)
{
    playing_open_without_third_star(&driver, course_of_day(arrow(), TODAY));
}

static void spend_launches(int count)
{
    for (int i = 0; i < count; i++) {
        playing_fly(&driver, SHORT_LINE);
    }
}

/* The second time, the speed is changed on the way. */
START_TEST(six_launches_count_and_the_seventh_is_practice)
{
    const Contest daily = contest_of(arrow(), CONTEST_DAILY, TODAY);
    open_today();
    playing_fly(&driver, CRASHING_LINE);
    playing_fly(&driver, WIDE_WAY);
    const Score ranked = profile_best(profile(), &daily);
    driver.services.settings.speed = _i == 0 ? SPEED_NORMAL : SPEED_MAX;
    open_today();
    spend_launches(3);
    ck_assert_int_eq(play->course.contest.kind, CONTEST_DAILY);
    ck_assert_str_eq(summary_of_launches(play->attempts.tries).text, "✕ ★★ - - - ·");
    spend_launches(1);
    ck_assert_int_eq(play->course.contest.kind, CONTEST_PRACTICE);
    playing_expect_notice(&driver, "spent");

    driver.services.settings.speed = SPEED_NORMAL;
    open_today();
    playing_fly(&driver, NARROW_WAY);
    ck_assert_int_gt(score_compare(score_of(arrow(), play_record(play)->result), ranked), 0);
    ck_assert_int_eq(score_compare(table_of(daily).items[0].score, ranked), 0);
    ck_assert_str_eq(play->try.share_line.text,
                     "swerve 2026-01-07  💥🟨⬛⬛⬛⬛  ★★☆");
}
END_TEST

START_TEST(six_failures_are_a_result_to_share_but_keep_no_streak)
{
    open_today();
    spend_launches(DAILY_LAUNCHES - 1);
    ck_assert_str_eq(play->try.share_line.text, "");
    playing_fly(&driver, CRASHING_LINE);
    expect_share_line("⬛⬛⬛⬛⬛💥  not cleared");
    playing_fly(&driver, NARROW_WAY);
    ck_assert_int_eq(profile_streak(profile(), TODAY).current, 0);
}
END_TEST

START_TEST(a_launch_is_spent_as_it_leaves_and_two_games_share_the_six)
{
    static PlayDriver other;
    playing_start(&other);
    playing_open_without_third_star(&other, course_of_day(arrow(), TODAY));
    open_today();
    spend_launches(DAILY_LAUNCHES - 1);
    playing_type(&driver, NARROW_WAY);
    playing_pass(&driver, 2);
    playing_fly(&other, NARROW_WAY);
    ck_assert_int_eq(other.play.course.contest.kind, CONTEST_PRACTICE);
    playing_finish(&other);
    playing_fly(&driver, "");
    ck_assert_int_eq(table_of(play->course.contest).items[0].launch, DAILY_LAUNCHES);
}
END_TEST

START_TEST(of_equal_flights_the_one_in_fewer_launches_ranks_higher)
{
    static const char *const NAMES[] = {"Ada", "Bob", "Cy"};
    static const int FAILURES[] = {2, 0, 2};
    const Scratch shared = scratch_at(&home, "all");
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        playing_finish(&driver);
        setenv("XDG_DATA_HOME", scratch_at(&home, NAMES[i]).path, 1);
        playing_start_as(&driver, (StoreOptions){.name = NAMES[i], .scores_folder = shared.path});
        open_today();
        spend_launches(FAILURES[i]);
        playing_fly(&driver, NARROW_WAY);
        now += 60;
    }
    const Ranking ranking = table_of(play->course.contest);
    ck_assert_str_eq(ranking.items[0].name.text, "Bob");
    ck_assert_str_eq(ranking.items[1].name.text, "Ada");
    expect_share_line("#3 today");
    ck_assert_ptr_nonnull(strstr(play->try.summary.praise, "#3 today"));
}
END_TEST

/* The second time, they are given up rather than flown. */
START_TEST(the_answer_is_kept_back_until_the_launches_are_spent)
{
    const char *const level = "swerve-level 1\nstart 10 44 0\ngoal 40 44 5\nsolution 40 44\n";
    store_keep_daily_level(driver.services.store, arrow(), TODAY, level);
    playing_open(&driver, course_of_level(arrow(), level));
    ck_assert_int_eq(play->course.contest.kind, CONTEST_DAILY);
    play_ask_for_hint(play);
    playing_expect_notice(&driver, "No hint");
    playing_fly(&driver, "kkk llllllljjj\r");
    ck_assert(play_is_won(play) && play_is_secret(play) && !play->attempts.has_peeked);
    play_restart(play);
    ck_assert_str_eq(play->ghosts.rounds[0].visitor.name.text, "Ada");

    if (_i == 0) {
        spend_launches(DAILY_LAUNCHES - 1);
    } else {
        play_finish_day(play);
    }
    ck_assert(!play_is_secret(play) && play->course.contest.kind == CONTEST_PRACTICE);
    playing_open(&driver, course_of_day(arrow(), TODAY));
    ck_assert_str_eq(play->ghosts.rounds[0].visitor.name.text, "Author");
    playing_open(&driver, course_of_level(arrow(), level));
    ck_assert_int_eq(play->course.contest.kind, CONTEST_LEVEL);
    ck_assert_int_eq(profile_streak(profile(), TODAY).current, 1);
}
END_TEST

START_TEST(neither_a_demo_nor_a_test_flight_shows_the_way_through_todays_level)
{
    static Demo demo;
    static TestFlight test;
    const char *const level = "swerve-level 1\nstart 10 44 0\ngoal 40 44 5\nsolution 40 44\n";
    store_keep_daily_level(driver.services.store, arrow(), TODAY, level);
    demo = (Demo){.services = &driver.services, .course = course_of_level(arrow(), level)};
    demo_begin(&demo);
    playing_expect_notice(&driver, "No demo");
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        Effects effects;
        demo_tick(&demo, &effects);
    }
    ck_assert_int_eq(demo.runner.tick, 0);
    demo_release(&demo);

    play_open(play, &driver.services, course_of_level(arrow(), level), &test);
    play_ask_for_hint(play);
    playing_expect_notice(&driver, "No hint");
}
END_TEST

START_TEST(a_challenge_on_todays_level_opens_the_daily_without_its_ghost)
{
    Course friends = course_of_day(arrow(), TODAY);
    Course challenge = course_of_level(arrow(), course_level(&friends, NULL));
    buffer_print(&challenge.rival, "their replay");
    challenge.is_from_code = true;
    ck_assert(course_await_level(&challenge, driver.services.store, INT_MAX));
    playing_open(&driver, challenge);
    ck_assert(play->course.contest.kind == CONTEST_DAILY && play->course.rival.length == 0);
    playing_expect_notice(&driver, "today's level");
    course_release(&friends);
}
END_TEST

START_TEST(a_days_level_is_not_hidden_by_the_offer_of_a_run)
{
    playing_open_on_first_level(&driver, course_of(contest_of(arrow(), CONTEST_RUN, 0)));
    playing_fly(&driver, NARROW_WAY);
    open_today();
    ck_assert(playing_kept(&driver).count == 1 && play_offer(play) == NULL);
}
END_TEST

START_TEST(one_look_with_the_full_forecast_sets_the_day_apart)
{
    const Contest earned = contest_of(arrow(), CONTEST_DAILY, TODAY);
    driver.services.settings.has_full_forecast = true;
    open_today();
    driver.services.settings.has_full_forecast = false;
    playing_open_on_first_level(&driver, course_of(earned));
    playing_fly(&driver, NARROW_WAY);
    expect_share_line("full forecast");
    ck_assert(!play->try.summary.is_ace);
    ck_assert_int_eq(table_of(earned).count, 0);
    ck_assert_int_eq(table_of(play->course.contest).count, 1);
    ck_assert_int_eq(profile_streak(profile(), TODAY).current, 1);

    Contest variant = contest_of(arrow(), CONTEST_RANDOM, 0);
    ck_assert(scoreboard_next_variant(store_scoreboard(driver.services.store), &variant));
    ck_assert(variant.is_foreseen);
    ck_assert(!scoreboard_next_variant(store_scoreboard(driver.services.store), &variant));
}
END_TEST

START_TEST(the_full_forecast_changes_nothing_once_a_clear_has_earned_it)
{
    open_today();
    playing_fly(&driver, WIDE_WAY);
    driver.services.settings.has_full_forecast = true;
    driver.services.settings.speed = _i == 0 ? SPEED_NORMAL : SPEED_MAX;
    open_today();
    ck_assert(!play->course.contest.is_foreseen);
}
END_TEST

START_TEST(a_look_with_the_full_forecast_in_another_game_marks_this_one_too)
{
    static PlayDriver other;
    open_today();
    playing_start(&other);
    other.services.settings.has_full_forecast = true;
    playing_open_without_third_star(&other, course_of_day(arrow(), TODAY));
    playing_finish(&other);
    playing_fly(&driver, NARROW_WAY);
    expect_share_line("full forecast");
    ck_assert_int_eq(table_of(contest_of(arrow(), CONTEST_DAILY, TODAY)).count, 0);
}
END_TEST

START_TEST(a_flight_that_is_continued_keeps_its_number)
{
    Course course = course_of_day(arrow(), TODAY);
    const char *const level = "swerve-level 1\nstart 10 44 0\ngoal 150 12 5\nslow 0 0 160 88\n";
    buffer_print(&course.level, "%s", level);
    store_keep_daily_level(driver.services.store, arrow(), TODAY, level);
    playing_open(&driver, course);
    playing_type(&driver, "JJ LLLL KKKK HHH JJ LLLLLLLL KK\r");
    playing_pass(&driver, 11 * TICKS_PER_SECOND);
    playing_open(&driver, course_of_day(arrow(), TODAY));
    playing_fly(&driver, SHORT_LINE);
    playing_leave(&driver);
    playing_continue(&driver);
    playing_fly(&driver, "");
    playing_resume(&driver);
    playing_fly(&driver, "");
    ck_assert_str_eq(summary_of_launches(play->attempts.tries).text, "★★★ - · · · ·");
    ck_assert_int_eq(table_of(play->course.contest).items[0].launch, 1);
}
END_TEST

static void live_in(const char *zone)
{
    setenv("TZ", zone, 1);
    tzset();
}

static const struct {
    const char *zone;
    int hour; /* in UTC, on TODAY */
    Day day;
    const char *countdown;
} ZONES[] = {
    {"UTC0", 12, TODAY, "12 h 0 min"},        {"WEST8", 1, TODAY - 1, "7 h 0 min"},
    {"WEST8", 23, TODAY, "9 h 0 min"},        {"EAST-5:45", 18, TODAY, "15 min"},
    {"EAST-14", 10, TODAY + 1, "24 h 0 min"}, {"UTC0SUMMER,J7/2,J300", 1, TODAY, "22 h 0 min"},
};

START_TEST(the_day_is_the_local_date)
{
    live_in(ZONES[_i].zone);
    now = MIDNIGHT - DAY_SECONDS + ZONES[_i].hour * HOUR;
    ck_assert_int_eq(calendar_today(), ZONES[_i].day);
    ck_assert_str_eq(daily_countdown().text, ZONES[_i].countdown);
}
END_TEST

/* It was played each morning at nine, which is the evening before in UTC, or each evening at five,
 * which is the morning after. */
START_TEST(a_streak_that_was_kept_by_utc_carries_on)
{
    const Timestamp last = _i == 0 ? MIDNIGHT - HOUR : MIDNIGHT - 23 * HOUR;
    live_in(_i == 0 ? "EAST-10" : "WEST8");
    for (int back = 2; back >= 0; back--) {
        home_save(driver.services.store,
                  contest_of(track(), CONTEST_DAILY, (uint64_t)(TODAY - back)),
                  (Score){.points = 1}, last - (Timestamp)back * DAY_SECONDS);
    }
    now = last + DAY_SECONDS;
    ck_assert_int_ge(profile_streak(profile(), calendar_today()).current, 3);
}
END_TEST

START_TEST(a_past_day_is_practice)
{
    const Scratch data = scratch_at(&home, "data/swerve");
    playing_open_on_first_level(&driver, course_of_day(arrow(), TODAY - 1));
    playing_fly(&driver, NARROW_WAY);
    ck_assert(play_is_won(play) && play->try.share_line.text[0] == '\0');
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results WHERE player"), 0);
    ck_assert_int_eq(profile_streak(profile(), TODAY).current, 0);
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
        Contest rivalled = normal;
        rivalled.speed = speed;
        Store *const rival = store_open(
            &(StoreOptions){.name = "Grace", .scores_folder = shared.path, .is_guest = true});
        home_save(rival, rivalled, game->levels != NULL ? (Score){0, 1, 9000} : (Score){99, 0, 0},
                  HOME_NOW);
        store_close(rival);
        if (game->levels != NULL) {
            playing_open_on_first_level(&driver, course_of(normal));
            playing_fly(&driver, NARROW_WAY);
        } else {
            playing_open(&driver, course_of(normal));
            lose_with(1);
        }
        const char *const line = play->try.share_line.text;
        ck_assert_int_eq(table_of(play->course.contest).count, 2);
        ck_assert_int_eq(strstr(line, "at 50% speed") != NULL, speed == SPEED_MIN);
        ck_assert_int_eq(strstr(line, " today") != NULL, speed == SPEED_NORMAL);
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
    ck_assert_str_eq(play->try.share_line.text, "");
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
    tcase_add_checked_fixture(tests, reset_clock, NULL);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_dailys_tries_survive_a_restart_and_its_result_gives_no_line_away);
    tcase_add_loop_test(tests, six_launches_count_and_the_seventh_is_practice, 0, 2);
    tcase_add_test(tests, six_failures_are_a_result_to_share_but_keep_no_streak);
    tcase_add_test(tests, a_launch_is_spent_as_it_leaves_and_two_games_share_the_six);
    tcase_add_test(tests, of_equal_flights_the_one_in_fewer_launches_ranks_higher);
    tcase_add_loop_test(tests, the_answer_is_kept_back_until_the_launches_are_spent, 0, 2);
    tcase_add_test(tests, neither_a_demo_nor_a_test_flight_shows_the_way_through_todays_level);
    tcase_add_test(tests, a_challenge_on_todays_level_opens_the_daily_without_its_ghost);
    tcase_add_test(tests, a_days_level_is_not_hidden_by_the_offer_of_a_run);
    tcase_add_test(tests, one_look_with_the_full_forecast_sets_the_day_apart);
    tcase_add_loop_test(tests, the_full_forecast_changes_nothing_once_a_clear_has_earned_it, 0, 2);
    tcase_add_test(tests, a_look_with_the_full_forecast_in_another_game_marks_this_one_too);
    tcase_add_test(tests, a_flight_that_is_continued_keeps_its_number);
    tcase_add_loop_test(tests, the_day_is_the_local_date, 0, COUNT_OF(ZONES));
    tcase_add_loop_test(tests, a_streak_that_was_kept_by_utc_carries_on, 0, 2);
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
