#include "store/results/outbox.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/calendar_clock.h"
#include "store/file.h"
#include "store/folder.h"

#define SUFFIX ".save"

enum {
    NEW_FOLDER_SECONDS = 60 /* in which one that is not locked may be about to be */
};

Outbox outbox_open(const char *data_folder, Notices *notices)
{
    Outbox outbox = {.root = folder_join(data_folder, "waiting"),
                     .id = calendar_unique() | 1,
                     .lock = -1,
                     .notices = notices};
    outbox.folder = folder_join_id(outbox.root, outbox.id, "");
    return outbox;
}

static void release_first(Outbox *outbox)
{
    WaitingSave *const waiting = outbox->first;
    outbox->first = waiting->next;
    free(waiting->text);
    free(waiting->path);
    free(waiting);
}

void outbox_close(Outbox *outbox)
{
    while (outbox->first != NULL) {
        release_first(outbox);
    }
    if (outbox->lock >= 0) {
        rmdir(outbox->folder); /* if it is empty */
        close(outbox->lock);
    }
    free(outbox->checkpoint);
    free(outbox->folder);
    free(outbox->root);
}

/* Returns the path of a new file, or NULL. No name is used twice, so a game that delivers a file
 * can never remove a newer one. */
static char *write_text(Outbox *outbox, const char *text, Error *error)
{
    if (outbox->lock < 0 && folder_create(outbox->folder, error)) {
        outbox->lock = folder_lock(outbox->folder, error);
    }
    char *path = folder_join_id(outbox->folder, calendar_unique(), SUFFIX);
    if (!folder_create(outbox->folder, error) || !file_write(path, FILE_UNSYNCED, text, error)) {
        free(path);
        path = NULL;
    }
    return path;
}

static char *write_file(Outbox *outbox, const Save *save, Error *error)
{
    Buffer text = {0};
    save_write(save, &text);
    char *const path = write_text(outbox, text.bytes, error);
    buffer_release(&text);
    return path;
}

static void drop_checkpoint(Outbox *outbox)
{
    if (outbox->checkpoint != NULL) {
        unlink(outbox->checkpoint);
        free(outbox->checkpoint);
        outbox->checkpoint = NULL;
    }
}

/* A checkpoint stays until what follows it is safe, in a file or in the database. */
static void supersede_checkpoint(Outbox *outbox, const Save *save)
{
    if (save->unfinished.id == outbox->checkpoint_round) {
        drop_checkpoint(outbox);
    }
}

/* Takes over `text` if it succeeds. */
static bool push(Outbox *outbox, char *text, Error *error)
{
    Save save;
    if (!save_read(&save, text, error)) {
        return false;
    }
    WaitingSave *const waiting = memory_zeroed(1, sizeof *waiting);
    *waiting = (WaitingSave){outbox->first, save, text, NULL};
    outbox->first = waiting;
    return true;
}

void outbox_add(Outbox *outbox, const Save *save)
{
    Buffer text = {0};
    Error error; /* it matters only if the database fails too, and that is then reported */
    save_write(save, &text);
    char *const path = write_text(outbox, text.bytes, &error);
    if (path != NULL) {
        supersede_checkpoint(outbox, save);
    }
    error_insist(push(outbox, text.bytes, &error), &error);
    outbox->first->path = path;
    outbox->first->save.is_witnessed = true;
    outbox->first->save.unfinished.holder = save->unfinished.holder;
}

bool outbox_checkpoint(Outbox *outbox, const Save *save, Error *error)
{
    char *const path = write_file(outbox, save, error);
    if (path == NULL) {
        return false;
    }
    supersede_checkpoint(outbox, save);
    free(outbox->checkpoint);
    outbox->checkpoint = path;
    outbox->checkpoint_round = save->unfinished.id;
    return true;
}

static bool holds(const Outbox *outbox, const char *path)
{
    const WaitingSave *waiting = outbox->first;
    while (waiting != NULL && (waiting->path == NULL || strcmp(waiting->path, path) != 0)) {
        waiting = waiting->next;
    }
    return waiting != NULL;
}

/* One that a power cut has left unfinished is set aside. Any other that cannot be read stays where
 * it is, as a newer release may have written it. */
static void collect_file(Outbox *outbox, const char *path)
{
    Buffer text = {0};
    Error error;
    const FileResult result = file_read(path, FILE_OWN, SAVE_TEXT_MAX, &text, &error);
    buffer_append(&text, "", 0);
    const bool is_cut_short = result != FILE_UNREADABLE && strstr(text.bytes, "\nreplay") == NULL;
    if (result == FILE_READ && push(outbox, text.bytes, &error)) {
        outbox->first->path = memory_copy_text(path);
        return;
    }
    if (result != FILE_MISSING) {
        notices_fail(outbox->notices, "read a result that waits to be saved", path, &error);
    }
    if (is_cut_short) {
        char *const aside = folder_join_id(outbox->root, calendar_unique(), ".damaged");
        (void)rename(path, aside);
        free(aside);
    }
    buffer_release(&text);
}

void outbox_collect(Outbox *outbox)
{
    Paths folders = folder_list(outbox->root, "", "");
    for (size_t i = 0; i < folders.count; i++) {
        const char *const folder = folders.items[i];
        if (strcmp(folder, outbox->folder) == 0 || strchr(folder_name_in(folder), '.') != NULL ||
            folder_is_locked(folder)) {
            continue;
        }
        Paths files = folder_list(folder, "", SUFFIX);
        for (size_t file = 0; file < files.count; file++) {
            if (!holds(outbox, files.items[file])) {
                collect_file(outbox, files.items[file]);
            }
        }
        struct stat status;
        Error error; /* the next game tries again */
        if (files.count == 0 && stat(folder, &status) == 0 &&
            calendar_now() - status.st_mtime > NEW_FOLDER_SECONDS) {
            folder_remove(folder, &error);
        }
        paths_release(&files);
    }
    paths_release(&folders);
}

void outbox_remove_first(Outbox *outbox)
{
    if (outbox->first->path != NULL) {
        unlink(outbox->first->path);
    } else {
        supersede_checkpoint(outbox, &outbox->first->save);
    }
    release_first(outbox);
}

void outbox_put_off_first(Outbox *outbox, bool has_changed)
{
    WaitingSave *const waiting = outbox->first;
    Error error; /* the database's failure is the one to report */
    char *const path =
        waiting->path == NULL || has_changed ? write_file(outbox, &waiting->save, &error) : NULL;
    if (path != NULL && waiting->path != NULL) {
        unlink(waiting->path);
        free(waiting->path);
    }
    waiting->path = path != NULL ? path : waiting->path;
    WaitingSave **end = &outbox->first;
    while (*end != NULL) {
        end = &(*end)->next;
    }
    *end = waiting;
    outbox->first = waiting->next;
    waiting->next = NULL;
}

bool outbox_is_running(const Outbox *outbox, uint64_t id)
{
    char *const folder = folder_join_id(outbox->root, id, "");
    const bool is_running = id == outbox->id || (id != 0 && folder_is_locked(folder));
    free(folder);
    return is_running;
}
