/* A folder of replays, by name. One that cannot be written yet is held in memory, where it can
 * still be watched. */
#ifndef SWERVE_STORE_SHELF_H
#define SWERVE_STORE_SHELF_H

#include "store/file.h"
#include "store/notices.h"

typedef struct HeldReplay HeldReplay;

/* Start from a folder and an origin, with the rest zeroed. */
typedef struct {
    char *folder; /* owned; NULL for none */
    FileOrigin origin;
    HeldReplay *held;
} Shelf;

/* Holds a copy of `text` until shelf_save, in place of any held under that name. */
void shelf_put(Shelf *shelf, const char *name, const char *text);

/* Writes what is held, and returns whether all of it was written. The caller holds the lock. */
bool shelf_save(Shelf *shelf, Notices *notices);

/* Replaces `text` with a replay. */
bool shelf_read(const Shelf *shelf, const char *name, Buffer *text, Error *error);

/* Removes a replay, held or written. */
void shelf_remove(Shelf *shelf, const char *name);

void shelf_release(Shelf *shelf);

#endif
