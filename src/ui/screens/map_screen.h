/* A pack of levels, a chapter at a time: each level's picture, stars, medal and best length. */
#ifndef SWERVE_UI_SCREENS_MAP_SCREEN_H
#define SWERVE_UI_SCREENS_MAP_SCREEN_H

#include "ui/screen.h"

/* `pack` must outlive the screen. */
Screen *map_screen_create(Services *services, const Pack *pack);

/* The same, to go on top of the list of packs, to which its key for that then goes back. */
Screen *map_screen_create_over_packs(Services *services, const Pack *pack);

#endif
