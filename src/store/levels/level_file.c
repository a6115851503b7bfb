#include "store/levels/level_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/folder.h"
#include "store/levels/recovery.h"

enum {
    RECOVERY_TEXT_MAX = 4 * LEVEL_TEXT_MAX
};

/* One name for a file from every working folder, even before it exists. */
static char *absolute_path(const char *path)
{
    char *const resolved = folder_resolve(path);
    return resolved != NULL ? resolved : memory_copy_text(path);
}

/* A missing or empty file reads as no text, since there is nothing in it to lose. */
static bool read_level(const LevelFile *file, const char *path, Buffer *text, Error *error)
{
    const FileResult result = shelf_read(file->shelf, path, LEVEL_TEXT_MAX, text, error);
    return result == FILE_MISSING ||
           (result == FILE_READ &&
            (text->length == 0 || game_check_level(file->game, buffer_text(text), error)));
}

bool level_file_open(LevelFile *file, const Game *game, Shelf shelf, const char *path, Error *error)
{
    *file = (LevelFile){.game = game, .shelf = shelf};
    if (!read_level(file, path, &file->saved, error) || !shelf_check_writable(shelf, path, error)) {
        buffer_release(&file->saved);
        return false;
    }
    file->base = hash_text(HASH_START, buffer_text(&file->saved));
    file->path = shelf.database == NULL ? absolute_path(path) : memory_copy_text(path);
    char *const recovery_folder = shelf_folder(shelf, SHELF_RECOVERY);
    file->recovery_path =
        folder_join_id(recovery_folder, hash_text(HASH_START, file->path), ".level");
    free(recovery_folder);
    return true;
}

void level_file_release(LevelFile *file)
{
    free(file->path);
    free(file->recovery_path);
    buffer_release(&file->saved);
}

void level_file_suggest_name(const LevelFile *file, char *name, size_t size)
{
    static const char numbered[] = "level-";
    const char *const leaf = folder_name_in(file->path);
    const char *const dot = strrchr(leaf, '.');
    const char *const end = dot != NULL && dot != leaf ? dot : leaf + strlen(leaf);
    if (strncmp(leaf, numbered, strlen(numbered)) == 0) {
        const char *number = leaf + strlen(numbered);
        number += strspn(number, "0");
        if (number < end && number + strspn(number, "0123456789") == end) {
            text_format(name, size, "Level %.*s", (int)(end - number), number);
            return;
        }
    }
    text_clean(name, size, leaf, (size_t)(end - leaf));
}

DiskState level_file_check(const LevelFile *file, Error *error)
{
    Buffer text = {0};
    DiskState state = DISK_UNFIT;
    if (read_level(file, file->path, &text, error)) {
        const bool is_same = text.length == 0 || hash_text(HASH_START, text.bytes) == file->base;
        state = is_same ? DISK_SAME : DISK_CHANGED;
    }
    buffer_release(&text);
    return state;
}

bool level_file_save(LevelFile *file, const char *text, Error *error)
{
    if (!game_check_level(file->game, text, error) ||
        !shelf_write(file->shelf, file->path, FILE_OWN, text, error)) {
        return false;
    }
    buffer_clear(&file->saved);
    buffer_append(&file->saved, text, strlen(text));
    file->base = hash_text(HASH_START, text);
    level_file_drop_recovery(file);
    return true;
}

bool level_file_keep_recovery(const LevelFile *file, const char *text, FileOrigin origin,
                              Error *error)
{
    if (file->recovery_path == NULL) {
        return error_set(error, 0, "there is no home folder");
    }
    Buffer copy = {0};
    recovery_write(file->base, file->path, text, &copy);
    char *const folder = folder_of(file->recovery_path);
    const bool is_kept = shelf_prepare(file->shelf, folder, error) &&
                         shelf_write(file->shelf, file->recovery_path, origin, copy.bytes, error);
    free(folder);
    buffer_release(&copy);
    return is_kept;
}

void level_file_drop_recovery(const LevelFile *file)
{
    Error error; /* there is seldom one */
    if (file->recovery_path != NULL) {
        shelf_delete(file->shelf, file->recovery_path, &error);
    }
}

static bool read_recovery(Shelf shelf, const char *copy_path, Buffer *copy, Recovery *recovery,
                          Error *error)
{
    Error problem;
    if (shelf_read(shelf, copy_path, RECOVERY_TEXT_MAX, copy, &problem) == FILE_UNREADABLE) {
        error_set(error, 0, "%s (%s)", problem.cause, copy_path);
    }
    return recovery_parse(buffer_text(copy), recovery);
}

bool level_file_read_recovery(LevelFile *file, Buffer *text, Error *error)
{
    *error = (Error){0};
    buffer_clear(text);
    Buffer copy = {0};
    Recovery recovery;
    const bool is_read = file->recovery_path != NULL &&
                         read_recovery(file->shelf, file->recovery_path, &copy, &recovery, error);
    if (is_read) {
        file->recovery_base = recovery.base;
        buffer_print(text, "%s", recovery.level);
    }
    buffer_release(&copy);
    return is_read;
}

void level_file_adopt_recovery(LevelFile *file)
{
    file->base = file->recovery_base;
}

bool level_file_find_recovery(Shelf shelf, Buffer *path, Error *error)
{
    *error = (Error){0};
    char *const folder = shelf_folder(shelf, SHELF_RECOVERY);
    Paths copies = shelf_list(shelf, folder, ".level");
    free(folder);
    Buffer copy = {0};
    Recovery recovery;
    bool is_found = false;
    for (size_t i = 0; i < copies.count && !is_found; i++) {
        is_found = read_recovery(shelf, copies.items[i], &copy, &recovery, error);
    }
    if (is_found) {
        buffer_append(path, recovery.path.start, recovery.path.length);
    }
    buffer_release(&copy);
    paths_release(&copies);
    return is_found;
}
