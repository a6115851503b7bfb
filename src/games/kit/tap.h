/* The controls of a game that is played with one button. */
#ifndef SWERVE_GAMES_KIT_TAP_H
#define SWERVE_GAMES_KIT_TAP_H

#include "games/game.h"

/* The kind of such a game's only command. Its x and y mean nothing. */
enum {
    TAP_COMMAND = 1
};

/* A Mode's `interpret`: the tap key, the up key and a press of any mouse button are all a tap. */
void tap_interpret(void *controls, const void *state, const Input *input, Commands *commands);

/* Whether any of a tick's commands is a tap. Several count as one. */
bool tap_is_among(const Command *commands, size_t count);

#endif
