/* Saving without waiting. A process that finds a folder locked leaves its new entries in a small
 * file of their own, PATH.NAME.added, in the format of the entry file at PATH. Every reader merges
 * these, and whoever next holds the lock folds them in and removes them. */
#ifndef SWERVE_STORE_RESULTS_ADDITIONS_H
#define SWERVE_STORE_RESULTS_ADDITIONS_H

#include "store/folder.h"
#include "store/results/entry_file.h"

/* Takes the lock if it is free. Any other hindrance than a holder becomes a notice. */
bool additions_try_lock(const char *folder, FolderLock *lock, Notices *notices);

/* As entry_file_load, with the additions. `merged` is replaced by their paths, to be removed once
 * the file has been saved under a lock that was taken before this call. */
EntryFileState additions_load(const EntryFileFormat *format, const char *path, FileOrigin origin,
                              void *entries, Paths *merged, Notices *notices);

/* Leaves `text` as an addition to the file at `path`. */
bool additions_save(const char *path, FileOrigin origin, const char *text, Notices *notices);

#endif
