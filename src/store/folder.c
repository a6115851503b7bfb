#include "store/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <ftw.h>
#include <inttypes.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "store/sharing.h"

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

char *folder_join_id(const char *folder, uint64_t id, const char *ending)
{
    char name[32];
    snprintf(name, sizeof name, "%016" PRIx64 "%s", id, ending);
    return folder_join(folder, name);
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

char *folder_absolute(const char *path)
{
    char *const here = path != NULL && path[0] != '/' ? realpath(".", NULL) : NULL;
    char *const absolute = here != NULL ? folder_join(here, path) : memory_copy_text(path);
    free(here);
    return absolute;
}

char *folder_resolve(const char *path)
{
    char *const folder = folder_of(path);
    char *const real_folder = realpath(folder, NULL);
    const int cause = errno;
    char *const resolved = folder_join(real_folder, folder_name_in(path));
    free(real_folder);
    free(folder);
    errno = cause;
    return resolved;
}

bool folder_is_same(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return a != NULL && b != NULL && stat(a, &first) == 0 && stat(b, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

char *folder_unused_path(const char *path, const char *ending)
{
    Buffer unused = {0};
    struct stat status;
    buffer_print(&unused, "%s%s", path, ending);
    for (int number = 2; lstat(unused.bytes, &status) == 0; number++) {
        buffer_clear(&unused);
        buffer_print(&unused, "%s%s-%d", path, ending, number);
    }
    return unused.bytes;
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
    sharing_extend(shared, path);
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
    return (name[0] != '.' || prefix[0] == '.') && length >= strlen(prefix) + strlen(suffix) &&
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
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (name_fits(entry->d_name, prefix, suffix)) {
            paths_add(&paths, folder_join(folder, entry->d_name));
        }
    }
    closedir(listing);
    return paths;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

Paths folder_list_in_order(const char *folder, const char *suffix)
{
    const Paths paths = folder_list(folder, "", suffix);
    if (paths.count > 0) {
        qsort((void *)paths.items, paths.count, sizeof *paths.items, compare_paths);
    }
    return paths;
}

bool paths_hold(const Paths *in_order, const char *path)
{
    return in_order->count > 0 && bsearch((const void *)&path, (const void *)in_order->items,
                                          in_order->count, sizeof path, compare_paths) != NULL;
}

Paths folder_list_inside(const char *folder, const char *name)
{
    char *const inner = folder_join(folder, name);
    const Paths paths = folder_list(inner, "", "");
    free(inner);
    return paths;
}

Paths folder_find(const char *folder, const char *const *patterns)
{
    Paths found = {0};
    Paths all = folder_list(folder, "", "");
    for (const char *const *pattern = patterns; *pattern != NULL; pattern++) {
        for (size_t i = 0; i < all.count; i++) {
            if (all.items[i] != NULL && fnmatch(*pattern, folder_name_in(all.items[i]), 0) == 0) {
                paths_add(&found, all.items[i]);
                all.items[i] = NULL;
            }
        }
    }
    paths_release(&all);
    return found;
}

/* The room doubles whenever the count reaches a power of two. */
void paths_add(Paths *paths, char *path)
{
    if ((paths->count & (paths->count - 1)) == 0) {
        paths->items =
            (char **)memory_resize((void *)paths->items, 2 * paths->count + 1, sizeof path);
    }
    paths->items[paths->count++] = path;
}

void paths_release(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++) {
        free(paths->items[i]);
    }
    free((void *)paths->items);
    *paths = (Paths){0};
}

/* Unlike a lock file, a folder has no owner or mode to shut another user out. */
static int take_lock(const char *folder, int operation)
{
    const int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 || flock(descriptor, operation | LOCK_NB) == 0) {
        return descriptor;
    }
    const int cause = errno;
    close(descriptor);
    errno = cause;
    return -1;
}

int folder_lock(const char *folder, Error *error)
{
    const int lock = take_lock(folder, LOCK_EX);
    if (lock < 0) {
        error_set_errno(error, errno);
    }
    return lock;
}

bool folder_is_locked(const char *folder)
{
    const int lock = folder != NULL ? take_lock(folder, LOCK_SH) : -1;
    if (lock >= 0) {
        close(lock);
    }
    return folder != NULL && lock < 0 && errno == EWOULDBLOCK;
}
