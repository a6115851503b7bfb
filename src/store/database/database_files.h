/* The files of a database: making them so that the right people can use them, keeping a copy, and
 * setting damaged ones aside. */
#ifndef SWERVE_STORE_DATABASE_DATABASE_FILES_H
#define SWERVE_STORE_DATABASE_DATABASE_FILES_H

#include <sqlite3.h>

#include "store/folder.h"
#include "store/notices.h"

typedef struct {
    char *folder;
    char *path;
    char *copy; /* the last automatic one */
    bool is_shared;
} DatabaseFiles;

/* Touches no file. With a NULL `folder`, there never is one. */
DatabaseFiles database_files_in(const char *folder, const char *name, bool is_shared);
void database_files_release(DatabaseFiles *files);

/* Whether there is a database, or a copy to make one from. */
bool database_files_exist(const DatabaseFiles *files);

/* Creates the folder and an empty file where they are missing. Returns the path for SQLite to open,
 * to be released with free(), or NULL. */
char *database_files_prepare(const DatabaseFiles *files, Error *error);

/* Opens the files that SQLite makes beside a shared database to all who share it. */
void database_files_share_logs(const DatabaseFiles *files);

/* Replaces the copy with one of `handle`. That of a large database is renewed only once a day. */
bool database_files_renew_copy(const DatabaseFiles *files, sqlite3 *handle, Error *error);

/* Renames the database or its copy, with any logs, and leaves a notice of where it has gone. */
bool database_files_set_aside(const DatabaseFiles *files, const char *path, Notices *notices);

/* The files that have been set aside so, and have not been settled since; the oldest first. */
Paths database_files_list_damaged(const DatabaseFiles *files);
void database_files_settle(const char *damaged);

#endif
