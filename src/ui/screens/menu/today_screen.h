/* Today: each game's daily, the streak that any of them keeps, and the calendar of past days. */
#ifndef SWERVE_UI_SCREENS_MENU_TODAY_SCREEN_H
#define SWERVE_UI_SCREENS_MENU_TODAY_SCREEN_H

#include "ui/screen.h"

Screen *today_screen_create(Services *services);

#endif
