#include "ui/editor/level_file.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/file.h"
#include "store/folder.h"

/* A recovery copy is a level whose first line is this comment and the path of its file. */
#define RECOVERY_HEADING "# Unsaved work on "

enum {
    RECOVERY_TEXT_MAX = 4 * LEVEL_TEXT_MAX
};

/* One name for a file from every working folder, even before it exists. */
static char *absolute_path(const char *path)
{
    const char *const slash = strrchr(path, '/');
    char *const folder = folder_of(path);
    char *const real_folder = realpath(folder, NULL);
    char *const absolute = real_folder != NULL
                               ? folder_join(real_folder, slash != NULL ? slash + 1 : path)
                               : memory_copy_text(path);
    free(folder);
    free(real_folder);
    return absolute;
}

/* A missing or empty file reads as no text, since there is nothing in it to lose. */
static bool read_level(const Game *game, const char *path, Buffer *text, Error *error)
{
    const FileResult result = file_read(path, FILE_OWN, LEVEL_TEXT_MAX, text, error);
    return result == FILE_MISSING ||
           (result == FILE_READ &&
            (text->length == 0 || game_check_level(game, buffer_text(text), error)));
}

bool level_file_open(LevelFile *file, const Game *game, const Store *store, const char *path,
                     Error *error)
{
    *file = (LevelFile){.game = game};
    if (!read_level(game, path, &file->saved, error) ||
        !file_check_writable(path, FILE_OWN, error)) {
        buffer_release(&file->saved);
        return false;
    }
    file->path = absolute_path(path);
    char name[32];
    text_format(name, sizeof name, "%016" PRIx64 ".level", hash_text(HASH_START, file->path));
    char *const folder = store_recovery_folder(store);
    file->recovery_path = folder_join(folder, name);
    free(folder);
    return true;
}

void level_file_release(LevelFile *file)
{
    free(file->path);
    free(file->recovery_path);
    buffer_release(&file->saved);
}

DiskState level_file_check(const LevelFile *file, Error *error)
{
    Buffer text = {0};
    DiskState state = DISK_UNFIT;
    if (read_level(file->game, file->path, &text, error)) {
        const bool is_same = text.length == 0 || strcmp(text.bytes, buffer_text(&file->saved)) == 0;
        state = is_same ? DISK_SAME : DISK_CHANGED;
    }
    buffer_release(&text);
    return state;
}

bool level_file_save(LevelFile *file, const char *text, Error *error)
{
    if (!game_check_level(file->game, text, error) ||
        !file_write(file->path, FILE_OWN, text, error)) {
        return false;
    }
    buffer_clear(&file->saved);
    buffer_append(&file->saved, text, strlen(text));
    level_file_drop_recovery(file);
    return true;
}

bool level_file_keep_recovery(const LevelFile *file, const char *text, Error *error)
{
    if (file->recovery_path == NULL) {
        return error_set(error, 0, "there is no home folder");
    }
    char path[1024];
    text_format(path, sizeof path, "%s", file->path);
    Buffer copy = {0};
    buffer_print(&copy, RECOVERY_HEADING "%s\n%s", path, text);
    char *const folder = folder_of(file->recovery_path);
    const bool is_kept = folder_create(folder, error) &&
                         file_write(file->recovery_path, FILE_OWN, copy.bytes, error);
    free(folder);
    buffer_release(&copy);
    return is_kept;
}

void level_file_drop_recovery(const LevelFile *file)
{
    if (file->recovery_path != NULL) {
        unlink(file->recovery_path);
    }
}

/* Appends the path that a recovery copy names, or else its level. */
static bool read_recovery(Services *services, const char *copy_path, bool wants_path, Buffer *part)
{
    Buffer copy = {0};
    Error error;
    const size_t heading = strlen(RECOVERY_HEADING);
    if (file_read(copy_path, FILE_OWN, RECOVERY_TEXT_MAX, &copy, &error) == FILE_UNREADABLE) {
        services_notify(services, "Cannot read unsaved work: %s (%s)", error.cause, copy_path);
    }
    const bool is_read = strncmp(buffer_text(&copy), RECOVERY_HEADING, heading) == 0;
    const char *const end = is_read ? strchr(copy.bytes, '\n') : NULL;
    if (end != NULL && wants_path) {
        buffer_append(part, copy.bytes + heading, (size_t)(end - copy.bytes) - heading);
    } else if (end != NULL) {
        buffer_print(part, "%s", end + 1);
    }
    buffer_release(&copy);
    return end != NULL;
}

bool level_file_read_recovery(const LevelFile *file, Services *services, Buffer *text)
{
    buffer_clear(text);
    return file->recovery_path != NULL && read_recovery(services, file->recovery_path, false, text);
}

bool level_file_find_recovery(Services *services, Buffer *path)
{
    char *const folder = store_recovery_folder(services->store);
    DIR *const listing = folder != NULL ? opendir(folder) : NULL;
    bool is_found = false;
    for (const struct dirent *entry = NULL;
         listing != NULL && !is_found && (entry = readdir(listing)) != NULL;) {
        char *const copy_path = folder_join(folder, entry->d_name);
        is_found = read_recovery(services, copy_path, true, path);
        free(copy_path);
    }
    if (listing != NULL) {
        closedir(listing);
    }
    free(folder);
    return is_found;
}
