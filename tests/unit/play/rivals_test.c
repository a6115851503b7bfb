#include "play/rivals.h"

#include <string.h>

#include "games/registry.h"
#include "round/challenge.h"
#include "store/calendar_clock.h"
#include "support/entries.h"
#include "support/play_fixture.h"
#include "support/suite.h"

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static void clear_first_level(PlayDriver *one, const char *way)
{
    playing_open(one, course_in_pack(game_map(arrow()), 1));
    playing_fly(one, way);
    ck_assert(play_is_won(&one->play));
}

static StoreOptions guest(const char *name)
{
    return (StoreOptions){.name = name, .is_guest = true};
}

/* Another player's clear, which enters the table and leaves Ada's progress alone. Appends its
 * challenge code. */
static void clear_as_guest(const char *player, const char *way, Buffer *code)
{
    static PlayDriver other;
    Error error;
    playing_start_as(&other, guest(player));
    clear_first_level(&other, way);
    ck_assert(challenge_write(play_record(&other.play), player, code, &error));
    playing_finish(&other);
}

static void expect_race(const char *way, const char *words)
{
    playing_fly(&driver, way);
    ck_assert_msg(strncmp(play->try.race.text, words, strlen(words)) == 0, "'%s'",
                  play->try.race.text);
    play_restart(play);
}

/* The margin is told once, as that to the medal. */
static void expect_race_with_author(const char *way)
{
    playing_fly(&driver, way);
    ck_assert_str_eq(play->ghosts.rounds[0].visitor.name.text, "Author");
    ck_assert_ptr_nonnull(strstr(play->try.summary.target, " for the medal"));
    ck_assert_str_eq(play->try.race.text, "");
    play_restart(play);
}

START_TEST(the_ghost_is_the_next_in_the_table_and_then_the_author)
{
    Buffer code = {0};
    clear_as_guest("Grace", NARROW_WAY, &code);
    buffer_release(&code);
    clear_first_level(&driver, WIDE_WAY);
    ck_assert(play->ghosts.count == 0 && play->try.race.text[0] == '\0');

    play_restart(play);
    ck_assert_ptr_nonnull(ghosts_find(&play->ghosts, "Grace"));
    expect_race(WIDE_WAY, "Grace leads by ");
    expect_race(NARROW_WAY, "A dead heat with Grace");
    expect_race_with_author(NARROW_WAY);

    play_change_ghost(play);
    playing_expect_notice(&driver, "Your best flight");
    ck_assert_ptr_nonnull(ghosts_find(&play->ghosts, "Ada"));
    play_change_ghost(play);
    playing_expect_notice(&driver, "Ghost off");
}
END_TEST

START_TEST(a_level_has_no_ghost_until_it_is_cleared)
{
    entry_save_as(guest("Grace"), entry_play(course_in_pack(game_map(arrow()), 1), "Grace"));
    playing_open(&driver, course_in_pack(game_map(arrow()), 1));
    play_change_ghost(play);
    playing_expect_notice(&driver, "Clear this level");
    ck_assert_int_eq(play->ghosts.count, 0);
}
END_TEST

START_TEST(the_author_shows_no_way_to_the_gems_that_the_player_has_missed)
{
    Course course = course_of(contest_of_seed(registry_game_with_levels(), CONTEST_SEED, "gem"));
    buffer_print(&course.level, "swerve-level 1\nstart 10 44 0\ngoal 40 44 5\ngem 22 20\n"
                                "solution 22 20 22 20 40 44\n");
    playing_open(&driver, course);
    playing_fly(&driver, "LL\r");
    ck_assert_int_eq(play_record(play)->result.stars, 1);
    play_restart(play);
    ck_assert_str_eq(play->ghosts.rounds[0].visitor.name.text, "Ada");
    playing_fly(&driver, "Kkkk lll Jjj Lj\r");
    ck_assert_int_eq(play_record(play)->result.stars, 3);
    play_restart(play);
    ck_assert_str_eq(play->ghosts.rounds[0].visitor.name.text, "Author");
}
END_TEST

START_TEST(a_score_whose_replay_is_of_another_game_is_no_rival)
{
    BotEntry entry = entry_play(course_of(home_flap()), "Mallory");
    entry.contest = home_level(1);
    entry.score = (Score){0, 3, 900};
    entry_save_as(guest("Mallory"), entry);

    clear_first_level(&driver, WIDE_WAY);
    play_restart(play);
    expect_race_with_author(WIDE_WAY);
}
END_TEST

