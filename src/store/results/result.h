/* A result as the database holds it, and the reading and writing of contests and scores there. */
#ifndef SWERVE_STORE_RESULTS_RESULT_H
#define SWERVE_STORE_RESULTS_RESULT_H

#include "round/contest.h"
#include "store/database/database.h"
#include "store/player_name.h"

/* Names a round for good, however often it is continued, and in every database. It is never 0. */
typedef uint64_t RoundId;

/* These name rows of one database. 0 is none. */
typedef int64_t PlayerId;
typedef int64_t ResultId;

/* Whose progress a home's database holds, under whatever name they play. */
#define HOME_OWNER ((PlayerId)1)

/* Whether a result's replay has been run, and bears it out. The values are stored. */
typedef enum {
    PROOF_PENDING,
    PROOF_PASSED,
    PROOF_FAILED,
} Proof;

typedef struct {
    ResultId id;
    RoundId round;
    int64_t version; /* of two results of one round, the higher version replaces the other */
    Contest contest;
    Score score;
    Timestamp time;
    PlayerId owner;  /* whose stars and bests it adds to, or 0 */
    PlayerId player; /* whose entry it is in the tables, or 0 */
    PlayerName name; /* that it was played under */
    int generator;   /* the version that made its level, or 0 */
    Proof proof;
    int launch;        /* as in Outcome */
    bool is_from_afar; /* another machine, perhaps in another time zone; this is not stored */
} Result;

/* The columns that the readers below expect, with `contests` as c and `results` as r. */
#define CONTEST_COLUMNS \
    "printf('%s %s %d %d %s %016x %s', c.game, c.mode, c.rules, c.speed, c.kind, c.key, c.name)"
#define SELECT_RESULTS                                                                           \
    "SELECT " CONTEST_COLUMNS ", r.id, r.round, r.version, r.points, r.stars, r.length, r.time," \
    " r.owner, r.player, r.name, r.generator, r.proof, r.launch"                                 \
    " FROM results r JOIN contests c ON c.id = r.contest "

/* Each fails for a row of a game, a mode or rules that this release lacks. */
bool contest_from_row(const SqlQuery *query, int column, Contest *contest);
bool result_from_row(const SqlQuery *query, Result *result);

/* A column as a name that is safe to show, and as a time that the calendar can name. */
PlayerName name_from_row(const SqlQuery *query, int column);
Timestamp time_from_row(const SqlQuery *query, int column);

/* Each fails if there is no such result. */
bool result_find(Database *database, ResultId id, Result *result);
bool result_find_round(Database *database, RoundId round, Result *result);

/* Replaces `text` with a result's replay, which has yet to be verified. */
bool result_replay(Database *database, ResultId id, Buffer *text, Error *error);

/* Removes a result's replay, unless it is a best, is in a table, or has yet to be checked. */
void result_release_replay(Database *database, ResultId id);

/* Adds a contest if it is new, and its name if it had none. `ranked` is the time of a result that
 * enters its tables, or 0. */
void contest_store(Database *database, const Contest *contest, Timestamp ranked);

/* The ids of the contests that are like `contest` but on each level of `pack`, for json_each. */
Buffer contest_list_levels(const Contest *contest, const Pack *pack);

/* Each way between a score and one number that sorts as score_compare does, for an index. */
int64_t score_to_worth(Score score);
Score score_from_worth(int64_t worth);

#endif
