/* The snake game: eat, grow, and keep clear of the walls and of yourself. */
#ifndef SWERVE_GAMES_SNAKE_SNAKE_H
#define SWERVE_GAMES_SNAKE_SNAKE_H

#include "games/snake/lanes.h"

extern const Game SNAKE_GAME;

/* rules.c: classic has one bare board, on which every fruit scores one. */
bool snake_create(void *state, const Setup *setup, Error *error);
void snake_step(void *state, const Command *commands, size_t count, Effects *effects);

/* controls.c: keys, swipes and clicks, as turns of the snake. */

typedef struct {
    Way last_sent;
    bool is_pressed;
    bool is_click; /* the press has neither swiped nor started the round */
    Vector anchor; /* where the next swipe is measured from */
} SnakeControls;

/* As in a Mode. */
void snake_prepare(void *controls, const void *state, const void *previous);
void snake_interpret(void *controls, const void *state, const Input *input, Commands *commands);

/* bot.c: the bot makes for the nearest food by a way that leaves it room. */

typedef struct {
    Tile judged; /* the tile from which it last chose a way */
    Way way;     /* the turn that it has in mind */
    int wait;    /* ticks until it keys that turn; 0 for none */
} SnakeBot;

/* As in a Mode. */
void snake_bot(Bot *bot, const void *state, Commands *commands);

/* view.c: how the snake, its food and its garden look. */
void snake_show(const Scene *scene, Canvas *canvas, Caption *caption);

#endif
