/* Replays that run beside a live round, in step with it. */
#ifndef SWERVE_ROUND_GHOSTS_H
#define SWERVE_ROUND_GHOSTS_H

#include "round/playback.h"
#include "round/replay.h"

enum {
    GHOSTS_MAX = 8
};

/* A zeroed Ghosts is empty. It points into itself, so it cannot be copied. */
typedef struct {
    int count;
    Ghost shown[GHOSTS_MAX]; /* for a Scene */
    Replay replays[GHOSTS_MAX];
    Playback *playbacks[GHOSTS_MAX];
} Ghosts;

/* Adds a ghost of the replay in `text`, under its player's name, as far on as `beside` is. Fails
 * unless both are of the same level, or of the same mode and seed. */
bool ghosts_add(Ghosts *ghosts, const char *text, const Record *beside, Error *error);

/* Whether one of `count` goes by `name`, in any letter case. */
bool ghosts_have_name(const Ghost *ghosts, int count, const char *name);

/* Brings them all to `tick`. One whose round was over by then stays at its end. */
void ghosts_seek(Ghosts *ghosts, Tick tick);

/* Removes them all. */
void ghosts_release(Ghosts *ghosts);

#endif
