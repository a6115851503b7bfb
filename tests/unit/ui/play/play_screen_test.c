/* The play screen, tick by tick and without a terminal. */
#include "ui/screens/round/play_screen.h"

#include <string.h>

#include "games/registry.h"
#include "round/replay.h"
#include "support/home.h"
#include "support/suite.h"
#include "support/ui_driver.h"

enum {
    PATIENCE_TICKS = 60 * TICKS_PER_SECOND,
    TAP_TICKS = 12, /* between the taps of a player in a hurry */
};

START_TEST(taps_that_go_on_after_a_loss_do_not_dismiss_it)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver_play(&driver, source_seeded(registry_find("flap"), "a"));
    driver_type(&driver, " ");
    while (ui_activity(driver.ui).is_playing) {
        driver_pass(&driver, 1);
    }
    for (int tap = 0; tap < 7; tap++) {
        const Event on_quit = driver_find(&driver, "q quit");
        ui_handle(driver.ui, _i == 0 ? (Event){.kind = EVENT_KEY, .key = ' '} : on_quit);
        ck_assert(!ui_is_finished(driver.ui));
        driver_pass(&driver, TAP_TICKS);
    }
    ck_assert(driver_shows(&driver, "Game over"));
    driver_pass(&driver, TICKS_PER_SECOND);
    driver_type(&driver, " ");
    ck_assert(ui_activity(driver.ui).is_playing);
    driver_finish(&driver);
}
END_TEST

START_TEST(one_tap_retries_as_soon_as_the_result_shows)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver_play(&driver, source_seeded(registry_find("flap"), "a"));
    driver_type(&driver, " ");
    driver_await(&driver, "Game over");
    driver_type(&driver, " ");
    ck_assert(ui_activity(driver.ui).is_playing);
    driver_finish(&driver);
}
END_TEST

START_TEST(a_round_that_is_left_keeps_its_score_and_replay)
{
    static const char *const ways_out[] = {"q", "r", ""};
    const Contest contest = {.game = "fish",
                             .mode = "endless",
                             .speed = SPEED_NORMAL,
                             .kind = CONTEST_SEEDED,
                             .seed = hash_text(HASH_START, "a")};
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver_play(&driver, source_seeded(registry_find("fish"), "a"));
    driver_type(&driver, "l");
    for (int i = 0; i < PATIENCE_TICKS && driver_shows(&driver, "Score 0"); i++) {
        driver_pass(&driver, 1);
    }
    ck_assert(ui_activity(driver.ui).is_playing);
    driver_type(&driver, ways_out[_i]);
    ui_destroy(driver.ui);
    driver.ui = NULL;

    Buffer text = {0};
    Replay replay;
    Error error;
    const int score = store_best(driver.services.store, &contest).score;
    ck_assert_int_gt(score, 0);
    ck_assert(store_best_replay(driver.services.store, &contest, &text, &error));
    ck_assert_msg(replay_open(&replay, buffer_text(&text), &error), "%s", error.cause);
    ck_assert_int_eq(replay.record.result.score, score);
    replay_release(&replay);
    buffer_release(&text);
    driver_finish(&driver);
}
END_TEST

START_TEST(with_no_key_row_a_line_can_be_launched_by_a_click_and_its_result_hidden)
{
    UiDriver driver;
    driver_start(&driver, 60, 18);
    driver_play(&driver, source_pack(game_map(registry_find("arrow")), 1));
    driver_type(&driver, "HHKK KKkLL");
    ui_handle(driver.ui, driver_find(&driver, "launch"));
    driver_await(&driver, "next level");
    driver_type(&driver, "\033");
    ck_assert(driver_shows(&driver, "Cleared") && !driver_shows(&driver, "next level"));
    driver_finish(&driver);
}
END_TEST

START_TEST(the_status_line_names_an_unusual_mode_and_speed)
{
    RoundSource source = source_random(registry_find("flap"));
    source.mode = game_find_mode(source.game, "expert");
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver.services.settings.speed = 75;
    driver_play(&driver, source);
    ck_assert_int_eq(driver_find(&driver, "Flap 75%  Expert").row, 0);
    driver_finish(&driver);
}
END_TEST

