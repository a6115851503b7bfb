/* One file that holds a whole database and some text files. It is itself a database of swerve's,
 * with one more table. */
#ifndef SWERVE_STORE_DATABASE_BACKUP_H
#define SWERVE_STORE_DATABASE_BACKUP_H

#include "store/database/database.h"

/* A text file that goes with the database. Only files that are named so are ever restored. */
typedef struct {
    const char *name; /* in the backup */
    char *path;       /* NULL if it has no place here */
    bool is_secret;
} BackupFile;

typedef struct {
    const BackupFile *files;
    size_t count;
    const char *shared; /* whose packs go with them. Restoring those removes no others */
} BackupFiles;

/* Replaces `path` with a backup that only its owner can read, while others go on saving. A file
 * that is missing is left out. */
bool backup_write(Database *database, BackupFiles files, const char *path, Error *error);

/* Fails unless `path` is a sound backup that this release can read. Counts its results. */
bool backup_check(const char *path, int *results, Error *error);

/* Whether such a backup has a file of that name. */
bool backup_holds(const char *path, const char *name);

/* Replaces all that the database holds, at once, and then the files. One that the backup lacks is
 * removed, unless it is secret. It changes nothing if it sees that a file cannot be written. */
bool backup_restore(Database *database, BackupFiles files, const char *path, Error *error);

#endif
