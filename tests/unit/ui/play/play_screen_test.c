/* The play screen, tick by tick and without a terminal. */
#include "ui/play/play_screen.h"

#include <locale.h>
#include <string.h>

#include "games/registry.h"
#include "round/replay.h"
#include "support/home.h"
#include "support/suite.h"
#include "ui/ui.h"

enum {
    PATIENCE_TICKS = 60 * TICKS_PER_SECOND,
    TAP_TICKS = 12, /* between the taps of a player in a hurry */
};

typedef struct {
    Scratch home;
    Services services;
    Ui *ui;
} Seat;

static void sit(Seat *seat, RoundSource source, int columns, int rows)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    seat->home = home_enter();
    seat->services = (Services){.store = store_open(&(StoreOptions){.name = "Ada"}),
                                .settings = settings_default()};
    seat->ui = ui_create(&seat->services, play_screen_create(&seat->services, source));
    ui_observe(seat->ui, (Display){.columns = columns, .rows = rows}, THRIFT_NONE, (Link){0});
}

static void leave(Seat *seat)
{
    if (seat->ui != NULL) {
        ui_destroy(seat->ui);
    }
    store_close(seat->services.store);
    scratch_remove(&seat->home);
}

/* Where the screen shows `text`, which is ASCII, as a press there; or on row -1. */
static Event find(const Seat *seat, const char *text)
{
    const Grid *const grid = ui_draw(seat->ui);
    for (int row = 0; row < grid->rows; row++) {
        char line[256] = "";
        for (int column = 0; column < grid->columns; column++) {
            line[column] = (char)grid_cell(grid, column, row)->glyph;
        }
        if (strstr(line, text) != NULL) {
            return (Event){
                .kind = EVENT_PRESS, .column = (int)(strstr(line, text) - line), .row = row};
        }
    }
    return (Event){.row = -1};
}

static bool shows(const Seat *seat, const char *text)
{
    return find(seat, text).row >= 0;
}

static void type(const Seat *seat, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        ui_handle(seat->ui, (Event){.kind = EVENT_KEY, .key = (Keycode)*keys});
    }
}

static void pass(const Seat *seat, int ticks)
{
    for (int i = 0; i < ticks && ui_activity(seat->ui).is_moving; i++) {
        ui_tick(seat->ui);
    }
}

static void play_until(const Seat *seat, const char *text)
{
    for (int i = 0; i < PATIENCE_TICKS && !shows(seat, text); i++) {
        pass(seat, 1);
    }
    ck_assert_msg(shows(seat, text), "'%s' never showed", text);
}

START_TEST(taps_that_go_on_after_a_loss_do_not_dismiss_it)
{
    Seat seat;
    sit(&seat, source_seeded(registry_find("flap"), "a"), 80, 24);
    type(&seat, " ");
    while (ui_activity(seat.ui).is_playing) {
        pass(&seat, 1);
    }
    for (int tap = 0; tap < 7; tap++) {
        const Event on_quit = find(&seat, "q quit");
        ui_handle(seat.ui, _i == 0 ? (Event){.kind = EVENT_KEY, .key = ' '} : on_quit);
        ck_assert(!ui_is_finished(seat.ui));
        pass(&seat, TAP_TICKS);
    }
    ck_assert(shows(&seat, "Game over"));
    pass(&seat, TICKS_PER_SECOND);
    type(&seat, " ");
    ck_assert(ui_activity(seat.ui).is_playing);
    leave(&seat);
}
END_TEST

START_TEST(one_tap_retries_as_soon_as_the_result_shows)
{
    Seat seat;
    sit(&seat, source_seeded(registry_find("flap"), "a"), 80, 24);
    type(&seat, " ");
    play_until(&seat, "Game over");
    type(&seat, " ");
    ck_assert(ui_activity(seat.ui).is_playing);
    leave(&seat);
}
END_TEST

START_TEST(a_round_that_is_left_keeps_its_score_and_replay)
{
    static const char *const ways_out[] = {"q", "r", ""};
    const Contest contest = {.game = "fish", .mode = "endless", .speed = SPEED_NORMAL};
    Seat seat;
    sit(&seat, source_seeded(registry_find("fish"), "a"), 80, 24);
    type(&seat, "l");
    for (int i = 0; i < PATIENCE_TICKS && shows(&seat, "Score 0"); i++) {
        pass(&seat, 1);
    }
    ck_assert(ui_activity(seat.ui).is_playing);
    type(&seat, ways_out[_i]);
    ui_destroy(seat.ui);
    seat.ui = NULL;

    Buffer text = {0};
    Replay replay;
    Error error;
    const int score = store_best(seat.services.store, &contest).score;
    ck_assert_int_gt(score, 0);
    ck_assert(store_best_replay(seat.services.store, &contest, &text, &error));
    ck_assert_msg(replay_open(&replay, buffer_text(&text), &error), "%s", error.cause);
    ck_assert_int_eq(replay.record.result.score, score);
    replay_release(&replay);
    buffer_release(&text);
    leave(&seat);
}
END_TEST

