#include "store/import/salvage.h"

#include <stdlib.h>

#include "store/accounts/accounts.h"
#include "store/results/results.h"

enum {
    OVERLAP = 100,   /* of the copy's own results, which may have been continued since */
    GAP_MAX = 10000, /* of results in a row that cannot be read, after which there are no more */
};

/* Returns their id in `database`. One who is new to it brings their keys. */
static PlayerId salvage_player(Database *database, Database *damaged, PlayerId id, const char *name)
{
    if (id == 0 || id == HOME_OWNER || accounts_by_id(database, id).id != 0) {
        return id;
    }
    const Account account = accounts_by_id(damaged, id);
    const PlayerId player = accounts_add(database, account.id != 0 ? account.name.text : name, id);
    accounts_note_visit(database, player, account.visited, account.is_guest);
    SqlQuery keys =
        database_query(damaged, "SELECT key FROM keys WHERE player = ?1", VALUES(INTEGER(id)));
    while (query_next(&keys)) {
        if (player == id) {
            accounts_give_key(database, player, query_text(&keys, 0));
        }
    }
    return player;
}

/* Each is looked up by itself, so that a bad page costs only the results on it. */
static void copy_results(Database *database, Database *damaged)
{
    const ResultId newest = database_integer(database, "SELECT max(id) FROM results", NULL);
    Buffer replay = {0};
    int gap = 0;
    for (ResultId id = newest > OVERLAP ? newest - OVERLAP : 1; gap < GAP_MAX; id++) {
        Result result;
        Error lost;
        gap = result_find(damaged, id, &result) ? 0 : gap + 1;
        if (gap == 0) {
            result_replay(damaged, id, &replay, &lost);
            result.owner = salvage_player(database, damaged, result.owner, result.name.text);
            result.player = salvage_player(database, damaged, result.player, result.name.text);
            results_add(database, &result, buffer_text(&replay));
        }
    }
    buffer_release(&replay);
}

void salvage_results(Database *database, Notices *notices)
{
    char *const path = database_take_damaged(database);
    if (path == NULL) {
        return;
    }
    Database *const damaged = database_open_damaged(path);
    Error error;
    bool is_done = database_integer(damaged, "SELECT count(*) FROM sqlite_master", NULL) == 0;
    if (!is_done && database_begin(database, &error)) {
        copy_results(database, damaged);
        is_done = database_commit(database, &error);
    }
    if (!is_done) {
        notices_fail(notices, "rescue the latest results", path, &error);
    }
    database_close(damaged);
    free(path);
}
