/* Live rounds in a room, for those who play them and those who watch. */
#ifndef SWERVE_UI_SCREENS_ROOMS_MATCH_SCREEN_H
#define SWERVE_UI_SCREENS_ROOMS_MATCH_SCREEN_H

#include "arcade/room/room.h"
#include "ui/screen.h"

/* Takes over `room`. */
Screen *match_screen_create(Services *services, const Room *room);

#endif
