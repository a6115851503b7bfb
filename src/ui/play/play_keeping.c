/* Keeping the play screen's round so that it can be continued, and continuing one. A slip onto the
 * wrong key, or a link that drops, must cost neither the round nor its score. */
#include "ui/play/play.h"
#include "ui/play/play_screen.h"

enum {
    WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND /* even with no score */
};

/* Any flight in a run is, since leaving must not be a way to save a life. */
static bool is_worth_keeping(const Play *play)
{
    const Record *const record = round_record(play->round);
    return record->result.score > 0 || record->ticks > WORTH_KEEPING_TICKS ||
           play->source.lives > 0;
}

static void write_unfinished(Play *play, Unfinished *round, const char *replay)
{
    Store *const store = play->services->store;
    const char *const root = store_unfinished_folder(store);
    Error error;
    source_describe(&play->source, round);
    if (root != NULL && play->test_flight == NULL &&
        !unfinished_save(&play->kept, root, round, replay, &error)) {
        notices_fail(store_notices(store), "save", root, &error);
    }
}

/* Saves the round, whose replay is in the summary, unless nobody may continue it. */
static void save(Play *play)
{
    const Record *const record = round_record(play->round);
    Unfinished round = {
        .speed = play->summary.contest.speed,
        .score = record->result.score,
        .ticks = record->ticks,
        .time = calendar_now(),
        .entry = play->summary.entry,
    };
    if (phase_is_over(record->result.phase)) {
        /* The loss may yet be undone by a key that is on its way, but not by leaving. */
        unfinished_remove(&play->kept);
    } else {
        write_unfinished(play, &round, buffer_text(&play->summary.replay));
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
    if (round_is_running(play->round) && is_worth_keeping(play)) {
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
    if (unfinished_is_taken(&play->kept)) {
        /* It is another's now, score and all. */
    } else if (round_is_running(play->round) && record->ticks > 0) {
        round_stop(play->round);
        if (play->source.lives == 0 || phase_is_over(record->result.phase)) {
            play_count_try(play);
        }
        summary_write_replay(&play->summary, play->services, record);
        if (is_worth_keeping(play) || !play->services->has_recorded) {
            summary_export_replay(&play->summary, play->services);
        }
        if (record->result.score > 0) {
            summary_keep(&play->summary, play->services, &play->source, record);
        }
        if (is_worth_keeping(play)) {
            save(play);
        }
    }
    unfinished_leave(&play->kept);
}

void play_leave_run(Play *play)
{
    const bool was_in_flight = round_is_running(play->round);
    play_leave_round(play);
    const bool is_kept = was_in_flight && round_record(play->round)->ticks > 0 &&
                         !phase_is_over(round_record(play->round)->result.phase);
    if (play->source.lives > 0 && !is_kept && (play->source.number > 1 || play->is_cleared)) {
        play->source.number += play->is_cleared;
        Unfinished run = {.speed = play->summary.contest.speed, .time = calendar_now()};
        write_unfinished(play, &run, "");
        unfinished_leave(&play->kept);
    }
}

bool play_offers_unfinished(const Play *play)
{
    return play->unfinished.count > 0 && round_record(play->round)->command_count == 0 &&
           !play->has_prepared;
}

Transition play_continue(Play *play, Unfinished round)
{
    Store *const store = play->services->store;
    Buffer text = {0};
    Replay replay;
    Error error;
    const bool is_claimed =
        unfinished_claim(&play->kept, store_unfinished_folder(store), &round, &text, &error);
    const Game *const game = play->source.game;
    Transition transition = STAY;
    if (is_claimed && round.ticks == 0 && round.lives > 0 && game->levels != NULL) {
        unfinished_remove(&play->kept);
        transition =
            REPLACE(play_screen_create(play->services, source_restore(game, &round, NULL)));
    } else if (is_claimed && replay_open(&replay, buffer_text(&text), &error)) {
        source_release(&play->source);
        play->source = source_restore(replay.record.game, &round, replay.record.level);
        play_take_round(play, round_resume(&replay.record), round.speed, false);
        play->summary.entry = round.entry;
        play->is_paused = play->is_continued = true;
        replay_release(&replay);
    } else {
        if (is_claimed) {
            unfinished_set_aside(&play->kept, store_notices(store));
        }
        play_begin_round(play, false);
        services_notify(play->services, "Cannot continue that round: %s", error.cause);
    }
    buffer_release(&text);
    return transition;
}
