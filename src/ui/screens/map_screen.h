/* The campaign, a chapter at a time: each level's picture, stars and best length. */
#ifndef SWERVE_UI_SCREENS_MAP_SCREEN_H
#define SWERVE_UI_SCREENS_MAP_SCREEN_H

#include "games/game.h"
#include "ui/screen.h"

/* `game` has levels. */
Screen *map_screen_create(Services *services, const Game *game);

/* The stars that the player has won on the levels from `first` to `last`. */
int map_count_stars(Store *store, const Game *game, int first, int last);

#endif
