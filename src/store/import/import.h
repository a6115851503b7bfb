/* Brings what earlier releases kept in files into a database, whenever such files are found. It is
 * one transaction, and twice is the same as once. The originals then move into `old-files`. */
#ifndef SWERVE_STORE_IMPORT_IMPORT_H
#define SWERVE_STORE_IMPORT_IMPORT_H

#include "store/import/old_files.h"

/* Where to look for what belongs in one database. Any may be NULL. */
typedef struct {
    const char *shared; /* a folder of --scores-dir */
    const char *home;   /* a data folder, for its user's own progress and tables */
    const char *kiosk;  /* a data folder, for its guests */
} ImportSources;

/* If the database cannot be written, the results are imported into a copy in memory that takes its
 * place, so that they are still shown; and this returns false. */
bool import_old_files(Database *database, ImportSources sources, ImportProgress *progress,
                      Notices *notices);

#endif
