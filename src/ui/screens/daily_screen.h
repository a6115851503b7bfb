/* The calendar of each game's daily rounds. Today's counts, and any past one can be practised. */
#ifndef SWERVE_UI_SCREENS_DAILY_SCREEN_H
#define SWERVE_UI_SCREENS_DAILY_SCREEN_H

#include "ui/screen.h"

/* `game` is an index into the registry. */
Screen *daily_screen_create(Services *services, int game);

#endif
