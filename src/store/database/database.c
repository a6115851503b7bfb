#include "store/database/database.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "store/database/connection.h"
#include "store/database/database_files.h"
#include "store/database/schema.h"
#include "store/folder.h"

/* A small cache, as many players share a machine; and short logs, so that no save has a long one
 * to fold in. A home may be on NFS, where only the rollback journal works. */
#define OWN_PRAGMAS "PRAGMA cache_size = -256; PRAGMA temp_store = memory;"
#define SHARED_PRAGMAS                                                        \
    OWN_PRAGMAS "PRAGMA journal_mode = wal; PRAGMA wal_autocheckpoint = 200;" \
                "PRAGMA journal_size_limit = 1000000; SELECT 1 FROM sqlite_master LIMIT 1;"

enum {
    EXPLAINED = -1 /* in place of a result code: the cause is in `error` already */
};

struct Database {
    DatabaseFiles files;
    Notices *notices; /* NULL for a damaged file, which is only read */
    Connection usual;
    Connection unlocked; /* for reading while the usual one cannot */
    int patience;
    int open_queries;
    int failure; /* the code of the last one, or of the first in a transaction */
    Error error; /* and its cause */
    bool is_in_transaction;
    bool has_changed;
    bool has_lost_rows;
    sigset_t signals; /* that were blocked before the transaction */
    Error unsaved;    /* has a cause only while a copy in memory is in use */
    bool has_listed_damaged;
};

static Database *create(DatabaseFiles files, Notices *notices)
{
    Database *const database = memory_zeroed(1, sizeof *database);
    *database = (Database){.files = files, .notices = notices, .patience = DATABASE_BRIEF_MS};
    return database;
}

Database *database_open(const char *folder, bool is_shared, Notices *notices)
{
    return create(database_files_in(folder, DATABASE_NAME, is_shared), notices);
}

Database *database_open_damaged(const char *path)
{
    char *const folder = folder_of(path);
    Database *const database = create(database_files_in(folder, folder_name_in(path), true), NULL);
    free(folder);
    return database;
}

static bool is_in_memory(const Database *database)
{
    return database->unsaved.cause[0] != '\0';
}

static void disconnect(Database *database)
{
    connection_close(&database->usual);
    connection_close(&database->unlocked);
}

const char *database_path(const Database *database)
{
    return database->files.path;
}

void database_set_patience(Database *database, int milliseconds)
{
    database->patience = milliseconds;
    database->failure = SQLITE_OK;
}

bool database_is_locked(const Database *database)
{
    return database->failure == SQLITE_BUSY;
}

