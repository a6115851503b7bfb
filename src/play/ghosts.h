/* The rounds that run beside the player's, in step with it: replays, and other people's rounds on
 * the same seed while they are played. */
#ifndef SWERVE_PLAY_GHOSTS_H
#define SWERVE_PLAY_GHOSTS_H

#include "arcade/live_round.h"

enum {
    GHOSTS_MAX = 12,
    LIVE_GHOSTS_MAX = 4,
};

/* A zeroed Ghosts is empty. */
typedef struct {
    int count;
    LiveRound rounds[GHOSTS_MAX]; /* a replay has no visitor, but for a name; they come first */
    int live_count;
    const Presence *presence; /* in which live rounds are looked for, or NULL */
} Ghosts;

/* Adds a ghost of the replay in `text` under `name`, or for NULL under its player's. Fails unless
 * it is of the same level as `beside`, or of the same mode, rules and seed. */
bool ghosts_add(Ghosts *ghosts, const char *text, const char *name, const Record *beside,
                Error *error);

/* The ghost of that player, or NULL. */
const LiveRound *ghosts_find(const Ghosts *ghosts, const char *name);

/* Takes in any newcomers, and brings each as near to `beside` as its own round has come. */
void ghosts_follow(Ghosts *ghosts, const Record *beside);

/* Fills `shown` for a Scene, and returns how many. One who is here in person is shown only so. */
int ghosts_show(const Ghosts *ghosts, const Record *beside, Ghost shown[GHOSTS_MAX]);

/* Removes them all. */
void ghosts_release(Ghosts *ghosts);

#endif
