/* Keys, swipes and clicks, as turns of the snake. */
#ifndef SWERVE_GAMES_SNAKE_CONTROLS_H
#define SWERVE_GAMES_SNAKE_CONTROLS_H

#include "games/game.h"
#include "games/snake/board.h"

typedef struct {
    Way last_sent;
    bool is_pressed;
    bool is_click; /* the press has neither swiped nor started the round */
    Vector anchor; /* where the next swipe is measured from */
} SnakeControls;

/* As in the Game table. */
void snake_prepare(void *controls, const void *state, const void *previous);
void snake_interpret(void *controls, const void *state, const Input *input, Commands *commands);

#endif
