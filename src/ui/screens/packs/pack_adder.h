/* A prompt that adds a friend's pack to the player's, given its file's name or its pasted text. */
#ifndef SWERVE_UI_SCREENS_PACKS_PACK_ADDER_H
#define SWERVE_UI_SCREENS_PACKS_PACK_ADDER_H

#include "ui/screens/packs/pack_maker.h"

/* The answer starts as `path`. `pasted` is the first character of a paste, or NULL. */
Screen *pack_adder_create(Services *services, const char *path, const Message *pasted,
                          PackArrival *arrive, void *context);

#endif
