/* Flights that are kept to fill the seats of later sprints: each player's best on a level. */
#ifndef SWERVE_STORE_ARCADE_ATTEMPTS_H
#define SWERVE_STORE_ARCADE_ATTEMPTS_H

#include "round/replay.h"
#include "store/notices.h"

enum {
    ATTEMPTS_KEPT = 1000,         /* in a folder; past that the oldest go */
    ATTEMPT_TEXT_MAX = 48 * 1024, /* bytes, which also bounds the time that one takes to prove */
};

/* Keeps a round that is final in the folder `attempts` under `root`, unless `player` has one there
 * that is as good. `root` may be NULL, for nowhere. */
void attempts_keep(const char *root, const Record *record, const char *player, Notices *notices);

/* Opens up to `most` of the newest on the same setup as `record`, and returns how many. They are
 * known to be true, and none is under a name that is banned in `root`. Release each with
 * replay_release. */
int attempts_open(const char *root, const Record *record, Replay *replays, int most);

#endif
