/* The list of the player's packs, from which each opens as its map. */
#ifndef SWERVE_UI_SCREENS_PACKS_SCREEN_H
#define SWERVE_UI_SCREENS_PACKS_SCREEN_H

#include "ui/screen.h"

Screen *packs_screen_create(Services *services);

/* The same, with the focus on the pack in the file at `path`. */
Screen *packs_screen_create_at(Services *services, const char *path);

#endif
