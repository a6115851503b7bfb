/* Each day's level, kept when it is first made, so that a better generator changes no past day. */
#ifndef SWERVE_STORE_RESULTS_DAILY_LEVELS_H
#define SWERVE_STORE_RESULTS_DAILY_LEVELS_H

#include "base/calendar.h"
#include "games/game.h"
#include "store/database/database.h"

/* Replaces `level` with the day's, and returns whether there is a valid one. If none was kept, it
 * is the level of that day's results under an earlier generator. */
bool daily_levels_find(Database *database, const Game *game, Day day, Buffer *level);

/* Inside a transaction, keeps a level for a day that has none. */
void daily_levels_add(Database *database, const Game *game, Day day, const char *level);

#endif
