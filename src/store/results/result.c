#include "store/results/result.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

#include "core/scalar.h"

/* A worth has 22 bits for points, 8 for stars and 32 for length. */
#define WORTH_OF_STAR (INT64_C(1) << 32)
#define WORTH_OF_POINT (INT64_C(1) << 40)
#define WORTH_MAX (INT64_C(1) << 62)

bool contest_from_row(const SqlQuery *query, int column, Contest *contest)
{
    Line line = line_of(query_text(query, column));
    Error error;
    return contest_read(contest, &line, &error);
}

PlayerName name_from_row(const SqlQuery *query, int column)
{
    const char *const text = query_text(query, column);
    return player_name(text, strlen(text));
}

Timestamp time_from_row(const SqlQuery *query, int column)
{
    return calendar_time(query_integer(query, column));
}

bool result_from_row(const SqlQuery *query, Result *result)
{
    *result = (Result){
        .id = query_integer(query, 1),
        .round = (RoundId)query_integer(query, 2),
        .version = query_integer(query, 3),
        .score = {query_int(query, 4, INT_MAX), query_int(query, 5, STARS_MAX),
                  query_int(query, 6, INT_MAX)},
        .time = time_from_row(query, 7),
        .owner = query_integer(query, 8),
        .player = query_integer(query, 9),
        .name = name_from_row(query, 10),
        .generator = query_int(query, 11, INT_MAX),
        .proof = (Proof)query_int(query, 12, PROOF_FAILED),
        .launch = query_int(query, 13, INT_MAX),
    };
    return contest_from_row(query, 0, &result->contest);
}

bool result_find(Database *database, ResultId id, Result *result)
{
    SqlQuery query =
        database_query(database, SELECT_RESULTS "WHERE r.id = ?1", VALUES(INTEGER(id)));
    const bool is_found = query_next(&query) && result_from_row(&query, result);
    query_end(&query);
    return is_found;
}

bool result_find_round(Database *database, RoundId round, Result *result)
{
    const ResultId id = database_integer(database, "SELECT id FROM results WHERE round = ?1",
                                         VALUES(INTEGER(round)));
    return id != 0 && result_find(database, id, result);
}

bool result_replay(Database *database, ResultId id, Buffer *text, Error *error)
{
    return database_text(database, "SELECT text FROM replays WHERE result = ?1",
                         VALUES(INTEGER(id)), text) ||
           error_set(error, 0, "no replay is kept for that round");
}

void result_release_replay(Database *database, ResultId id)
{
    database_run(database,
                 "DELETE FROM replays WHERE result = ?1"
                 " AND NOT EXISTS (SELECT 1 FROM bests WHERE result = ?1)"
                 " AND NOT EXISTS (SELECT 1 FROM places WHERE result = ?1)"
                 " AND NOT EXISTS (SELECT 1 FROM results WHERE id = ?1 AND player AND proof = ?2)",
                 VALUES(INTEGER(id), INTEGER(PROOF_PENDING)));
}

void contest_store(Database *database, const Contest *contest, Timestamp ranked)
{
    database_run(database,
                 "INSERT INTO contests VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"
                 " ON CONFLICT (id) DO UPDATE SET name = coalesce(nullif(name, ''), ?8),"
                 " last_ranked = max(last_ranked, ?9)",
                 VALUES(INTEGER(contest_id(contest)), TEXT(contest->game->name),
                        TEXT(contest->game->modes[contest->mode].name), INTEGER(contest->rules),
                        INTEGER(contest->speed), TEXT(contest_kind_name(contest)),
                        INTEGER(contest->key), TEXT(contest->name), INTEGER(ranked)));
}

Buffer contest_list_levels(const Contest *contest, const Pack *pack)
{
    Buffer list = {0};
    for (int i = 0; i < pack->count; i++) {
        const Contest level = contest_beside(contest, CONTEST_LEVEL, pack->identities[i]);
        buffer_print(&list, "%c%" PRId64, i == 0 ? '[' : ',', (int64_t)contest_id(&level));
    }
    buffer_print(&list, "]");
    return list;
}

int64_t score_to_worth(Score score)
{
    const int points = int_min(score.points, WORTH_MAX / WORTH_OF_POINT - 1);
    return points * WORTH_OF_POINT + score.stars * WORTH_OF_STAR - score.length;
}

Score score_from_worth(int64_t worth)
{
    if (worth < 0 || worth > WORTH_MAX) {
        return (Score){0};
    }
    const int64_t whole = (worth + WORTH_OF_STAR - 1) / WORTH_OF_STAR * WORTH_OF_STAR;
    return (Score){(int)(whole / WORTH_OF_POINT), (int)(whole % WORTH_OF_POINT / WORTH_OF_STAR),
                   (int)((whole - worth) & INT_MAX)};
}
