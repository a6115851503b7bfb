#include "store/scores/scoreboard.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/folder.h"
#include "store/scores/scores_file.h"
#include "store/scores/verdict.h"

#define WITHDRAWN_SUFFIX ".withdrawn"

/* What the folder held when it was read. */
typedef struct {
    EntryFileState state;
    EntryFileState seeded_state;
    Paths additions;
    Paths withdrawals;
} Reading;

typedef struct {
    char text[24];
} ReplayName;

static ReplayName replay_name(Hash replay)
{
    ReplayName name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64, replay);
    return name;
}

static void remove_replays(Scoreboard *board, const Scores *scores)
{
    for (size_t i = 0; i < scores->count; i++) {
        replay_folder_remove(&board->replays, replay_name(scores->items[i].replay).text);
    }
}

Scoreboard scoreboard_open(const char *folder, FileOrigin origin, Notices *notices)
{
    return (Scoreboard){
        .path = folder_join(folder, "high-scores"),
        .seeded_path = folder_join(folder, "seeded-scores"),
        .replays = {.folder = memory_copy_text(folder), .origin = origin},
        .notices = notices,
    };
}

static char *withdrawal_path(const Scoreboard *board, Hash replay)
{
    char name[sizeof(ReplayName) + sizeof WITHDRAWN_SUFFIX];
    snprintf(name, sizeof name, "%s" WITHDRAWN_SUFFIX, replay_name(replay).text);
    return folder_join(board->replays.folder, name);
}

static Hash withdrawn_replay(const char *path)
{
    return strtoull(folder_name_in(path), NULL, 16);
}

/* Withdrawals are listed first, so that the entry of each is sure to be read too. */
static Reading reload(Scoreboard *board)
{
    Reading reading = {.withdrawals = folder_list(board->replays.folder, "", WITHDRAWN_SUFFIX)};
    scores_release(&board->scores);
    reading.state = scores_load(&board->scores, board->path, board->replays.origin,
                                &reading.additions, board->notices);
    reading.seeded_state = scores_load_plain(&board->scores, board->seeded_path,
                                             board->replays.origin, board->notices);
    for (size_t i = 0; i < reading.withdrawals.count; i++) {
        scores_remove(&board->scores, withdrawn_replay(reading.withdrawals.items[i]));
    }
    for (size_t i = 0; i < board->withdrawal_count; i++) {
        scores_remove(&board->scores, board->withdrawals[i]);
    }
    scores_add(&board->scores, board->unsaved.items, board->unsaved.count);
    return reading;
}

static void release_reading(Reading *reading)
{
    paths_release(&reading->additions);
    paths_release(&reading->withdrawals);
}

void scoreboard_read(Scoreboard *board)
{
    Reading reading = reload(board);
    release_reading(&reading);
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
            replay_folder_remove(&board->replays, replay_name(score->replay).text);
            if (board->scores.count == SCORES_MAX) {
                notices_add(board->notices, "the score tables are full, at %d", SCORES_MAX);
            }
        }
    }
    board->unsaved.count = kept;
}

static bool create_folder(Scoreboard *board)
{
    Error error;
    const char *const folder = board->replays.folder;
    return (board->replays.origin == FILE_SHARED ? folder_create_shared(folder, &error)
                                                 : folder_create(folder, &error)) ||
           notices_fail(board->notices, "save", folder, &error);
}

static void save_withdrawals(Scoreboard *board)
{
    while (board->withdrawal_count > 0) {
        char *const path = withdrawal_path(board, board->withdrawals[board->withdrawal_count - 1]);
        Error error;
        const bool is_saved = file_write(path, board->replays.origin, "", &error) ||
                              notices_fail(board->notices, "save", path, &error);
        free(path);
        if (!is_saved) {
            return;
        }
        board->withdrawal_count--;
    }
}

/* Replaces one of the two files with its share of the entries. */
static bool save_file(Scoreboard *board, bool is_seeded, EntryFileState state)
{
    const char *const path = is_seeded ? board->seeded_path : board->path;
    Scores share = {memory_resize(NULL, board->scores.count, sizeof(Score)), 0};
    for (size_t i = 0; i < board->scores.count; i++) {
        if ((board->scores.items[i].kind == CONTEST_SEEDED) == is_seeded) {
            share.items[share.count++] = board->scores.items[i];
        }
    }
    Buffer text = {0};
    scores_write(&share, &text);
    const bool is_saved =
        (is_seeded && share.count == 0 && access(path, F_OK) != 0) ||
        entry_file_save(path, board->replays.origin, state, buffer_text(&text), board->notices);
    buffer_release(&text);
    scores_release(&share);
    return is_saved;
}

/* Replaces the score files, and removes what that makes needless. The caller holds the lock. */
static bool fold_in(Scoreboard *board, const Reading *reading, const Scores *dropped)
{
    if (board->unsaved.count + reading->additions.count + reading->withdrawals.count == 0) {
        return true;
    }
    if (!save_file(board, true, reading->seeded_state) ||
        !save_file(board, false, reading->state)) {
        return false;
    }
    /* In this order, being killed between any two steps brings no entry back. */
    paths_remove(&reading->additions);
    remove_replays(board, dropped);
    for (size_t i = 0; i < reading->withdrawals.count; i++) {
        const Hash replay = withdrawn_replay(reading->withdrawals.items[i]);
        replay_folder_remove(&board->replays, replay_name(replay).text);
    }
    paths_remove(&reading->withdrawals);
    return true;
}

