/* The snake game: eat, grow, and keep clear of the walls and of yourself. */
#ifndef SWERVE_GAMES_SNAKE_SNAKE_H
#define SWERVE_GAMES_SNAKE_SNAKE_H

#include "games/game.h"

extern const Game SNAKE_GAME;

#endif