static bool is_damage(int code)
{
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

bool database_has_met_damage(const Database *database)
{
    return is_damage(database->failure);
}

bool database_has_lost_rows(const Database *database)
{
    return database->has_lost_rows;
}

Paths database_take_damaged(Database *database)
{
    const bool is_listed = database->has_listed_damaged;
    database->has_listed_damaged = true;
    return is_listed ? (Paths){0} : database_files_list_damaged(&database->files);
}

void database_settle(const Database *damaged)
{
    database_files_settle(damaged->files.path);
}

/* Notes a failure, and returns whether `code` is none. */
static bool check(Database *database, int code)
{
    const bool is_fine = code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE;
    if (!is_fine && (!database->is_in_transaction || database->failure == SQLITE_OK)) {
        database->failure = code;
        if (code != EXPLAINED) {
            connection_explain(&database->usual, code, &database->error);
        }
    }
    return is_fine;
}

/* Whether another process has set the open file aside. */
static bool has_moved(const Database *database)
{
    int answer = 0;
    if (database->usual.handle != NULL) {
        sqlite3_file_control(database->usual.handle, "main", SQLITE_FCNTL_HAS_MOVED, &answer);
    }
    return answer != 0;
}

/* Fills an empty database from the copy, if there is a sound one. */
static int restore(Database *database)
{
    const DatabaseFiles *const files = &database->files;
    if (access(files->copy, R_OK) != 0) {
        return SQLITE_OK;
    }
    const int lock = folder_lock(files->folder, &database->error);
    Connection copy = {0};
    int version = 0;
    int code = lock >= 0 ? connection_version(&database->usual, &version) : SQLITE_BUSY;
    if (code == SQLITE_OK && version == 0 &&
        connection_open(&copy, files->copy, ACCESS_UNLOCKED) == SQLITE_OK) {
        if (is_damage(connection_check(&copy))) {
            database->has_listed_damaged = false;
            database_files_set_aside(files, files->copy, database->notices);
        } else if ((code = connection_copy(&database->usual, &copy)) == SQLITE_OK) {
            notices_add(database->notices, "results were restored from the spare copy (%s)",
                        files->copy);
        }
    }
    connection_close(&copy);
    if (lock >= 0) {
        close(lock);
    }
    return code;
}

/* Makes an open file ready for use. */
static int set_up(Database *database)
{
    Connection *const connection = &database->usual;
    int version = 0;
    int code = connection_version(connection, &version);
    if (database->notices == NULL) {
        return code;
    }
    if (code == SQLITE_OK && version == 0) {
        code = restore(database);
        code = code == SQLITE_OK ? connection_version(connection, &version) : code;
    }
    if (code == SQLITE_OK && version > SCHEMA_VERSION) {
        error_set(&database->error, 0, "the database is from a newer swerve, and is left alone");
        return EXPLAINED;
    }
    if (code == SQLITE_OK && version == 0 && !database->files.is_shared) {
        /* A player's own tables are many and mostly short, and each takes a page of memory. */
        code = connection_run(connection, "PRAGMA page_size = 1024");
    }
    /* The steps so far only add tables, so one who cannot take them can still read the rest. */
    const bool is_read_only = sqlite3_db_readonly(connection->handle, "main") == 1;
    if (code == SQLITE_OK && version < SCHEMA_VERSION && (version == 0 || !is_read_only)) {
        code = connection_migrate(connection);
    }
    const bool shares = database->files.is_shared && !is_read_only;
    code = code == SQLITE_OK ? connection_run(connection, shares ? SHARED_PRAGMAS : OWN_PRAGMAS)
                             : code;
    if (code == SQLITE_OK && shares) {
        database_files_share_logs(&database->files);
    }
    return code;
}

/* Returns whether the usual connection is ready. If not, it may be open, to tell what is wrong. */
static bool connect(Database *database)
{
    const int patience = database_is_locked(database) ? 0 : database->patience;
    if (database->usual.handle != NULL) {
        sqlite3_busy_timeout(database->usual.handle, patience);
        return true;
    }
    char *const path = database_files_prepare(&database->files, &database->error);
    const Access access = database->notices == NULL   ? ACCESS_RESCUING
                          : database->files.is_shared ? ACCESS_SHARED
                                                      : ACCESS_OWN;
    int code = path != NULL ? connection_open(&database->usual, path, access) : EXPLAINED;
    free(path);
    if (code == SQLITE_OK) {
        sqlite3_busy_timeout(database->usual.handle, patience);
        code = set_up(database);
    }
    if (!check(database, code) && !is_damage(code)) {
        connection_close(&database->usual);
    }
    return code == SQLITE_OK;
}

/* Sets the file aside if the last failure showed damage. Returns whether a new try is worth it. */
static bool recover(Database *database)
{
    if (!is_damage(database->failure) || database->open_queries > 0 ||
        database->is_in_transaction || database->notices == NULL) {
        return false;
    }
    Error error;
    const int lock = folder_lock(database->files.folder, &error);
    const bool is_set_aside =
        has_moved(database) ||
        (lock >= 0 &&
         database_files_set_aside(&database->files, database->files.path, database->notices));
    if (lock >= 0) {
        close(lock);
    }
    disconnect(database);
    if (is_set_aside) {
        database->failure = SQLITE_OK;
        database->has_changed = database->has_listed_damaged = false;
    }
    return is_set_aside;
}

void database_close(Database *database)
{
    if (database == NULL) {
        return;
    }
    Error error;
    if (database->has_changed && database->usual.handle != NULL && !is_in_memory(database) &&
        !database_files_renew_copy(&database->files, database->usual.handle, &error)) {
        database->failure = sqlite3_errcode(database->usual.handle);
        if (!recover(database)) {
            notices_fail(database->notices, "renew the spare copy", database->files.copy, &error);
        }
    }
    disconnect(database);
    database_files_release(&database->files);
    free(database);
}

static bool try_to_begin(Database *database)
{
    if (has_moved(database)) {
        disconnect(database);
    }
    return connect(database) &&
           check(database, connection_run(&database->usual, "BEGIN IMMEDIATE"));
}

/* A file that could not be written is opened afresh next time, in case that has been mended. */
static bool fail(Database *database, Error *error)
{
    *error = database->error;
    if (!recover(database) && !database_is_locked(database) && !is_in_memory(database) &&
        database->open_queries == 0) {
        disconnect(database);
    }
    return false;
}

bool database_begin(Database *database, Error *error)
{
    /* A process that was stopped in a transaction would lock out every other. */
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTSTP);
    sigprocmask(SIG_BLOCK, &stops, &database->signals);
    if (!try_to_begin(database) && !(recover(database) && try_to_begin(database))) {
        sigprocmask(SIG_SETMASK, &database->signals, NULL);
        return fail(database, error);
    }
    database->is_in_transaction = true;
    database->failure = SQLITE_OK;
    return true;
}

