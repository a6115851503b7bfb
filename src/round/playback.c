#include "round/playback.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

enum {
    KEYFRAMES_MAX = 64,
    KEYFRAME_TICKS_MIN = 10 * TICKS_PER_SECOND,
};

/* States are kept at even intervals as they go by, so that seeking has little to run. */
struct Playback {
    const Record *record;
    void *state;
    Tick tick;
    Tick interval;
    unsigned char *keyframes;
    int keyframe_count;
};

static bool is_same_result(Status a, Status b)
{
    return a.phase == b.phase && a.score == b.score && a.stars == b.stars && a.length == b.length;
}

static bool verify_run(const Record *record, void *state, Error *error)
{
    const Mode *const mode = record_mode(record);
    Tick agreed = 0;
    for (Tick done = 1; done <= record->ticks; done++) {
        Effects effects;
        record_run_tick(record, done - 1, state, &effects);
        const bool is_last = done == record->ticks;
        const bool is_checked = is_last || done % CHECKPOINT_TICKS == 0;
        const bool differs =
            is_checked && mode->hash(state) != record->checkpoints[record_checkpoint_index(done)];
        if (differs || (!is_last && phase_is_over(mode->status(state).phase))) {
            return error_set(error, 0,
                             "the replay diverges at tick %" PRId32
                             "; it last agreed at tick %" PRId32,
                             done, agreed);
        }
        agreed = is_checked ? done : agreed;
    }
    return is_same_result(mode->status(state), record->result) ||
           error_set(error, 0, "the replay diverges at tick %" PRId32 ": its result is false",
                     record->ticks);
}

bool playback_verify(const Record *record, Error *error)
{
    Error fault;
    void *const state = record_first_state(record, &fault);
    if (state == NULL) {
        return error_set(error, 0, "line %d of the replay's level: %s", fault.line, fault.cause);
    }
    const bool is_true = verify_run(record, state, error);
    free(state);
    return is_true;
}

static void *keyframe(const Playback *playback, int index)
{
    return playback->keyframes + (size_t)index * playback->record->game->state_size;
}

static void keep_if_due(Playback *playback)
{
    if (playback->tick == playback->keyframe_count * playback->interval) {
        memcpy(keyframe(playback, playback->keyframe_count++), playback->state,
               playback->record->game->state_size);
    }
}

Playback *playback_create(const Record *record)
{
    Error error;
    Playback *const playback = memory_zeroed(1, sizeof *playback);
    playback->record = record;
    playback->state = record_first_state(record, &error);
    error_insist(playback->state != NULL, &error);
    playback->interval = int_max(KEYFRAME_TICKS_MIN, record->ticks / KEYFRAMES_MAX + 1);
    playback->keyframes = memory_resize(NULL, (size_t)(record->ticks / playback->interval) + 1,
                                        record->game->state_size);
    keep_if_due(playback);
    return playback;
}

void playback_destroy(Playback *playback)
{
    if (playback != NULL) {
        free(playback->state);
        free(playback->keyframes);
        free(playback);
    }
}

const void *playback_state(const Playback *playback)
{
    return playback->state;
}

Tick playback_tick(const Playback *playback)
{
    return playback->tick;
}

void playback_step(Playback *playback, Effects *effects)
{
    effects->count = 0;
    if (playback->tick < playback->record->ticks) {
        record_run_tick(playback->record, playback->tick++, playback->state, effects);
        keep_if_due(playback);
    }
}

void playback_seek(Playback *playback, Tick tick)
{
    const Tick target = int_clamp(tick, 0, playback->record->ticks);
    const int nearest = int_min(target / playback->interval, playback->keyframe_count - 1);
    if (target < playback->tick || nearest * playback->interval > playback->tick) {
        memcpy(playback->state, keyframe(playback, nearest), playback->record->game->state_size);
        playback->tick = nearest * playback->interval;
    }
    while (playback->tick < target) {
        Effects effects;
        playback_step(playback, &effects);
    }
}
