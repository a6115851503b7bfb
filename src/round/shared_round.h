/* One player's copy of a round that several play together.
 *
 * The others' commands arrive late, so it keeps two states. The settled one is as far as no command
 * can still come: it is the same for everyone, and is recorded. The shown one is that, run on to
 * the present with the commands that are known so far. Bots decide on the settled state, so every
 * copy has the same bots, and nobody has to speak for them. */
#ifndef SWERVE_ROUND_SHARED_ROUND_H
#define SWERVE_ROUND_SHARED_ROUND_H

#include "games/bot.h"
#include "round/agenda.h"
#include "round/runner.h"

enum {
    SHARED_EFFECT_TICKS = 32 /* for which the effects of a tick can still be told */
};

/* A zeroed SharedRound has not begun, and has nothing to release. It is large. */
typedef struct {
    Runner settled;
    void *shown;
    void *seen; /* the state that the player is looking at, which input is read against */
    Bot *bots[SEATS_MAX];
    Tick clock; /* of the shown state */
    Effects effects[SHARED_EFFECT_TICKS];
    CueSet told[SHARED_EFFECT_TICKS];
    Commands commands;
    Commands decided;
} SharedRound;

/* `setup` is for a Together of a game without levels. */
void shared_round_open(SharedRound *round, const Game *game, const Setup *setup);
void shared_round_close(SharedRound *round);

/* Settles the ticks before `end`, taking their commands out of `agenda`, or as many of them as hold
 * up no key. Returns whether it got there, or to the end of the round. */
bool shared_round_settle(SharedRound *round, Agenda *agenda, Tick end);

/* Runs the shown state on to `clock`, and the seen one to `seen`. Replaces `effects` with those for
 * `seat` that are new. A crash waits until it has been seen, as a late command may yet undo it. */
void shared_round_show(SharedRound *round, const Agenda *agenda, Tick clock, Tick seen, int seat,
                       Effects *effects);

#endif
