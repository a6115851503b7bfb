/* The play screen, tick by tick and without a terminal. */
#include "ui/screens/round/play_screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "round/challenge.h"
#include "store/calendar_clock.h"
#include "support/home.h"
#include "support/play_driver.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/menu/menu_screen.h"
#include "ui/screens/menu/today_screen.h"

enum {
    TAP_TICKS = 12, /* between the taps of a player in a hurry */
};

static UiDriver driver;

static void set_up(void)
{
    driver_start(&driver, 80, 24);
}

static void tear_down(void)
{
    driver_finish(&driver);
}

/* Lets `ticks` pass, with `event` every TAP_TICKS. */
static void drum(Event event, int ticks)
{
    for (int tick = 0; tick < ticks; tick += TAP_TICKS) {
        ui_handle(driver.ui, event);
        ck_assert(!ui_is_finished(driver.ui));
        driver_pass(&driver, TAP_TICKS);
    }
}

static const char *const REFLEX_GAMES[] = {"flap", "track", "snake", "fish", "traffic"};

static const Event RUNNING_ON[] = {
    {.kind = EVENT_KEY, .key = ' '},
    {.kind = EVENT_KEY, .key = ' ', .keystroke = KEYSTROKE_REPEAT},
    {.kind = EVENT_KEY, .key = '\r', .keystroke = KEYSTROKE_DOUBTFUL},
    {.kind = EVENT_KEY, .key = KEYCODE_LEFT},
    {.kind = EVENT_PRESS, .column = 3, .row = 10},
    {.kind = EVENT_PRESS, .column = 76, .row = 23}, /* on "q quit" */
};

START_TEST(play_that_runs_on_after_a_loss_retries_only_after_a_break)
{
    const Game *const game = registry_find(REFLEX_GAMES[_i]);
    driver_play(&driver, course_of(contest_of_seed(game, CONTEST_SEED, "a")));
    driver_type(&driver, " ");
    for (int tick = 1; ui_activity(driver.ui).is_playing; tick++) {
        driver_type(&driver, tick % TICKS_PER_SECOND == 0 ? " " : "");
        driver_pass(&driver, 1);
    }
    for (size_t i = 0; i < COUNT_OF(RUNNING_ON); i++) {
        drum(RUNNING_ON[i], 3 * TICKS_PER_SECOND);
        driver_type(&driver, " ");
        driver_expect(&driver, "retry");
    }
    driver_pass(&driver, TICKS_PER_SECOND / 2);
    driver_type(&driver, " ");
    ck_assert(ui_activity(driver.ui).is_playing);
}
END_TEST

START_TEST(a_launch_that_is_drummed_on_is_flown_once)
{
    driver_play(&driver,
                course_of_level(registry_find("arrow"), "swerve-level 1\nstart 16 44 0\n"
                                                        "goal 144 44 7\nwall 26 9 9 70\n"));
    driver_type(&driver, "LL");
    drum((Event){.kind = EVENT_KEY, .key = '\r'}, 3 * TICKS_PER_SECOND);
    driver_expect(&driver, "Crashed");
    driver_expect(&driver, "try 1");
    driver_pass(&driver, TICKS_PER_SECOND / 2);
    driver_type(&driver, "\r");
    driver_expect(&driver, "try 2");
}
END_TEST

START_TEST(one_tap_retries_as_soon_as_the_result_shows)
{
    driver_play(&driver, course_of(contest_of_seed(registry_find("flap"), CONTEST_SEED, "a")));
    driver_type(&driver, " ");
    driver_await(&driver, "Game over");
    driver_type(&driver, " ");
    ck_assert(ui_activity(driver.ui).is_playing);
}
END_TEST

START_TEST(with_no_key_row_a_line_can_be_launched_by_a_click_and_its_result_hidden)
{
    driver.display.columns = 60;
    driver.display.rows = 18;
    driver_play(&driver, course_in_pack(game_map(registry_find("arrow")), 1));
    driver_type(&driver, "HHKK KKkLL");
    ui_handle(driver.ui, driver_find(&driver, "launch"));
    driver_await(&driver, "next level");
    driver_type(&driver, "\033");
    ck_assert(driver_shows(&driver, "Cleared") && !driver_shows(&driver, "next level"));
}
END_TEST

START_TEST(the_status_line_names_an_unusual_mode_and_speed)
{
    Course course = course_of(contest_of(registry_find("flap"), CONTEST_RANDOM, 0));
    course.contest.mode = game_find_mode(course.contest.game, "expert");
    driver.services.settings.speed = 75;
    driver_play(&driver, course);
    ck_assert_int_eq(driver_find(&driver, "Flap 75%  Expert").row, 0);
}
END_TEST

