/* The main game: draw a line, and an arrow flies it. */
#ifndef SWERVE_GAMES_ARROW_ARROW_H
#define SWERVE_GAMES_ARROW_ARROW_H

#include "games/game.h"

extern const Game ARROW_GAME;

#endif
