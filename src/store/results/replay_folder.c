#include "store/results/replay_folder.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "round/replay.h"
#include "store/folder.h"

struct HeldReplay {
    HeldReplay *next;
    char *name;
    char *text;
};

static char *path_of(const ReplayFolder *replays, const char *name)
{
    Buffer file_name = {0};
    buffer_print(&file_name, "%s.replay", name);
    char *const path = folder_join(replays->folder, buffer_text(&file_name));
    buffer_release(&file_name);
    return path;
}

static void drop_held(HeldReplay **link)
{
    HeldReplay *const held = *link;
    *link = held->next;
    free(held->name);
    free(held->text);
    free(held);
}

static void drop_held_by_name(ReplayFolder *replays, const char *name)
{
    for (HeldReplay **link = &replays->held; *link != NULL; link = &(*link)->next) {
        if (strcmp((*link)->name, name) == 0) {
            drop_held(link);
            return;
        }
    }
}

void replay_folder_put(ReplayFolder *replays, const char *name, const char *text)
{
    drop_held_by_name(replays, name);
    HeldReplay *const held = memory_zeroed(1, sizeof *held);
    *held = (HeldReplay){replays->held, memory_copy_text(name), memory_copy_text(text)};
    replays->held = held;
}

bool replay_folder_save(ReplayFolder *replays, Notices *notices)
{
    if (replays->held == NULL) {
        return true;
    }
    Error error;
    if (!folder_create(replays->folder, &error)) {
        return notices_fail(notices, "save", replays->folder, &error);
    }
    for (HeldReplay **link = &replays->held; *link != NULL;) {
        char *const path = path_of(replays, (*link)->name);
        if (file_write(path, replays->origin, (*link)->text, &error)) {
            drop_held(link);
        } else {
            notices_fail(notices, "save", path, &error);
            link = &(*link)->next;
        }
        free(path);
    }
    return replays->held == NULL;
}

bool replay_folder_read(const ReplayFolder *replays, const char *name, Buffer *text, Error *error)
{
    buffer_clear(text);
    for (const HeldReplay *held = replays->held; held != NULL; held = held->next) {
        if (strcmp(held->name, name) == 0) {
            buffer_append(text, held->text, strlen(held->text));
            return true;
        }
    }
    char *const path = path_of(replays, name);
    const FileResult result = path != NULL
                                  ? file_read(path, replays->origin, REPLAY_TEXT_MAX, text, error)
                                  : FILE_MISSING;
    free(path);
    if (result == FILE_MISSING) {
        return error_set(error, 0, "no replay is kept for that round");
    }
    return result == FILE_READ;
}

void replay_folder_remove(ReplayFolder *replays, const char *name)
{
    drop_held_by_name(replays, name);
    char *const path = path_of(replays, name);
    if (path != NULL) {
        unlink(path);
    }
    free(path);
}

void replay_folder_release(ReplayFolder *replays)
{
    while (replays->held != NULL) {
        drop_held(&replays->held);
    }
    free(replays->folder);
    replays->folder = NULL;
}
