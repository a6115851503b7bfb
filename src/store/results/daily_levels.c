#include "store/results/daily_levels.h"

#include "round/replay.h"
#include "store/results/result.h"

/* The day may have been played under an earlier generator, by a release that kept no levels. Then
 * the replays have it, and one that has been checked is the best witness. */
static void recall_level(Database *database, const Game *game, Day day, Buffer *level)
{
    SqlQuery query = database_query(
        database,
        "WITH dailies AS (SELECT id FROM contests WHERE key = ?2 AND game = ?1 AND kind = 'daily')"
        " SELECT text FROM results r JOIN replays ON result = r.id WHERE r.id IN"
        " (SELECT result FROM places WHERE contest IN dailies UNION"
        " SELECT result FROM bests WHERE owner = ?4 AND contest IN dailies)"
        " AND generator < ?3 AND proof != ?5 ORDER BY proof DESC, time",
        VALUES(TEXT(game->name), INTEGER(day), INTEGER(game->levels->generator_version),
               INTEGER(HOME_OWNER), INTEGER(PROOF_FAILED)));
    while (level->length == 0 && query_next(&query)) {
        Replay replay;
        Error error;
        if (replay_read(&replay, query_text(&query, 0), &error)) {
            const Record *const record = &replay.record;
            if (record->game == game && record->level != NULL &&
                game_check_level(game, record->level, &error) &&
                game->levels->could_be_generated(record->level)) {
                buffer_print(level, "%s", record->level);
            }
            replay_release(&replay);
        }
    }
    if (level->length > 0) {
        query_end(&query);
    }
}

bool daily_levels_find(Database *database, const Game *game, Day day, Buffer *level)
{
    Error error;
    if (!database_text(database, "SELECT level FROM daily_levels WHERE game = ?1 AND day = ?2",
                       VALUES(TEXT(game->name), INTEGER(day)), level)) {
        buffer_clear(level);
        recall_level(database, game, day, level);
    }
    if (level->length > LEVEL_TEXT_MAX || !game_check_level(game, buffer_text(level), &error)) {
        buffer_clear(level);
    }
    return level->length > 0;
}

void daily_levels_add(Database *database, const Game *game, Day day, const char *level)
{
    database_run(database, "INSERT OR IGNORE INTO daily_levels VALUES (?1, ?2, ?3)",
                 VALUES(TEXT(game->name), INTEGER(day), TEXT(level)));
}
