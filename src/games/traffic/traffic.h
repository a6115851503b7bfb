/* The traffic game: draw each aircraft a route to its runway, as ever more of them arrive. */
#ifndef SWERVE_GAMES_TRAFFIC_TRAFFIC_H
#define SWERVE_GAMES_TRAFFIC_TRAFFIC_H

#include "games/traffic/bot.h"

extern const Game TRAFFIC_GAME;

#endif
