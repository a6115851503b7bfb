/* A flap player: it lets the bird sink to a line near the bottom of the next gap, then taps. */
#ifndef SWERVE_GAMES_FLAP_BOT_H
#define SWERVE_GAMES_FLAP_BOT_H

#include "games/bot.h"

typedef struct {
    double misjudgement; /* of the line, in units, until the next tap */
} FlapBot;

/* The hook of the same name in Game. */
void flap_bot(Bot *bot, const void *state, Commands *commands);

#endif
