/* The title menu: the games, and the ways to everything else. */
#ifndef SWERVE_UI_SCREENS_MENU_SCREEN_H
#define SWERVE_UI_SCREENS_MENU_SCREEN_H

#include "games/game.h"
#include "ui/screen.h"

Screen *menu_screen_create(Services *services);

/* Where choosing `game` leads: to its level map, or straight to play. */
Screen *menu_open_game(Services *services, const Game *game);

#endif
