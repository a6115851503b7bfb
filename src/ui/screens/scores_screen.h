/* The score tables of every game, and the replay behind each line. */
#ifndef SWERVE_UI_SCREENS_SCORES_SCREEN_H
#define SWERVE_UI_SCREENS_SCORES_SCREEN_H

#include "ui/screen.h"

/* Opens on the game with that index in the registry. */
Screen *scores_screen_create(Services *services, int game);

#endif
