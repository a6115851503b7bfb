/* Keeping the play screen's round or run so that it can be continued, and continuing one. A slip
 * onto the wrong key, or a link that drops, must cost neither the round nor its score. */
#include "ui/play/play.h"
#include "ui/screens/round/play_screen.h"

enum {
    WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND /* even with no score */
};

static bool is_in_run(const Play *play)
{
    return play->source.lives > 0;
}

static bool run_has_cleared_a_level(const Play *play)
{
    return is_in_run(play) && (play->source.number > 1 || play->is_cleared);
}

/* Any flight that risks a life is, since leaving must not be a way to save one. */
static bool is_worth_keeping(const Play *play)
{
    const Record *const record = round_record(play->round);
    return is_in_run(play) ? play_risks_life(play)
                           : record->result.score > 0 || record->ticks > WORTH_KEEPING_TICKS;
}

static void count_daily_try(Play *play)
{
    if (play->summary.contest.daily != 0 && !play->is_counted) {
        store_count_daily(play->services->store, &play->summary.contest, DAILY_TRIES);
    }
    play->is_counted = true;
}

static Unfinished describe(const Play *play)
{
    Unfinished round = {.speed = play->summary.contest.speed, .time = calendar_now()};
    source_describe(&play->source, &round);
    return round;
}

static void save(Play *play, const Unfinished *round, const char *replay)
{
    Store *const store = play->services->store;
    const char *const root = store_unfinished_folder(store);
    Error error;
    if (root != NULL && play->test_flight == NULL &&
        !unfinished_save(&play->source.kept, root, round, replay, &error)) {
        notices_fail(store_notices(store), "save", root, &error);
    }
}

/* Its replay must be in the summary. The try counts now, as whoever continues it will not know. */
static void save_round(Play *play)
{
    const Record *const record = round_record(play->round);
    Unfinished round = describe(play);
    round.score = record->result.score;
    round.ticks = record->ticks;
    round.entry = play->summary.entry;
    count_daily_try(play);
    save(play, &round, buffer_text(&play->summary.replay));
    play->kept_ticks = round_clock(play->round);
}

bool play_yield_if_taken(Play *play)
{
    RoundSource *const source = &play->source;
    if (!unfinished_is_taken(&source->kept)) {
        return false;
    }
    unfinished_leave(&source->kept);
    if (is_in_run(play)) {
        const RoundSource next = source_next_run(source);
        source_release(source);
        *source = next;
    }
    play_begin_round(play, false);
    services_notify(play->services, "That round has been continued elsewhere");
    return true;
}

void play_keep(Play *play)
{
    if (play_yield_if_taken(play) || !round_is_running(play->round)) {
        return;
    }
    const Record *const record = round_record(play->round);
    if (phase_is_over(record->result.phase)) {
        /* The loss may yet be undone by a key that is on its way, but not by leaving. */
        unfinished_remove(&play->source.kept);
    } else if (is_worth_keeping(play)) {
        round_checkpoint(play->round);
        summary_write_replay(&play->summary, play->services, record);
        save_round(play);
    }
    unfinished_set_running(&play->source.kept, !play->is_paused || play->count_left > 0);
}

void play_keep_between_tries(Play *play)
{
    if (!run_has_cleared_a_level(play)) {
        unfinished_remove(&play->source.kept);
        return;
    }
    Unfinished run = describe(play);
    run.number += play->is_cleared;
    save(play, &run, "");
    unfinished_set_running(&play->source.kept, false);
}

void play_end_try(Play *play)
{
    play->is_cleared |= round_record(play->round)->result.phase == PHASE_WON;
    play->source.lives -= play_risks_life(play);
    count_daily_try(play);
    buffer_clear(&play->summary.replay); /* of an earlier try, or of a part of this one */
    play_keep_between_tries(play);
}

void play_leave_round(Play *play)
{
    const Record *const record = round_record(play->round);
    if (round_is_running(play->round) && record->ticks > 0 &&
        !unfinished_is_taken(&play->source.kept)) {
        round_stop(play->round);
        count_daily_try(play);
        summary_write_replay(&play->summary, play->services, record);
        if (is_worth_keeping(play) || !play->services->has_recorded) {
            summary_export_replay(&play->summary, play->services);
        }
        if (record->result.score > 0) {
            summary_keep(&play->summary, play->services, &play->source, record);
        }
        if (phase_is_over(record->result.phase)) {
            play_end_try(play);
        } else if (is_worth_keeping(play)) {
            save_round(play);
        }
    }
    unfinished_leave(&play->source.kept);
}

bool play_offers_unfinished(const Play *play)
{
    return play->unfinished.count > 0 && round_record(play->round)->command_count == 0 &&
           !play->has_prepared && !run_has_cleared_a_level(play);
}

Transition play_continue(Play *play, Unfinished round)
{
    Store *const store = play->services->store;
    UnfinishedFolder kept = {0};
    Buffer text = {0};
    Replay replay;
    Error error;
    const bool is_claimed =
        unfinished_claim(&kept, store_unfinished_folder(store), &round, &text, &error);
    const Game *const game = play->source.game;
    Transition transition = STAY;
    if (is_claimed && round.ticks == 0 && round.lives > 0 && game->levels != NULL) {
        RoundSource run = source_restore(game, &round, NULL);
        run.kept = kept;
        transition = REPLACE(play_screen_create(play->services, run));
    } else if (is_claimed && replay_open(&replay, buffer_text(&text), &error)) {
        source_release(&play->source);
        play->source = source_restore(replay.record.game, &round, replay.record.level);
        play->source.kept = kept;
        play_take_round(play, round_resume(&replay.record), round.speed, false);
        play->summary.entry = round.entry;
        play->is_paused = play->is_counted = true;
        replay_release(&replay);
    } else {
        if (is_claimed) {
            unfinished_set_aside(&kept, store_notices(store));
        }
        play_begin_round(play, false);
        services_notify(play->services, "Cannot continue that round: %s", error.cause);
    }
    buffer_release(&text);
    return transition;
}
