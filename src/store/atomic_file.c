#include "store/atomic_file.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"
#include "store/calendar_clock.h"
#include "store/folder.h"

#define TEMPORARY_PREFIX ".swerve"
#define TEMPORARY_SUFFIX ".tmp"

enum {
    EMPTY_TEMPORARY_SECONDS = 60
};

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

/* A writer locks its temporary file before the first byte, and the lock dies with it. So only an
 * empty temporary file has to be judged by its age. */
static bool is_abandoned(const char *temporary)
{
    struct stat status;
    if (lstat(temporary, &status) != 0 || !S_ISREG(status.st_mode) ||
        (status.st_size == 0 && time(NULL) - status.st_mtime < EMPTY_TEMPORARY_SECONDS)) {
        return false;
    }
    const int descriptor = open(temporary, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return false;
    }
    const bool is_free = flock(descriptor, LOCK_SH | LOCK_NB) == 0;
    close(descriptor);
    return is_free;
}

static void remove_abandoned(const char *folder)
{
    Paths temporaries = folder_list(folder, TEMPORARY_PREFIX, TEMPORARY_SUFFIX);
    for (size_t i = 0; i < temporaries.count; i++) {
        if (is_abandoned(temporaries.items[i])) {
            unlink(temporaries.items[i]);
        }
    }
    paths_release(&temporaries);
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
    return atomic_file_write_all(descriptor, text, error) &&
           (durability == DURABILITY_CACHED || fsync(descriptor) == 0 ||
            error_set_errno(error, errno));
}

bool atomic_file_replace(const char *path, mode_t mode, Durability durability, const char *text,
                         Error *error)
{
    char *const folder = folder_of(path);
    remove_abandoned(folder);
    Buffer temporary = {0};
    buffer_print(&temporary, "%s/" TEMPORARY_PREFIX "-%016" PRIx64 TEMPORARY_SUFFIX, folder,
                 calendar_unique());

    /* O_EXCL never follows a link, so nothing planted there can redirect the write. */
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    const int descriptor = open(temporary.bytes, flags, mode != 0 ? mode : 0666);
    bool is_replaced = false;
    if (descriptor < 0) {
        error_set_errno(error, errno);
    } else {
        prepare(descriptor, path, folder, mode);
        is_replaced = fill(descriptor, durability, text, error) &&
                      (rename(temporary.bytes, path) == 0 || error_set_errno(error, errno));
        if (!is_replaced) {
            unlink(temporary.bytes);
        }
        close(descriptor);
    }
    buffer_release(&temporary);
    free(folder);
    return is_replaced;
}