START_TEST(a_challenge_opens_in_its_pack_and_is_raced_under_the_whole_name)
{
    Buffer code = {0};
    Course course;
    Error error;
    clear_as_guest("bob # 2", WIDE_WAY, &code);
    ck_assert(course_from_code(&course, arrow(), buffer_text(&code), &error));
    ck_assert(course.pack == game_map(arrow()) && course.number == 1);
    playing_open(&driver, course);
    ck_assert_int_eq(rivals_score(&play->ghosts.rounds[0]).stars, 3);
    expect_race(NARROW_WAY, "You beat bob # 2 by ");
    buffer_release(&code);
}
END_TEST

START_TEST(a_best_and_its_named_ghost_outlast_changes_that_do_not_bear_on_play)
{
    playing_open(&driver,
                 course_of_level(arrow(), "swerve-level 1\nstart 40 44 0\ngoal 56 44 7\n"));
    playing_fly(&driver, "L\r");
    playing_open(&driver, course_of_level(arrow(), "swerve-level 1\n# Mine\nname New\n\n"
                                                   "goal 56 44 7\nSTART 40.0 44 360\n"));
    play_change_ghost(play);
    ck_assert_ptr_nonnull(ghosts_find(&play->ghosts, "Ada"));
    playing_open(&driver,
                 course_of_level(arrow(), "swerve-level 1\nstart 40 44 0\ngoal 57 44 7\n"));
    ck_assert(!play_may_have_ghosts(play) && play->ghosts.count == 0);
}
END_TEST

static void race_the_best(const Contest *contest)
{
    Store *const store = driver.services.store;
    const Entry best = scoreboard_best(store_scoreboard(store), contest, 0);
    Course course;
    Error error;
    ck_assert_msg(rivals_race(store, contest, &best, &course, &error), "%s", error.cause);
    playing_open(&driver, course);
}

START_TEST(a_race_is_under_the_rules_of_its_contest_and_counts_only_there)
{
    const Contest newest = contest_of_seed(registry_find("fish"), CONTEST_SEED, "a");
    Contest contest = newest;
    contest.rules = 1 + _i;
    entry_save_as(guest("Grace"), entry_play(course_of(contest), "Grace"));
    race_the_best(&contest);
    ck_assert_int_eq(play_record(play)->setup.rules, contest.rules);
    ck_assert(play_record(play)->setup.seed == contest.key);
    playing_score(&driver, 1);
    playing_leave(&driver);

    const Scoreboard board = store_scoreboard(driver.services.store);
    ck_assert(scoreboard_best(board, &contest, board.viewer).player != 0);
    ck_assert_int_eq(scoreboard_best(board, &newest, 0).player != 0, contest.rules == newest.rules);
}
END_TEST

START_TEST(a_random_round_is_raced_on_its_own_seed_in_a_table_apart)
{
    const Contest contest = home_flap();
    entry_save_as(guest("Grace"), entry_play(course_of(contest), "Grace"));
    race_the_best(&contest);
    ck_assert_int_eq(play->course.contest.kind, CONTEST_SEED);
    ck_assert_ptr_nonnull(ghosts_find(&play->ghosts, "Grace"));
}
END_TEST

START_TEST(racing_the_leader_of_a_daily_level_does_not_give_the_way_away)
{
    const Course daily = course_of_day(arrow(), calendar_today());
    entry_save_as(guest("Grace"), entry_play(daily, "Grace"));
    race_the_best(&daily.contest);
    ck_assert(play->course.contest.kind == CONTEST_DAILY && play->ghosts.count == 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_ghost_is_the_next_in_the_table_and_then_the_author);
    tcase_add_test(tests, a_level_has_no_ghost_until_it_is_cleared);
    tcase_add_test(tests, the_author_shows_no_way_to_the_gems_that_the_player_has_missed);
    tcase_add_test(tests, a_score_whose_replay_is_of_another_game_is_no_rival);
    tcase_add_test(tests, a_challenge_opens_in_its_pack_and_is_raced_under_the_whole_name);
    tcase_add_test(tests, a_best_and_its_named_ghost_outlast_changes_that_do_not_bear_on_play);
    tcase_add_loop_test(tests, a_race_is_under_the_rules_of_its_contest_and_counts_only_there, 0,
                        registry_find("fish")->rules);
    tcase_add_test(tests, a_random_round_is_raced_on_its_own_seed_in_a_table_apart);
    tcase_add_test(tests, racing_the_leader_of_a_daily_level_does_not_give_the_way_away);
}
