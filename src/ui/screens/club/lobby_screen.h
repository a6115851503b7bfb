/* The lobby: who is here and what they are playing, a key to join or watch them, and their talk. */
#ifndef SWERVE_UI_SCREENS_CLUB_LOBBY_SCREEN_H
#define SWERVE_UI_SCREENS_CLUB_LOBBY_SCREEN_H

#include "ui/screen.h"

Screen *lobby_screen_create(Services *services);

/* The screen for joining a visitor's room; or for watching them, if they are in none or the player
 * `only_watches`. It may be NULL, with a notice. */
Screen *lobby_go_to(Services *services, const Visitor *visitor, bool only_watches);

#endif
