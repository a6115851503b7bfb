#include "arcade/live_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/calendar_clock.h"
#include "store/folder.h"
#include "store/sharing.h"

int live_folder_open(const char *shared, bool creates, Error *error)
{
    if (creates && !folder_create_inside_shared(shared, LIVE_FOLDER, error)) {
        return -1;
    }
    char *const path = folder_join(shared, LIVE_FOLDER);
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (folder < 0) {
        error_set_errno(error, errno);
    }
    free(path);
    return folder;
}

LiveName live_name(VisitorId id, const char *suffix)
{
    LiveName name;
    text_format(name.text, sizeof name.text, "%016" PRIx64 ".%s", id, suffix);
    return name;
}

VisitorId live_owner(const char *name)
{
    const VisitorId id = strtoull(name, NULL, 16);
    return strcmp(name, live_name(id, "log").text) == 0 ? id : 0;
}

bool live_write(int file, const Buffer *text, Error *error)
{
    errno = ENOSPC; /* which is what a short write means */
    return write(file, buffer_text(text), text->length) == (ssize_t)text->length ||
           error_set_errno(error, errno);
}

int live_file_create(int folder, VisitorId id, const Buffer *text, Error *error)
{
    const LiveName fresh = live_name(id, "new");
    const int file =
        openat(folder, fresh.text, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0600);
    if (file < 0) {
        error_set_errno(error, errno);
        return -1;
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0 || fchmod(file, 0644) != 0 ||
        !live_write(file, text, error) ||
        renameat(folder, fresh.text, folder, live_name(id, "log").text) != 0) {
        error_set_errno(error, errno);
        unlinkat(folder, fresh.text, 0);
        close(file);
        return -1;
    }
    return file;
}

void live_share(LiveFolder folder, const char *name, int file)
{
    struct stat status;
    if (fstat(folder.descriptor, &status) == 0) {
        fchmod(file, 0600 | (status.st_mode & S_IWGRP ? 0060 : 0) |
                         (status.st_mode & S_IWOTH ? 0006 : 0));
    }
    char *const live = folder_join(folder.shared, LIVE_FOLDER);
    char *const path = folder_join(live, name);
    sharing_extend(folder.shared, path);
    free(path);
    free(live);
}

int live_shared_open(int folder, const char *name)
{
    const int file =
        openat(folder, name, O_RDWR | O_APPEND | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    struct stat status;
    if (file >= 0 && (fstat(file, &status) != 0 || !S_ISREG(status.st_mode))) {
        close(file);
        return -1;
    }
    return file;
}

int live_shared_create(LiveFolder folder, const char *name, const Buffer *text, bool replaces,
                       Error *error)
{
    const int at = folder.descriptor;
    const LiveName fresh = live_name(calendar_unique(), "new");
    int file = openat(at, fresh.text, O_RDWR | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0600);
    if (file < 0) {
        error_set_errno(error, errno);
        return -1;
    }
    live_share(folder, fresh.text, file);
    if (flock(file, LOCK_SH | LOCK_NB) != 0 || !live_write(file, text, error) ||
        (replaces ? renameat(at, fresh.text, at, name) : linkat(at, fresh.text, at, name, 0)) !=
            0) {
        error_set_errno(error, errno);
        close(file);
        file = -1;
    }
    unlinkat(at, fresh.text, 0);
    return file;
}

void live_file_remove(int folder, VisitorId id)
{
    static const char *const SUFFIXES[] = {"new", "bell", "log"};
    for (size_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        unlinkat(folder, live_name(id, SUFFIXES[i]).text, 0);
    }
}

/* The lock is a shared one, so that no reader takes another for the writer. */
static bool is_unlocked(int file)
{
    return flock(file, LOCK_SH | LOCK_NB) == 0;
}

LiveReader live_reader_open(int folder, VisitorId id)
{
    /* A second try finds the file that has just taken the first one's place. */
    for (int tries = 0; tries < 2; tries++) {
        const int file = openat(folder, live_name(id, "log").text,
                                O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
        if (file < 0) {
            break;
        }
        const bool is_left = is_unlocked(file);
        struct stat status;
        const bool is_file = fstat(file, &status) == 0 && S_ISREG(status.st_mode);
        if (is_file && !is_left) {
            return (LiveReader){.is_open = true, .descriptor = file};
        }
        close(file);
        if (!is_file || status.st_nlink > 0) {
            live_file_remove(folder, id);
            break;
        }
    }
    return (LiveReader){0};
}

static size_t size_min(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Returns whether a chunk can be taken. A line that is too long stays so, however much is kept. */
static bool admit(LiveReader *reader, char *chunk, size_t length)
{
    if (!reader->is_lenient) {
        return memchr(chunk, '\0', length) == NULL && reader->rest.length <= LIVE_READ_MAX;
    }
    for (size_t i = 0; i < length; i++) {
        chunk[i] = (char)(chunk[i] == '\0' ? '\n' : chunk[i]);
    }
    reader->rest.length = size_min(reader->rest.length, LIVE_READ_MAX);
    return true;
}

/* It reads by offset, since appending moves that of the descriptor. */
bool live_reader_read(LiveReader *reader, size_t most, Buffer *lines)
{
    buffer_clear(lines);
    size_t taken = 0;
    for (bool has_more = true; has_more && reader->is_open && !reader->is_unfit && taken < most;) {
        char chunk[4096];
        const size_t wanted =
            size_min(size_min(most - taken, sizeof chunk), LIVE_FILE_MAX - reader->total);
        const ssize_t count = pread(reader->descriptor, chunk, wanted, (off_t)reader->total);
        if (count <= 0) {
            break;
        }
        size_t whole = (size_t)count;
        has_more = whole == wanted;
        taken += whole;
        reader->total += whole;
        if (!admit(reader, chunk, whole)) {
            reader->is_unfit = true;
            break;
        }
        reader->is_unfit = reader->total == LIVE_FILE_MAX;
        while (whole > 0 && chunk[whole - 1] != '\n') {
            whole--;
        }
        if (whole > 0) {
            buffer_append(lines, buffer_text(&reader->rest), reader->rest.length);
            buffer_append(lines, chunk, whole);
            buffer_clear(&reader->rest);
        }
        buffer_append(&reader->rest, chunk + whole, (size_t)count - whole);
    }
    return taken > 0;
}

bool live_reader_is_left(const LiveReader *reader)
{
    return !reader->is_open || is_unlocked(reader->descriptor);
}

void live_reader_close(LiveReader *reader)
{
    if (reader->is_open) {
        close(reader->descriptor);
    }
    buffer_release(&reader->rest);
    *reader = (LiveReader){0};
}
