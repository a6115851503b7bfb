/* Draws a level as it is being edited. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_EDITOR_VIEW_H
#define SWERVE_GAMES_ARROW_EDITOR_EDITOR_VIEW_H

#include "games/arrow/editor/editor.h"

/* The level at the time that is shown, with its stored solution, any narrow gap, the selection's
 * grips and the cursor. */
void editor_draw(const Editor *editor, Canvas *canvas);

#endif
