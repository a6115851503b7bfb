/* Making a pack of the player's, a level at a time, for the pack command and the screens alike. */
#ifndef SWERVE_PLAY_PACKING_H
#define SWERVE_PLAY_PACKING_H

#include "games/pack_file.h"
#include "store/store.h"

/* A zeroed Packing holds nothing to release. */
typedef struct {
    Store *store;
    Buffer text;
    int count;  /* of its levels so far */
    int medals; /* how many of them have one */
} Packing;

/* Begins it afresh, with the player as its author. Fails for a title that is blank or too long. */
bool packing_begin(Packing *packing, Store *store, const char *title, Error *error);

/* Appends a valid level, with the player's best flight as its medal. Up to PACK_LEVELS_MAX fit. */
void packing_add(Packing *packing, const Game *game, const char *level);

void packing_release(Packing *packing);

#endif
