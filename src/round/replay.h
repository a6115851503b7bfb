/* A finished round as a small text file. The format is in swerve-files(5). */
#ifndef SWERVE_ROUND_REPLAY_H
#define SWERVE_ROUND_REPLAY_H

#include "round/record.h"

enum {
    REPLAY_VERSION = 2,         /* which only a round that is played together needs */
    REPLAY_TEXT_MAX = 16 << 20, /* bytes */
    REPLAY_PLAYER_SIZE = 96,
};

typedef struct {
    Record record;
    char player[REPLAY_PLAYER_SIZE];
} Replay;

/* Appends the replay of a round that is final, or has just had round_checkpoint. */
void replay_write(const Record *record, const char *player, Buffer *text);

/* Reads a replay and runs it to the end, so that one which opens is known to be true. The error
 * of one that does not run as recorded names the tick. On failure there is nothing to release. */
bool replay_open(Replay *replay, const char *text, Error *error);

/* The same without running it, which can take a second. Even its level may be bad. */
bool replay_read_any(Replay *replay, const char *text, Error *error);

/* As that, but it fails for a round that was played together. */
bool replay_read(Replay *replay, const char *text, Error *error);

/* Whether `text` begins as a replay of any version does. */
bool replay_is_recognised(const char *text);

void replay_release(Replay *replay);

#endif
