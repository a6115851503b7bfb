/* Everything needed to run a round again: how it began, each command, and checksums on the way. */
#ifndef SWERVE_ROUND_RECORD_H
#define SWERVE_ROUND_RECORD_H

#include "games/game.h"

enum {
    RECORD_TICKS_MAX = 4 * 60 * 60 * TICKS_PER_SECOND,
    RECORD_COMMANDS_MAX = 500000,
    CHECKPOINT_TICKS = TICKS_PER_SECOND,
    TICKS_AT_ONCE =
        4000, /* the most to run before reading input again: 20 ms in the slowest game */
};

/* A count of the ticks that a round has run. The commands of tick N lead from state N to N + 1. */
typedef int32_t Tick;

typedef struct {
    const Game *game;
    Setup setup; /* its level points at `level` */
    char *level;
    Command *commands;
    Tick *command_ticks; /* never decreasing */
    size_t command_count;
    Hash *checkpoints; /* the state's hash every CHECKPOINT_TICKS, and after the last tick */
    Tick ticks;
    Status result;
    SeatNames names; /* if it is played together */
} Record;

static inline const Mode *record_mode(const Record *record)
{
    return game_mode(record->game, &record->setup);
}

static inline size_t record_state_size(const Record *record)
{
    return game_state_size(record->game, &record->setup);
}

/* For a round that is played together: how, and who sits where in one of its states. */
static inline const Together *record_together(const Record *record)
{
    return record->game->modes[record->setup.mode].together;
}

static inline const Seating *record_seating(const Record *record, const void *state)
{
    return record_together(record)->seating(state);
}

/* Starts an empty record with a copy of `setup`. Room for the longest round is reserved now, so
 * that play never allocates; pages that are never written cost no memory. */
void record_open(Record *record, const Game *game, const Setup *setup);

/* Releases a record that is open or zeroed. */
void record_release(Record *record);

/* Adds a command at `tick`, which is no earlier than the last one's. Returns false if the record
 * or that tick is full. */
bool record_add(Record *record, Tick tick, Command command);

/* Whether it can hold no more ticks or no more commands. */
bool record_is_full(const Record *record);

/* The tick of the last command, or 0. */
Tick record_last_command_tick(const Record *record);

/* Replaces `opening` with the commands of the first tick. */
void record_opening(const Record *record, Commands *opening);

/* The same for rounds of one game on the same level, or else in the same mode on the same seed.
 * Its level must be valid. */
Hash record_identity(const Record *record);

/* Where in `checkpoints` the hash of the state after `ticks` belongs. */
size_t record_checkpoint_index(Tick ticks);

/* Returns a new state as the round began, or NULL if the level is bad. Release it with free(). */
void *record_first_state(const Record *record, Error *error);

/* Runs `tick` on `state` with the commands recorded for it, replacing `effects`. */
void record_run_tick(const Record *record, Tick tick, void *state, Effects *effects);

/* Notes the hash of `state`, which is that after the record's last tick. */
void record_checkpoint(Record *record, const void *state);

/* Fails, naming the tick, if `state` is not what the record says of that after `ticks`. */
bool record_check(const Record *record, Tick ticks, const void *state, Error *error);

/* Whether it runs exactly as it says. Its result then gains what a replay does not state. */
bool record_verify(Record *record, Error *error);

#endif
