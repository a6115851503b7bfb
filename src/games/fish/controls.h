/* The pointer and the keys, which steer the player's fish. */
#ifndef SWERVE_GAMES_FISH_CONTROLS_H
#define SWERVE_GAMES_FISH_CONTROLS_H

#include "games/game.h"

typedef struct {
    Command last_sent;
    bool shows_circles; /* kept from round to round */
} FishControls;

/* As in the Game table. */
void fish_interpret(void *controls, const void *state, const Input *input, Commands *commands);

/* Sends `command` unless it repeats `last_sent` in a round that has begun. */
void fish_send(Command *last_sent, Phase phase, Command command, Commands *commands);

#endif
