#include "round/record.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"

void record_open(Record *record, const Game *game, const Setup *setup)
{
    *record = (Record){
        .game = game,
        .setup = *setup,
        .level = memory_copy_text(setup->level),
        .commands = memory_resize(NULL, RECORD_COMMANDS_MAX, sizeof(Command)),
        .command_ticks = memory_resize(NULL, RECORD_COMMANDS_MAX, sizeof(Tick)),
        .checkpoints = memory_resize(NULL, RECORD_TICKS_MAX / CHECKPOINT_TICKS, sizeof(Hash)),
    };
    record->setup.level = record->level;
}

void record_release(Record *record)
{
    free(record->level);
    free(record->commands);
    free(record->command_ticks);
    free(record->checkpoints);
    *record = (Record){0};
}

bool record_add(Record *record, Tick tick, Command command)
{
    const size_t count = record->command_count;
    const bool tick_is_full =
        count >= COMMANDS_MAX && record->command_ticks[count - COMMANDS_MAX] == tick;
    if (count == RECORD_COMMANDS_MAX || tick_is_full) {
        return false;
    }
    record->commands[count] = command;
    record->command_ticks[count] = tick;
    record->command_count++;
    return true;
}

bool record_is_full(const Record *record)
{
    return record->ticks == RECORD_TICKS_MAX || record->command_count == RECORD_COMMANDS_MAX;
}

Tick record_last_command_tick(const Record *record)
{
    return record->command_count > 0 ? record->command_ticks[record->command_count - 1] : 0;
}

void record_opening(const Record *record, Commands *opening)
{
    opening->count = 0;
    for (size_t i = 0; i < record->command_count && record->command_ticks[i] == 0; i++) {
        opening->items[opening->count++] = record->commands[i];
    }
}

Hash record_identity(const Record *record)
{
    const Hash game = hash_text(HASH_START, record->game->name);
    if (record->level != NULL) {
        return hash_unsigned(game, game_level_facts(record->game, record->level).identity);
    }
    return hash_unsigned(hash_integer(game, record->setup.mode), record->setup.seed);
}

size_t record_checkpoint_index(Tick ticks)
{
    return (size_t)((ticks - 1) / CHECKPOINT_TICKS);
}

void *record_first_state(const Record *record, Error *error)
{
    void *const state = memory_zeroed(1, record_state_size(record));
    if (!record_mode(record)->create(state, &record->setup, error)) {
        free(state);
        return NULL;
    }
    return state;
}

/* The number of commands that come before `tick`. */
static size_t count_before(const Record *record, Tick tick)
{
    size_t low = 0;
    size_t high = record->command_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (record->command_ticks[middle] < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void record_run_tick(const Record *record, Tick tick, void *state, Effects *effects)
{
    const size_t first = count_before(record, tick);
    effects->count = 0;
    record_mode(record)->step(state, record->commands + first,
                              count_before(record, tick + 1) - first, effects);
}

void record_checkpoint(Record *record, const void *state)
{
    if (record->ticks > 0) {
        record->checkpoints[record_checkpoint_index(record->ticks)] =
            record_mode(record)->hash(state);
    }
}

bool record_check(const Record *record, Tick ticks, const void *state, Error *error)
{
    const Mode *const mode = record_mode(record);
    const Status status = mode->status(state);
    const Status stated = record->result;
    const bool is_last = ticks == record->ticks;
    const bool differs = (is_last || ticks % CHECKPOINT_TICKS == 0) &&
                         mode->hash(state) != record->checkpoints[record_checkpoint_index(ticks)];
    if (differs || (!is_last && phase_is_over(status.phase))) {
        return error_set(error, 0,
                         "the replay diverges at tick %" PRId32 "; it last agreed at tick %" PRId32,
                         ticks, (ticks - 1) / CHECKPOINT_TICKS * CHECKPOINT_TICKS);
    }
    return !is_last ||
           (status.phase == stated.phase && status.score == stated.score &&
            status.stars == stated.stars && status.length == stated.length) ||
           error_set(error, 0, "the replay diverges at tick %" PRId32 ": its result is false",
                     ticks);
}

bool record_verify(Record *record, Error *error)
{
    Error fault;
    void *const state = record_first_state(record, &fault);
    if (state == NULL) {
        return error_set(error, 0, "line %d of the replay's level: %s", fault.line, fault.cause);
    }
    bool is_true = true;
    for (Tick tick = 0; tick < record->ticks && is_true; tick++) {
        Effects unseen;
        record_run_tick(record, tick, state, &unseen);
        is_true = record_check(record, tick + 1, state, error);
    }
    const Status last = record_mode(record)->status(state);
    record->result.gems = last.gems;
    record->result.board = last.board;
    free(state);
    return is_true;
}
