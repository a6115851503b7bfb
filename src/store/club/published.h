/* The levels that players have published, for the others to beat. Each change is a transaction of
 * its own. */
#ifndef SWERVE_STORE_CLUB_PUBLISHED_H
#define SWERVE_STORE_CLUB_PUBLISHED_H

#include "store/accounts/accounts.h"

enum {
    PUBLISHED_MAX = 10 /* by one player */
};

/* All zero for one that is not there. */
typedef struct {
    int64_t number; /* by which the host names it; none is given twice */
    Hash identity;
    PlayerId author;
    PlayerName author_name;
    char title[64];
    Timestamp time;
} Published;

/* Adds a valid level, unless it is there or `author` has too many. */
bool published_add(Database *database, PlayerId author, const Game *game, const char *level,
                   Timestamp time, Error *error);

/* Its results stay. */
/* One that is removed for good cannot be published again. */
bool published_remove(Database *database, int64_t number, bool is_for_good, Error *error);

/* Their numbers, the newest first, but for those of authors who are banned. */
Ids published_list(Database *database);

Published published_find(Database *database, int64_t number);

/* Replaces `level` with its text, and fails unless that is a valid level. */
bool published_read(Database *database, int64_t number, const Game *game, Buffer *level,
                    Error *error);

#endif
