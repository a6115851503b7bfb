#include "store/arcade/attempts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "arcade/sprint/heat.h"
#include "base/memory.h"
#include "store/accounts/names.h"
#include "store/file.h"
#include "store/folder.h"

#define FOLDER "attempts"
#define SUFFIX ".replay"

typedef struct {
    char *path;
    time_t time;
} DatedPath;

static int compare_newest_first(const void *one, const void *other)
{
    const DatedPath *const a = one;
    const DatedPath *const b = other;
    return a->time != b->time ? (a->time < b->time ? 1 : -1) : strcmp(a->path, b->path);
}

static void sort_newest_first(Paths *paths)
{
    DatedPath *const dated = memory_zeroed(paths->count + 1, sizeof *dated);
    for (size_t i = 0; i < paths->count; i++) {
        struct stat status;
        dated[i] = (DatedPath){paths->items[i],
                               lstat(paths->items[i], &status) == 0 ? status.st_mtime : 0};
    }
    qsort(dated, paths->count, sizeof *dated, compare_newest_first);
    for (size_t i = 0; i < paths->count; i++) {
        paths->items[i] = dated[i].path;
    }
    free(dated);
}

/* It removes a tenth at a time, so that the folder is seldom sorted. */
static void prune(const char *folder)
{
    Paths paths = folder_list(folder, "", SUFFIX);
    if (paths.count > ATTEMPTS_KEPT) {
        sort_newest_first(&paths);
        for (size_t i = ATTEMPTS_KEPT - ATTEMPTS_KEPT / 10; i < paths.count; i++) {
            unlink(paths.items[i]);
        }
    }
    paths_release(&paths);
}

/* One that is false or damaged is simply not raced, and its player's next round replaces it. */
static bool open_attempt(const char *root, const char *path, Hash setup, Replay *replay)
{
    Buffer text = {0};
    Error error;
    bool is_open = file_read(path, FILE_SHARED, ATTEMPT_TEXT_MAX, &text, &error) == FILE_READ &&
                   replay_open(replay, buffer_text(&text), &error);
    buffer_release(&text);
    if (is_open &&
        (record_identity(&replay->record) != setup || names_is_banned(root, replay->player))) {
        replay_release(replay);
        is_open = false;
    }
    return is_open;
}

static bool improves(const char *root, const char *path, const Record *record)
{
    Replay kept;
    if (!open_attempt(root, path, record_identity(record), &kept)) {
        return true;
    }
    const bool is_better = heat_compare(record->result, kept.record.result) > 0;
    replay_release(&kept);
    return is_better;
}

void attempts_keep(const char *root, const Record *record, const char *player, Notices *notices)
{
    if (root == NULL) {
        return;
    }
    char name[64];
    text_format(name, sizeof name, "%016" PRIx64 "-%016" PRIx64 SUFFIX, record_identity(record),
                hash_text(HASH_START, player));
    char *const folder = folder_join(root, FOLDER);
    char *const path = folder_join(folder, name);
    Buffer text = {0};
    Error error;
    replay_write(record, player, &text);
    if (text.length <= ATTEMPT_TEXT_MAX && improves(root, path, record)) {
        if (!folder_create_inside_shared(root, FOLDER, &error) ||
            !file_write(path, FILE_SHARED, buffer_text(&text), &error)) {
            notices_fail(notices, "save", folder, &error);
        }
        prune(folder);
    }
    buffer_release(&text);
    free(path);
    free(folder);
}

int attempts_open(const char *root, const Record *record, Replay *replays, int most)
{
    const Hash setup = record_identity(record);
    char prefix[32];
    text_format(prefix, sizeof prefix, "%016" PRIx64 "-", setup);
    char *const folder = folder_join(root, FOLDER);
    Paths paths = folder_list(folder, prefix, SUFFIX);
    sort_newest_first(&paths);
    int count = 0;
    for (size_t i = 0; i < paths.count && i < 2 * (size_t)most && count < most; i++) {
        count += open_attempt(root, paths.items[i], setup, &replays[count]);
    }
    paths_release(&paths);
    free(folder);
    return count;
}
