/* Drawing with keys: a pen that moves in steps and pins points. Clicks use the same pen. */
#ifndef SWERVE_GAMES_ARROW_INPUT_PEN_H
#define SWERVE_GAMES_ARROW_INPUT_PEN_H

#include "games/arrow/input/controls.h"

/* Takes a key. Returns whether to launch. */
bool pen_interpret(Controls *controls, const Level *level, const Input *input);

/* Moves the picked pin, or else the pen, to `point` or as near as an arrow can fly. */
void pen_place(Controls *controls, Vector point);

/* Puts down the picked pin, or else pins the pen's place. */
void pen_pin(Controls *controls);

/* Takes back the picked pin, the last pin or the end of the line, whichever there first is. With no
 * line, it brings back the last one that was flown, short of where it went wrong. */
void pen_undo(Controls *controls);

#endif
