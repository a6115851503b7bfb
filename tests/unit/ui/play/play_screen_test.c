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
    sit(&seat, source_campaign(registry_find("arrow"), 1), 60, 18);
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

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, taps_that_go_on_after_a_loss_do_not_dismiss_it, 0, 2);
    tcase_add_test(tests, one_tap_retries_as_soon_as_the_result_shows);
    tcase_add_loop_test(tests, a_round_that_is_left_keeps_its_score_and_replay, 0, 3);
    tcase_add_test(tests, with_no_key_row_a_line_can_be_launched_by_a_click_and_its_result_hidden);
    tcase_add_test(tests, the_status_line_names_an_unusual_mode_and_speed);
}
