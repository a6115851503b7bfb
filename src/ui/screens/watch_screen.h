/* Watching other people's rounds as they are played, and stepping from one player to the next. */
#ifndef SWERVE_UI_SCREENS_WATCH_SCREEN_H
#define SWERVE_UI_SCREENS_WATCH_SCREEN_H

#include "ui/screen.h"

/* Watches the player called `name`, waiting for them if need be; or, for NULL, whoever plays. */
Screen *watch_screen_create(Services *services, const char *name);

/* The same for one of the visitors. */
Screen *watch_screen_create_for(Services *services, VisitorId id);

#endif
