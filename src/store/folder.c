#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"

enum {
    RETRY_MS = 2,
    STILL_WAIT_MS = 3000,
    QUEUE_WAIT_MS = 30000,
};

static const char *home_folder(void)
{
    const char *const home = getenv("HOME");
    if (home != NULL && home[0] != '\0') {
        return home;
    }
    const struct passwd *const user = getpwuid(getuid());
    return user != NULL ? user->pw_dir : NULL;
}

/* The XDG specification says to ignore a relative path. */
static char *xdg_folder(const char *variable, const char *under_home)
{
    const char *const base = getenv(variable);
    return base != NULL && base[0] == '/' ? folder_join(base, "swerve")
                                          : folder_join(home_folder(), under_home);
}

char *folder_for_config(void)
{
    return xdg_folder("XDG_CONFIG_HOME", ".config/swerve");
}

char *folder_for_data(void)
{
    return xdg_folder("XDG_DATA_HOME", ".local/share/swerve");
}

char *folder_join(const char *folder, const char *name)
{
    if (folder == NULL) {
        return NULL;
    }
    const size_t length = strlen(folder);
    const bool needs_slash = length > 0 && folder[length - 1] != '/';
    Buffer path = {0};
    buffer_print(&path, "%s%s%s", folder, needs_slash ? "/" : "", name);
    return path.bytes;
}

char *folder_of(const char *path)
{
    const char *const slash = strrchr(path, '/');
    if (slash == NULL) {
        return memory_copy_text(".");
    }
    char *const folder = memory_copy_text(path);
    folder[slash == path ? 1 : slash - path] = '\0';
    return folder;
}

static bool create_one(const char *folder, Error *error)
{
    struct stat status;
    return stat(folder, &status) == 0 || mkdir(folder, 0700) == 0 || errno == EEXIST ||
           error_set_errno(error, errno);
}

bool folder_create(const char *folder, Error *error)
{
    if (folder == NULL) {
        return error_set(error, 0, "there is no home folder");
    }
    char *const path = memory_copy_text(folder);
    bool is_created = true;
    for (char *at = path; *at != '\0' && is_created; at++) {
        if (*at == '/' && at > path) {
            *at = '\0';
            is_created = create_one(path, error);
            *at = '/';
        }
    }
    free(path);
    return is_created && create_one(folder, error);
}

static time_t last_change(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? status.st_mtime : 0;
}

/* Tries again and again rather than block, so that a stopped process cannot hang every game. A
 * folder that keeps changing has a queue that is moving, which is worth a longer wait. */
static bool wait_for_turn(int descriptor, Error *error)
{
    time_t changed = last_change(descriptor);
    for (int waited = 0, still = 0; waited < QUEUE_WAIT_MS && still < STILL_WAIT_MS;
         waited += RETRY_MS, still += RETRY_MS) {
        if (last_change(descriptor) != changed) {
            changed = last_change(descriptor);
            still = 0;
        }
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
            return true;
        }
        if (errno != EWOULDBLOCK && errno != EINTR) {
            return error_set_errno(error, errno);
        }
        nanosleep(&(struct timespec){.tv_nsec = RETRY_MS * 1000000L}, NULL);
    }
    return error_set(error, 0, "another program is holding the lock");
}

/* A data file cannot carry the lock, as each save replaces it. The folder itself does: unlike a
 * lock file it has no owner or mode to shut another user out, and no name to plant a link at. */
bool folder_lock(const char *folder, FolderLock *lock, Error *error)
{
    if (!folder_create(folder, error)) {
        return false;
    }
    lock->descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->descriptor < 0) {
        return error_set_errno(error, errno);
    }
    if (!wait_for_turn(lock->descriptor, error)) {
        close(lock->descriptor);
        return false;
    }
    return true;
}

void folder_unlock(FolderLock lock)
{
    close(lock.descriptor);
}
