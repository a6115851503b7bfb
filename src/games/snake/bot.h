/* The snake's bot: it makes for the nearest food by a way that leaves it room. */
#ifndef SWERVE_GAMES_SNAKE_BOT_H
#define SWERVE_GAMES_SNAKE_BOT_H

#include "games/game.h"
#include "games/snake/board.h"

typedef struct {
    Tile judged; /* the tile from which it last chose a way */
    Way way;     /* the turn that it has in mind */
    int wait;    /* ticks until it keys that turn; 0 for none */
} SnakeBot;

/* As in the Game table. */
void snake_bot(Bot *bot, const void *state, Commands *commands);

#endif