void database_rollback(Database *database)
{
    if (sqlite3_get_autocommit(database->usual.handle) == 0) {
        connection_run(&database->usual, "ROLLBACK");
    }
    database->is_in_transaction = false;
    sigprocmask(SIG_SETMASK, &database->signals, NULL);
}

bool database_commit(Database *database, Error *error)
{
    const bool is_done = database->failure == SQLITE_OK &&
                         check(database, connection_run(&database->usual, "COMMIT"));
    database_rollback(database);
    if (is_in_memory(database)) {
        *error = database->unsaved;
        return false;
    }
    database->has_changed |= is_done;
    return is_done || fail(database, error);
}

/* Opens the file to be read as it stands, which is right unless it is being written this instant.
 */
static bool open_unlocked(Database *database)
{
    int version = 0;
    Connection *const unlocked = &database->unlocked;
    if (unlocked->handle == NULL &&
        (connection_open(unlocked, database->files.path, ACCESS_UNLOCKED) != SQLITE_OK ||
         connection_version(unlocked, &version) != SQLITE_OK || version < 1 ||
         version > SCHEMA_VERSION)) {
        connection_close(unlocked);
    }
    return unlocked->handle != NULL;
}

void database_use_memory(Database *database, const Error *cause)
{
    Connection memory = {0};
    if (cause != NULL) {
        connection_open(&memory, ":memory:", ACCESS_OWN);
        if (database_files_exist(&database->files) &&
            !(connect(database) && connection_copy(&memory, &database->usual) == SQLITE_OK) &&
            open_unlocked(database)) {
            connection_copy(&memory, &database->unlocked);
        }
        connection_migrate(&memory);
    }
    disconnect(database);
    database->usual = memory;
    database->unsaved = cause != NULL ? *cause : (Error){0};
    database->failure = SQLITE_OK;
}

/* Runs a query as far as its first row. */
static int start(SqlQuery *query, Connection *connection, const char *sql, const SqlValue *values)
{
    sqlite3_stmt *statement = NULL;
    int code = connection_prepare(connection, sql, &statement);
    for (int i = 0; code == SQLITE_OK && values != NULL && values[i].type != SQL_END; i++) {
        code = values[i].type == SQL_INTEGER
                   ? sqlite3_bind_int64(statement, i + 1, values[i].integer)
                   : sqlite3_bind_text(statement, i + 1, values[i].text, -1, SQLITE_STATIC);
    }
    code = code == SQLITE_OK ? sqlite3_step(statement) : code;
    if (code == SQLITE_ROW) {
        query->statement = statement;
        query->has_first_row = true;
        query->database->open_queries++;
    } else {
        sqlite3_reset(statement);
    }
    return code;
}

static bool try_to_read(SqlQuery *query, const char *sql, const SqlValue *values)
{
    Database *const database = query->database;
    if (database->usual.handle == NULL && !database_files_exist(&database->files)) {
        return true;
    }
    return connect(database) && check(database, start(query, &database->usual, sql, values));
}

