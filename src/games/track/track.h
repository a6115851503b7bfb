/* Track: hop from ring to ring along an endless chain, letting go at just the right moment. */
#ifndef SWERVE_GAMES_TRACK_TRACK_H
#define SWERVE_GAMES_TRACK_TRACK_H

#include "games/game.h"

extern const Game TRACK_GAME;

#endif
