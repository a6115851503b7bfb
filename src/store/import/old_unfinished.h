/* Reads unfinished rounds as the second release kept them. */
#ifndef SWERVE_STORE_IMPORT_OLD_UNFINISHED_H
#define SWERVE_STORE_IMPORT_OLD_UNFINISHED_H

#include "store/import/old_files.h"

/* Imports those in a player's folder. */
void old_unfinished_import(Import *import, const char *folder, PlayerId owner);

#endif
