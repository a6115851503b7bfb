/* One game's modes and its daily, with the player's bests and medals. It opens on the last choice.
 */
#ifndef SWERVE_UI_SCREENS_MENU_GAME_SCREEN_H
#define SWERVE_UI_SCREENS_MENU_GAME_SCREEN_H

#include "ui/screen.h"

Screen *game_screen_create(Services *services, const Game *game);

#endif
