#include "store/club/published.h"

#include <string.h>

static bool check_new(Database *database, PlayerId author, Hash identity, Error *error)
{
    if (database_integer(database, "SELECT 1 FROM removed_levels WHERE identity = ?1",
                         VALUES(INTEGER(identity))) != 0) {
        return error_set(error, 0, "the host has removed it");
    }
    if (database_integer(database, "SELECT 1 FROM published WHERE identity = ?1",
                         VALUES(INTEGER(identity))) != 0) {
        return error_set(error, 0, "it is published already");
    }
    return database_integer(database, "SELECT count(*) FROM published WHERE author = ?1",
                            VALUES(INTEGER(author))) < PUBLISHED_MAX ||
           error_set(error, 0, "you have %d published, so withdraw one first", PUBLISHED_MAX);
}

bool published_add(Database *database, PlayerId author, const Game *game, const char *level,
                   Timestamp time, Error *error)
{
    const LevelFacts facts = game_level_facts(game, level);
    if (!database_begin(database, error)) {
        return false;
    }
    if (!check_new(database, author, facts.identity, error)) {
        database_rollback(database);
        return false;
    }
    database_run(database, "INSERT INTO published VALUES (NULL, ?1, ?2, ?3, ?4, ?5)",
                 VALUES(INTEGER(facts.identity), INTEGER(author),
                        TEXT(facts.name[0] != '\0' ? facts.name : "Untitled"), INTEGER(time),
                        TEXT(level)));
    return database_commit(database, error);
}

bool published_remove(Database *database, int64_t number, bool is_for_good, Error *error)
{
    if (!database_begin(database, error)) {
        return false;
    }
    database_run(database,
                 "INSERT OR IGNORE INTO removed_levels SELECT identity FROM published WHERE number "
                 "= ?1 AND ?2",
                 VALUES(INTEGER(number), INTEGER(is_for_good)));
    database_run(database, "DELETE FROM published WHERE number = ?1", VALUES(INTEGER(number)));
    return database_commit(database, error);
}

Ids published_list(Database *database)
{
    return database_ids(database,
                        "SELECT number FROM published LEFT JOIN players ON id = author"
                        " WHERE is_banned IS NOT 1 ORDER BY number DESC",
                        NULL);
}

Published published_find(Database *database, int64_t number)
{
    Published found = {0};
    SqlQuery query = database_query(database,
                                    "SELECT identity, author, name, time, title FROM published"
                                    " LEFT JOIN players ON id = author WHERE number = ?1",
                                    VALUES(INTEGER(number)));
    while (query_next(&query)) {
        const char *const title = query_text(&query, 4);
        found = (Published){.number = number,
                            .identity = (Hash)query_integer(&query, 0),
                            .author = query_integer(&query, 1),
                            .author_name = name_from_row(&query, 2),
                            .time = time_from_row(&query, 3)};
        text_clean(found.title, sizeof found.title, title, strlen(title));
    }
    return found;
}

bool published_read(Database *database, int64_t number, const Game *game, Buffer *level,
                    Error *error)
{
    return database_text(database, "SELECT level FROM published WHERE number = ?1",
                         VALUES(INTEGER(number)), level)
               ? game_check_level(game, buffer_text(level), error)
               : error_set(error, 0, "it has been withdrawn");
}
