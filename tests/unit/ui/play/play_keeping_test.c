/* Keeping a round and continuing it. The sample is a round of track, in which the arrow circles
 * its ring for as long as it is left alone. */
#include <stdlib.h>
#include <string.h>

#include "games/registry.h"
#include "support/home.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/play/play.h"
#include "ui/screens/menu_screen.h"
#include "ui/widgets/card.h"

enum {
    SAMPLE_TICKS = 700,
    COUNT_TICKS = PLAY_COUNT_FROM * PLAY_COUNT_TICKS,
};

static UiDriver driver;

static void open_track(UiDriver *one)
{
    driver_play(one, source_random(registry_find("track")));
}

static void set_up(void)
{
    char *const sample = home_read_sample("unfinished-1");
    driver_start(&driver, 80, 24);
    scratch_write(&driver.home, "data/swerve/unfinished/track-1/round", sample);
    free(sample);
    open_track(&driver);
}

static void tear_down(void)
{
    driver_finish(&driver);
}

static int clock_of(const UiDriver *one)
{
    return ui_activity(one->ui).round_clock;
}

static void continue_for(UiDriver *one, int ticks)
{
    driver_click(one, "Continue");
    driver_type(one, "p");
    driver_pass(one, COUNT_TICKS + ticks);
}

static void lose(UiDriver *one)
{
    while (ui_activity(one->ui).is_playing) {
        driver_type(one, " ");
        driver_pass(one, 7);
    }
    driver_await(one, "retry");
}

static int count_kept(void)
{
    return home_count_files(&driver.home, "data/swerve/unfinished");
}

static size_t count_scores(void)
{
    return store_scores(driver.services.store)->count;
}

START_TEST(a_round_resumes_paused_where_it_was_and_counts_the_player_in)
{
    driver_type(&driver, "\r");
    driver_expect(&driver, "Paused");
    driver_expect(&driver, "Score 24");
    driver_type(&driver, "p ");
    driver_pass(&driver, COUNT_TICKS - 1);
    driver_type(&driver, " ");
    ck_assert_int_eq(clock_of(&driver), SAMPLE_TICKS);
    driver_pass(&driver, 1 + 200);
    ck_assert_int_eq(clock_of(&driver), SAMPLE_TICKS + 200);
    driver_expect(&driver, "Score 24");
}
END_TEST

START_TEST(a_round_that_is_left_again_and_again_has_one_score_and_then_none_to_continue)
{
    for (int visit = 1; visit <= 3; visit++) {
        continue_for(&driver, 10);
        ck_assert_int_eq(clock_of(&driver), SAMPLE_TICKS + 10 * visit);
        driver_type(&driver, "r");
        ck_assert_uint_eq(count_scores(), 1);
    }
    continue_for(&driver, 0);
    lose(&driver);
    ck_assert_uint_eq(count_scores(), 1);
    open_track(&driver);
    ck_assert(!driver_shows(&driver, "Continue"));
}
END_TEST

START_TEST(a_loss_that_is_not_yet_final_cannot_be_escaped_by_leaving)
{
    driver.services.rewinds = true;
    continue_for(&driver, 0);
    ui_observe(driver.ui, driver.display, CUTBACK_NONE, (Link){.is_answering = true});
    for (int i = 0; !driver_shows(&driver, "Game over") && count_kept() > 0; i++) {
        driver_type(&driver, i % 7 == 0 ? " " : "");
        driver_pass(&driver, 1);
    }
    ck_assert(ui_activity(driver.ui).is_playing);
    driver_type(&driver, "r");
    ck_assert(!driver_shows(&driver, "Continue"));
}
END_TEST

START_TEST(a_paused_round_can_be_taken_by_one_other_game_and_a_running_one_by_none)
{
    UiDriver other;
    UiDriver third;
    driver_start_beside(&other, &driver);
    driver_start_beside(&third, &driver);
    continue_for(&driver, 30);
    open_track(&other);
    ck_assert(!driver_shows(&other, "Continue"));

    ui_handle(driver.ui, (Event){.kind = EVENT_AWAY});
    open_track(&other);
    open_track(&third);
    continue_for(&other, 0);
    ck_assert_int_eq(clock_of(&other), SAMPLE_TICKS + 30);
    driver_click(&third, "Continue");
    driver_expect(&third, "continued elsewhere");
    driver_type(&driver, "p");
    driver_expect(&driver, "continued elsewhere");

    lose(&other);
    driver_open(&driver, NULL);
    ck_assert_uint_eq(count_scores(), 1);
    ck_assert_int_eq(count_kept(), 0);
    driver_finish(&third);
    driver_finish(&other);
}
END_TEST

START_TEST(only_a_round_with_a_score_or_over_ten_seconds_is_kept_and_it_displaces_no_other)
{
    driver_type(&driver, " ");
    driver_pass(&driver, 10 * TICKS_PER_SECOND + _i);
    driver_type(&driver, "r");
    ck_assert_int_eq(count_kept(), 1 + _i);
    driver_type(&driver, _i == 1 ? "n\r" : "\r");
    ck_assert_int_eq(clock_of(&driver), SAMPLE_TICKS);
}
END_TEST

