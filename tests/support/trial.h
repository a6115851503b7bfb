/* One round of any game, played by its bot with no terminal and no clock. */
#ifndef SWERVE_SUPPORT_TRIAL_H
#define SWERVE_SUPPORT_TRIAL_H

#include "games/bot.h"

typedef struct {
    const Game *game;
    void *state;
    Bot *bot;
    Commands *commands; /* those of the last tick */
    int ticks;          /* run since the round left PHASE_READY */
} Trial;

/* A round under the newest rules. A game with levels plays the campaign level that `seed` picks. */
Trial trial_begin(const Game *game, int mode, uint64_t seed, Skill skill);
void trial_end(Trial *trial);

Status trial_status(const Trial *trial);

/* Runs one tick with the given commands, and returns its effects. */
Effects trial_apply(Trial *trial, const Command *commands, size_t count);

/* Runs one tick with the bot's commands, and returns its effects. */
Effects trial_play(Trial *trial);

/* Lets the bot play until the round is over or has run for `limit` ticks. */
void trial_play_until(Trial *trial, int limit);

/* Lets the bot start the round, then does nothing until it is over or has run for `limit` ticks. */
void trial_idle_until(Trial *trial, int limit);

#endif
