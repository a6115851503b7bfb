/* Reads one player's folder as the first two releases kept it. */
#ifndef SWERVE_STORE_IMPORT_OLD_PROGRESS_H
#define SWERVE_STORE_IMPORT_OLD_PROGRESS_H

#include "store/import/old_files.h"

/* Imports its bests with their replays, its tries, its latest replay and its unfinished rounds. */
void old_progress_import(Import *import, const char *folder, PlayerId owner);

/* Imports each folder in a kiosk's `guests` so, with that guest's settings and last visit. */
void old_guests_import(Import *import, const char *kiosk);

#endif
