#include "ui/editor/my_levels.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "games/registry.h"
#include "store/file.h"
#include "store/pack_library.h"

bool my_levels_are_offered(const Services *services)
{
    return !services->is_kiosk;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

Paths my_levels_list(const Services *services)
{
    char *const folder = store_levels_folder(services->store);
    Paths paths = folder_list(folder, "", "");
    free(folder);
    size_t kept = 0;
    for (size_t i = 0; i < paths.count; i++) {
        if (folder_name_in(paths.items[i])[0] == '.') {
            free(paths.items[i]);
        } else {
            paths.items[kept++] = paths.items[i];
        }
    }
    paths.count = kept;
    if (kept > 0) {
        qsort(paths.items, kept, sizeof *paths.items, compare_paths);
    }
    return paths;
}

char *my_levels_new_path(const Services *services, Error *error)
{
    if (!my_levels_are_offered(services)) {
        error_set(error, 0, "a kiosk opens no files");
        return NULL;
    }
    char *const folder = store_levels_folder(services->store);
    char *path = NULL;
    const bool has_folder = folder_create(folder, error);
    for (int number = 1; has_folder && (path == NULL || access(path, F_OK) == 0); number++) {
        char name[32];
        text_format(name, sizeof name, "level-%03d.level", number);
        free(path);
        path = folder_join(folder, name);
    }
    free(folder);
    return path;
}

static bool holds(const Services *services, const char *level)
{
    const Game *const game = registry_game_with_levels();
    const LevelFacts wanted = game_level_facts(game, level);
    Paths paths = my_levels_list(services);
    Buffer text = {0};
    bool is_found = false;
    for (size_t i = 0; i < paths.count && !is_found; i++) {
        LevelFacts facts;
        Error problem; /* "My levels" shows it beside the file */
        is_found =
            file_read(paths.items[i], FILE_OWN, LEVEL_TEXT_MAX, &text, &problem) == FILE_READ &&
            game->levels->examine(buffer_text(&text), &facts, &problem) &&
            facts.identity == wanted.identity && strcmp(facts.name, wanted.name) == 0;
    }
    buffer_release(&text);
    paths_release(&paths);
    return is_found;
}

bool my_levels_keep(Services *services, const char *level, Error *error)
{
    if (holds(services, level)) {
        services_notify(services, "It is in My levels already");
        return true;
    }
    char *const path = my_levels_new_path(services, error);
    const bool is_kept = path != NULL && file_write(path, FILE_OWN, level, error);
    if (is_kept) {
        services_notify(services, "Kept in My levels");
    }
    free(path);
    return is_kept;
}

static bool write_levels(const Services *services, const Game *game, Buffer *text, Error *error)
{
    Paths paths = my_levels_list(services);
    Buffer level = {0};
    bool is_sound = true;
    for (size_t i = 0; i < paths.count && is_sound; i++) {
        Error problem;
        if (file_read(paths.items[i], FILE_OWN, LEVEL_TEXT_MAX, &level, &problem) == FILE_READ &&
            game_check_level(game, buffer_text(&level), &problem)) {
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

char *my_levels_make_pack(Services *services, const char *title, Error *error)
{
    const Game *const game = registry_game_with_levels();
    Buffer text = {0};
    const bool is_written =
        pack_file_write_heading(title, store_name(services->store), &text, error) &&
        write_levels(services, game, &text, error);
    PackFile *const file = is_written ? pack_file_parse(game, buffer_text(&text), error) : NULL;
    char *const path =
        file != NULL ? pack_library_add(pack_file_pack(file), buffer_text(&text), error) : NULL;
    if (path != NULL) {
        services_notify(services, "Saved as %s", path);
    }
    pack_file_destroy(file);
    buffer_release(&text);
    return path;
}