static bool leave_addition(Scoreboard *board)
{
    Buffer text = {0};
    scores_write(&board->unsaved, &text);
    const bool is_saved =
        board->unsaved.count == 0 ||
        additions_save(board->path, board->replays.origin, buffer_text(&text), board->notices);
    buffer_release(&text);
    return is_saved;
}

void scoreboard_catch_up(Scoreboard *board)
{
    if (board->unsaved.count + board->withdrawal_count == 0) {
        return;
    }
    const bool has_folder = create_folder(board);
    if (has_folder) {
        save_withdrawals(board);
    }
    FolderLock lock;
    const bool is_locked =
        has_folder && additions_try_lock(board->replays.folder, &lock, board->notices);
    Reading reading = reload(board);
    Scores dropped = scores_prune(&board->scores, board->time);
    drop_unplaced(board);
    if (has_folder && reading.state != ENTRY_FILE_CLOSED &&
        reading.seeded_state != ENTRY_FILE_CLOSED &&
        replay_folder_save(&board->replays, board->notices) &&
        (is_locked ? fold_in(board, &reading, &dropped) : leave_addition(board))) {
        scores_release(&board->unsaved);
    }
    if (is_locked) {
        folder_unlock(lock);
    }
    scores_release(&dropped);
    release_reading(&reading);
}

/* A round that is continued and left within the second makes the very entry that it withdrew. */
static void cancel_withdrawal(Scoreboard *board, Hash replay)
{
    for (size_t i = board->withdrawal_count; i-- > 0;) {
        if (board->withdrawals[i] == replay) {
            board->withdrawals[i] = board->withdrawals[--board->withdrawal_count];
        }
    }
    char *const path = withdrawal_path(board, replay);
    if (path != NULL) {
        unlink(path);
    }
    free(path);
}

void scoreboard_enter(Scoreboard *board, const Score *score, const char *replay)
{
    cancel_withdrawal(board, score->replay);
    scores_add(&board->unsaved, score, 1);
    replay_folder_put(&board->replays, replay_name(score->replay).text, replay);
    board->time = score->time;
    scoreboard_catch_up(board);
}

static void note_withdrawal(Scoreboard *board, Hash replay)
{
    scores_remove(&board->unsaved, replay);
    board->withdrawals =
        memory_resize(board->withdrawals, board->withdrawal_count + 1, sizeof replay);
    board->withdrawals[board->withdrawal_count++] = replay;
}

void scoreboard_withdraw(Scoreboard *board, Hash replay)
{
    scores_remove(&board->scores, replay);
    note_withdrawal(board, replay);
    if (create_folder(board)) {
        save_withdrawals(board);
    }
}

/* A copy of a player's entries as they are now. Release it. */
static Scores read_entries_by(Scoreboard *board, const char *player)
{
    scoreboard_read(board);
    Scores own = {0};
    for (size_t i = 0; i < board->scores.count; i++) {
        if (player_is_same(board->scores.items[i].player.text, player)) {
            scores_add(&own, &board->scores.items[i], 1);
        }
    }
    return own;
}

static void withdraw_all(Scoreboard *board, const Scores *scores)
{
    for (size_t i = 0; i < scores->count; i++) {
        note_withdrawal(board, scores->items[i].replay);
    }
    scoreboard_catch_up(board);
}

int scoreboard_remove_player(Scoreboard *board, const char *player)
{
    Scores own = read_entries_by(board, player);
    const int count = (int)own.count;
    board->time = calendar_now();
    withdraw_all(board, &own);
    scores_release(&own);
    return count;
}

/* Adds a copy of an entry under `name`, and returns whether it could. */
static bool copy_entry(Scoreboard *board, Score score, const PlayerName *name)
{
    Buffer text = {0};
    Replay replay;
    Error error;
    const bool is_true = scoreboard_replay(board, &score, &text, &error) &&
                         verdict_open_replay(&score, buffer_text(&text), &replay, &error);
    if (is_true) {
        buffer_clear(&text);
        replay_write(&replay.record, name->text, &text);
        replay_release(&replay);
        score_set_player(&score, name);
        score_name_replay(&score, buffer_text(&text));
        cancel_withdrawal(board, score.replay);
        scores_add(&board->unsaved, &score, 1);
        replay_folder_put(&board->replays, replay_name(score.replay).text, buffer_text(&text));
    } else {
        notices_fail(board->notices, "move a score to the new name", NULL, &error);
    }
    buffer_release(&text);
    return is_true;
}

void scoreboard_rename_player(Scoreboard *board, const char *player, const PlayerName *name)
{
    Scores own = read_entries_by(board, player);
    size_t copied = 0;
    for (size_t i = 0; i < own.count; i++) {
        /* A new spelling is the same player, whose entries can stay. */
        if (!player_is_same(player, name->text) && copy_entry(board, own.items[i], name)) {
            own.items[copied++] = own.items[i];
        }
    }
    own.count = copied;
    board->time = calendar_now();
    scoreboard_catch_up(board);
    /* The old entries go only once the new ones are safe. */
    if (board->unsaved.count == 0) {
        withdraw_all(board, &own);
    }
    scores_release(&own);
}

bool scoreboard_replay(const Scoreboard *board, const Score *score, Buffer *text, Error *error)
{
    return replay_folder_read(&board->replays, replay_name(score->replay).text, text, error);
}

void scoreboard_release(Scoreboard *board)
{
    remove_replays(board, &board->unsaved); /* no entry will ever list them */
    free(board->path);
    free(board->seeded_path);
    free(board->withdrawals);
    replay_folder_release(&board->replays);
    scores_release(&board->scores);
    scores_release(&board->unsaved);
}
