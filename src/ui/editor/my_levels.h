/* The folder of the player's own levels, adding to it, and making a pack of it. */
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

/* Adds a pack of them all to the player's packs, and says where. Returns its path, to be released
 * with free(); or NULL, naming the file and line of any level that is not valid. */
char *my_levels_make_pack(Services *services, const char *title, Error *error);

#endif
