/* Perfecting a line: taking hold of the present one, the last or the best, and changing a part.
 *
 * A drag from the line that goes across it bends it there. One that goes along it, or far from it,
 * draws it anew from there, and keeps the rest if it comes back to the line. Keys and taps bend it
 * by a grip that slides along it. None of these launches a line that is still whole. */
#ifndef SWERVE_GAMES_ARROW_INPUT_RESHAPE_H
#define SWERVE_GAMES_ARROW_INPUT_RESHAPE_H

#include "games/arrow/input/controls.h"

/* Begins a stroke at the pointer's press, if that is on a line. Returns whether it was. */
bool reshape_begin_drag(Controls *controls, const Level *level, const Input *drag);

/* Follows the pointer to `at`, while it is pulling. */
void reshape_follow_drag(Controls *controls, const Level *level, Vector at);

/* Ends a stroke that has bent the line or come back to it. Returns false for any other. */
bool reshape_end_drag(Controls *controls, const Level *level);

/* Each returns whether the input was one for reshaping, and has been dealt with. */
bool reshape_take_key(Controls *controls, const Level *level, const Input *key);
bool reshape_take_click(Controls *controls, const Level *level, Vector at, Vector cell);

/* Takes back the latest change of these kinds, or else lets go. Returns false if it did neither. */
bool reshape_undo(Controls *controls);

/* Makes the changes part of the line for good, so that the pen can go on from its end. */
void reshape_settle(Controls *controls, const Level *level);

#endif
