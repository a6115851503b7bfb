/* A folder with the score file and a replay for each entry, which many processes and users may
 * write at once. A replay is written before the entry that lists it, and removed after.
 *
 * Nobody waits. With the lock taken by another, an entry is left as an addition. A withdrawal is
 * an empty file, REPLAY.withdrawn, which readers heed until the lock's holder has acted on it. */
#ifndef SWERVE_STORE_SCORES_SCOREBOARD_H
#define SWERVE_STORE_SCORES_SCOREBOARD_H

#include "store/results/replay_folder.h"
#include "store/scores/scores.h"

typedef struct {
    char *path;           /* of the score file */
    char *seeded_path;    /* of the one for chosen seeds, which the first release cannot read */
    ReplayFolder replays; /* in the same folder */
    Scores scores;        /* as last read, with `unsaved` */
    Scores unsaved;       /* this process's entries that the folder still lacks */
    Hash *withdrawals;    /* and its withdrawals */
    size_t withdrawal_count;
    Timestamp time; /* of the last round entered */
    Notices *notices;
} Scoreboard;

/* Touches no file. `folder` may be NULL for none; `notices` must outlive the scoreboard. */
Scoreboard scoreboard_open(const char *folder, FileOrigin origin, Notices *notices);

/* Brings `scores` up to date. */
void scoreboard_read(Scoreboard *board);

/* Enters a round, if it earns a place, and brings `scores` up to date. */
void scoreboard_enter(Scoreboard *board, const Score *score, const char *replay);

/* Takes out the entry whose replay is `replay`, if there is one. */
void scoreboard_withdraw(Scoreboard *board, Hash replay);

/* Takes out all of a player's entries, and returns how many there were. */
int scoreboard_remove_player(Scoreboard *board, const char *player);

/* Puts a player's entries, and their replays, under a new name. One whose replay does not bear it
 * out stays as it is. */
void scoreboard_rename_player(Scoreboard *board, const char *player, const PlayerName *name);

/* Tries again to save what could not be saved. */
void scoreboard_catch_up(Scoreboard *board);

/* Replaces `text` with an entry's replay. */
bool scoreboard_replay(const Scoreboard *board, const Score *score, Buffer *text, Error *error);

void scoreboard_release(Scoreboard *board);

#endif
