#include "bench/ssh/kept.h"

#include <stdlib.h>

#include "play/referee.h"

int kept_scores(const char *folder, const char *player)
{
    Store *const store = store_open(&(StoreOptions){.scores_folder = folder, .is_guest = true});
    const Scoreboard board = store_scoreboard(store);
    const Ids ids = scoreboard_checkable(board);
    int count = 0;
    for (size_t i = 0; i < ids.count; i++) {
        Result result;
        Error unused;
        count += result_find(board.database, ids.items[i], &result) &&
                 (player == NULL || player_is_same(player, result.name.text)) &&
                 referee_check(store, &result, &unused);
    }
    free(ids.items);
    store_close(store);
    return count;
}
