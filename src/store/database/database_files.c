#include "store/database/database_files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "store/calendar_clock.h"
#include "store/file.h"
#include "store/sharing.h"

#define PENDING ".pending" /* ends the name of an empty file beside one that is yet to be read */

enum {
    QUICK_COPY_BYTES = 4 << 20 /* which take a few hundredths of a second */
};

static const char *const LOG_ENDINGS[] = {"-wal", "-shm", "-journal"};

static char *with_ending(const char *path, const char *ending)
{
    Buffer text = {0};
    if (path != NULL) {
        buffer_print(&text, "%s%s", path, ending);
    }
    return text.bytes;
}

DatabaseFiles database_files_in(const char *folder, const char *name, bool is_shared)
{
    char *const path = folder_join(folder, name);
    return (DatabaseFiles){memory_copy_text(folder), path, with_ending(path, ".copy"), is_shared};
}

void database_files_release(DatabaseFiles *files)
{
    free(files->folder);
    free(files->path);
    free(files->copy);
}

bool database_files_exist(const DatabaseFiles *files)
{
    struct stat status;
    return files->path != NULL &&
           (lstat(files->path, &status) == 0 || lstat(files->copy, &status) == 0);
}

/* SQLite would make a file that only its creator can write, and its logs take the same mode. Some
 * file systems have no owners or modes, which is no reason to fail. */
static bool create_file(const DatabaseFiles *files, const char *path, Error *error)
{
    struct stat folder;
    if (stat(files->folder, &folder) != 0) {
        return error_set_errno(error, errno);
    }
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) {
        return errno == EEXIST || error_set_errno(error, errno);
    }
    (void)!fchown(file, geteuid() == 0 ? folder.st_uid : (uid_t)-1, folder.st_gid);
    if (files->is_shared) {
        fchmod(file, 0644 | (folder.st_mode & (S_IWGRP | S_IWOTH)));
        sharing_extend(files->folder, path);
    }
    close(file);
    return true;
}

/* SQLite refuses a link anywhere in a shared path, but the folder itself may be reached by one. */
static char *resolve(const char *path, Error *error)
{
    char *const resolved = folder_resolve(path);
    if (resolved == NULL) {
        error_set_errno(error, errno);
    }
    return resolved;
}

char *database_files_prepare(const DatabaseFiles *files, Error *error)
{
    if (files->path == NULL) {
        error_set(error, 0, "there is no home folder");
        return NULL;
    }
    struct stat status;
    const bool exists = (files->is_shared ? lstat : stat)(files->path, &status) == 0;
    if (exists && !S_ISREG(status.st_mode)) {
        file_refuse_kind(status.st_mode, error);
        return NULL;
    }
    const bool is_there =
        exists ||
        ((files->is_shared ? folder_create_shared : folder_create)(files->folder, error) &&
         create_file(files, files->path, error));
    return is_there ? resolve(files->path, error) : NULL;
}

void database_files_share_logs(const DatabaseFiles *files)
{
    for (size_t i = 0; i < COUNT_OF(LOG_ENDINGS); i++) {
        char *const log = with_ending(files->path, LOG_ENDINGS[i]);
        sharing_extend(files->folder, log);
        free(log);
    }
}

static bool is_copy_due(const DatabaseFiles *files)
{
    struct stat copy;
    return stat(files->copy, &copy) != 0 || copy.st_size < QUICK_COPY_BYTES ||
           local_day(copy.st_mtime) != calendar_today();
}

/* VACUUM reads every table, so it fails rather than copy damage over a sound copy. */
static bool write_copy(sqlite3 *handle, const char *path, Error *error)
{
    char *const sql = sqlite3_mprintf("VACUUM INTO %Q", path);
    const int code = sqlite3_exec(handle, sql, NULL, NULL, NULL);
    sqlite3_free(sql);
    return code == SQLITE_OK ? file_sync(path, error)
                             : error_set(error, 0, "%s", sqlite3_errstr(code));
}

bool database_files_renew_copy(const DatabaseFiles *files, sqlite3 *handle, Error *error)
{
    const int lock = is_copy_due(files) ? folder_lock(files->folder, error) : -1;
    if (lock < 0) {
        return true; /* whoever has the lock is making one */
    }
    char *const name = with_ending(files->copy, "-new");
    char *const journal = with_ending(name, "-journal");
    char *const path = resolve(name, error);
    unlink(name);
    unlink(journal);
    const bool is_copied = path != NULL && create_file(files, path, error) &&
                           write_copy(handle, path, error) &&
                           (rename(path, files->copy) == 0 || error_set_errno(error, errno));
    unlink(name);
    free(path);
    free(journal);
    free(name);
    close(lock);
    return is_copied;
}

bool database_files_set_aside(const DatabaseFiles *files, const char *path, Notices *notices)
{
    char *const aside = folder_unused_path(files->path, ".damaged");
    char *const marker = with_ending(aside, PENDING);
    Error error; /* the damage is the thing to report */
    bool is_moved = create_file(files, marker, &error);
    free(marker);
    /* The logs go first, so that they are never taken for those of a new database. */
    for (size_t i = 0; i <= COUNT_OF(LOG_ENDINGS) && is_moved; i++) {
        const char *const ending = i < COUNT_OF(LOG_ENDINGS) ? LOG_ENDINGS[i] : "";
        char *const from = with_ending(path, ending);
        char *const to = with_ending(aside, ending);
        is_moved = rename(from, to) == 0 || errno == ENOENT;
        free(from);
        free(to);
    }
    if (is_moved) {
        notices_add(notices, "the %s was damaged, and has been set aside as %s (%s)",
                    path == files->copy ? "spare copy" : "database", folder_name_in(aside), aside);
    }
    free(aside);
    return is_moved;
}

static int compare_ages(const void *a, const void *b)
{
    const Timestamp first = file_time(*(char *const *)a);
    const Timestamp second = file_time(*(char *const *)b);
    return (first > second) - (first < second);
}

Paths database_files_list_damaged(const DatabaseFiles *files)
{
    Paths paths = folder_list(files->folder, "swerve.db.damaged", PENDING);
    for (size_t i = 0; i < paths.count; i++) {
        *strrchr(paths.items[i], '.') = '\0';
    }
    if (paths.count > 0) {
        qsort((void *)paths.items, paths.count, sizeof *paths.items, compare_ages);
    }
    return paths;
}

void database_files_settle(const char *damaged)
{
    char *const marker = with_ending(damaged, PENDING);
    unlink(marker);
    free(marker);
}
