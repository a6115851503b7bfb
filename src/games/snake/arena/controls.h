/* The pointer and the keys, as steering and bursts in the arena. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_CONTROLS_H
#define SWERVE_GAMES_SNAKE_ARENA_CONTROLS_H

#include "games/game.h"

typedef struct {
    Vector last_way; /* of the last direction key */
    int last_tick;   /* when that was pressed */
} ArenaControls;

/* As in the Game table. */
void arena_prepare(void *controls, const void *state, const void *previous);
void arena_interpret(void *controls, const void *state, const Input *input, Commands *commands);

#endif
