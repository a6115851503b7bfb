/* One round of any game, played by its bot with no terminal and no clock. */
#ifndef SWERVE_SUPPORT_BOT_ROUND_H
#define SWERVE_SUPPORT_BOT_ROUND_H

#include "games/bot.h"

typedef struct {
    const Game *game;
    const Mode *mode;
    void *state;
    Bot *bot;
    Commands *commands; /* those of the last tick */
    int ticks;          /* run since the round left PHASE_READY */
} BotRound;

/* A round under the newest rules. A game with levels plays the campaign level that `seed` picks. */
BotRound bot_round_begin(const Game *game, int mode, uint64_t seed, Skill skill);
void bot_round_end(BotRound *round);

Status bot_round_status(const BotRound *round);

/* Runs one tick with the given commands, and returns its effects. */
Effects bot_round_apply(BotRound *round, const Command *commands, size_t count);

/* Runs one tick with the bot's commands, and returns its effects. */
Effects bot_round_play(BotRound *round);

/* Lets the bot play until the round is over or has run for `limit` ticks. */
void bot_round_play_until(BotRound *round, int limit);

/* Lets the bot start the round, then does nothing until it is over or has run for `limit` ticks. */
void bot_round_idle_until(BotRound *round, int limit);

#endif
