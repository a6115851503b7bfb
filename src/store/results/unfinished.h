/* Rounds and runs that can be continued.
 *
 * Whoever continues one raises its version by a long way, and a save with a lower version is
 * ignored. So no round is ever in two hands: not even when the game that a dropped connection left
 * behind is still running. */
#ifndef SWERVE_STORE_RESULTS_UNFINISHED_H
#define SWERVE_STORE_RESULTS_UNFINISHED_H

#include "store/results/result.h"

enum {
    UNFINISHED_MAX = 8, /* of one game; past that, the one that has got least far is forgotten */
    RUN_LIVES = 3,
    RUN_LEVELS_MAX = 1000000,
};

/* What is known of a round without running its replay. */
typedef struct {
    RoundId id;
    int64_t version;
    Contest contest;
    bool is_open;    /* if not, it is over, and is kept only so that no older save brings it back */
    uint64_t holder; /* the game that is running it this moment, as an Outbox names it; or 0 */
    bool is_ranked;
    int points;
    int ticks; /* 0 for a run that is between flights, and so has no replay */
    int level; /* its number in a run or a pack, or among a daily's launches; or 0 */
    int lives;
    int stars; /* that a run has won */
    uint64_t seed;
    Timestamp time;
} Unfinished;

/* The latest first. */
typedef struct {
    int count;
    Unfinished items[2 * UNFINISHED_MAX];
} UnfinishedList;

/* Inside a transaction, keeps or closes a round, unless a later version is there. */
void unfinished_store(Database *database, PlayerId owner, const Unfinished *round,
                      const char *replay);

/* The same, but it forgets no other round to make room. Returns whether this version is new. */
bool unfinished_put(Database *database, PlayerId owner, const Unfinished *round,
                    const char *replay);

/* The columns that unfinished_from_row expects. It fails as contest_from_row does. */
#define SELECT_UNFINISHED                                                                        \
    "SELECT " CONTEST_COLUMNS ", u.id, version, holder, is_ranked, points, ticks, level, lives," \
    " seed, time, stars, is_open FROM unfinished u JOIN contests c ON c.id = u.contest "
bool unfinished_from_row(const SqlQuery *query, Unfinished *round);

/* The latest open rounds of `game`, or of any for NULL, whoever holds them. */
UnfinishedList unfinished_list(Database *database, PlayerId owner, const Game *game);

/* Whether a round is stored, open or not. */
bool unfinished_find(Database *database, RoundId id, Unfinished *round);

/* The version that is stored, or 0. */
int64_t unfinished_version(Database *database, RoundId id);

/* Replaces `text` with a round's replay so far. It is empty for one that has none. */
void unfinished_replay(Database *database, RoundId id, Buffer *text);

#endif
