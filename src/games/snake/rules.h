/* The rules of classic: one bare board, on which every fruit scores one. */
#ifndef SWERVE_GAMES_SNAKE_RULES_H
#define SWERVE_GAMES_SNAKE_RULES_H

#include "games/snake/lanes.h"

/* As in the Game table. */
bool snake_create(void *state, const Setup *setup, Error *error);
void snake_step(void *state, const Command *commands, size_t count, Effects *effects);

#endif
