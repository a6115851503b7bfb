/* A pack of levels, a chapter at a time: each level's picture, stars, medal and best length. */
#ifndef SWERVE_UI_SCREENS_MAP_SCREEN_H
#define SWERVE_UI_SCREENS_MAP_SCREEN_H

#include "ui/screen.h"

/* `pack` must outlive the screen. */
Screen *map_screen_create(Services *services, const Pack *pack);

/* The list of the player's packs, from which each opens as its map. The focus starts on the pack
 * in the file at `path`, which may be empty. */
Screen *map_screen_list_packs(Services *services, const char *path);

#endif
