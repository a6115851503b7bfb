/* A folder of replays, by name. One that cannot be written yet is held in memory, where it can
 * still be watched. */
#ifndef SWERVE_STORE_RESULTS_REPLAY_FOLDER_H
#define SWERVE_STORE_RESULTS_REPLAY_FOLDER_H

#include "store/file.h"
#include "store/notices.h"

typedef struct HeldReplay HeldReplay;

/* Start from a folder and an origin, with the rest zeroed. */
typedef struct {
    char *folder; /* owned; NULL for none */
    FileOrigin origin;
    HeldReplay *held;
} ReplayFolder;

/* Holds a copy of `text` until replay_folder_save, in place of any held under that name. */
void replay_folder_put(ReplayFolder *replays, const char *name, const char *text);

/* Writes what is held, and returns whether all of it was written. */
bool replay_folder_save(ReplayFolder *replays, Notices *notices);

/* Replaces `text` with a replay. */
bool replay_folder_read(const ReplayFolder *replays, const char *name, Buffer *text, Error *error);

/* Removes a replay, held or written. */
void replay_folder_remove(ReplayFolder *replays, const char *name);

void replay_folder_release(ReplayFolder *replays);

#endif
