#include "store/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"
#include "store/folder.h"

#define DRAFT_PREFIX ".swerve"
#define DRAFT_SUFFIX ".tmp"

enum {
    EMPTY_DRAFT_SECONDS = 60
};

/* A process's number is not enough: containers that share a folder repeat them. */
UniqueName draft_unique_name(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    UniqueName name;
    snprintf(name.text, sizeof name.text, "%x-%llx-%lx", (unsigned)getpid(),
             (unsigned long long)now.tv_sec, (unsigned long)now.tv_nsec);
    return name;
}

bool atomic_file_write_all(int descriptor, const char *text, Error *error)
{
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t count = write(descriptor, text, left);
        if (count >= 0) {
            text += count;
            left -= (size_t)count;
        } else if (errno != EINTR) {
            return error_set_errno(error, errno);
        }
    }
    return true;
}

size_t draft_size_limit(void)
{
    struct rlimit limit;
    const bool is_limited = getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < SIZE_MAX;
    return is_limited ? (size_t)limit.rlim_cur : SIZE_MAX;
}

/* A writer locks its draft before the first byte, and the lock dies with it. So only an empty
 * draft has to be judged by its age. */
static bool is_abandoned(const char *draft)
{
    struct stat status;
    if (lstat(draft, &status) != 0 || !S_ISREG(status.st_mode) ||
        (status.st_size == 0 && time(NULL) - status.st_mtime < EMPTY_DRAFT_SECONDS)) {
        return false;
    }
    const int descriptor = open(draft, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const bool is_free = flock(descriptor, LOCK_SH | LOCK_NB) == 0;
    close(descriptor);
    return is_free;
}

static void remove_abandoned(const char *folder)
{
    Paths drafts = folder_list(folder, DRAFT_PREFIX, DRAFT_SUFFIX);
    for (size_t i = 0; i < drafts.count; i++) {
        if (is_abandoned(drafts.items[i])) {
            unlink(drafts.items[i]);
        }
    }
    paths_release(&drafts);
}

/* Some file systems have no owners, modes or locks, which is no reason to fail. */
static void prepare(int descriptor, const char *path, const char *folder, mode_t mode)
{
    struct stat owner;
    if (geteuid() == 0 && (lstat(path, &owner) == 0 || stat(folder, &owner) == 0) &&
        owner.st_uid != 0) {
        (void)!fchown(descriptor, owner.st_uid, owner.st_gid);
    }
    if (mode != 0) {
        fchmod(descriptor, mode);
    }
    (void)flock(descriptor, LOCK_EX | LOCK_NB);
}

static bool fill(int descriptor, Durability durability, const char *text, Error *error)
{
    return (strlen(text) <= draft_size_limit() || error_set_errno(error, EFBIG)) &&
           atomic_file_write_all(descriptor, text, error) &&
           (durability == DRAFT_CACHED || fsync(descriptor) == 0 || error_set_errno(error, errno));
}

bool atomic_file_replace(const char *path, mode_t mode, Durability durability, const char *text,
                         Error *error)
{
    char *const folder = folder_of(path);
    remove_abandoned(folder);
    Buffer draft = {0};
    buffer_print(&draft, "%s/" DRAFT_PREFIX "-%s" DRAFT_SUFFIX, folder, draft_unique_name().text);

    /* O_EXCL never follows a link, so nothing planted there can redirect the write. */
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    const int descriptor = open(draft.bytes, flags, mode != 0 ? mode : 0666);
    bool is_replaced = false;
    if (descriptor < 0) {
        error_set_errno(error, errno);
    } else {
        prepare(descriptor, path, folder, mode);
        is_replaced = fill(descriptor, durability, text, error) &&
                      (rename(draft.bytes, path) == 0 || error_set_errno(error, errno));
        if (!is_replaced) {
            unlink(draft.bytes);
        }
        close(descriptor);
    }
    buffer_release(&draft);
    free(folder);
    return is_replaced;
}
