/* A screen that makes a pack: the player chooses among their own levels, in order, and names it. */
#ifndef SWERVE_UI_SCREENS_PACKS_PACK_MAKER_H
#define SWERVE_UI_SCREENS_PACKS_PACK_MAKER_H

#include "ui/screen.h"

/* Says what becomes of the top screen, once the file at `path` is among the player's packs. */
typedef Transition PackArrival(void *context, const char *path);

/* If there are no levels to choose from, says so in a notice and returns NULL. */
Screen *pack_maker_create(Services *services, bool starts_with_all, PackArrival *arrive,
                          void *context);

#endif
