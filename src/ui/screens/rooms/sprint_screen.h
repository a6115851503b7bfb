/* A sprint: everyone draws the same short levels against the clock, and all fly at once. */
#ifndef SWERVE_UI_SCREENS_ROOMS_SPRINT_SCREEN_H
#define SWERVE_UI_SCREENS_ROOMS_SPRINT_SCREEN_H

#include "arcade/room/room.h"
#include "ui/screen.h"

/* Takes over `room`. */
Screen *sprint_screen_create(Services *services, const Room *room);

#endif
