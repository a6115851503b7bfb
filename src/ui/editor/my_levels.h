/* The folder of the player's own levels, and adding to it. */
#ifndef SWERVE_UI_EDITOR_MY_LEVELS_H
#define SWERVE_UI_EDITOR_MY_LEVELS_H

#include "store/folder.h"
#include "ui/services.h"

/* Whether the player may have files of their own, as a kiosk's guest may not. */
bool my_levels_are_offered(const Services *services);

/* The files in the folder, by name. */
Paths my_levels_list(const Services *services);

/* Creates the folder, and returns a path in it that is free, to be released with free(); or NULL.
 */
char *my_levels_new_path(const Services *services, Error *error);

/* Saves a valid level there, unless it is there already, and tells the player which. */
bool my_levels_keep(Services *services, const char *level, Error *error);

#endif
