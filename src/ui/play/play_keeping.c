/* Keeping the play screen's round so that it can be continued, and continuing one. A slip onto the
 * wrong key, or a link that drops, must cost neither the round nor its score. */
#include "ui/play/play.h"

enum {
    WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND /* even with no score */
};

static bool is_worth_keeping(const Record *record)
{
    return record->result.score > 0 || record->ticks > WORTH_KEEPING_TICKS;
}

/* Saves the round, whose replay is in the summary, unless nobody may continue it. */
static void save(Play *play)
{
    Store *const store = play->services->store;
    const Record *const record = round_record(play->round);
    const char *const root = store_unfinished_folder(store);
    Unfinished round = {
        .speed = play->summary.contest.speed,
        .score = record->result.score,
        .ticks = record->ticks,
        .time = calendar_now(),
        .entry = play->summary.entry,
    };
    source_describe(&play->source, &round);
    Error error;
    if (phase_is_over(record->result.phase)) {
        /* The loss may yet be undone by a key that is on its way, but not by leaving. */
        unfinished_remove(&play->kept);
    } else if (root != NULL && play->test_flight == NULL &&
               !unfinished_save(&play->kept, root, &round, buffer_text(&play->summary.replay),
                                &error)) {
        notices_fail(store_notices(store), "save", root, &error);
    }
}

bool play_keep(Play *play)
{
    const Record *const record = round_record(play->round);
    if (unfinished_is_taken(&play->kept)) {
        unfinished_leave(&play->kept);
        play_begin_round(play, false);
        services_notify(play->services, "That round has been continued elsewhere");
        return false;
    }
    if (round_is_running(play->round) && is_worth_keeping(record)) {
        round_checkpoint(play->round);
        summary_write_replay(&play->summary, play->services, record);
        save(play);
        play->kept_ticks = round_clock(play->round);
    }
    unfinished_set_running(&play->kept, !play->is_paused || play->count_left > 0);
    return true;
}

void play_leave_round(Play *play)
{
    const Record *const record = round_record(play->round);
    if (round_is_running(play->round) && record->ticks > 0 && !unfinished_is_taken(&play->kept)) {
        round_stop(play->round);
        summary_write_replay(&play->summary, play->services, record);
        if (is_worth_keeping(record) || !play->services->has_recorded) {
            summary_export_replay(&play->summary, play->services);
        }
        if (record->result.score > 0) {
            summary_keep(&play->summary, play->services, &play->source, record);
        }
        if (is_worth_keeping(record)) {
            save(play);
        }
    }
    unfinished_leave(&play->kept);
}

bool play_offers_unfinished(const Play *play)
{
    return play->unfinished.count > 0 && round_record(play->round)->command_count == 0 &&
           !play->has_prepared;
}

void play_continue(Play *play, Unfinished round)
{
    Store *const store = play->services->store;
    Buffer text = {0};
    Replay replay;
    Error error;
    const bool is_claimed =
        unfinished_claim(&play->kept, store_unfinished_folder(store), &round, &text, &error);
    if (is_claimed && replay_open(&replay, buffer_text(&text), &error)) {
        source_release(&play->source);
        play->source = source_restore(&round, &replay.record);
        play_take_round(play, round_resume(&replay.record), round.speed, false);
        play->summary.entry = round.entry;
        play->is_paused = true;
        replay_release(&replay);
    } else {
        if (is_claimed) {
            unfinished_set_aside(&play->kept, store_notices(store));
        }
        play_begin_round(play, false);
        services_notify(play->services, "Cannot continue that round: %s", error.cause);
    }
    buffer_release(&text);
}
