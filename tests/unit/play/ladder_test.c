/* Medals, the next target that a result names, when it names a rank, and the statistics. */
#include "play/ladder.h"

#include <string.h>

#include "games/registry.h"
#include "play/stats.h"
#include "store/calendar_clock.h"
#include "support/play_fixture.h"
#include "support/suite.h"

static const Game *flap(void)
{
    return home_flap().game;
}

static Ladder ladder_now(const Game *game, int index)
{
    return ladder_at(store_profile(driver.services.store), &driver.services.settings, game, index);
}

static void save(Contest contest, int points)
{
    home_save(driver.services.store, contest, (Score){.points = points}, HOME_NOW);
}

/* Scores `points`, and then lets the bird fall. */
static const Summary *play_flap(Course course, int points)
{
    playing_open(&driver, course);
    playing_score(&driver, points);
    playing_fly(&driver, " ");
    return &play->try.summary;
}

START_TEST(every_mode_has_four_medals_that_ask_for_more_and_more)
{
    const Game *const game = registry_game(_i);
    for (int index = 0; index < ladder_count(game); index++) {
        const Ladder ladder = ladder_now(game, index);
        ck_assert_int_eq(ladder_medal(&ladder), MEDAL_NONE);
        for (int medal = 0; medal < MEDAL_COUNT; medal++) {
            ck_assert_int_gt(ladder.scores[medal], medal > 0 ? ladder.scores[medal - 1] : 0);
        }
    }
}
END_TEST

START_TEST(a_medal_is_won_at_its_score_in_its_own_mode_speed_and_rules)
{
    const Game *const fish = registry_find("fish");
    Contest contest = contest_of(fish, CONTEST_RANDOM, 0);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        for (int short_by = 1; short_by >= 0; short_by--) {
            save(contest, fish->medals[0][medal] - short_by);
            const Ladder ladder = ladder_now(fish, 0);
            ck_assert_int_eq(ladder_medal(&ladder), medal + 1 - short_by);
        }
    }
    contest.mode = 1;
    save(contest_beside(&contest, CONTEST_SEED, 7), 9000);
    contest.speed = SPEED_MIN;
    save(contest, 9001);
    contest.speed = SPEED_NORMAL;
    contest.rules = 1;
    save(contest, 9002);
    const Ladder other = ladder_now(fish, 1);
    ck_assert_int_eq(other.best, 0);
    ck_assert_int_eq(ladder_earlier_best(store_profile(driver.services.store), &other), 9002);
}
END_TEST

START_TEST(earlier_rules_show_no_medals_and_begin_no_new_round)
{
    Course course = course_of(contest_of(registry_find("track"), CONTEST_RANDOM, 0));
    course.contest.rules = 1;
    ck_assert_ptr_null(ladder_of_course(store_profile(driver.services.store), &course).scores);
    playing_open(&driver, course);
    ck_assert_int_eq(play->course.contest.rules, course.contest.game->rules);
}
END_TEST

START_TEST(a_result_tells_of_a_medal_once_and_always_names_a_target)
{
    const int bronze = flap()->medals[0][0];
    char silver[48];
    text_format(silver, sizeof silver, "Next: silver at %d", flap()->medals[0][1]);
    ck_assert_ptr_nonnull(strstr(play_flap(course_of(home_flap()), 0)->target, "Next: bronze at"));
    const Summary *summary = play_flap(course_of_day(flap(), calendar_today()), bronze);
    ck_assert_int_eq(summary->new_medal, MEDAL_BRONZE);
    ck_assert_str_eq(summary->target, silver);
    summary = play_flap(course_of(home_flap()), bronze);
    ck_assert_int_eq(summary->new_medal, MEDAL_NONE);
    ck_assert_str_eq(summary->target, silver);

    const Contest seed = contest_of_seed(flap(), CONTEST_SEED, "a");
    ck_assert_str_eq(play_flap(course_of(seed), 0)->target, "Next: a first point");
    save(seed, 30);
    ck_assert_str_eq(play_flap(course_of(seed), 0)->target, "Next: beat your 30");
    save(home_flap(), 5000);
    ck_assert_str_eq(play_flap(course_of(home_flap()), 0)->target, "Next: beat your 5000");
}
END_TEST

START_TEST(a_rank_is_named_only_when_there_is_someone_to_outrank)
{
    const Summary *summary = play_flap(course_of_day(flap(), calendar_today()), 1);
    ck_assert_ptr_null(strchr(summary->praise, '#'));
    ck_assert_ptr_null(strchr(play->try.share_line.text, '#'));
    Services other = services_open((StoreOptions){.name = "Grace"});
    home_save(other.store, home_flap(), (Score){.points = 1}, calendar_now());
    services_close(&other);
    ck_assert_ptr_nonnull(strstr(play_flap(course_of(home_flap()), 4)->praise, "#1 of all time"));
}
END_TEST

START_TEST(the_statistics_follow_rounds_stars_and_runs_in_the_order_of_time)
{
    Store *const store = driver.services.store;
    const Contest run = contest_of(home_level(1).game, CONTEST_RUN, 0);
    static const int REACHES[] = {1, 2, 3, 1, 1, 2};
    for (int i = 0; i < 6; i++) {
        home_save(store, run, (Score){REACHES[i], 1, 900}, HOME_NOW + i);
        home_save(store, home_level(1 + i % 2), (Score){0, REACHES[i], 900}, HOME_NOW + i);
        home_save(store, home_flap(), (Score){.points = 1 + i},
                  HOME_NOW - (Timestamp)i * DAY_SECONDS);
    }
    save(contest_of_seed(flap(), CONTEST_SEED, "a"), 99);
    Stats *const stats =
        stats_gather(store_profile(store), &driver.services.settings, calendar_today());
    const ModeStats *rounds = stats->modes;
    while (rounds->ladder.contest.game != flap()) {
        rounds++;
    }
    ck_assert_int_eq(stats->results, 13); /* a run's are those of its levels over again */
    ck_assert_int_eq(stats->modes[0].count, 6);
    ck_assert_mem_eq(stats->modes[0].scores, ((int[]){1, 3, 5, 5, 5, 5}), 6 * sizeof(int));
    ck_assert_int_eq(stats->modes[1].count, 3);
    ck_assert_mem_eq(stats->modes[1].scores, ((int[]){3, 1, 2}), 3 * sizeof(int));
    ck_assert_int_eq(rounds->count, 6);
    ck_assert_mem_eq(rounds->scores, ((int[]){6, 5, 4, 3, 2, 1}), 6 * sizeof(int));
    ck_assert_int_eq(rounds->last_day - rounds->first_day, 5);
    stats_release(stats);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, every_mode_has_four_medals_that_ask_for_more_and_more, 0,
                        registry_count());
    tcase_add_test(tests, a_medal_is_won_at_its_score_in_its_own_mode_speed_and_rules);
    tcase_add_test(tests, earlier_rules_show_no_medals_and_begin_no_new_round);
    tcase_add_test(tests, a_result_tells_of_a_medal_once_and_always_names_a_target);
    tcase_add_test(tests, a_rank_is_named_only_when_there_is_someone_to_outrank);
    tcase_add_test(tests, the_statistics_follow_rounds_stars_and_runs_in_the_order_of_time);
}
