#include "store/results/matches.h"

#include <limits.h>

RoundId match_round(RoundId match, const char *name)
{
    return hash_text(match, player_fold(name).text) | 1;
}

void matches_add(Database *database, const Match *match, int64_t version, PlayerId player,
                 Timestamp time)
{
    database_run(database, "DELETE FROM matches WHERE match = ?1 AND place > 0 AND version < ?2",
                 VALUES(INTEGER(match->id), INTEGER(version)));
    for (int i = 0; i < match->count; i++) {
        const MatchPlayer *const finisher = &match->finishers[i];
        const PlayerName folded = player_fold(finisher->name.text);
        database_run(database,
                     "INSERT OR IGNORE INTO matches SELECT ?1, ?2, id, ?3, ?4, ?5, ?8 FROM players"
                     " WHERE (id = ?6 OR folded = ?7) AND NOT is_banned",
                     VALUES(INTEGER(match_round(match->id, finisher->name.text)),
                            INTEGER(match->id), TEXT(match->game->name), INTEGER(finisher->place),
                            INTEGER(time), INTEGER(i == 0 ? player : 0),
                            TEXT(i == 0 ? NULL : folded.text), INTEGER(version)));
    }
}

static Tallies read_tallies(Database *database, const char *sql, SqlValue value)
{
    Tallies tallies = {0};
    SqlQuery query = database_query(database, sql, VALUES(value));
    while (tallies.count < TALLIES_MAX && query_next(&query)) {
        tallies.items[tallies.count++] =
            (Tally){query_integer(&query, 0), name_from_row(&query, 1),
                    query_int(&query, 2, INT_MAX), query_int(&query, 3, INT_MAX)};
    }
    query_end(&query);
    return tallies;
}

#define SELECT_WINS(source)                                                                    \
    "SELECT id, name, wins, played FROM (SELECT player, sum(place = 1) AS wins, count(*) AS"   \
    " played FROM " source " AND place > 0 GROUP BY player) CROSS JOIN players ON id = player" \
    " ORDER BY wins DESC, played, folded"

Tallies matches_wins(Database *database, const Game *game)
{
    return read_tallies(database, SELECT_WINS("matches WHERE game = ?1"), TEXT(game->name));
}

Tallies matches_wins_since(Database *database, Timestamp since)
{
    return read_tallies(database,
                        SELECT_WINS("matches INDEXED BY matches_by_time WHERE time >= ?1"),
                        INTEGER(since));
}

Tallies matches_rivals(Database *database, PlayerId player)
{
    return read_tallies(
        database,
        "SELECT id, name, won, lost FROM (SELECT b.player, sum(a.place < b.place) AS won,"
        " sum(a.place > b.place) AS lost FROM matches a CROSS JOIN matches b ON b.match = a.match"
        " WHERE a.player = ?1 AND ?1 AND a.place > 0 AND b.player != ?1 GROUP BY b.player)"
        " CROSS JOIN players ON id = player ORDER BY won + lost DESC, folded",
        INTEGER(player));
}

Tally tallies_find(const Tallies *tallies, const char *name)
{
    for (int i = 0; i < tallies->count; i++) {
        if (player_is_same(tallies->items[i].name.text, name)) {
            return tallies->items[i];
        }
    }
    return (Tally){0};
}

RoundId matches_team(Database *database, ResultId result, Buffer *names)
{
    RoundId match = 0;
    buffer_clear(names);
    SqlQuery query = database_query(
        database,
        "SELECT b.match, n.name FROM results r CROSS JOIN matches a ON a.round = r.round"
        " CROSS JOIN matches b ON b.match = a.match CROSS JOIN players n ON n.id = b.player"
        " WHERE r.id = ?1 ORDER BY n.folded LIMIT ?2",
        VALUES(INTEGER(result), INTEGER(SEATS_MAX)));
    while (query_next(&query)) {
        match = (RoundId)query_integer(&query, 0);
        buffer_print(names, "%s%s", names->length > 0 ? ", " : "", name_from_row(&query, 1).text);
    }
    return match;
}