START_TEST(short_rounds_never_push_out_a_long_one)
{
    for (int i = 0; i < UNFINISHED_MAX + 2; i++) {
        driver_type(&driver, " ");
        driver_pass(&driver, 10 * TICKS_PER_SECOND + 1);
        driver_type(&driver, "r");
    }
    ck_assert_int_eq(count_kept(), UNFINISHED_MAX);
    driver_type(&driver, "nnnnnnn\r");
    ck_assert_int_eq(clock_of(&driver), SAMPLE_TICKS);
}
END_TEST

START_TEST(an_endless_run_between_flights_outlasts_single_rounds)
{
    const Scratch root = scratch_at(&driver.home, "kept");
    const Unfinished run = {.game = "arrow",
                            .mode = "classic",
                            .speed = SPEED_NORMAL,
                            .origin = "endless",
                            .pack = "-",
                            .number = 9,
                            .lives = 2};
    Unfinished flight = run;
    flight.lives = 0;
    flight.number = 30;
    flight.ticks = 700;
    for (int i = 0; i <= UNFINISHED_MAX; i++) {
        UnfinishedFolder folder = {0};
        Error error;
        flight.time = i;
        ck_assert(unfinished_save(&folder, root.path, i == 0 ? &run : &flight, "", &error));
        unfinished_leave(&folder);
    }
    const UnfinishedList list = unfinished_list(root.path, "arrow", NULL);
    ck_assert_int_eq(list.count, UNFINISHED_MAX);
    ck_assert_int_eq(list.items[UNFINISHED_MAX - 1].lives, 2);
}
END_TEST

START_TEST(the_menu_continues_it_at_its_own_speed)
{
    driver.services.settings.speed = 50;
    driver_open(&driver, menu_screen_create(&driver.services));
    continue_for(&driver, 20);
    ck_assert_int_eq(clock_of(&driver), SAMPLE_TICKS + 20);
    lose(&driver);
    driver_type(&driver, "q");
    ck_assert(!driver_shows(&driver, "Continue"));
}
END_TEST

START_TEST(a_round_that_was_tampered_with_is_set_aside)
{
    char *const sample = home_read_sample("unfinished-1");
    strstr(sample, "player A")[7] = 'B';
    scratch_write(&driver.home, "data/swerve/unfinished/track-1/round", sample);
    free(sample);
    driver_type(&driver, "\r");
    driver_expect(&driver, "has been altered");
    ck_assert(!driver_shows(&driver, "Continue"));
}
END_TEST

START_TEST(the_pause_card_never_hides_the_player)
{
    static const int sizes[][2] = {{40, 14}, {50, 40}, {60, 18}, {80, 24}};
    Frame frame = {.bindings = &driver.services.settings.bindings};
    Card card = {.title = "Paused", .role = &ROLE_ACCENT};
    card_offer(&card, ACTION_PAUSE, "resume");
    card_offer(&card, ACTION_RESTART, "restart");
    card_offer(&card, ACTION_HELP, "help");
    card_offer(&card, ACTION_BACK, "back");
    const Card count = {.title = "Ready", .role = &ROLE_ACCENT, .banner = "3"};
    const Area plane = layout_for(sizes[_i][0], sizes[_i][1]).viewport.area;
    for (int cell = 0; cell < 2 * plane.width * plane.height; cell++) {
        const int column = plane.column + cell / 2 % plane.width;
        const int row = plane.row + cell / 2 / plane.width;
        grid_begin(&frame.grid, sizes[_i][0], sizes[_i][1],
                   look_choose(&driver.display, GLYPHS_AUTO, THEME_AUTO, CUTBACK_NONE));
        grid_write(&frame.grid, column, row, "@", (Style){0});
        frame.hotspot_count = 0;
        card_draw_clear_of(cell % 2 == 0 ? &card : &count, &frame, plane, column, row);
        ck_assert_msg(grid_cell(&frame.grid, column, row)->glyph == '@', "card %d hides %d,%d",
                      cell % 2, column, row);
    }
    grid_release(&frame.grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_round_resumes_paused_where_it_was_and_counts_the_player_in);
    tcase_add_test(tests,
                   a_round_that_is_left_again_and_again_has_one_score_and_then_none_to_continue);
    tcase_add_test(tests, a_loss_that_is_not_yet_final_cannot_be_escaped_by_leaving);
    tcase_add_test(tests, a_paused_round_can_be_taken_by_one_other_game_and_a_running_one_by_none);
    tcase_add_loop_test(
        tests, only_a_round_with_a_score_or_over_ten_seconds_is_kept_and_it_displaces_no_other, 0,
        2);
    tcase_add_test(tests, short_rounds_never_push_out_a_long_one);
    tcase_add_test(tests, an_endless_run_between_flights_outlasts_single_rounds);
    tcase_add_test(tests, the_menu_continues_it_at_its_own_speed);
    tcase_add_test(tests, a_round_that_was_tampered_with_is_set_aside);
    tcase_add_loop_test(tests, the_pause_card_never_hides_the_player, 0, 4);
}
