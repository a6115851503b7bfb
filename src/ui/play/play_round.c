/* The play screen's round: beginning it, running it and ending it. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/play/play.h"
#include "ui/play/rival.h"
#include "ui/screens/round/play_screen.h"

enum {
    HURRY_FACTOR = 4,
    KEEPING_TICKS = 3 * TICKS_PER_SECOND, /* the most that a kill can cost */
};

void play_broadcast(Play *play)
{
    broadcast_update(&play->broadcast, play->services, &play->source, play->round, play->is_paused);
}

void play_show_ghosts(Play *play)
{
    ghosts_release(&play->ghosts);
    live_ghosts_release(&play->live_ghosts);
    play->ghosts_best = play->summary.best;
    if (play_traits(play)->shows_ghosts && play->test_flight == NULL) {
        rival_add_ghosts(&play->ghosts, play->services, &play->source, &play->summary.contest,
                         round_record(play->round));
    }
    /* A line that is flown beside a planned round would give the way away. */
    if (play_traits(play)->shows_ghosts && !play_traits(play)->is_planned &&
        play->services->ghost != GHOST_NONE) {
        live_ghosts_begin(&play->live_ghosts, play->services, round_record(play->round));
    }
}

/* Lets the player take up their best line. */
static void recall_best(Play *play)
{
    Buffer text = {0};
    Replay best;
    Error error;
    if (play_mode(play)->recall == NULL || !merit_counts(play->summary.best)) {
        return;
    }
    if (store_best_replay(play->services->store, &play->summary.contest, &text, &error) &&
        replay_open(&best, buffer_text(&text), &error)) {
        record_opening(&best.record, &play->commands);
        play_mode(play)->recall(play->controls, round_state(play->round), best.record.level,
                                &play->commands);
        replay_release(&best);
    } else {
        notices_fail(store_notices(play->services->store), "recall your best flight", NULL, &error);
    }
    buffer_release(&text);
}

bool play_risks_life(const Play *play)
{
    return play->source.lives > 0 && !play->is_cleared;
}

bool play_run_is_over(const Play *play)
{
    return play->source.kind == SOURCE_ENDLESS && play->source.lives == 0;
}

void play_take_round(Play *play, Round *round, int speed, bool is_retry)
{
    const Game *const game = play->source.game;
    Store *const store = play->services->store;
    if (!is_retry) {
        /* Fresh memory is zero without being touched, so unused parts stay out of RAM. */
        free(play->controls);
        play->controls = memory_zeroed(1, game->controls_size);
        play->earlier_tries =
            play->source.kind == SOURCE_DAILY
                ? store_daily(store, game, play->source.mode, play->source.day).tries
                : 0;
        play->has_peeked = play->is_cleared = false;
        search_release(&play->hint);
    }
    if (play_mode(play)->prepare != NULL) {
        play_mode(play)->prepare(play->controls, round_state(round),
                                 is_retry ? round_state(play->round) : NULL);
    }
    round_destroy(play->round);
    play->round = round;

    for (int i = 0; i < PLAY_MEMORY_TICKS; i++) {
        play->clocks[i] = round_clock(round);
    }
    play->particles.count = 0;
    play->is_counted = play->has_prepared = play->is_paused = play->is_hurried = play->hides_card =
        false;
    play->time_owed = play->result_age = play->tap_guard = play->count_left = play->offered = 0;
    play->kept_ticks = round_clock(round);
    play->unfinished =
        unfinished_list(play->test_flight == NULL ? store_unfinished_folder(store) : NULL,
                        game->name, store_notices(store));
    buffer_clear(&play->help);
    buffer_print(&play->help, "%s", game->help);
    if (play_mode(play)->legend != NULL) {
        buffer_print(&play->help, "\n");
        play_mode(play)->legend(round_state(round), &play->help);
    }
    summary_begin(&play->summary, play->services, &play->source, speed);
    /* In a game of reflexes the seed may be another, and others may have played it since. */
    if (!is_retry || !game->traits.is_planned ||
        merit_compare(play->ghosts_best, play->summary.best) != 0) {
        play_show_ghosts(play);
        recall_best(play);
    }
    ghosts_seek(&play->ghosts, round_record(round)->ticks);
    play->race[0] = '\0';
    if (play->test_flight == NULL) {
        broadcast_begin(&play->broadcast, play->services, &play->source, round);
    }
}

