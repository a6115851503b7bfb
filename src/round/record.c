#include "round/record.h"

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
    void *const state = memory_zeroed(1, record->game->state_size);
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
