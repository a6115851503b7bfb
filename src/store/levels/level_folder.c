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

char *level_folder_path(void)
{
    char *const data = folder_for_data();
    char *const folder = folder_join(data, "levels");
    free(data);
    return folder;
}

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

bool level_folder_file_is(const char *path, const char *wanted, Buffer *text)
{
    struct stat status;
    Error problem;
    return stat(path, &status) == 0 && (size_t)status.st_size == strlen(wanted) &&
           file_read(path, FILE_OWN, strlen(wanted), text, &problem) == FILE_READ &&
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
                       : level_folder_file_is(listed->items[i], level, &text);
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
