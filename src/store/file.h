/* Reading a text file within a bound, and replacing one so that it is always whole.
 * Errors give the cause alone: the caller adds the path. */
#ifndef SWERVE_STORE_FILE_H
#define SWERVE_STORE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include <sys/types.h>

#include "base/buffer.h"
#include "base/calendar.h"
#include "base/error.h"

/* Who chose a path, and so how far it is trusted. */
typedef enum {
    FILE_NAMED,    /* the player: it may also be a pipe, or "-" for standard input */
    FILE_OWN,      /* the game, among the player's files: links are followed */
    FILE_SHARED,   /* the game, to read where others can write: no link is followed */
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

/* The same for a file that need not be text. */
FileResult file_read_bytes(const char *path, FileOrigin origin, size_t limit, Buffer *text,
                           Error *error);

/* Makes `text` the file's contents, all at once or not at all. The player's own file keeps its
 * mode, and a link to it stays a link.
 * A named pipe or device, or "-" for standard output, is simply written to. */
bool file_write(const char *path, FileOrigin origin, const char *text, Error *error);

/* Whether file_write is likely to succeed: for telling the player before there is work to lose. */
bool file_check_writable(const char *path, FileOrigin origin, Error *error);

/* Whether writing to a path that the player named would destroy a file that cannot be read, or
 * whose opening lines `is_recognised` does not accept. NULL accepts none. */
bool file_holds_other(const char *path, bool (*is_recognised)(const char *text));

bool file_delete(const char *path, Error *error);

/* Waits until a file is on the disk. */
bool file_sync(const char *path, Error *error);

/* When it was last changed; 0 if that is not known. */
Timestamp file_time(const char *path);

/* Says what a path is in place of a file, given its mode. Always returns false. */
bool file_refuse_kind(mode_t mode, Error *error);

#endif
