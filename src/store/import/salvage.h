/* Rescues from a damaged database what its copy lacked. */
#ifndef SWERVE_STORE_IMPORT_SALVAGE_H
#define SWERVE_STORE_IMPORT_SALVAGE_H

#include "store/database/database.h"

/* Takes all that can still be read from each file that `database` has set aside, unless that has
 * been done. If it fails, the next run of the game tries again. */
void salvage_results(Database *database, Notices *notices);

#endif
