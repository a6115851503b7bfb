/* Rescues from a damaged database the results that its copy lacked. */
#ifndef SWERVE_STORE_IMPORT_SALVAGE_H
#define SWERVE_STORE_IMPORT_SALVAGE_H

#include "store/database/database.h"

/* If `database` has set a damaged file aside, adds all that can still be read of its newest
 * results, with their replays and their players. */
void salvage_results(Database *database, Notices *notices);

#endif