START_TEST(with_no_key_row_a_line_can_be_launched_by_a_click_and_its_result_hidden)
{
    Seat seat;
    sit(&seat, source_pack(game_map(registry_find("arrow")), 1), 60, 18);
    type(&seat, "HHKK KKkLL");
    ui_handle(seat.ui, find(&seat, "launch"));
    play_until(&seat, "next level");
    type(&seat, "\033");
    ck_assert(shows(&seat, "Cleared") && !shows(&seat, "next level"));
    leave(&seat);
}
END_TEST

START_TEST(the_status_line_names_an_unusual_mode_and_speed)
{
    RoundSource source = source_random(registry_find("flap"));
    source.mode = game_find_mode(source.game, "expert");
    Seat seat;
    sit(&seat, source, 80, 24);
    seat.services.settings.speed = 75;
    ck_assert_int_eq(find(&seat, "Flap 75%  Expert").row, 0);
    leave(&seat);
}
END_TEST

START_TEST(a_narrow_status_line_drops_the_least_figures_whole)
{
    Seat seat;
    sit(&seat, source_pack(game_map(registry_find("arrow")), 5), 80, 24);
    ck_assert(shows(&seat, "Herringbone") && shows(&seat, "0.0s  length 0.0  par 230  try 1"));
    ui_observe(seat.ui, (Display){.columns = 60, .rows = 18}, THRIFT_NONE, (Link){0});
    ck_assert(shows(&seat, "Herringbone") && shows(&seat, "length 0.0  par 230"));
    ck_assert(!shows(&seat, "try"));
    leave(&seat);
}
END_TEST

/* Flap, made out to be a game that can be hurried. */
START_TEST(the_screen_goes_by_a_games_traits)
{
    Game game = *registry_find("flap");
    game.traits.can_hurry = _i == 1;
    Seat seat;
    sit(&seat, source_seeded(&game, "a"), 80, 24);
    type(&seat, " f");
    pass(&seat, 5);
    ck_assert_int_eq(ui_activity(seat.ui).round_clock, game.traits.can_hurry ? 20 : 5);
    ck_assert_int_eq(shows(&seat, "slow down"), game.traits.can_hurry);
    leave(&seat);
}
END_TEST

static const char LEVEL[] = "swerve-level 1\nstart 40 44 0\ngoal 56 44 7\n";

static void open_level(Seat *seat, const char *level)
{
    ui_destroy(seat->ui);
    const RoundSource source = source_custom(registry_find("arrow"), level);
    seat->ui = ui_create(&seat->services, play_screen_create(&seat->services, source));
    ui_observe(seat->ui, (Display){.columns = 80, .rows = 24}, THRIFT_NONE, (Link){0});
}

START_TEST(a_best_and_its_named_ghost_outlast_changes_that_do_not_bear_on_play)
{
    Seat seat;
    sit(&seat, source_custom(registry_find("arrow"), LEVEL), 80, 24);
    type(&seat, "L\r");
    play_until(&seat, "Cleared");

    open_level(&seat, "swerve-level 1\n# Mine\nname New\nSTART 40.0 44 0\n\ngoal 56 44 7\n");
    type(&seat, "bL\r");
    play_until(&seat, "Ada");
    open_level(&seat, "swerve-level 1\nstart 40 44 0\ngoal 57 44 7\n");
    ck_assert(!shows(&seat, "ghost"));
    leave(&seat);
}
END_TEST

START_TEST(a_best_kept_under_the_hash_of_a_levels_text_is_still_found)
{
    Seat seat;
    sit(&seat, source_custom(registry_find("arrow"), LEVEL), 80, 24);
    Contest contest = {
        .game = "arrow", .kind = CONTEST_CUSTOM, .level_hash = hash_text(HASH_START, LEVEL)};
    home_record(seat.services.store, contest, (Merit){0, 3, 91}, HOME_NOW);
    open_level(&seat, LEVEL);

    Store *const later = store_open(&(StoreOptions){.name = "Ada"});
    Buffer replay = {0};
    Error error;
    contest.level_hash = game_level_facts(registry_find("arrow"), LEVEL).identity;
    ck_assert_uint_eq(contest.level_hash, UINT64_C(10869039302922515480));
    ck_assert_int_eq(store_best(later, &contest).length, 91);
    ck_assert(store_best_replay(later, &contest, &replay, &error));
    ck_assert_str_eq(buffer_text(&replay), "0 3 91");
    buffer_release(&replay);
    store_close(later);
    leave(&seat);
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
