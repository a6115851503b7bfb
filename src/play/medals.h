/* The medals of a pack. A level that is built in has its own. On any other it is the stored
 * solution, if that earns three stars: no file states a length, so there is none to forge. */
#ifndef SWERVE_PLAY_MEDALS_H
#define SWERVE_PLAY_MEDALS_H

#include "base/job.h"
#include "store/store.h"

/* The length that earns the medal on a valid level of a pack; 0 if it has none. */
int medals_length(const Game *game, const char *level);

/* Appends a valid level as it goes into a pack of the player's: with their best three-star flight
 * as its solution, unless the one that it has is as good. */
void medals_set(Store *store, const Game *game, const char *level, Buffer *text);

/* Those of a whole pack, which are flown in the background. */
typedef struct {
    int lengths[PACK_LEVELS_MAX]; /* all 0 until they are known */
    Job *job;                     /* NULL once they are */
} PackMedals;

/* Waits a moment for them, which is enough for most packs. */
void medals_open(PackMedals *medals, const Pack *pack);

/* Takes them in if they have just become known. */
void medals_update(PackMedals *medals);

void medals_release(PackMedals *medals);

#endif
