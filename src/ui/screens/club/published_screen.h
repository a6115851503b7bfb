/* The levels that the club's players have published, with who leads on each. */
#ifndef SWERVE_UI_SCREENS_CLUB_PUBLISHED_SCREEN_H
#define SWERVE_UI_SCREENS_CLUB_PUBLISHED_SCREEN_H

#include "ui/screen.h"

Screen *published_screen_create(Services *services);

#endif
