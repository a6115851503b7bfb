/* The level editor. */
#ifndef SWERVE_UI_SCREENS_EDITOR_EDITOR_SCREEN_H
#define SWERVE_UI_SCREENS_EDITOR_EDITOR_SCREEN_H

#include "ui/screen.h"

/* Opens the level at `path`, or a new one if there is no such file. Returns NULL if the file is
 * not a valid level, so that nothing else is ever overwritten; of a share code, it opens a copy. */
Screen *editor_screen_create(Services *services, const Game *game, const char *path, Error *error);

/* Opens a copy of a valid level, or a new one for NULL, which saving adds to "My levels". Returns
 * NULL, with a notice, if it could not be saved there. */
Screen *editor_screen_create_copy(Services *services, const Game *game, const char *level);

#endif
