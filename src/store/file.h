/* Reading a text file within a bound, and replacing one so that it is always whole.
 * Errors give the cause alone: the caller adds the path. */
#ifndef SWERVE_STORE_FILE_H
#define SWERVE_STORE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

/* Who chose a path, and so how far it is trusted. */
typedef enum {
    FILE_NAMED,    /* the player: it may also be a pipe, or "-" for standard input */
    FILE_OWN,      /* the game, among the player's files: links are followed */
    FILE_SHARED,   /* the game, where others can write: links are never followed */
    FILE_UNSYNCED, /* as FILE_OWN, but saved so often that writing never waits for the disk */
} FileOrigin;

typedef enum {
    FILE_READ,
    FILE_MISSING,
    FILE_UNREADABLE, /* the system refused; it may be sound */
    FILE_UNFIT,      /* a folder, a device, not text, or over the limit */
} FileResult;

/* Replaces `text` with the file's contents, of at most `limit` bytes. Any result but FILE_READ
 * leaves `text` empty and fills in `error`. */
FileResult file_read(const char *path, FileOrigin origin, size_t limit, Buffer *text, Error *error);

/* Makes `text` the file's contents, all at once or not at all. The player's own file keeps its
 * mode, and a link to it stays a link. A shared one can be read by all.
 * A named pipe or device, or "-" for standard output, is simply written to. */
bool file_write(const char *path, FileOrigin origin, const char *text, Error *error);

/* Whether file_write is likely to succeed: for telling the player before there is work to lose. */
bool file_check_writable(const char *path, FileOrigin origin, Error *error);

/* Renames a damaged file to PATH.damaged, or PATH.damaged-2 and so on, never over another.
 * Returns the new path, to be released with free(), or NULL. The caller holds the folder's lock. */
char *file_set_aside(const char *path, Error *error);

#endif
