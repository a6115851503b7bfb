/* The level editor. */
#ifndef SWERVE_UI_EDITOR_EDITOR_SCREEN_H
#define SWERVE_UI_EDITOR_EDITOR_SCREEN_H

#include "ui/screen.h"

/* Opens the level at `path`, or a new one if there is no such file. Returns NULL if the file is
 * not a valid level, so that nothing else is ever overwritten. */
Screen *editor_screen_create(Services *services, const char *path, Error *error);

#endif
