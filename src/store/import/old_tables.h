/* Reads a folder of score tables as the first two releases kept it. */
#ifndef SWERVE_STORE_IMPORT_OLD_TABLES_H
#define SWERVE_STORE_IMPORT_OLD_TABLES_H

#include "store/import/old_files.h"

/* Imports its names, keys and bans, and every score that was not withdrawn. */
void old_tables_import(Import *import, const char *folder);

/* Imports the flights in a folder's `attempts`. */
void old_attempts_import(Import *import, const char *folder);

#endif
