#include "bench/ssh/kept.h"

#include <string.h>

#include "round/replay.h"
#include "store/store.h"

static bool has_true_replay(Store *store, const Score *score)
{
    Buffer text = {0};
    Replay replay;
    Error unused;
    bool is_true = store_score_replay(store, score, &text, &unused) &&
                   replay_open(&replay, buffer_text(&text), &unused);
    if (is_true) {
        is_true = strcmp(replay.player, score->player.text) == 0;
        replay_release(&replay);
    }
    buffer_release(&text);
    return is_true;
}

int kept_scores(const char *folder, const char *player)
{
    Store *const store = store_open(&(StoreOptions){.scores_folder = folder, .is_guest = true});
    const Scores *const scores = store_scores(store);
    int count = 0;
    for (size_t i = 0; i < scores->count; i++) {
        const Score *const score = &scores->items[i];
        count += (player == NULL || strcmp(player, score->player.text) == 0) &&
                 has_true_replay(store, score);
    }
    store_close(store);
    return count;
}
