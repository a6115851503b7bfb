/* The title menu: the games, and the ways to everything else. */
#ifndef SWERVE_UI_SCREENS_MENU_MENU_SCREEN_H
#define SWERVE_UI_SCREENS_MENU_MENU_SCREEN_H

#include "ui/screen.h"

Screen *menu_screen_create(Services *services);

#endif
