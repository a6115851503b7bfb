#include "store/results/daily_levels.h"

bool daily_levels_find(Database *database, const Game *game, Day day, Buffer *level)
{
    Error error;
    if (!database_text(database, "SELECT level FROM daily_levels WHERE game = ?1 AND day = ?2",
                       VALUES(TEXT(game->name), INTEGER(day)), level) ||
        level->length > LEVEL_TEXT_MAX || !game_check_level(game, buffer_text(level), &error)) {
        buffer_clear(level);
    }
    return level->length > 0;
}

void daily_levels_add(Database *database, const Game *game, Day day, const char *level)
{
    database_run(database, "INSERT OR IGNORE INTO daily_levels VALUES (?1, ?2, ?3)",
                 VALUES(TEXT(game->name), INTEGER(day), TEXT(level)));
}
