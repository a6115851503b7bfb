/* Replacing a file all at once, by writing a temporary file beside it and renaming that into place.
 */
#ifndef SWERVE_STORE_ATOMIC_FILE_H
#define SWERVE_STORE_ATOMIC_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/stat.h>

#include "base/error.h"

typedef enum {
    DURABILITY_CACHED, /* it outlasts the process */
    DURABILITY_SYNCED, /* and a power cut, at the cost of a wait for the disk */
} Durability;

/* Makes `text` the contents of `path`. It needs no lock, and clears away the
 * temporary files that killed processes have left in that folder. A `mode` of 0 leaves that to the
 * umask. What root writes keeps the owner of the file that it replaces, or takes the folder's. */
bool atomic_file_replace(const char *path, mode_t mode, Durability durability, const char *text,
                         Error *error);

/* Writes the whole of `text`, through any interruptions. */
bool atomic_file_write_all(int descriptor, const char *text, Error *error);

#endif
