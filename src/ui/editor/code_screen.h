/* Shows a share code, bare so that it can be selected, and offers it to the clipboard. */
#ifndef SWERVE_UI_EDITOR_CODE_SCREEN_H
#define SWERVE_UI_EDITOR_CODE_SCREEN_H

#include "games/game.h"
#include "ui/screen.h"

/* If `level` has no code, says why in a notice and returns NULL. */
Screen *code_screen_create(Services *services, const Game *game, const char *level);

#endif
