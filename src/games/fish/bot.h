/* The fish's bot: it heads off the best meal in reach, by a way that keeps clear of threats. */
#ifndef SWERVE_GAMES_FISH_BOT_H
#define SWERVE_GAMES_FISH_BOT_H

#include "games/game.h"

typedef struct {
    Command last_sent;
    int wait; /* ticks until it looks again */
} FishBot;

/* As in the Game table. */
void fish_bot(Bot *bot, const void *state, Commands *commands);

#endif
