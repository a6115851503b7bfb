#include "round/runner.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

enum {
    KEYFRAMES_MAX = 64,
    KEYFRAME_TICKS_MIN = 10 * TICKS_PER_SECOND,
};

static void *keyframe(const Runner *runner, int index)
{
    return runner->keyframes + (size_t)index * record_state_size(&runner->replay.record);
}

static void keep_if_due(Runner *runner)
{
    if (runner->keyframes != NULL && runner->tick == runner->keyframe_count * runner->interval) {
        memcpy(keyframe(runner, runner->keyframe_count++), runner->state,
               record_state_size(&runner->replay.record));
    }
}

static bool start(Runner *runner, Error *error)
{
    runner->state = record_first_state(&runner->replay.record, error);
    if (runner->state == NULL) {
        replay_release(&runner->replay);
    }
    return runner->state != NULL;
}

bool runner_begin(Runner *runner, const Game *game, const Setup *setup, Error *error)
{
    record_open(&runner->replay.record, game, setup);
    return start(runner, error);
}

bool runner_adopt(Runner *runner, Replay replay, Error *error)
{
    const Record *const record = &runner->replay.record;
    runner->replay = replay;
    if (!start(runner, error)) {
        return false;
    }
    runner->is_whole = true;
    runner->interval = int_max(KEYFRAME_TICKS_MIN, record->ticks / KEYFRAMES_MAX + 1);
    runner->keyframes = memory_resize(NULL, (size_t)(record->ticks / runner->interval) + 1,
                                      record_state_size(record));
    keep_if_due(runner);
    return true;
}

bool runner_open(Runner *runner, const char *text, Error *error)
{
    Replay replay;
    return replay_read_any(&replay, text, error) && runner_adopt(runner, replay, error);
}

void runner_release(Runner *runner)
{
    replay_release(&runner->replay);
    free(runner->state);
    free(runner->keyframes);
    *runner = (Runner){0};
}

Status runner_status(const Runner *runner)
{
    return record_mode(&runner->replay.record)->status(runner->state);
}

Tick runner_backlog(const Runner *runner)
{
    const bool is_stopped = runner->state == NULL || runner->fault.cause[0] != '\0' ||
                            phase_is_over(runner_status(runner).phase);
    return is_stopped ? 0 : runner->replay.record.ticks - runner->tick;
}

void runner_step(Runner *runner, Effects *effects)
{
    const Record *const record = &runner->replay.record;
    effects->count = 0;
    if (runner_backlog(runner) > 0) {
        record_run_tick(record, runner->tick++, runner->state, effects);
        if (runner->keyframes != NULL &&
            record_check(record, runner->tick, runner->state, &runner->fault)) {
            keep_if_due(runner);
        }
    }
}

bool runner_seek(Runner *runner, Tick tick)
{
    const Tick target = int_clamp(tick, 0, runner->replay.record.ticks);
    if (runner->keyframes != NULL) {
        const int nearest = int_min(target / runner->interval, runner->keyframe_count - 1);
        if (target < runner->tick || nearest * runner->interval > runner->tick) {
            memcpy(runner->state, keyframe(runner, nearest),
                   record_state_size(&runner->replay.record));
            runner->tick = nearest * runner->interval;
            runner->fault = (Error){0};
        }
    }
    for (int i = 0; i < TICKS_AT_ONCE && runner->tick < target && runner_backlog(runner) > 0; i++) {
        Effects unseen;
        runner_step(runner, &unseen);
    }
    return runner->tick >= target || runner_backlog(runner) == 0;
}

void runner_extend(Runner *runner, const Commands *commands, Effects *effects)
{
    Record *const record = &runner->replay.record;
    effects->count = 0;
    if (runner->is_whole || record->command_count + commands->count == 0) {
        return;
    }
    for (size_t i = 0; i < commands->count; i++) {
        record_add(record, record->ticks, commands->items[i]);
    }
    record->ticks++;
    runner_step(runner, effects);
    record->result = runner_status(runner);
    runner->is_whole = phase_is_over(record->result.phase) || record_is_full(record);
    if (runner->is_whole || record->ticks % CHECKPOINT_TICKS == 0) {
        record_checkpoint(record, runner->state);
    }
}
