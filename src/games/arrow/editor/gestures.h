/* Placing, picking, moving and reshaping with the editor's cursor. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_GESTURES_H
#define SWERVE_GAMES_ARROW_EDITOR_GESTURES_H

#include "games/arrow/editor/editor.h"

/* Makes the next press place an element of `kind`. */
void gesture_choose(Editor *editor, ElementKind kind);

/* Makes the next presses draw the selected element's route afresh, if it has one. */
void gesture_begin_route(Editor *editor);

/* Moves the cursor, and whatever it holds. */
void gesture_move(Editor *editor, Vector to);

/* The same by `steps` of the grid. */
void gesture_step(Editor *editor, Vector steps);

/* Uses the tool at the cursor, whose aim is only as good as the size of a `cell`. */
void gesture_press(Editor *editor, Vector cell);

void gesture_release(Editor *editor);

/* A key has no release, so it presses and releases by turns. */
void gesture_tap(Editor *editor, Vector cell);

/* Selects the next element, or for a `way` of -1 the one before, and puts the cursor on it. */
void gesture_select_next(Editor *editor, int way);

/* Takes hold of the selected element's next grip. */
void gesture_grab_next_grip(Editor *editor);

#endif
