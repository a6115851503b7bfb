/* A folder's swerve.db: queries, transactions, and carrying on when something is wrong with it.
 *
 * It is opened by the first query and created by the first transaction. A query that fails gives no
 * rows. Inside a transaction that makes the commit fail, and elsewhere it leaves a notice, so
 * callers check nothing else. A damaged file is set aside, and its last copy takes its place.
 *
 * No job may use a Database, as SQLite's locks do not survive a fork. */
#ifndef SWERVE_STORE_DATABASE_DATABASE_H
#define SWERVE_STORE_DATABASE_DATABASE_H

#include <stdint.h>

#include "base/buffer.h"
#include "store/folder.h"
#include "store/notices.h"

#define DATABASE_NAME "swerve.db"

enum {
    DATABASE_BRIEF_MS = 20,    /* the wait for a lock while somebody is playing */
    DATABASE_PATIENT_MS = 3000 /* and when no key can be waiting */
};

typedef struct Database Database;

typedef struct {
    enum {
        SQL_END,
        SQL_INTEGER,
        SQL_TEXT
    } type;
    int64_t integer;
    const char *text; /* NULL for SQL's NULL; it must outlive the query */
} SqlValue;

/* The values for ?1, ?2 and so on, as in VALUES(INTEGER(id), TEXT(name)). */
#define VALUES(...) ((const SqlValue[]){__VA_ARGS__, {.type = SQL_END}})
#define INTEGER(value) ((SqlValue){.type = SQL_INTEGER, .integer = (int64_t)(value)})
#define TEXT(value) ((SqlValue){.type = SQL_TEXT, .text = (value)})

typedef struct {
    Database *database;
    struct sqlite3_stmt *statement; /* NULL once it has ended */
    bool has_first_row;             /* which has been read, and is yet to be taken */
} SqlQuery;

/* Touches no file. `folder` may be NULL, for nowhere; `notices` must outlive the database. */
Database *database_open(const char *folder, bool is_shared, Notices *notices);

/* The same for a file that was set aside as damaged, only to read what still can be. */
Database *database_open_damaged(const char *path);

/* Renews the copy if anything has changed, and releases the database, which may be NULL. */
void database_close(Database *database);

/* For messages. It is NULL for nowhere. */
const char *database_path(const Database *database);

/* Sets how long to wait for a lock. After one such wait in vain, none is made until it is free. */
void database_set_patience(Database *database, int milliseconds);

/* Whether the last transaction failed only because another program had the lock. */
bool database_is_locked(const Database *database);

/* Whether a query has met damage, in a file that was opened as damaged. */
bool database_has_met_damage(const Database *database);

/* Whether any query has failed, and so may have given fewer rows than there are. */
bool database_has_lost_rows(const Database *database);

/* The files that have been set aside as damaged and are yet to be read, the oldest first. After
 * the first call there are none, until another is set aside. */
Paths database_take_damaged(Database *database);

/* Notes that a file which was opened as damaged has been read. */
void database_settle(const Database *damaged);

/* Begins a transaction, which cannot be suspended by Ctrl-Z. Unless this fails, end it with
 * database_commit or database_rollback. */
bool database_begin(Database *database, Error *error);
bool database_commit(Database *database, Error *error);
void database_rollback(Database *database);

/* Has a copy in memory take the file's place, so that what cannot be saved can still be shown.
 * Commits then change that copy, but fail with `cause`. NULL goes back to the file. */
void database_use_memory(Database *database, const Error *cause);

/* `sql` must be a constant, which no other query is running. `values` may be NULL. Take rows with
 * query_next until it returns false, or else call query_end. */
SqlQuery database_query(Database *database, const char *sql, const SqlValue *values);
bool query_next(SqlQuery *query);
void query_end(SqlQuery *query);

/* The columns of the present row, from 0. NULL reads as 0 or as an empty text. A text is valid
 * until the next row, and may hold anything. query_int holds a number between 0 and `most`. */
int64_t query_integer(const SqlQuery *query, int column);
int query_int(const SqlQuery *query, int column, int most);
const char *query_text(const SqlQuery *query, int column);

/* Fills `values` with the present row's first `count` columns, and an end. */
void query_values(const SqlQuery *query, SqlValue *values, int count);

/* Runs a statement to its end, and returns the number of rows that it changed. */
int database_run(Database *database, const char *sql, const SqlValue *values);

/* The first column of the first row; 0 if there is none. */
int64_t database_integer(Database *database, const char *sql, const SqlValue *values);

/* Replaces `text` with the same, and returns whether that is not empty. */
bool database_text(Database *database, const char *sql, const SqlValue *values, Buffer *text);

/* A zeroed Ids is empty. Release its items with free(). */
typedef struct {
    int64_t *items;
    size_t count;
} Ids;

/* The first column of every row, for work that will change the tables that they came from. */
Ids database_ids(Database *database, const char *sql, const SqlValue *values);

#endif
