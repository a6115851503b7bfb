/* Replacing a file all at once, by writing a draft beside it and renaming that into place. */
#ifndef SWERVE_STORE_ATOMIC_FILE_H
#define SWERVE_STORE_ATOMIC_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

#include "base/error.h"

typedef enum {
    DRAFT_CACHED, /* it outlasts the process */
    DRAFT_SYNCED, /* and a power cut, at the cost of a wait for the disk */
} Durability;

typedef struct {
    char text[48];
} UniqueName;

/* Part of a file's name that no other call gives, in this process or another. */
UniqueName draft_unique_name(void);

/* Makes `text` the contents of `path`. It needs no lock, and clears away the
 * drafts that killed processes have left in that folder. A `mode` of 0 leaves that to the umask.
 * What root writes keeps the owner of the file that it replaces, or takes the folder's. */
bool atomic_file_replace(const char *path, mode_t mode, Durability durability, const char *text,
                         Error *error);

/* The most bytes that a file may have, by `ulimit -f`. A write past that ends the program. */
size_t draft_size_limit(void);

/* Writes the whole of `text`, through any interruptions. */
bool atomic_file_write_all(int descriptor, const char *text, Error *error);

#endif
