/* The settings, each of which applies and is saved the moment that it is chosen. */
#ifndef SWERVE_UI_SCREENS_SETTINGS_SCREEN_H
#define SWERVE_UI_SCREENS_SETTINGS_SCREEN_H

#include "ui/screen.h"

Screen *settings_screen_create(Services *services);

#endif
