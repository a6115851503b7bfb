/* Runs a record, to be watched or to fly as a ghost. The record may be a whole replay, or it may
 * grow meanwhile: from a live log, or from a bot. */
#ifndef SWERVE_ROUND_RUNNER_H
#define SWERVE_ROUND_RUNNER_H

#include "round/replay.h"

/* A zeroed Runner has nothing to run, and nothing to release. */
typedef struct {
    Replay replay; /* its record's result is that at the end, as far as that is known */
    void *state;   /* NULL until it has begun */
    Tick tick;
    Error fault;    /* why it can go no further; otherwise its cause is empty */
    int chapter;    /* for a Scene */
    bool is_whole;  /* the record will grow no more */
    bool is_paused; /* as a live log last said */

    /* States are kept at even intervals as they go by, so that seeking has little to run. Only a
     * replay has them, and is held to its checkpoints. */
    unsigned char *keyframes;
    int keyframe_count;
    Tick interval;
} Runner;

/* Each starts a zeroed runner at tick 0, and fails only for a bad level or a bad text: with an
 * empty record, with a replay that it takes over, or with a replay's text. A replay that is false
 * is found out on the way. On failure there is nothing to release. */
bool runner_begin(Runner *runner, const Game *game, const Setup *setup, Error *error);
bool runner_adopt(Runner *runner, Replay replay, Error *error);
bool runner_open(Runner *runner, const char *text, Error *error);

void runner_release(Runner *runner);

/* How the state that has been reached stands. */
Status runner_status(const Runner *runner);

/* The ticks that are known, and have yet to be run. */
Tick runner_backlog(const Runner *runner);

/* Runs one of those, if there is one. Replaces `effects`. */
void runner_step(Runner *runner, Effects *effects);

/* Goes towards `tick`, for at most TICKS_AT_ONCE. Returns whether it has come as near as it can. */
bool runner_seek(Runner *runner, Tick tick);

/* Adds a tick with these commands to the record, and runs it; but time does not pass until the
 * first command. The record can then be written as a replay. */
void runner_extend(Runner *runner, const Commands *commands, Effects *effects);

#endif
