/* A guest's name and keys: changing the one, and adding to the others. */
#ifndef SWERVE_UI_SCREENS_ACCOUNT_SCREEN_H
#define SWERVE_UI_SCREENS_ACCOUNT_SCREEN_H

#include "ui/screen.h"

/* Whether the player is a guest. */
bool account_is_offered(const Services *services);

Screen *account_screen_create(Services *services);

#endif
