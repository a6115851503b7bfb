/* The play screen's round: beginning it, running it and ending it. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/play/play.h"
#include "ui/play/play_screen.h"

enum {
    HURRY_FACTOR = 4,
    KEEPING_TICKS = 3 * TICKS_PER_SECOND, /* the most that a kill can cost */
};

void play_show_ghosts(Play *play)
{
    Services *const services = play->services;
    ghosts_release(&play->ghosts);
    if (!services->shows_ghosts || !play_traits(play)->shows_ghosts ||
        !merit_counts(play->summary.best)) {
        return;
    }
    Buffer replay = {0};
    Error error;
    if (!store_best_replay(services->store, &play->summary.contest, &replay, &error) ||
        !ghosts_add(&play->ghosts, buffer_text(&replay), round_record(play->round)->ticks,
                    &error)) {
        services_notify(services, "Cannot show your best round: %s", error.cause);
    }
    buffer_release(&replay);
}

void play_take_round(Play *play, Round *round, int speed, bool is_retry)
{
    const Game *const game = play->source.game;
    Store *const store = play->services->store;
    if (!is_retry) {
        /* Fresh memory is zero without being touched, so unused parts stay out of RAM. */
        free(play->controls);
        play->controls = memory_zeroed(1, game->controls_size);
        play->attempts = 0;
        play->has_peeked = false;
        search_release(&play->hint);
    }
    if (game->prepare != NULL) {
        game->prepare(play->controls, round_state(round),
                      is_retry ? round_state(play->round) : NULL);
    }
    round_destroy(play->round);
    play->round = round;

    for (int i = 0; i < PLAY_MEMORY_TICKS; i++) {
        play->clocks[i] = round_clock(round);
    }
    play->particles.count = 0;
    play->has_prepared = play->is_paused = play->is_hurried = play->hides_card = false;
    play->time_owed = play->result_age = play->tap_guard = play->count_left = play->offered = 0;
    play->kept_ticks = round_clock(round);
    play->unfinished =
        unfinished_list(play->test_flight == NULL ? store_unfinished_folder(store) : NULL,
                        game->name, store_notices(store));
    buffer_clear(&play->help);
    buffer_print(&play->help, "%s", game->help);
    if (game->legend != NULL) {
        buffer_print(&play->help, "\n");
        game->legend(round_state(round), &play->help);
    }
    summary_begin(&play->summary, play->services, &play->source, speed);
    play_show_ghosts(play);
}

void play_begin_round(Play *play, bool is_retry)
{
    play_take_round(play, source_create_round(&play->source), play->services->settings.speed,
                    is_retry);
}

static void report_test_flight(TestFlight *test_flight, const Record *record)
{
    const Status result = record->result;
    const Status best = test_flight->status;
    const bool is_better = !test_flight->is_cleared || result.stars > best.stars ||
                           (result.stars == best.stars && result.length < best.length);
    if (result.phase != PHASE_WON || !is_better) {
        return;
    }
    test_flight->is_cleared = true;
    test_flight->status = result;
    test_flight->commands.count = 0;
    for (size_t i = 0; i < record->command_count && record->command_ticks[i] == 0; i++) {
        test_flight->commands.items[test_flight->commands.count++] = record->commands[i];
    }
}

static void end_round(Play *play)
{
    const Record *const record = round_record(play->round);
    if (unfinished_is_taken(&play->kept)) {
        play_keep(play);
        return;
    }
    unfinished_remove(&play->kept);
    play->attempts++;
    if (record->result.phase == PHASE_VOID) {
        play_begin_round(play, true);
        return;
    }
    play->tap_guard = play_traits(play)->is_planned ? 0 : PLAY_LULL_TICKS;
    summary_write_replay(&play->summary, play->services, record);
    summary_export_replay(&play->summary, play->services);
    if (play->test_flight != NULL) {
        report_test_flight(play->test_flight, record);
    } else {
        summary_keep(&play->summary, play->services, &play->source, record);
        summary_write_share_line(&play->summary, &play->source, record->result, play->attempts,
                                 play->has_peeked);
    }
}

static Tick clock_seen(const Play *play, int lag)
{
    return play->clocks[int_min(lag, PLAY_MEMORY_TICKS - 1)];
}

void play_run_round(Play *play, int lag)
{
    play->time_owed += play->summary.contest.speed * (play->is_hurried ? HURRY_FACTOR : 1);
    while (play->time_owed >= SPEED_NORMAL && round_is_running(play->round)) {
        Effects effects;
        play->time_owed -= SPEED_NORMAL;
        round_tick(play->round, clock_seen(play, lag), &effects);
        layout_show_effects(&effects, &play->particles, play->services);
    }
    ghosts_seek(&play->ghosts, round_record(play->round)->ticks);
    memmove(play->clocks + 1, play->clocks, sizeof play->clocks - sizeof play->clocks[0]);
    play->clocks[0] = round_clock(play->round);
    if (round_is_final(play->round)) {
        end_round(play);
    } else if (round_clock(play->round) >= play->kept_ticks + KEEPING_TICKS ||
               phase_is_over(round_record(play->round)->result.phase)) {
        play_keep(play);
    }
}

void play_forward(Play *play, const Message *message)
{
    const Event *const event = &message->event;
    const Tick seen = clock_seen(play, message->lag);
    const void *const state = round_state_seen(play->round, seen);
    if (state == NULL) {
        return;
    }
    const Input input = {
        .kind = event->kind,
        .action = event->action,
        .is_shifted = event->is_shifted,
        .button = event->button,
        .at = layout_point(play->layout, event->column, event->row),
        .cell = viewport_cell_size(play->layout.viewport),
    };
    Effects effects;
    play->commands.count = 0;
    play->source.game->interpret(play->controls, state, &input, &play->commands);
    round_give(play->round, &play->commands, seen, &effects);
    layout_show_effects(&effects, &play->particles, play->services);
    if (round_is_final(play->round)) {
        end_round(play);
    }
}
