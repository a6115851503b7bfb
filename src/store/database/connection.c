#include "store/database/connection.h"

#include <errno.h>
#include <stdlib.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "round/replay.h"
#include "store/database/schema.h"

static char *uri_of(const char *path, Access access)
{
    Buffer uri = {0};
    buffer_print(&uri, "file:");
    for (const char *at = path; *at != '\0'; at++) {
        const bool is_special = *at == '%' || *at == '?' || *at == '#';
        buffer_print(&uri, is_special ? "%%%02x" : "%c", *at);
    }
    buffer_print(&uri, "%s", access == ACCESS_UNLOCKED ? "?immutable=1" : "");
    return uri.bytes;
}

int connection_open(Connection *connection, const char *path, Access access)
{
    static const int FLAGS[] = {
        [ACCESS_OWN] = SQLITE_OPEN_READWRITE,
        [ACCESS_SHARED] = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOFOLLOW,
        [ACCESS_RESCUING] = SQLITE_OPEN_READONLY | SQLITE_OPEN_NOFOLLOW,
        [ACCESS_UNLOCKED] = SQLITE_OPEN_READONLY,
    };
    static const int UNWANTED[] = {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER,
                                   SQLITE_DBCONFIG_ENABLE_VIEW};
    char *const uri = uri_of(path, access);
    const int code = sqlite3_open_v2(uri, &connection->handle,
                                     FLAGS[access] | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, NULL);
    free(uri);
    if (code != SQLITE_OK) {
        return code;
    }
    sqlite3 *const handle = connection->handle;
    for (size_t i = 0; i < COUNT_OF(UNWANTED); i++) {
        sqlite3_db_config(handle, UNWANTED[i], 0, NULL);
    }
    /* Only with a writable schema does SQLite read a file that has been cut short. */
    sqlite3_db_config(handle,
                      access == ACCESS_RESCUING ? SQLITE_DBCONFIG_WRITABLE_SCHEMA
                                                : SQLITE_DBCONFIG_DEFENSIVE,
                      1, NULL);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, 2 * REPLAY_TEXT_MAX);
    /* Without its logs, a shared database is closed to those who cannot write in its folder. */
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    return SQLITE_OK;
}

void connection_close(Connection *connection)
{
    for (size_t i = 0; i < connection->count; i++) {
        sqlite3_finalize(connection->prepared[i].statement);
    }
    free(connection->prepared);
    sqlite3_close(connection->handle);
    *connection = (Connection){0};
}

int connection_prepare(Connection *connection, const char *sql, sqlite3_stmt **statement)
{
    for (size_t i = 0; i < connection->count; i++) {
        if (connection->prepared[i].sql == sql) {
            *statement = connection->prepared[i].statement;
            return SQLITE_OK;
        }
    }
    const int code = sqlite3_prepare_v2(connection->handle, sql, -1, statement, NULL);
    if (code == SQLITE_OK) {
        connection->prepared =
            memory_resize(connection->prepared, connection->count + 1, sizeof(Prepared));
        connection->prepared[connection->count++] = (Prepared){sql, *statement};
    }
    return code;
}

int connection_run(const Connection *connection, const char *sql)
{
    return sqlite3_exec(connection->handle, sql, NULL, NULL, NULL);
}

static int read_pragma(Connection *connection, const char *sql, int *value)
{
    sqlite3_stmt *statement = NULL;
    int code = connection_prepare(connection, sql, &statement);
    if (code == SQLITE_OK) {
        *value = sqlite3_step(statement) == SQLITE_ROW ? sqlite3_column_int(statement, 0) : 0;
        code = sqlite3_reset(statement);
    }
    return code;
}

int connection_version(Connection *connection, int *version)
{
    int maker = 0;
    int code = read_pragma(connection, "PRAGMA user_version", version);
    if (code == SQLITE_OK && *version != 0) {
        code = read_pragma(connection, "PRAGMA application_id", &maker);
    }
    const bool is_foreign = *version < 0 || (*version > 0 && maker != SCHEMA_APPLICATION_ID);
    return code == SQLITE_OK && is_foreign ? SQLITE_NOTADB : code;
}

int connection_check(Connection *connection)
{
    int is_sound = 0;
    int version = 0;
    int code = connection_version(connection, &version);
    if (code == SQLITE_OK) {
        code = read_pragma(connection, "SELECT integrity_check = 'ok' FROM pragma_integrity_check",
                           &is_sound);
    }
    return code == SQLITE_OK && !is_sound ? SQLITE_CORRUPT : code;
}

int connection_migrate(Connection *connection)
{
    int version = 0;
    int code = connection_run(connection, "BEGIN IMMEDIATE");
    if (code == SQLITE_OK) {
        code = connection_version(connection, &version); /* another process may have been first */
    }
    for (; code == SQLITE_OK && version < SCHEMA_VERSION; version++) {
        char *const sql =
            sqlite3_mprintf("%s PRAGMA user_version = %d; PRAGMA application_id = %d",
                            SCHEMA_STEPS[version], version + 1, SCHEMA_APPLICATION_ID);
        code = connection_run(connection, sql);
        sqlite3_free(sql);
    }
    return code == SQLITE_OK ? connection_run(connection, "COMMIT") : code;
}

int connection_copy(const Connection *target, const Connection *source)
{
    sqlite3_backup *const backup =
        sqlite3_backup_init(target->handle, "main", source->handle, "main");
    if (backup == NULL) {
        return sqlite3_errcode(target->handle);
    }
    const int code = sqlite3_backup_step(backup, -1);
    sqlite3_backup_finish(backup);
    return code == SQLITE_DONE ? SQLITE_OK : code;
}

bool connection_explain(const Connection *connection, int code, Error *error)
{
    int number = 0;
    switch (code) {
    case SQLITE_BUSY:
        return error_set(error, 0, "another program has locked the database");
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        return error_set(error, 0, "the database is damaged");
    case SQLITE_READONLY:
        return error_set(error, 0, "the database or its folder is read-only");
    case SQLITE_FULL:
        number = ENOSPC;
        break;
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        number = connection->handle != NULL ? sqlite3_system_errno(connection->handle) : 0;
        break;
    default:
        break;
    }
    return number != 0 ? error_set_errno(error, number)
                       : error_set(error, 0, "%s", sqlite3_errstr(code));
}
