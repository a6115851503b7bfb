/* What keys and the mouse mean in the arrow game: which arrow they draw for, and when it flies. */
#ifndef SWERVE_GAMES_ARROW_INPUT_INTERPRET_H
#define SWERVE_GAMES_ARROW_INPUT_INTERPRET_H

#include "games/arrow/input/controls.h"

/* The Game table's `interpret`. */
void arrow_interpret(void *controls, const void *state, const Input *input, Commands *commands);

#endif
