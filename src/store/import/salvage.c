#include "store/import/salvage.h"

#include <stdlib.h>

#include "base/memory.h"
#include "store/accounts/accounts.h"
#include "store/results/results.h"

enum {
    GAP_MAX = 10000, /* of results in a row that cannot be read, after which there are no more */
    COLUMNS_MAX = 15,
};

/* The tables whose rows stand by themselves. */
static const struct {
    const char *read;
    const char *write;
    int columns;
} TABLES[] = {
    {"SELECT * FROM players", "REPLACE INTO players VALUES (?,?,?,?,?,?,?)", 7},
    {"SELECT * FROM keys", "REPLACE INTO keys VALUES (?,?)", 2},
    {"SELECT * FROM contests", "INSERT OR IGNORE INTO contests VALUES (?,?,?,?,?,?,?,?,?)", 9},
    {"SELECT * FROM unfinished", "REPLACE INTO unfinished VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
     15},
    {"SELECT * FROM tries", "REPLACE INTO tries VALUES (?,?,?,?,?,?,?,?)", 8},
    {"SELECT * FROM recent", "REPLACE INTO recent VALUES (?,?,?)", 3},
    {"SELECT * FROM daily_levels", "REPLACE INTO daily_levels VALUES (?,?,?)", 3},
    {"SELECT * FROM imported", "REPLACE INTO imported VALUES (?)", 1},
};

static void copy_tables(Database *database, Database *damaged)
{
    /* Keys are also taken away, so if all can be read they replace the copy's. */
    if (database_integer(damaged, "SELECT count(key) + 1 FROM keys NOT INDEXED", NULL) > 0) {
        database_run(database, "DELETE FROM keys", NULL);
    }
    for (size_t i = 0; i < COUNT_OF(TABLES); i++) {
        SqlValue values[COLUMNS_MAX + 1];
        for (SqlQuery rows = database_query(damaged, TABLES[i].read, NULL); query_next(&rows);) {
            query_values(&rows, values, TABLES[i].columns);
            database_run(database, TABLES[i].write, values);
        }
    }
}

/* One whose own row is lost is known by the name on their result. */
static PlayerId find_player(Database *database, PlayerId id, const char *name)
{
    const bool is_there = id == 0 || id == HOME_OWNER || accounts_by_id(database, id).id != 0;
    return is_there ? id : accounts_add(database, name, id);
}

static void copy_result(Database *database, Result *result, const char *replay)
{
    result->owner = find_player(database, result->owner, result->name.text);
    result->player = find_player(database, result->player, result->name.text);
    const PlayerId former =
        database_integer(database, "SELECT player FROM results WHERE round = ?1 AND version = ?2",
                         VALUES(INTEGER(result->round), INTEGER(result->version)));
    if (former != 0 && former != result->player) {
        /* The host has removed their scores, or another player has taken their name. */
        results_move_entries(database, former, result->player);
    }
    results_add(database, result, replay);
}

/* Each is looked up by itself, so that a bad page costs only the results on it. */
static void copy_results(Database *database, Database *damaged)
{
    Buffer replay = {0};
    int gap = 0;
    for (ResultId id = 1; gap < GAP_MAX; id++) {
        Result result;
        Error lost;
        gap = result_find(damaged, id, &result) ? 0 : gap + 1;
        if (gap == 0) {
            result_replay(damaged, id, &replay, &lost);
            copy_result(database, &result, buffer_text(&replay));
        }
    }
    buffer_release(&replay);
}

static void salvage_file(Database *database, const char *path, Notices *notices)
{
    Database *const damaged = database_open_damaged(path);
    Error error;
    bool is_done = database_begin(database, &error);
    if (is_done) {
        if (database_integer(damaged, "SELECT count(*) FROM sqlite_master", NULL) > 0) {
            copy_tables(database, damaged);
            copy_results(database, damaged);
        }
        is_done = database_commit(database, &error);
    }
    if (is_done) {
        database_settle(damaged);
    } else {
        notices_fail(notices, "rescue the latest results yet", path, &error);
    }
    if (is_done && database_has_met_damage(damaged)) {
        notices_add(notices, "what was saved since the last spare copy may be lost (%s)", path);
    }
    database_close(damaged);
}

void salvage_results(Database *database, Notices *notices)
{
    Paths paths = database_take_damaged(database);
    for (size_t i = 0; i < paths.count; i++) {
        salvage_file(database, paths.items[i], notices);
    }
    paths_release(&paths);
}