START_TEST(a_narrow_status_line_drops_the_least_figures_whole)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver_play(&driver, source_pack(game_map(registry_find("arrow")), 5));
    ck_assert(driver_shows(&driver, "Herringbone") &&
              driver_shows(&driver, "0.0s  length 0.0  par 230  try 1"));
    driver_resize(&driver, 60, 18);
    ck_assert(driver_shows(&driver, "Herringbone") && driver_shows(&driver, "length 0.0  par 230"));
    ck_assert(!driver_shows(&driver, "try"));
    driver_finish(&driver);
}
END_TEST

/* Flap, made out to be a game that can be hurried. */
START_TEST(the_screen_goes_by_a_games_traits)
{
    Game game = *registry_find("flap");
    game.traits.can_hurry = _i == 1;
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver_play(&driver, source_seeded(&game, "a"));
    driver_type(&driver, " f");
    driver_pass(&driver, 5);
    ck_assert_int_eq(ui_activity(driver.ui).round_clock, game.traits.can_hurry ? 20 : 5);
    ck_assert_int_eq(driver_shows(&driver, "slow down"), game.traits.can_hurry);
    driver_finish(&driver);
}
END_TEST

static const char LEVEL[] = "swerve-level 1\nstart 40 44 0\ngoal 56 44 7\n";

static void open_level(UiDriver *driver, const char *level)
{
    driver_play(driver, source_custom(registry_find("arrow"), level));
}

START_TEST(a_best_and_its_named_ghost_outlast_changes_that_do_not_bear_on_play)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver_play(&driver, source_custom(registry_find("arrow"), LEVEL));
    driver_type(&driver, "L\r");
    driver_await(&driver, "Cleared");

    open_level(&driver, "swerve-level 1\n# Mine\nname New\nSTART 40.0 44 0\n\ngoal 56 44 7\n");
    driver_type(&driver, "bL\r");
    driver_await(&driver, "Ada");
    open_level(&driver, "swerve-level 1\nstart 40 44 0\ngoal 57 44 7\n");
    ck_assert(!driver_shows(&driver, "ghost"));
    driver_finish(&driver);
}
END_TEST

START_TEST(a_best_kept_under_the_hash_of_a_levels_text_is_still_found)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver_play(&driver, source_custom(registry_find("arrow"), LEVEL));
    Contest contest = {
        .game = "arrow", .kind = CONTEST_CUSTOM, .level_hash = hash_text(HASH_START, LEVEL)};
    home_record(driver.services.store, contest, (Merit){0, 3, 91}, HOME_NOW);
    open_level(&driver, LEVEL);

    Store *const later = store_open(&(StoreOptions){.name = "Ada"});
    Buffer replay = {0};
    Error error;
    contest.level_hash = game_level_facts(registry_find("arrow"), LEVEL).identity;
    ck_assert_uint_eq(registry_find("arrow")->levels->hash_as_written(LEVEL),
                      UINT64_C(10869039302922515480));
    ck_assert_int_eq(store_best(later, &contest).length, 91);
    ck_assert(store_best_replay(later, &contest, &replay, &error));
    ck_assert_str_eq(buffer_text(&replay), "0 3 91");
    buffer_release(&replay);
    store_close(later);
    driver_finish(&driver);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, taps_that_go_on_after_a_loss_do_not_dismiss_it, 0, 2);
    tcase_add_test(tests, one_tap_retries_as_soon_as_the_result_shows);
    tcase_add_loop_test(tests, a_round_that_is_left_keeps_its_score_and_replay, 0, 3);
    tcase_add_test(tests, with_no_key_row_a_line_can_be_launched_by_a_click_and_its_result_hidden);
    tcase_add_test(tests, a_narrow_status_line_drops_the_least_figures_whole);
    tcase_add_loop_test(tests, the_screen_goes_by_a_games_traits, 0, 2);
    tcase_add_test(tests, a_best_and_its_named_ghost_outlast_changes_that_do_not_bear_on_play);
    tcase_add_test(tests, a_best_kept_under_the_hash_of_a_levels_text_is_still_found);
    tcase_add_test(tests, the_status_line_names_an_unusual_mode_and_speed);
}
