#include "store/levels/level_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/file.h"
#include "store/levels/pack_library.h"

enum {
    COMPARED_MAX = 500 /* files that can all be read and parsed in about 15 ms */
};

Paths level_folder_list(const char *folder)
{
    return folder_list_in_order(folder, "");
}

bool level_folder_read(const Game *game, const char *path, Buffer *text, Error *error)
{
    return file_read(path, FILE_OWN, LEVEL_TEXT_MAX, text, error) == FILE_READ &&
           game_read_level(game, text, error);
}

/* `listed` is what the folder holds. Only the name that it leaves free is looked for on disk. */
static char *find_free_path(const char *folder, const Paths *listed, Error *error)
{
    if (!folder_create(folder, error)) {
        return NULL;
    }
    for (int number = 1;; number++) {
        char name[32];
        snprintf(name, sizeof name, "level-%03d.level", number);
        char *const path = folder_join(folder, name);
        if (!paths_hold(listed, path) && access(path, F_OK) != 0) {
            return path;
        }
        free(path);
    }
}

char *level_folder_new_path(const char *folder, Error *error)
{
    Paths listed = level_folder_list(folder);
    char *const path = find_free_path(folder, &listed, error);
    paths_release(&listed);
    return path;
}

static bool plays_alike(const char *path, const Game *game, const LevelFacts *wanted, Buffer *text)
{
    Error problem; /* "My levels" shows it beside the file */
    if (!level_folder_read(game, path, text, &problem)) {
        return false;
    }
    const LevelFacts facts = game_level_facts(game, buffer_text(text));
    return facts.identity == wanted->identity && strcmp(facts.name, wanted->name) == 0;
}

static bool has_text(const char *path, const char *wanted, Buffer *text)
{
    struct stat status;
    Error problem;
    return stat(path, &status) == 0 && (size_t)status.st_size == strlen(wanted) &&
           file_read(path, FILE_OWN, LEVEL_TEXT_MAX, text, &problem) == FILE_READ &&
           strcmp(buffer_text(text), wanted) == 0;
}

static bool holds(const Paths *listed, const Game *game, const char *level)
{
    const LevelFacts wanted = game_level_facts(game, level);
    Buffer text = {0};
    bool is_found = false;
    for (size_t i = 0; i < listed->count && !is_found; i++) {
        is_found = listed->count <= COMPARED_MAX
                       ? plays_alike(listed->items[i], game, &wanted, &text)
                       : has_text(listed->items[i], level, &text);
    }
    buffer_release(&text);
    return is_found;
}

Keeping level_folder_keep(const char *folder, const Game *game, const char *level, Error *error)
{
    Paths listed = level_folder_list(folder);
    Keeping keeping = KEEPING_NEEDLESS;
    if (!holds(&listed, game, level)) {
        char *const path = find_free_path(folder, &listed, error);
        keeping = path != NULL && file_write(path, FILE_OWN, level, error) ? KEEPING_ADDED
                                                                           : KEEPING_FAILED;
        free(path);
    }
    paths_release(&listed);
    return keeping;
}

static bool write_levels(const char *folder, const Game *game, Buffer *text, Error *error)
{
    Paths paths = level_folder_list(folder);
    Buffer level = {0};
    bool is_sound = paths.count <= PACK_LEVELS_MAX ||
                    error_set(error, 0, "a pack holds at most %d levels", PACK_LEVELS_MAX);
    for (size_t i = 0; i < paths.count && is_sound; i++) {
        Error problem;
        if (level_folder_read(game, paths.items[i], &level, &problem)) {
            pack_file_write_level(game, buffer_text(&level), (int)i + 1, text);
        } else {
            is_sound = error_set(error, 0, "%s:%d: %s", folder_name_in(paths.items[i]),
                                 problem.line > 0 ? problem.line : 1, problem.cause);
        }
    }
    buffer_release(&level);
    paths_release(&paths);
    return is_sound;
}

char *level_folder_make_pack(const char *folder, const Game *game, const char *title,
                             const char *author, Error *error)
{
    Buffer text = {0};
    const bool is_written = pack_file_write_heading(title, author, &text, error) &&
                            write_levels(folder, game, &text, error);
    PackFile *const file = is_written ? pack_file_parse(game, buffer_text(&text), error) : NULL;
    char *const path =
        file != NULL ? pack_library_add(pack_file_pack(file), buffer_text(&text), error) : NULL;
    pack_file_destroy(file);
    buffer_release(&text);
    return path;
}
