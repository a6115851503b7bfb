#include "store/levels/level_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/file.h"

enum {
    COMPARED_MAX = 500 /* files that can all be read and parsed in about 15 ms */
};

Paths level_folder_list(Shelf shelf)
{
    char *const folder = shelf_folder(shelf, SHELF_LEVELS);
    const Paths paths = shelf_list(shelf, folder, "");
    free(folder);
    return paths;
}

bool level_folder_read(Shelf shelf, const Game *game, const char *path, Buffer *text, Error *error)
{
    return shelf_read(shelf, path, LEVEL_TEXT_MAX, text, error) == FILE_READ &&
           game_read_level(game, text, error);
}

/* `listed` is what the folder holds. Only the name that it leaves free is looked for on disk. */
static char *find_free_path(Shelf shelf, const Paths *listed, Error *error)
{
    char *const folder = shelf_folder(shelf, SHELF_LEVELS);
    char *path = NULL;
    const bool is_ready = shelf_prepare(shelf, folder, error);
    for (int number = 1; is_ready && (path == NULL || paths_hold(listed, path) ||
                                      (shelf.database == NULL && access(path, F_OK) == 0));
         number++) {
        char name[32];
        snprintf(name, sizeof name, "level-%03d.level", number);
        free(path);
        path = folder_join(folder, name);
    }
    free(folder);
    return path;
}

char *level_folder_new_path(Shelf shelf, Error *error)
{
    Paths listed = level_folder_list(shelf);
    char *const path = find_free_path(shelf, &listed, error);
    paths_release(&listed);
    return path;
}

static bool plays_alike(Shelf shelf, const char *path, const Game *game, const LevelFacts *wanted,
                        Buffer *text)
{
    Error problem; /* "My levels" shows it beside the file */
    if (!level_folder_read(shelf, game, path, text, &problem)) {
        return false;
    }
    const LevelFacts facts = game_level_facts(game, buffer_text(text));
    return facts.identity == wanted->identity && strcmp(facts.name, wanted->name) == 0;
}

bool level_folder_file_is(const char *path, const char *wanted, Buffer *text)
{
    struct stat status;
    Error problem;
    return stat(path, &status) == 0 && (size_t)status.st_size == strlen(wanted) &&
           file_read(path, FILE_OWN, strlen(wanted), text, &problem) == FILE_READ &&
           strcmp(buffer_text(text), wanted) == 0;
}

static bool holds(Shelf shelf, const Paths *listed, const Game *game, const char *level)
{
    const LevelFacts wanted = game_level_facts(game, level);
    Buffer text = {0};
    bool is_found = false;
    for (size_t i = 0; i < listed->count && !is_found; i++) {
        is_found = listed->count <= COMPARED_MAX
                       ? plays_alike(shelf, listed->items[i], game, &wanted, &text)
                       : level_folder_file_is(listed->items[i], level, &text);
    }
    buffer_release(&text);
    return is_found;
}

Keeping level_folder_keep(Shelf shelf, const Game *game, const char *level, Error *error)
{
    Paths listed = level_folder_list(shelf);
    Keeping keeping = KEEPING_NEEDLESS;
    if (!holds(shelf, &listed, game, level)) {
        char *const path = find_free_path(shelf, &listed, error);
        keeping = path != NULL && shelf_write(shelf, path, FILE_OWN, level, error) ? KEEPING_ADDED
                                                                                   : KEEPING_FAILED;
        free(path);
    }
    paths_release(&listed);
    return keeping;
}
