/* A track player: it taps on the tick when the arrow points most nearly at the next centre. */
#ifndef SWERVE_GAMES_TRACK_BOT_H
#define SWERVE_GAMES_TRACK_BOT_H

#include "games/bot.h"

typedef struct {
    double lateness; /* of the next tap, in ticks; negative for early */
} TrackBot;

/* The hook of the same name in Game. */
void track_bot(Bot *bot, const void *state, Commands *commands);

#endif
