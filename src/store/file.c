#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/lines.h"
#include "base/memory.h"
#include "store/atomic_file.h"
#include "store/folder.h"

enum {
    PIPE_WAIT_MS = 500, /* for a named pipe to get a writer */
    LINK_DEPTH_MAX = 16,
};

static bool is_standard_stream(const char *path, FileOrigin origin)
{
    return origin == FILE_NAMED && strcmp(path, "-") == 0;
}

bool file_refuse_kind(mode_t mode, Error *error)
{
    const char *const kind = S_ISDIR(mode)    ? "a folder"
                             : S_ISFIFO(mode) ? "a pipe"
                             : S_ISLNK(mode)  ? "a link"
                                              : "a device";
    return error_set(error, 0, "this is %s, not a file", kind);
}

static FileResult read_to_end(int descriptor, size_t limit, Buffer *text, Error *error)
{
    char chunk[8192];
    for (;;) {
        const ssize_t count = read(descriptor, chunk, sizeof chunk);
        if (count == 0) {
            return FILE_READ;
        }
        if (count < 0) {
            if (errno == EINTR) {
                continue;
            }
            error_set_errno(error, errno);
            return FILE_UNREADABLE;
        }
        buffer_append(text, chunk, (size_t)count);
        if (text->length > limit) {
            if (!lines_check_text(text->bytes, text->length, error)) {
                return FILE_UNFIT;
            }
            error_set(error, 1, "the file is too large: the limit is %zu bytes", limit);
            return FILE_UNFIT;
        }
    }
}

/* A pipe is opened without blocking, so one that nobody writes to ends at once. */
static FileResult read_pipe(int descriptor, size_t limit, Buffer *text, Error *error)
{
    poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, PIPE_WAIT_MS);
    fcntl(descriptor, F_SETFL, 0);
    const FileResult result = read_to_end(descriptor, limit, text, error);
    if (result == FILE_READ && text->length == 0) {
        error_set(error, 0, "this is a pipe, and nothing was written to it");
        return FILE_UNFIT;
    }
    return result;
}

static FileResult fail_to_reach(int cause, Error *error)
{
    error_set_errno(error, cause);
    return cause == ENOENT || cause == ENOTDIR ? FILE_MISSING : FILE_UNREADABLE;
}

static FileResult read_path(const char *path, FileOrigin origin, size_t limit, Buffer *text,
                            Error *error)
{
    /* Look first, as merely opening a device can act on it. */
    struct stat status;
    if ((origin == FILE_SHARED ? lstat(path, &status) : stat(path, &status)) != 0) {
        return fail_to_reach(errno, error);
    }
    const bool is_pipe = origin == FILE_NAMED && S_ISFIFO(status.st_mode);
    if (!is_pipe && !S_ISREG(status.st_mode)) {
        file_refuse_kind(status.st_mode, error);
        return FILE_UNFIT;
    }

    const int links = origin == FILE_SHARED ? O_NOFOLLOW : 0;
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC | links);
    if (descriptor < 0) {
        return fail_to_reach(errno, error); /* another process may just have removed it */
    }
    const FileResult result = is_pipe ? read_pipe(descriptor, limit, text, error)
                                      : read_to_end(descriptor, limit, text, error);
    close(descriptor);
    return result;
}

FileResult file_read_bytes(const char *path, FileOrigin origin, size_t limit, Buffer *text,
                           Error *error)
{
    buffer_clear(text);
    const FileResult result = is_standard_stream(path, origin)
                                  ? read_to_end(STDIN_FILENO, limit, text, error)
                                  : read_path(path, origin, limit, text, error);
    if (result != FILE_READ) {
        buffer_clear(text);
    }
    return result;
}

FileResult file_read(const char *path, FileOrigin origin, size_t limit, Buffer *text, Error *error)
{
    const FileResult result = file_read_bytes(path, origin, limit, text, error);
    if (result == FILE_READ && !lines_check_text(buffer_text(text), text->length, error)) {
        buffer_clear(text);
        return FILE_UNFIT;
    }
    return result;
}

static bool write_stream(const char *path, const char *text, Error *error)
{
    const int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return errno == ENXIO ? error_set(error, 0, "nothing is reading from it")
                              : error_set_errno(error, errno);
    }
    fcntl(descriptor, F_SETFL, 0);
    const bool is_written = atomic_file_write_all(descriptor, text, error);
    close(descriptor);
    return is_written;
}

/* Where a chain of links ends, whether or not a file is there yet. */
static char *follow_links(const char *path)
{
    char *current = memory_copy_text(path);
    for (int depth = 0; depth < LINK_DEPTH_MAX; depth++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(current, target, sizeof target - 1);
        if (length < 0) {
            break;
        }
        target[length] = '\0';
        char *const folder = folder_of(current);
        free(current);
        current = target[0] == '/' ? memory_copy_text(target) : folder_join(folder, target);
        free(folder);
    }
    return current;
}

static bool replace_own(const char *path, FileOrigin origin, mode_t mode, const char *text,
                        Error *error)
{
    char *const target = follow_links(path);
    const Durability durability = origin == FILE_UNSYNCED ? DURABILITY_CACHED : DURABILITY_SYNCED;
    const bool is_replaced = atomic_file_replace(target, mode, durability, text, error);
    free(target);
    return is_replaced;
}

static bool check_access(const char *path, Error *error)
{
    return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0 || error_set_errno(error, errno);
}

bool file_write(const char *path, FileOrigin origin, const char *text, Error *error)
{
    if (is_standard_stream(path, origin)) {
        return atomic_file_write_all(STDOUT_FILENO, text, error);
    }
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? replace_own(path, origin, 0, text, error)
                               : error_set_errno(error, errno);
    }
    if (!S_ISREG(status.st_mode)) {
        const bool is_stream = S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode);
        return origin == FILE_NAMED && is_stream ? write_stream(path, text, error)
                                                 : file_refuse_kind(status.st_mode, error);
    }
    /* A rename would pay no heed to a file that the player has made read-only. */
    return check_access(path, error) &&
           replace_own(path, origin, status.st_mode & 0777, text, error);
}

bool file_check_writable(const char *path, FileOrigin origin, Error *error)
{
    struct stat status;
    if (is_standard_stream(path, origin)) {
        return true;
    }
    if (stat(path, &status) == 0) {
        return S_ISDIR(status.st_mode) ? file_refuse_kind(status.st_mode, error)
                                       : check_access(path, error);
    }
    if (errno != ENOENT) {
        return error_set_errno(error, errno);
    }
    char *const folder = folder_of(path);
    const bool is_writable = check_access(folder, error);
    free(folder);
    return is_writable;
}

bool file_holds_other(const char *path, bool (*is_recognised)(const char *text))
{
    struct stat status;
    if (is_standard_stream(path, FILE_NAMED) || stat(path, &status) != 0 ||
        !S_ISREG(status.st_mode) || status.st_size == 0) {
        return false;
    }
    char opening[4096] = "";
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) {
        (void)!read(descriptor, opening, sizeof opening - 1);
        close(descriptor);
    }
    return is_recognised == NULL || !is_recognised(opening);
}

bool file_delete(const char *path, Error *error)
{
    return unlink(path) == 0 || error_set_errno(error, errno);
}

bool file_sync(const char *path, Error *error)
{
    const int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    const bool is_synced =
        (descriptor >= 0 && fsync(descriptor) == 0) || error_set_errno(error, errno);
    if (descriptor >= 0) {
        close(descriptor);
    }
    return is_synced;
}

Timestamp file_time(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 ? calendar_time(status.st_mtime) : 0;
}