START_TEST(a_narrow_status_line_drops_the_least_figures_whole)
{
    driver_play(&driver, course_in_pack(game_find_pack(registry_find("arrow"), "classic"), 5));
    ck_assert(driver_shows(&driver, "Herringbone") &&
              driver_shows(&driver, "0.0s  length 0.0  par 230  try 1"));
    driver_resize(&driver, 60, 18);
    ck_assert(driver_shows(&driver, "Herringbone") && driver_shows(&driver, "length 0.0  par 230"));
    ck_assert(!driver_shows(&driver, "try"));
}
END_TEST

/* Flap, made out to be a game that can be hurried. */
START_TEST(the_screen_goes_by_a_games_traits)
{
    Game game = *registry_find("flap");
    game.traits.can_hurry = _i == 1;
    driver_play(&driver, course_of(contest_of_seed(&game, CONTEST_SEED, "a")));
    driver_type(&driver, " f");
    driver_pass(&driver, 5);
    ck_assert_int_eq(ui_activity(driver.ui).round_clock, game.traits.can_hurry ? 20 : 5);
    ck_assert_int_eq(driver_shows(&driver, "slow down"), game.traits.can_hurry);
    driver_open(&driver, NULL);
}
END_TEST

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static void open_menu(void)
{
    driver_open(&driver, NULL);
    driver_open(&driver, menu_screen_create(&driver.services));
}

static void play_on_first_level(Course course)
{
    buffer_print(&course.level, "%s", pack_level(game_map(arrow()), 1));
    driver_play(&driver, course);
}

static void fall_short(void)
{
    driver_type(&driver, SHORT_LINE);
    driver_pass(&driver, 10 * TICKS_PER_SECOND);
}

START_TEST(the_ready_screen_and_the_menu_offer_a_round_until_it_is_over)
{
    char *const sample = home_read_sample("unfinished-1");
    scratch_write(&driver.home, "data/swerve/unfinished/track-1/round", sample);
    free(sample);
    driver_play(&driver, course_of(contest_of(registry_find("track"), CONTEST_RANDOM, 0)));
    driver_type(&driver, " ");
    driver_pass(&driver, 10 * TICKS_PER_SECOND + 1);
    driver_type(&driver, "r");
    driver_expect(&driver, "Unfinished: classic, 0:10");
    driver_type(&driver, "n");
    driver_expect(&driver, "Unfinished: classic, score 24, 0:11");
    driver_type(&driver, "\r");
    driver_expect(&driver, "Paused");
    driver_expect(&driver, "Score 24");

    open_menu();
    for (int round = 0; round < 2; round++) {
        driver_click(&driver, "Continue track");
        driver_type(&driver, "p");
        driver_expect(&driver, "Ready");
        while (!driver_shows(&driver, "retry")) {
            driver_type(&driver, ui_activity(driver.ui).is_playing ? " " : "");
            driver_pass(&driver, 7);
        }
        driver_type(&driver, "q");
    }
    ck_assert(!driver_shows(&driver, "Continue"));
}
END_TEST

START_TEST(a_challenge_is_copied_pasted_and_raced)
{
    identity_assume(store_identity(driver.services.store), (PlayerName){"Grace"});
    driver_play(&driver, course_in_pack(game_map(arrow()), 1));
    driver_type(&driver, WIDE_WAY);
    driver_await(&driver, " for the medal");
    driver_type(&driver, "y");
    char *const code = memory_copy_text(buffer_text(&driver.services.clipboard));
    ck_assert(challenge_is_in(code));
    driver_expect(&driver, "Grace cleared Campaign 1, First bend, with 3 stars, length ");

    identity_assume(store_identity(driver.services.store), (PlayerName){"Ada"});
    open_menu();
    driver_type(&driver, code);
    driver_type(&driver, "\r");
    driver_expect(&driver, "To beat: Grace, ★★★ ");
    driver_type(&driver, NARROW_WAY);
    driver_expect(&driver, "1 · First bend");
    driver_expect(&driver, "Grace");
    driver_await(&driver, "You beat Grace by ");
    driver_type(&driver, "rb");
    driver_expect(&driver, "Your best flight");
    free(code);
}
END_TEST

