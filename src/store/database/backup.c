#include "store/database/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/atomic_file.h"
#include "store/database/connection.h"
#include "store/database/schema.h"
#include "store/file.h"

#define PACKS "packs"

enum {
    FILE_BYTES_MAX = 16 << 20
};

static bool succeeds(const Connection *connection, int code, Error *error)
{
    return code == SQLITE_OK || connection_explain(connection, code, error);
}

/* Makes a database that is missing, and has its spare copy renewed when it is closed. */
static bool touch(Database *database, Error *error)
{
    return database_begin(database, error) && database_commit(database, error);
}

/* Reading through the Database first has it restore a file that is missing or damaged. */
static bool open_live(Database *database, Connection *live, Error *error)
{
    database_integer(database, "SELECT count(*) FROM players", NULL);
    if (access(database_path(database), F_OK) != 0 && !touch(database, error)) {
        return false;
    }
    char *const path = folder_resolve(database_path(database));
    int code = path != NULL ? connection_open(live, path, ACCESS_SHARED) : SQLITE_CANTOPEN;
    code = code == SQLITE_OK ? sqlite3_busy_timeout(live->handle, DATABASE_PATIENT_MS) : code;
    free(path);
    return succeeds(live, code, error);
}

static bool add_file(Connection *backup, const BackupFile *file, Error *error)
{
    Buffer text = {0};
    Error fault;
    const FileResult result =
        file->path != NULL ? file_read(file->path, FILE_SHARED, FILE_BYTES_MAX, &text, &fault)
                           : FILE_MISSING;
    if (result != FILE_READ) {
        buffer_release(&text);
        return result == FILE_MISSING || error_set(error, 0, "%s: %s", file->path, fault.cause);
    }
    char *const sql =
        sqlite3_mprintf("INSERT INTO backup_files VALUES (%Q, %Q)", file->name, buffer_text(&text));
    const int code = connection_run(backup, sql);
    sqlite3_free(sql);
    buffer_release(&text);
    return succeeds(backup, code, error);
}

static bool add_packs(Connection *backup, const char *shared, Error *error)
{
    char *const folder = folder_join(shared, PACKS);
    Paths paths = folder_list_in_order(folder, ".pack");
    bool is_added = true;
    for (size_t i = 0; i < paths.count && is_added; i++) {
        char *const name = folder_join(PACKS, folder_name_in(paths.items[i]));
        is_added = add_file(backup, &(BackupFile){name, paths.items[i], false}, error);
        free(name);
    }
    paths_release(&paths);
    free(folder);
    return is_added;
}

static bool fill(Database *database, BackupFiles files, const char *path, Error *error)
{
    Connection live = {0};
    Connection backup = {0};
    char *const copying = sqlite3_mprintf("VACUUM INTO %Q", path);
    bool is_filled =
        open_live(database, &live, error) &&
        succeeds(&live, connection_run(&live, copying), error) &&
        succeeds(&backup, connection_open(&backup, path, ACCESS_OWN), error) &&
        succeeds(&backup,
                 connection_run(&backup, "DELETE FROM visits; DROP TABLE IF EXISTS backup_files;"
                                         "CREATE TABLE backup_files (name TEXT, text TEXT)"),
                 error);
    for (size_t i = 0; i < files.count && is_filled; i++) {
        is_filled = add_file(&backup, &files.files[i], error);
    }
    is_filled = is_filled && add_packs(&backup, files.shared, error);
    sqlite3_free(copying);
    connection_close(&backup);
    connection_close(&live);
    return is_filled;
}

