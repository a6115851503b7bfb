/* One live round of any game. It runs on the very commands that it records.
 *
 * On a slow link the player sees the past. In a game that rewinds, a command therefore applies at
 * the tick that was on their screen: the round goes back to that tick and runs forward again. A
 * loss can be undone that way, so it is final only once no such command can still arrive. */
#ifndef SWERVE_ROUND_ROUND_H
#define SWERVE_ROUND_ROUND_H

#include "round/record.h"

enum {
    ROUND_REWIND_MAX = TICKS_PER_SECOND / 4
};

typedef struct Round Round;

/* A round that is ready to start, or NULL if the level is bad. */
Round *round_create(const Game *game, const Setup *setup, Error *error);

/* A round at its start, with the commands of `record`, whose level is valid. Call round_catch_up
 * with that record's ticks until it returns true: the round has then run so far, or has ended
 * early. */
Round *round_resume(const Record *record);
bool round_catch_up(Round *round, Tick ticks);

void round_destroy(Round *round);

const void *round_state(const Round *round);

/* The record so far. Its ticks and result are those of the present state. */
const Record *round_record(const Round *round);

/* The ticks since the round started, counting those spent waiting for a loss to be final. */
Tick round_clock(const Round *round);

/* Whether time passes: the round has had a command, and its end is not yet final. */
bool round_is_running(const Round *round);

/* Whether the round is over, and no late command can change that. One that fills its record, or
 * is stopped, ends there in PHASE_PLAYING. */
bool round_is_final(const Round *round);

/* The state that a command would apply to if the player saw the clock at `seen`; NULL if the round
 * was over by then. */
const void *round_state_seen(const Round *round, Tick seen);

/* Gives commands to that state; they are dropped if there is none. They take effect on the next
 * tick, or at once if that means rewinding. `effects` gets what the new history adds. */
void round_give(Round *round, const Commands *commands, Tick seen, Effects *effects);

/* Lets a tick pass, if the round is running. `seen` is the clock as the player is known to have
 * seen it. The effects of a loss are held back until it is final. */
void round_tick(Round *round, Tick seen, Effects *effects);

/* Completes the record as it stands, so that a replay can be written of a round that goes on. */
void round_checkpoint(Round *round);

/* Makes a running round final as it stands. */
void round_stop(Round *round);

/* Gives commands and lets a tick pass, for a player who has no lag at all. */
void round_tick_at_once(Round *round, const Commands *commands, Effects *effects);

#endif