START_TEST(a_dailys_tries_are_shown_and_its_result_is_copied)
{
    const Day today = calendar_today();
    home_save(driver.services.store, contest_of(arrow(), CONTEST_DAILY, (uint64_t)today - 1),
              (Score){0, 1, 900}, HOME_NOW);
    play_on_first_level(course_of_day(arrow(), today));
    fall_short();
    fall_short();
    open_menu();
    driver_click(&driver, "Today · streak 1");
    driver_expect(&driver, "Arrow: 2 tries so far");

    play_on_first_level(course_of_day(arrow(), today));
    driver_expect(&driver, "try 3/6");
    driver_type(&driver, NARROW_WAY);
    driver_await(&driver, "Cleared");
    driver_type(&driver, "y");
    ck_assert_ptr_nonnull(strstr(buffer_text(&driver.services.clipboard), "⬛⬛🟩"));
    driver_expect(&driver, "- - ★★★ · · ·   3 launches left · new daily in ");
    driver_type(&driver, "m");
    ck_assert(driver_shows(&driver, "Give up") && !driver_shows(&driver, "Edit a copy") &&
              !driver_shows(&driver, "share code") && !driver_shows(&driver, "Challenge"));
}
END_TEST

START_TEST(the_ready_card_tells_todays_best_from_that_of_all_time)
{
    const Game *const flap = registry_find("flap");
    const Course daily = course_of_day(flap, calendar_today());
    home_save(driver.services.store, home_flap(), (Score){.points = 40}, HOME_NOW);
    home_save(driver.services.store, daily.contest, (Score){.points = 7}, HOME_NOW);
    driver_play(&driver, daily);
    driver_expect(&driver, "Your best today: 7");
    driver_play(&driver, course_of(home_flap()));
    driver_expect(&driver, "Your best: 40");
}
END_TEST

START_TEST(the_calendar_opens_a_past_day_as_practice)
{
    driver_open(&driver, today_screen_create(&driver.services));
    driver_type(&driver, "lk\r");
    driver_expect(&driver, "Practice");
    driver_expect(&driver, calendar_date(calendar_today() - 1).text);
}
END_TEST

START_TEST(a_run_shows_its_lives_and_its_end)
{
    play_on_first_level(course_of(contest_of(arrow(), CONTEST_RUN, 0)));
    driver_expect(&driver, "♥♥♥");
    fall_short();
    driver_type(&driver, NARROW_WAY "r");
    driver_expect(&driver, "♥··");
    driver_type(&driver, "c");
    driver_expect(&driver, "none to spare");
    driver_type(&driver, NARROW_WAY);
    driver_await(&driver, "Three stars win back a life");
    if (_i == 0) {
        driver_type(&driver, "n");
    } else {
        open_menu();
        driver_click(&driver, "Continue arrow");
    }
    while (!driver_shows(&driver, "♥♥·")) {
        driver_pass(&driver, 1);
    }
    driver_expect(&driver, "Endless 2");
    driver_type(&driver, SHORT_LINE "r" SHORT_LINE "r");
    driver_expect(&driver, "Run over");
    driver_expect(&driver, "Your best: 1");
    driver_expect(&driver, "Next: ");
    ck_assert(!driver_shows(&driver, "replay"));
    driver_type(&driver, "y");
    ck_assert_str_eq(buffer_text(&driver.services.clipboard), "swerve endless  1 level  ★ 3 of 3");
    open_menu();
    ck_assert(!driver_shows(&driver, "Continue"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, play_that_runs_on_after_a_loss_retries_only_after_a_break, 0,
                        COUNT_OF(REFLEX_GAMES));
    tcase_add_test(tests, a_launch_that_is_drummed_on_is_flown_once);
    tcase_add_test(tests, one_tap_retries_as_soon_as_the_result_shows);
    tcase_add_test(tests, with_no_key_row_a_line_can_be_launched_by_a_click_and_its_result_hidden);
    tcase_add_test(tests, a_narrow_status_line_drops_the_least_figures_whole);
    tcase_add_loop_test(tests, the_screen_goes_by_a_games_traits, 0, 2);
    tcase_add_test(tests, the_status_line_names_an_unusual_mode_and_speed);
    tcase_add_test(tests, the_ready_screen_and_the_menu_offer_a_round_until_it_is_over);
    tcase_add_test(tests, a_challenge_is_copied_pasted_and_raced);
    tcase_add_test(tests, a_dailys_tries_are_shown_and_its_result_is_copied);
    tcase_add_test(tests, the_ready_card_tells_todays_best_from_that_of_all_time);
    tcase_add_test(tests, the_calendar_opens_a_past_day_as_practice);
    tcase_add_loop_test(tests, a_run_shows_its_lives_and_its_end, 0, 2);
}