static void report(Database *database)
{
    if (database->notices != NULL) {
        notices_fail(database->notices, "read results", database->files.path, &database->error);
    }
}

SqlQuery database_query(Database *database, const char *sql, const SqlValue *values)
{
    SqlQuery query = {.database = database};
    if (database->is_in_transaction) {
        /* SQLite may have rolled back by itself, and would now commit each statement alone. */
        if (database->failure == SQLITE_OK) {
            check(database, start(&query, &database->usual, sql, values));
        }
    } else if (try_to_read(&query, sql, values) ||
               (recover(database) && try_to_read(&query, sql, values))) {
        if (database->open_queries == (query.statement != NULL)) {
            connection_close(&database->unlocked);
        }
    } else if (database->failure != EXPLAINED && !is_damage(database->failure) &&
               open_unlocked(database)) {
        const int code = start(&query, &database->unlocked, sql, values);
        database->has_lost_rows |= code != SQLITE_ROW && code != SQLITE_DONE;
    } else {
        database->has_lost_rows = true;
        if (!database_is_locked(database)) { /* or else it is being made, and holds nothing */
            report(database);
        }
    }
    return query;
}

bool query_next(SqlQuery *query)
{
    if (query->statement == NULL || query->has_first_row) {
        query->has_first_row = false;
        return query->statement != NULL;
    }
    Database *const database = query->database;
    const int code = sqlite3_step(query->statement);
    if (code == SQLITE_ROW) {
        return true;
    }
    database->has_lost_rows |= code != SQLITE_DONE;
    /* What is read without a lock can look damaged, and not be. */
    const bool has_failed =
        sqlite3_db_handle(query->statement) == database->usual.handle && !check(database, code);
    query_end(query);
    if (has_failed && !database->is_in_transaction && !recover(database)) {
        report(database);
    }
    return false;
}

void query_end(SqlQuery *query)
{
    if (query->statement != NULL) {
        sqlite3_reset(query->statement);
        query->statement = NULL;
        query->database->open_queries--;
    }
}

int64_t query_integer(const SqlQuery *query, int column)
{
    return sqlite3_column_int64(query->statement, column);
}

int query_int(const SqlQuery *query, int column, int most)
{
    const int64_t value = query_integer(query, column);
    return value < 0 ? 0 : value > most ? most : (int)value;
}

const char *query_text(const SqlQuery *query, int column)
{
    const unsigned char *const text = sqlite3_column_text(query->statement, column);
    return text != NULL ? (const char *)text : "";
}

void query_values(const SqlQuery *query, SqlValue *values, int count)
{
    for (int i = 0; i < count; i++) {
        const bool is_integer = sqlite3_column_type(query->statement, i) == SQLITE_INTEGER;
        values[i] = is_integer ? INTEGER(query_integer(query, i)) : TEXT(query_text(query, i));
    }
    values[count] = (SqlValue){.type = SQL_END};
}

int database_run(Database *database, const char *sql, const SqlValue *values)
{
    SqlQuery query = database_query(database, sql, values);
    query_end(&query);
    return database->failure == SQLITE_OK ? sqlite3_changes(database->usual.handle) : 0;
}

int64_t database_integer(Database *database, const char *sql, const SqlValue *values)
{
    SqlQuery query = database_query(database, sql, values);
    const int64_t value = query_next(&query) ? query_integer(&query, 0) : 0;
    query_end(&query);
    return value;
}

bool database_text(Database *database, const char *sql, const SqlValue *values, Buffer *text)
{
    SqlQuery query = database_query(database, sql, values);
    buffer_clear(text);
    if (query_next(&query)) {
        buffer_print(text, "%s", query_text(&query, 0));
    }
    query_end(&query);
    return text->length > 0;
}

Ids database_ids(Database *database, const char *sql, const SqlValue *values)
{
    Buffer ids = {0};
    for (SqlQuery query = database_query(database, sql, values); query_next(&query);) {
        const int64_t id = query_integer(&query, 0);
        buffer_append(&ids, (const char *)&id, sizeof id);
    }
    return (Ids){(void *)ids.bytes, ids.length / sizeof(int64_t)};
}
