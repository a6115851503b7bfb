#include "store/results/unfinished.h"

#include "base/memory.h"
#include "round/record.h"

enum {
    CLOSED_DAYS = 30 /* for which a closed round is remembered */
};

/* A run is as long as the levels behind it, whatever its present flight has taken. */
static void make_room(Database *database, PlayerId owner, const Unfinished *round)
{
    database_run(database,
                 "UPDATE unfinished SET is_open = 0, replay = '' WHERE id IN"
                 " (SELECT u.id FROM unfinished u JOIN contests c ON c.id = u.contest"
                 "  WHERE owner = ?1 AND is_open = 1 AND NOT holder AND game = ?2"
                 "  ORDER BY (lives > 0) * (level - 1) DESC, ticks DESC, time DESC"
                 "  LIMIT -1 OFFSET ?3)",
                 VALUES(INTEGER(owner), TEXT(round->contest.game->name), INTEGER(UNFINISHED_MAX)));
    database_run(
        database, "DELETE FROM unfinished WHERE owner = ?1 AND is_open = 0 AND time < ?2",
        VALUES(INTEGER(owner), INTEGER(round->time - (Timestamp)CLOSED_DAYS * DAY_SECONDS)));
}

bool unfinished_put(Database *database, PlayerId owner, const Unfinished *round, const char *replay)
{
    if (unfinished_version(database, round->id) >= round->version) {
        return false;
    }
    contest_store(database, &round->contest, 0);
    database_run(database,
                 "REPLACE INTO unfinished"
                 " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)",
                 VALUES(INTEGER(round->id), INTEGER(round->version), INTEGER(owner),
                        INTEGER(contest_id(&round->contest)), INTEGER(round->is_open),
                        INTEGER(round->holder), INTEGER(round->is_ranked), INTEGER(round->points),
                        INTEGER(round->ticks), INTEGER(round->level), INTEGER(round->lives),
                        INTEGER(round->seed), INTEGER(round->time),
                        TEXT(round->is_open && round->ticks > 0 ? replay : ""),
                        INTEGER(round->stars)));
    return true;
}

void unfinished_store(Database *database, PlayerId owner, const Unfinished *round,
                      const char *replay)
{
    if (unfinished_put(database, owner, round, replay)) {
        make_room(database, owner, round);
    }
}

bool unfinished_from_row(const SqlQuery *query, Unfinished *round)
{
    *round = (Unfinished){
        .id = (RoundId)query_integer(query, 1),
        .version = query_integer(query, 2) & INT64_MAX >> 1,
        .holder = (uint64_t)query_integer(query, 3),
        .is_ranked = query_integer(query, 4) != 0,
        .points = query_int(query, 5, INT32_MAX),
        .ticks = query_int(query, 6, RECORD_TICKS_MAX),
        .level = query_int(query, 7, RUN_LEVELS_MAX),
        .lives = query_int(query, 8, RUN_LIVES),
        .seed = (uint64_t)query_integer(query, 9),
        .time = time_from_row(query, 10),
        .stars = query_int(query, 11, STARS_MAX * RUN_LEVELS_MAX),
        .is_open = query_integer(query, 12) != 0,
    };
    return contest_from_row(query, 0, &round->contest);
}

UnfinishedList unfinished_list(Database *database, PlayerId owner, const Game *game)
{
    UnfinishedList list = {0};
    SqlQuery query = database_query(database,
                                    SELECT_UNFINISHED
                                    "WHERE owner = ?1 AND is_open = 1 AND game = coalesce(?2, game)"
                                    " ORDER BY time DESC LIMIT ?3",
                                    VALUES(INTEGER(owner), TEXT(game != NULL ? game->name : NULL),
                                           INTEGER(COUNT_OF(list.items))));
    while (query_next(&query)) {
        list.count += unfinished_from_row(&query, &list.items[list.count]);
    }
    return list;
}

bool unfinished_find(Database *database, RoundId id, Unfinished *round)
{
    SqlQuery query =
        database_query(database, SELECT_UNFINISHED "WHERE u.id = ?1", VALUES(INTEGER(id)));
    const bool is_found = query_next(&query) && unfinished_from_row(&query, round);
    query_end(&query);
    return is_found;
}

int64_t unfinished_version(Database *database, RoundId id)
{
    return database_integer(database, "SELECT version FROM unfinished WHERE id = ?1",
                            VALUES(INTEGER(id)));
}

void unfinished_replay(Database *database, RoundId id, Buffer *text)
{
    database_text(database, "SELECT replay FROM unfinished WHERE id = ?1", VALUES(INTEGER(id)),
                  text);
}
