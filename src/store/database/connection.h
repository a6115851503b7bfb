/* One open SQLite handle, made safe for a file that others can write, with the statements that have
 * been prepared on it. Functions that return an int return an SQLite result code. */
#ifndef SWERVE_STORE_DATABASE_CONNECTION_H
#define SWERVE_STORE_DATABASE_CONNECTION_H

#include <sqlite3.h>

#include "base/error.h"

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} Prepared;

/* A zeroed Connection is closed. */
typedef struct {
    sqlite3 *handle;
    Prepared *prepared;
    size_t count;
} Connection;

typedef enum {
    ACCESS_OWN,
    ACCESS_SHARED,   /* never through a link */
    ACCESS_RESCUING, /* the same, and only to read what can be of a damaged file */
    ACCESS_UNLOCKED, /* to read it as it stands, heedless of locks and logs */
} Access;

/* `path` is absolute, or is ":memory:". Close the connection even if this fails. */
int connection_open(Connection *connection, const char *path, Access access);
void connection_close(Connection *connection);

/* Prepares `sql` the first time, and afterwards knows it by its address. */
int connection_prepare(Connection *connection, const char *sql, sqlite3_stmt **statement);

/* Runs statements that take no values. */
int connection_run(const Connection *connection, const char *sql);

/* Gives the version of the schema, which is 0 for an empty file. Another program's database is
 * SQLITE_NOTADB. */
int connection_version(Connection *connection, int *version);

/* Reads the whole database, to see that it is ours and is sound. */
int connection_check(Connection *connection);

/* Brings the schema up to date in one transaction. */
int connection_migrate(Connection *connection);

/* Replaces all that `target` holds with what `source` does. */
int connection_copy(const Connection *target, const Connection *source);

/* Puts a result code into words for a player. Always returns false. */
bool connection_explain(const Connection *connection, int code, Error *error);

#endif
