#include "store/results/places.h"

#include <stdlib.h>

#include "store/local_time.h"

typedef struct {
    Hash contest;
    int period;
    size_t depth; /* the results that it keeps for each player */
} Board;

int places_period(const Contest *contest, Period period, Timestamp time)
{
    return period == PERIOD_WEEK ? -calendar_week(local_day(time)) : contest_day(contest);
}

static Board board_of(const Contest *contest, Period period, Timestamp time)
{
    const bool keeps_spares = contest->game->levels == NULL && contest->kind != CONTEST_SEED;
    return (Board){contest_id(contest), places_period(contest, period, time),
                   keeps_spares ? TOP_COUNT : 1};
}

/* Returns how many. A daily round for points also competes with the random ones. */
static int list_boards(const Result *result, Board boards[3])
{
    const Contest *const own = &result->contest;
    const bool is_daily_for_points = own->kind == CONTEST_DAILY && own->game->levels == NULL;
    const Contest open = is_daily_for_points ? contest_beside(own, CONTEST_RANDOM, 0) : *own;
    int count = 0;
    boards[count++] = board_of(own, PERIOD_WHOLE, result->time);
    if (is_daily_for_points) {
        boards[count++] = board_of(&open, PERIOD_WHOLE, result->time);
    }
    if (open.kind == CONTEST_RANDOM || open.kind == CONTEST_RUN) {
        boards[count++] = board_of(&open, PERIOD_WEEK, result->time);
    }
    return count;
}

/* Marks a player's best on a board, and drops what is beyond its depth. Returns that best. */
static ResultId settle(Database *database, Board board, PlayerId player)
{
    const Ids ids =
        database_ids(database,
                     "SELECT result FROM places WHERE contest = ?1 AND period = ?2 AND player = ?3"
                     " AND +listing >= 0 ORDER BY +worth DESC, launch, time, result",
                     VALUES(INTEGER(board.contest), INTEGER(board.period), INTEGER(player)));
    const ResultId best = ids.count > 0 ? ids.items[0] : 0;
    for (size_t i = board.depth; i < ids.count; i++) {
        database_run(
            database,
            "DELETE FROM places WHERE contest = ?1 AND period = ?2 AND player = ?3 AND result = ?4",
            VALUES(INTEGER(board.contest), INTEGER(board.period), INTEGER(player),
                   INTEGER(ids.items[i])));
        result_release_replay(database, ids.items[i]);
    }
    database_run(
        database,
        "UPDATE places SET listing = (result = ?4) WHERE contest = ?1 AND period = ?2"
        " AND player = ?3 AND +listing = (result != ?4)",
        VALUES(INTEGER(board.contest), INTEGER(board.period), INTEGER(player), INTEGER(best)));
    free(ids.items);
    return best;
}

/* Earlier weeks have no table any more, and of an earlier day only the best is still listed. */
#define PAST_WEEKS " FROM places WHERE player = ?1 AND period BETWEEN ?2 + 1 AND -1"
#define PAST_DAY                                                  \
    " FROM places WHERE player = ?1 AND listing = 0 AND period =" \
    " (SELECT max(period) FROM places WHERE player = ?1 AND period BETWEEN 1 AND ?2 - 1)"

static void drop_places(Database *database, const char *select, const char *delete,
                        const SqlValue *values)
{
    const Ids ids = database_ids(database, select, values);
    if (ids.count > 0) {
        database_run(database, delete, values);
    }
    for (size_t i = 0; i < ids.count; i++) {
        result_release_replay(database, ids.items[i]);
    }
    free(ids.items);
}

static void expire(Database *database, const Result *result)
{
    const Day day = local_day(result->time);
    drop_places(database, "SELECT result" PAST_WEEKS, "DELETE" PAST_WEEKS,
                VALUES(INTEGER(result->player), INTEGER(-calendar_week(day))));
    drop_places(database, "SELECT result" PAST_DAY, "DELETE" PAST_DAY,
                VALUES(INTEGER(result->player), INTEGER(day)));
}

static Contest standings_of(const Contest *contest, const Pack *pack)
{
    return contest_beside(contest, CONTEST_PACK, contest_of_pack(pack).key);
}

bool places_has_standings(Database *database, const Contest *contest, const Pack *pack)
{
    const Contest standings = standings_of(contest, pack);
    return database_integer(database, "SELECT 1 FROM contests WHERE id = ?1",
                            VALUES(INTEGER(contest_id(&standings)))) != 0;
}

#define INSERT_STANDINGS \
    "INSERT INTO places SELECT ?2, 0, player, result, 1, worth, time, launch FROM "

static void update_standings(Database *database, const Result *result, const Pack *pack)
{
    const Contest standings = standings_of(&result->contest, pack);
    const Hash id = contest_id(&standings);
    Buffer levels = contest_list_levels(&result->contest, pack);
    if (places_has_standings(database, &result->contest, pack)) {
        database_run(database,
                     "DELETE FROM places WHERE contest = ?1 AND period = 0 AND player = ?2",
                     VALUES(INTEGER(id), INTEGER(result->player)));
        database_run(database,
                     INSERT_STANDINGS "(" SELECT_STANDINGS "AND p.player = ?3 GROUP BY p.player)",
                     VALUES(TEXT(levels.bytes), INTEGER(id), INTEGER(result->player)));
    } else {
        contest_store(database, &standings, 0);
        database_run(database, INSERT_STANDINGS "(" SELECT_STANDINGS "GROUP BY p.player)",
                     VALUES(TEXT(levels.bytes), INTEGER(id)));
    }
    buffer_release(&levels);
}

void places_add(Database *database, const Result *result)
{
    Board boards[3];
    const int count = list_boards(result, boards);
    const Listing listing = result->proof == PROOF_FAILED ? LISTING_FAILED : LISTING_SPARE;
    for (int i = 0; i < count; i++) {
        database_run(
            database, "INSERT OR REPLACE INTO places VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
            VALUES(INTEGER(boards[i].contest), INTEGER(boards[i].period), INTEGER(result->player),
                   INTEGER(result->id), INTEGER(listing), INTEGER(score_to_worth(result->score)),
                   INTEGER(result->time), INTEGER(result->launch)));
    }
    /* Only now that it is on all its boards can one of them tell that its replay is needless. */
    bool is_best = false;
    for (int i = 0; i < count; i++) {
        is_best |= settle(database, boards[i], result->player) == result->id;
    }
    const Levels *const levels = result->contest.game->levels;
    const bool moves_standings = is_best && result->contest.kind == CONTEST_LEVEL && levels != NULL;
    for (int i = 0; moves_standings && i < levels->pack_count; i++) {
        if (pack_find(&levels->packs[i], result->contest.key) != 0) {
            update_standings(database, result, &levels->packs[i]);
        }
    }
    expire(database, result);
}

void places_rebuild(Database *database, PlayerId player)
{
    database_run(database, "DELETE FROM places WHERE player = ?1", VALUES(INTEGER(player)));
    SqlQuery query = database_query(database, SELECT_RESULTS "WHERE r.player = ?1 ORDER BY r.time",
                                    VALUES(INTEGER(player)));
    for (Result result; query_next(&query);) {
        if (result_from_row(&query, &result)) {
            places_add(database, &result);
        }
    }
}
