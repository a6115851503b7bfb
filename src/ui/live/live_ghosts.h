/* Other people's rounds on the player's seed, while they are played, as ghosts in a game of
 * reflexes. */
#ifndef SWERVE_UI_LIVE_LIVE_GHOSTS_H
#define SWERVE_UI_LIVE_LIVE_GHOSTS_H

#include "arcade/live_round.h"
#include "play/services.h"
#include "round/ghosts.h"

enum {
    LIVE_GHOSTS_MAX = 4
};

/* A zeroed LiveGhosts is empty, and stays so. */
typedef struct {
    const Game *game; /* of the player's round */
    uint64_t seed;
    Hash setup; /* its identity */
    int count;
    LiveRound rounds[LIVE_GHOSTS_MAX];
} LiveGhosts;

/* Starts afresh beside a round. */
void live_ghosts_begin(LiveGhosts *ghosts, Services *services, const Record *record);

/* Takes in newcomers, and brings each as near to `tick` as its player has come. */
void live_ghosts_seek(LiveGhosts *ghosts, const Services *services, Tick tick);

/* Fills `shown` with these and then `stored`, but for those whose player is here in person, and
 * returns how many that makes. */
int live_ghosts_show(const LiveGhosts *ghosts, const Ghosts *stored,
                     Ghost shown[LIVE_GHOSTS_MAX + GHOSTS_MAX]);

void live_ghosts_release(LiveGhosts *ghosts);

#endif
