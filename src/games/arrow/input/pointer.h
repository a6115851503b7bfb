/* Drawing with the mouse: a drag is a stroke, and a click pins a point. */
#ifndef SWERVE_GAMES_ARROW_INPUT_POINTER_H
#define SWERVE_GAMES_ARROW_INPUT_POINTER_H

#include "games/arrow/input/controls.h"

/* Takes a press, drag or release, and ignores anything else. Returns whether to launch. */
bool pointer_interpret(Controls *controls, const Level *level, const Input *input);

/* Ends any gesture whose release may never come. A stroke stays, as a line yet to be launched. */
void pointer_let_go(Controls *controls, const Level *level);

#endif
