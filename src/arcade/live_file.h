/* The folder `live` in a shared one, where each running game has a file that it alone appends to,
 * and reading along in such a file. Nothing here waits, or opens anything through a link.
 *
 * A game holds a lock on its file, which the kernel lets go on any death. So a file that can be
 * locked was left behind. For each new round the game puts a new file in the old one's place. */
#ifndef SWERVE_ARCADE_LIVE_FILE_H
#define SWERVE_ARCADE_LIVE_FILE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/hash.h"

#define LIVE_FOLDER "live"

enum {
    LIVE_FILE_MAX = 32 << 20, /* bytes; no more are written or read */
    LIVE_READ_MAX = 1 << 17,  /* bytes at a time, and in a line */
};

/* Names a running game, and its files. It is never 0. */
typedef Hash VisitorId;

typedef struct {
    char text[32];
} LiveName;

/* The live folder of a shared one. */
typedef struct {
    const char *shared;
    int descriptor;
} LiveFolder;

/* A zeroed LiveReader is closed. */
typedef struct {
    bool is_open;
    bool is_lenient; /* several write the file, so what is not text is only passed over */
    bool is_unfit;   /* it is too long, or is not text; nothing more is read */
    int descriptor;
    size_t total; /* bytes read */
    Buffer rest;  /* of a line that is not yet whole */
} LiveReader;

/* Returns a descriptor of the folder under `shared`, or -1. If it `creates` the folder, that is
 * open to whoever `shared` is. */
int live_folder_open(const char *shared, bool creates, Error *error);

/* The name of one of a visitor's files. */
LiveName live_name(VisitorId id, const char *suffix);

/* Whose file has that name, or 0. */
VisitorId live_owner(const char *name);

/* Puts a locked file that holds `text` in place, and returns its descriptor or -1. */
int live_file_create(int folder, VisitorId id, const Buffer *text, Error *error);

/* Opens the file `name`, which is in the folder as `file`, to all who may write there. */
void live_share(LiveFolder folder, const char *name, int file);

/* Each returns a descriptor for reading and appending to a file that all may append to, or -1. The
 * second puts one in place that holds `text`, under a shared lock. Unless it `replaces`, it fails
 * if there is one. */
int live_shared_open(int folder, const char *name);
int live_shared_create(LiveFolder folder, const char *name, const Buffer *text, bool replaces,
                       Error *error);

/* Appends all of `text` at once. */
bool live_write(int file, const Buffer *text, Error *error);

/* Removes all of a visitor's files. */
void live_file_remove(int folder, VisitorId id);

/* Opens the present file of a visitor who is here. The files of one who has died are removed. */
LiveReader live_reader_open(int folder, VisitorId id);

/* Replaces `lines` with the whole lines among up to `most` further bytes. Returns whether there
 * were any bytes. */
bool live_reader_read(LiveReader *reader, size_t most, Buffer *lines);

/* Whether the file will grow no more: its writer has gone, or has begun another. */
bool live_reader_is_left(const LiveReader *reader);

void live_reader_close(LiveReader *reader);

#endif
