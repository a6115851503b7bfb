/* What other screens can do with "My levels". */
#ifndef SWERVE_UI_EDITOR_MY_LEVELS_H
#define SWERVE_UI_EDITOR_MY_LEVELS_H

#include "play/services.h"

/* Whether the player may have files of their own, as a kiosk's guest may not. */
bool my_levels_are_offered(const Services *services);

/* Saves a valid level there, unless it is there already, and tells the player which. */
bool my_levels_keep(Services *services, const Game *game, const char *level, Error *error);

#endif