void play_begin_round(Play *play, bool is_retry)
{
    source_check_day(&play->source);
    play_take_round(play, source_create_round(&play->source), play->services->settings.speed,
                    is_retry);
}

static void report_test_flight(TestFlight *test_flight, const Record *record)
{
    const Status result = record->result;
    const bool is_better =
        !test_flight->is_cleared ||
        merit_compare(merit_of_result(result), merit_of_result(test_flight->status)) > 0;
    if (result.phase != PHASE_WON || !is_better) {
        return;
    }
    test_flight->is_cleared = true;
    test_flight->status = result;
    record_opening(record, &test_flight->commands);
}

static void end_round(Play *play)
{
    const Record *const record = round_record(play->round);
    play_broadcast(play);
    if (play_yield_if_taken(play)) {
        return;
    }
    play_end_try(play);
    if (record->result.phase == PHASE_VOID) {
        if (!play_run_is_over(play)) {
            play_begin_round(play, true);
        }
        return;
    }
    const Replay *const rival = &play->ghosts.replays[0];
    if (record->result.phase == PHASE_WON && play->ghosts.count > 0 &&
        (play->source.rival.length > 0 ||
         !text_matches(rival->player, store_name(play->services->store)))) {
        rival_compare(rival, record->result, play->race, sizeof play->race);
    }
    play->tap_guard = play_traits(play)->is_planned ? 0 : PLAY_LULL_TICKS;
    summary_write_replay(&play->summary, play->services, record);
    summary_export_replay(&play->summary, play->services);
    if (play->test_flight != NULL) {
        report_test_flight(play->test_flight, record);
    } else {
        summary_keep(&play->summary, play->services, &play->source, record);
    }
}

static Tick clock_seen(const Play *play, int lag)
{
    return play->clocks[int_min(lag, PLAY_MEMORY_TICKS - 1)];
}

/* A life is at stake from the first tick, and a loss must be final on disk at once. */
static bool is_keeping_due(const Play *play)
{
    return round_clock(play->round) >= play->kept_ticks + KEEPING_TICKS ||
           (play->kept_ticks == 0 && play_risks_life(play)) ||
           phase_is_over(round_record(play->round)->result.phase);
}

void play_run_round(Play *play, int lag)
{
    play->time_owed += play->summary.contest.speed * (play->is_hurried ? HURRY_FACTOR : 1);
    while (play->time_owed >= SPEED_NORMAL && round_is_running(play->round)) {
        Effects effects;
        play->time_owed -= SPEED_NORMAL;
        round_tick(play->round, clock_seen(play, lag), &effects);
        layout_show_effects(&effects, &play->particles, play->services);
        /* A warning is no use at a pace that leaves no time to act on it. */
        for (size_t i = 0; i < effects.count; i++) {
            play->is_hurried = play->is_hurried && effects.items[i].cue != CUE_WARNING;
        }
    }
    ghosts_seek(&play->ghosts, round_record(play->round)->ticks);
    live_ghosts_seek(&play->live_ghosts, play->services, round_record(play->round)->ticks);
    play_broadcast(play);
    memmove(play->clocks + 1, play->clocks, sizeof play->clocks - sizeof play->clocks[0]);
    play->clocks[0] = round_clock(play->round);
    if (round_is_final(play->round)) {
        end_round(play);
    } else if (is_keeping_due(play)) {
        play_keep(play);
    }
}

void play_forward(Play *play, const Message *message)
{
    const Tick seen = clock_seen(play, message->lag);
    const void *const state = round_state_seen(play->round, seen);
    if (state == NULL) {
        return;
    }
    const Input input = layout_input(play->layout, &message->event);
    Effects effects;
    play->commands.count = 0;
    play_mode(play)->interpret(play->controls, state, &input, &play->commands);
    round_give(play->round, &play->commands, seen, &effects);
    layout_show_effects(&effects, &play->particles, play->services);
    if (round_is_final(play->round)) {
        end_round(play);
    }
}
