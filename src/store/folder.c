#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"

enum {
    OPEN_FOLDERS_MAX = 8 /* at once, while a tree is removed */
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

const char *folder_name_in(const char *path)
{
    const char *const slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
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

static bool create_one(const char *folder, mode_t mode, Error *error)
{
    struct stat status;
    if (stat(folder, &status) == 0) {
        return true;
    }
    if (mkdir(folder, mode) != 0) {
        return errno == EEXIST || error_set_errno(error, errno);
    }
    char *const above = folder_of(folder);
    if (geteuid() == 0 && stat(above, &status) == 0 && status.st_uid != 0) {
        /* Some file systems have no owners, which is no reason to fail. */
        (void)!lchown(folder, status.st_uid, status.st_gid);
    }
    free(above);
    return true;
}

static bool create_all(const char *folder, mode_t mode, Error *error)
{
    if (folder == NULL) {
        return error_set(error, 0, "there is no home folder");
    }
    char *const path = memory_copy_text(folder);
    bool is_created = true;
    for (char *at = path; *at != '\0' && is_created; at++) {
        if (*at == '/' && at > path) {
            *at = '\0';
            is_created = create_one(path, mode, error);
            *at = '/';
        }
    }
    free(path);
    return is_created && create_one(folder, mode, error);
}

bool folder_create(const char *folder, Error *error)
{
    return create_all(folder, 0700, error);
}

bool folder_create_shared(const char *folder, Error *error)
{
    return create_all(folder, 0777, error);
}

bool folder_create_inside_shared(const char *shared, const char *name, Error *error)
{
    struct stat status;
    if (!folder_create_shared(shared, error)) {
        return false;
    }
    if (stat(shared, &status) != 0) {
        return error_set_errno(error, errno);
    }
    char *const path = folder_join(shared, name);
    const mode_t mask = umask(0);
    const bool is_created = create_one(path, status.st_mode & 07777, error);
    umask(mask);
    free(path);
    return is_created;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path) == 0 || errno == ENOENT ? 0 : -1;
}

bool folder_remove(const char *folder, Error *error)
{
    return nftw(folder, remove_one, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS) == 0 ||
           errno == ENOENT || error_set_errno(error, errno);
}

static bool name_fits(const char *name, const char *prefix, const char *suffix)
{
    const size_t length = strlen(name);
    return length >= strlen(prefix) + strlen(suffix) &&
           strncmp(name, prefix, strlen(prefix)) == 0 &&
           strcmp(name + length - strlen(suffix), suffix) == 0;
}

Paths folder_list(const char *folder, const char *prefix, const char *suffix)
{
    Paths paths = {0};
    DIR *const listing = folder != NULL ? opendir(folder) : NULL;
    if (listing == NULL) {
        return paths;
    }
    size_t room = 0;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (!name_fits(entry->d_name, prefix, suffix)) {
            continue;
        }
        if (paths.count == room) {
            room = 2 * room + 16;
            paths.items = (char **)memory_resize((void *)paths.items, room, sizeof *paths.items);
        }
        paths.items[paths.count++] = folder_join(folder, entry->d_name);
    }
    closedir(listing);
    return paths;
}

void paths_remove(const Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        unlink(paths->items[i]);
    }
}

void paths_release(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->items[i]);
    }
    free((void *)paths->items);
    *paths = (Paths){0};
}

/* A data file cannot carry the lock, as each save replaces it. The folder itself does: unlike a
 * lock file it has no owner or mode to shut another user out, and no name to plant a link at. */
bool folder_lock(const char *folder, FolderLock *lock, Error *error)
{
    lock->is_busy = false;
    if (!folder_create(folder, error)) {
        return false;
    }
    lock->descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock->descriptor < 0) {
        return error_set_errno(error, errno);
    }
    if (flock(lock->descriptor, LOCK_EX | LOCK_NB) == 0) {
        return true;
    }
    const int cause = errno;
    close(lock->descriptor);
    lock->is_busy = cause == EWOULDBLOCK;
    return lock->is_busy ? error_set(error, 0, "another program is holding the lock")
                         : error_set_errno(error, cause);
}

void folder_unlock(FolderLock lock)
{
    close(lock.descriptor);
}
