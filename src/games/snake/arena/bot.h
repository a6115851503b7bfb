/* The arena's bot: the rivals' way of thinking, behind a hand that can be slow and shaky. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_BOT_H
#define SWERVE_GAMES_SNAKE_ARENA_BOT_H

#include "games/game.h"

/* As in the Game table. It needs no memory. */
void arena_bot(Bot *bot, const void *state, Commands *commands);

#endif