bool backup_write(Database *database, BackupFiles files, const char *path, Error *error)
{
    char *const whole = folder_absolute(path);
    char *const fresh = folder_unused_path(whole, ".new");
    const int file = open(fresh, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    bool is_written = file >= 0 || error_set_errno(error, errno);
    if (is_written) {
        close(file);
        is_written = fill(database, files, fresh, error) && file_sync(fresh, error) &&
                     (rename(fresh, whole) == 0 || error_set_errno(error, errno));
        unlink(fresh);
    }
    free(fresh);
    free(whole);
    return is_written;
}

static int open_backup(Connection *backup, const char *path)
{
    char *const whole = folder_absolute(path);
    const int code = connection_open(backup, whole, ACCESS_UNLOCKED);
    free(whole);
    return code;
}

bool backup_check(const char *path, int *results, Error *error)
{
    Connection backup = {0};
    sqlite3_stmt *count = NULL;
    int version = 0;
    int code = open_backup(&backup, path);
    code = code == SQLITE_OK ? connection_check(&backup) : code;
    code = code == SQLITE_OK ? connection_version(&backup, &version) : code;
    code =
        code == SQLITE_OK ? connection_run(&backup, "SELECT name, text FROM backup_files") : code;
    code = code == SQLITE_OK ? connection_prepare(&backup, "SELECT count(*) FROM results", &count)
                             : code;
    *results =
        code == SQLITE_OK && sqlite3_step(count) == SQLITE_ROW ? sqlite3_column_int(count, 0) : 0;
    const bool is_sound =
        code == SQLITE_NOTADB || code == SQLITE_ERROR || (code == SQLITE_OK && version == 0)
            ? error_set(error, 0, "this is not a backup of an arcade")
        : version > SCHEMA_VERSION ? error_set(error, 0, "this backup is from a newer swerve")
                                   : succeeds(&backup, code, error);
    connection_close(&backup);
    return is_sound;
}

/* NULL if it has none. The text lasts until the next call. */
static const char *text_in(Connection *backup, const char *name)
{
    sqlite3_stmt *query = NULL;
    connection_prepare(backup, "SELECT text FROM backup_files WHERE name = ?1", &query);
    sqlite3_reset(query);
    sqlite3_bind_text(query, 1, name, -1, SQLITE_STATIC);
    return sqlite3_step(query) == SQLITE_ROW ? (const char *)sqlite3_column_text(query, 0) : NULL;
}

bool backup_holds(const char *path, const char *name)
{
    Connection backup = {0};
    const bool holds = open_backup(&backup, path) == SQLITE_OK && text_in(&backup, name) != NULL;
    connection_close(&backup);
    return holds;
}

/* If it is only a trial, no file is changed. */
static bool restore_file(Connection *backup, const BackupFile *file, bool is_trial, Error *error)
{
    const char *const text = text_in(backup, file->name);
    if (file->path == NULL ||
        (text == NULL && (file->is_secret || access(file->path, F_OK) != 0))) {
        return true;
    }
    char *const folder = folder_of(file->path);
    Error fault;
    bool is_done = false;
    if (is_trial) {
        is_done = folder_create_shared(folder, &fault) &&
                  (access(folder, W_OK) == 0 || error_set_errno(&fault, errno));
    } else if (text == NULL) {
        is_done = file_delete(file->path, &fault);
    } else {
        is_done = atomic_file_replace(file->path, file->is_secret ? 0600 : 0644, DURABILITY_SYNCED,
                                      text, &fault);
    }
    free(folder);
    return is_done ||
           error_set(error, 0, "%s%s: %s", is_trial ? "" : "the results are back, but not ",
                     file->path, fault.cause);
}

/* Only a name that is of a pack, directly in that folder, is taken from the backup. */
static bool restore_packs(Connection *backup, const char *shared, bool is_trial, Error *error)
{
    sqlite3_stmt *names = NULL;
    connection_prepare(backup,
                       "SELECT name FROM backup_files WHERE name GLOB '" PACKS "/[^.]*.pack'"
                       " AND name NOT GLOB '*/*/*'",
                       &names);
    bool is_done = true;
    while (is_done && sqlite3_step(names) == SQLITE_ROW) {
        const char *const name = (const char *)sqlite3_column_text(names, 0);
        const BackupFile file = {name, folder_join(shared, name), false};
        is_done = restore_file(backup, &file, is_trial, error);
        free(file.path);
    }
    sqlite3_reset(names);
    return is_done;
}

static bool restore_files(Connection *backup, BackupFiles files, bool is_trial, Error *error)
{
    bool is_done = true;
    for (size_t i = 0; i < files.count && is_done; i++) {
        is_done = restore_file(backup, &files.files[i], is_trial, error);
    }
    return is_done && restore_packs(backup, files.shared, is_trial, error);
}

bool backup_restore(Database *database, BackupFiles files, const char *path, Error *error)
{
    Connection live = {0};
    Connection backup = {0};
    const bool is_restored =
        succeeds(&backup, open_backup(&backup, path), error) &&
        restore_files(&backup, files, true, error) && open_live(database, &live, error) &&
        succeeds(&live, connection_copy(&live, &backup), error) &&
        succeeds(&live, connection_run(&live, "DROP TABLE backup_files"), error) &&
        succeeds(&live, connection_migrate(&live), error) && touch(database, error) &&
        restore_files(&backup, files, false, error);
    connection_close(&backup);
    connection_close(&live);
    return is_restored;
}
