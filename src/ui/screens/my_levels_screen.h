/* "My levels": the player's own levels, to edit, play or share. */
#ifndef SWERVE_UI_SCREENS_MY_LEVELS_SCREEN_H
#define SWERVE_UI_SCREENS_MY_LEVELS_SCREEN_H

#include "ui/screen.h"

/* If there is nowhere to keep levels, says so in a notice and returns NULL. */
Screen *my_levels_screen_create(Services *services, const Game *game);

#endif
