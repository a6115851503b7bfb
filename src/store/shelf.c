#include "store/shelf.h"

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

static char *path_of(const Shelf *shelf, const char *name)
{
    Buffer file_name = {0};
    buffer_print(&file_name, "%s.replay", name);
    char *const path = folder_join(shelf->folder, buffer_text(&file_name));
    buffer_release(&file_name);
    return path;
}

static void let_go(HeldReplay **link)
{
    HeldReplay *const held = *link;
    *link = held->next;
    free(held->name);
    free(held->text);
    free(held);
}

static void let_go_by_name(Shelf *shelf, const char *name)
{
    for (HeldReplay **link = &shelf->held; *link != NULL; link = &(*link)->next) {
        if (strcmp((*link)->name, name) == 0) {
            let_go(link);
            return;
        }
    }
}

void shelf_put(Shelf *shelf, const char *name, const char *text)
{
    let_go_by_name(shelf, name);
    HeldReplay *const held = memory_zeroed(1, sizeof *held);
    *held = (HeldReplay){shelf->held, memory_copy_text(name), memory_copy_text(text)};
    shelf->held = held;
}

bool shelf_save(Shelf *shelf, Notices *notices)
{
    Error error;
    if (!folder_create(shelf->folder, &error)) {
        return notices_fail(notices, "save", shelf->folder, &error);
    }
    for (HeldReplay **link = &shelf->held; *link != NULL;) {
        char *const path = path_of(shelf, (*link)->name);
        if (file_write(path, shelf->origin, (*link)->text, &error)) {
            let_go(link);
        } else {
            notices_fail(notices, "save", path, &error);
            link = &(*link)->next;
        }
        free(path);
    }
    return shelf->held == NULL;
}

bool shelf_read(const Shelf *shelf, const char *name, Buffer *text, Error *error)
{
    buffer_clear(text);
    for (const HeldReplay *held = shelf->held; held != NULL; held = held->next) {
        if (strcmp(held->name, name) == 0) {
            buffer_append(text, held->text, strlen(held->text));
            return true;
        }
    }
    char *const path = path_of(shelf, name);
    const FileResult result =
        path != NULL ? file_read(path, shelf->origin, REPLAY_TEXT_MAX, text, error) : FILE_MISSING;
    free(path);
    if (result == FILE_MISSING) {
        return error_set(error, 0, "no replay is kept for that round");
    }
    return result == FILE_READ;
}

void shelf_remove(Shelf *shelf, const char *name)
{
    let_go_by_name(shelf, name);
    char *const path = path_of(shelf, name);
    if (path != NULL) {
        unlink(path);
    }
    free(path);
}

void shelf_release(Shelf *shelf)
{
    while (shelf->held != NULL) {
        let_go(&shelf->held);
    }
    free(shelf->folder);
    shelf->folder = NULL;
}
