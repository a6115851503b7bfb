/* Every action with its keys, for the player to change. */
#ifndef SWERVE_UI_SCREENS_KEYS_SCREEN_H
#define SWERVE_UI_SCREENS_KEYS_SCREEN_H

#include "ui/screen.h"

Screen *keys_screen_create(Services *services);

#endif
