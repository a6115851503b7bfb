/* The rules of maze: boards in turn, each with a target of fruit, on a few lives. */
#ifndef SWERVE_GAMES_SNAKE_MAZE_RULES_H
#define SWERVE_GAMES_SNAKE_MAZE_RULES_H

#include "games/snake/lanes.h"

/* As in the Game table. */
bool maze_create(void *state, const Setup *setup, Error *error);
void maze_step(void *state, const Command *commands, size_t count, Effects *effects);
Hash maze_hash(const void *state);

/* Puts a new snake at the start of the board numbered `board`, from 0, where it waits a moment. */
void maze_arrive(Snake *snake, int board);

/* In points, before the multiplier. */
int food_worth(const Food *food);

#endif
