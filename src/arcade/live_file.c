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
#include "store/folder.h"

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

int live_file_create(int folder, VisitorId id, const Buffer *text, Error *error)
{
    const LiveName fresh = live_name(id, "new");
    const int file =
        openat(folder, fresh.text, O_WRONLY | O_CREAT | O_EXCL | O_APPEND | O_CLOEXEC, 0600);
    if (file < 0) {
        error_set_errno(error, errno);
        return -1;
    }
    errno = ENOSPC; /* which is what a short write means */
    if (flock(file, LOCK_EX | LOCK_NB) != 0 || fchmod(file, 0644) != 0 ||
        write(file, text->bytes, text->length) != (ssize_t)text->length ||
        renameat(folder, fresh.text, folder, live_name(id, "log").text) != 0) {
        error_set_errno(error, errno);
        unlinkat(folder, fresh.text, 0);
        close(file);
        return -1;
    }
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

bool live_reader_read(LiveReader *reader, size_t most, Buffer *lines)
{
    buffer_clear(lines);
    size_t taken = 0;
    while (reader->is_open && !reader->is_unfit && taken < most) {
        char chunk[4096];
        const size_t wanted = most - taken < sizeof chunk ? most - taken : sizeof chunk;
        const ssize_t count = read(reader->descriptor, chunk, wanted);
        if (count <= 0) {
            break;
        }
        size_t whole = (size_t)count;
        taken += whole;
        reader->total += whole;
        if (memchr(chunk, '\0', whole) != NULL || reader->total > LIVE_FILE_MAX ||
            reader->rest.length > LIVE_READ_MAX) {
            reader->is_unfit = true;
            break;
        }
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
