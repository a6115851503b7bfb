/* The rules of the arena. A nose that touches the fence or another serpent dies, and the dead turn
 * into plums. A serpent may cross itself. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_RULES_H
#define SWERVE_GAMES_SNAKE_ARENA_RULES_H

#include "games/snake/arena/arena.h"

/* Any of them starts a round. */
typedef enum {
    ARENA_START,
    ARENA_AIM,  /* make for the point x, y of the plane, whatever part of the field is under it */
    ARENA_HOLD, /* keep to the direction x, y */
    ARENA_BURST,
} ArenaCommand;

/* As in the Game table. */
bool arena_create(void *state, const Setup *setup, Error *error);
void arena_step(void *state, const Command *commands, size_t count, Effects *effects);

#endif
