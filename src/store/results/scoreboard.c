#include "store/results/scoreboard.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "store/folder.h"
#include "store/results/scores_file.h"

typedef struct {
    char text[24];
} ReplayName;

static ReplayName replay_name(const Score *score)
{
    ReplayName name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64, score->replay);
    return name;
}

static void remove_replays(Scoreboard *board, const Scores *scores)
{
    for (size_t i = 0; i < scores->count; i++) {
        replay_folder_remove(&board->replays, replay_name(&scores->items[i]).text);
    }
}

Scoreboard scoreboard_open(const char *folder, FileOrigin origin, Notices *notices)
{
    return (Scoreboard){
        .path = folder_join(folder, "high-scores"),
        .replays = {.folder = memory_copy_text(folder), .origin = origin},
        .notices = notices,
    };
}

static EntryFileState reload(Scoreboard *board)
{
    scores_release(&board->scores);
    const EntryFileState state =
        scores_load(&board->scores, board->path, board->replays.origin, board->notices);
    scores_add(&board->scores, board->unsaved.items, board->unsaved.count);
    return state;
}

void scoreboard_read(Scoreboard *board)
{
    reload(board);
}

/* Gives up the unsaved entries that have no place, before their replays cost a write. */
static void drop_unplaced(Scoreboard *board)
{
    size_t kept = 0;
    for (size_t i = 0; i < board->unsaved.count; i++) {
        const Score *const score = &board->unsaved.items[i];
        if (scores_hold(&board->scores, score)) {
            board->unsaved.items[kept++] = *score;
        } else {
            replay_folder_remove(&board->replays, replay_name(score).text);
        }
    }
    board->unsaved.count = kept;
}

static bool save(Scoreboard *board, EntryFileState state)
{
    if (state == ENTRY_FILE_CLOSED || !replay_folder_save(&board->replays, board->notices)) {
        return false;
    }
    Buffer text = {0};
    scores_write(&board->scores, &text);
    const bool is_saved = entry_file_save(board->path, board->replays.origin, state,
                                          buffer_text(&text), board->notices);
    buffer_release(&text);
    return is_saved;
}

void scoreboard_enter(Scoreboard *board, const Score *score, const char *replay)
{
    scores_add(&board->unsaved, score, 1);
    replay_folder_put(&board->replays, replay_name(score).text, replay);

    FolderLock lock;
    Error error;
    const char *const folder = board->replays.folder;
    const bool is_locked =
        folder_lock(folder, &lock, &error) || notices_fail(board->notices, "save", folder, &error);
    const EntryFileState state = reload(board);
    Scores dropped = scores_prune(&board->scores, score->time);
    drop_unplaced(board);
    if (is_locked) {
        if (board->unsaved.count > 0 && save(board, state)) {
            scores_release(&board->unsaved);
            remove_replays(board, &dropped);
        }
        folder_unlock(lock);
    }
    scores_release(&dropped);
}

bool scoreboard_replay(const Scoreboard *board, const Score *score, Buffer *text, Error *error)
{
    return replay_folder_read(&board->replays, replay_name(score).text, text, error);
}

void scoreboard_release(Scoreboard *board)
{
    remove_replays(board, &board->unsaved); /* no entry will ever list them */
    free(board->path);
    replay_folder_release(&board->replays);
    scores_release(&board->scores);
    scores_release(&board->unsaved);
}
