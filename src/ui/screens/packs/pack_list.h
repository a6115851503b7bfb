/* A screen that lists the player's packs, each with its stars and some pictures, and leads to
 * making, adding and deleting one. */
#ifndef SWERVE_UI_SCREENS_PACKS_PACK_LIST_H
#define SWERVE_UI_SCREENS_PACKS_PACK_LIST_H

#include "ui/screen.h"

/* Makes the screen to push for a pack, which outlives it. */
typedef Screen *PackOpener(Services *services, const Pack *pack);

/* The focus starts on the pack in the file at `path`, if there is one. */
Screen *pack_list_create(Services *services, const char *path, PackOpener *open_pack);

#endif
