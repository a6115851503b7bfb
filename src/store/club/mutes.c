#include "store/club/mutes.h"

bool mutes_hold(Database *database, PlayerId listener, const char *speaker)
{
    const PlayerName folded = player_fold(speaker);
    return database_integer(database,
                            "SELECT 1 FROM players CROSS JOIN mutes ON speaker = id"
                            " WHERE folded = ?2 AND listener = ?1",
                            VALUES(INTEGER(listener), TEXT(folded.text))) != 0;
}

bool mutes_set(Database *database, const char *listener, const char *speaker, bool is_muted,
               Error *error)
{
    if (!database_begin(database, error)) {
        return false;
    }
    const PlayerId listeners = accounts_add(database, listener, 0);
    database_run(database,
                 is_muted ? "REPLACE INTO mutes VALUES (?1, ?2)"
                          : "DELETE FROM mutes WHERE listener = ?1 AND speaker = ?2",
                 VALUES(INTEGER(listeners), INTEGER(accounts_add(database, speaker, 0))));
    return database_commit(database, error);
}
