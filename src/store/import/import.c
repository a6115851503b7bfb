#include "store/import/import.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/folder.h"

#define ATTIC "old-files"

/* The names of the old files in each kind of folder. They move in this order, in which being killed
 * halfway leaves no line without its replay, and no score without its withdrawal. */
static const char *const TABLE_NAMES[] = {OLD_SCORES_NAMES, "????????????????.replay",
                                          "*.withdrawn",    "names",
                                          "keys",           "bans",
                                          "attempts",       NULL};
static const char *const HOME_NAMES[] = {"progress", "progress.*", "unfinished", "attempts",
                                         "verified", "visited",    NULL};
static const char *const BEST_NAMES[] = {"*.level.*.replay", "*.text.*.replay", "*.day.*.replay",
                                         "*.*.[0-9]*[0-9].replay", NULL};
static const char *const KIOSK_NAMES[] = {"guests", "codes", NULL};

enum {
    PLACES_MAX = 5,
    LOCKED_PLACES = 3, /* the first ones */
};

/* A folder that holds old files. */
typedef struct {
    const char *root;   /* that has the attic */
    const char *inside; /* the folder's name in `root`, and in the attic; or empty */
    char *folder;
    Paths found;
    int lock; /* that earlier releases take to save there, or -1 */
} OldPlace;

static OldPlace search(const char *root, const char *inside, const char *const *patterns)
{
    char *const folder = folder_join(root, inside);
    return (OldPlace){root, inside, folder, folder_find(folder, patterns), -1};
}

/* Any folder can be given to --scores-dir, and may have a `keys` or a `names` that is not ours. */
static bool has_old_tables(const char *folder)
{
    static const char *const INSIDE[] = {"names", "bans", "attempts"};
    Paths paths = folder_find(folder, (const char *const[]){OLD_SCORES_NAMES, NULL});
    bool is_found = paths.count > 0;
    Buffer text = {0};
    for (size_t inner = 0; inner < COUNT_OF(INSIDE) && !is_found; inner++) {
        paths_release(&paths);
        paths = folder_list_inside(folder, INSIDE[inner]);
        for (size_t i = 0; i < paths.count && !is_found; i++) {
            Error error; /* it is then no sign */
            is_found = file_read(paths.items[i], FILE_SHARED, REPLAY_TEXT_MAX, &text, &error) ==
                           FILE_READ &&
                       (text.length == 0 || strstr(text.bytes, "swerve-") != NULL);
        }
    }
    buffer_release(&text);
    paths_release(&paths);
    return is_found;
}

static void read_all(Import *import, ImportSources sources)
{
    if (sources.shared != NULL) {
        import->origin = FILE_SHARED;
        old_tables_import(import, sources.shared);
        old_attempts_import(import, sources.shared);
    }
    import->origin = FILE_OWN;
    if (sources.home != NULL) {
        char *const tables = folder_join(sources.home, "scores");
        old_tables_import(import, tables);
        old_attempts_import(import, sources.home);
        old_progress_import(import, sources.home, HOME_OWNER);
        free(tables);
    }
    old_guests_import(import, sources.kiosk);
}

static bool read_in_transaction(Import *import, ImportSources sources, Error *error)
{
    if (!database_begin(import->database, error)) {
        return false;
    }
    import->count = 0;
    read_all(import, sources);
    if (import->progress != NULL && import->count >= IMPORT_PROGRESS_STEP) {
        import->progress(0);
    }
    return database_commit(import->database, error);
}

static bool move_to_attic(const OldPlace *place, Error *error)
{
    char *const attic = folder_join(place->root, ATTIC);
    char *const target = folder_join(attic, place->inside);
    bool is_moved = folder_create_inside_shared(place->root, ATTIC, error) &&
                    folder_create_inside_shared(attic, place->inside, error);
    for (size_t i = 0; i < place->found.count && is_moved; i++) {
        char *const wanted = folder_join(target, folder_name_in(place->found.items[i]));
        char *const path = folder_unused_path(wanted, "");
        is_moved = rename(place->found.items[i], path) == 0 || errno == ENOENT ||
                   error_set_errno(error, errno);
        free(path);
        free(wanted);
    }
    if (place->inside[0] != '\0') {
        rmdir(place->folder); /* if that leaves it empty */
    }
    free(target);
    free(attic);
    return is_moved;
}

/* An earlier release that holds its lock may be about to replace a file, so then nothing moves. */
static bool import_places(Import *import, ImportSources sources, OldPlace places[PLACES_MAX])
{
    Error error;
    bool may_move = true;
    /* Making the database may need the same lock, to restore it from its copy. */
    database_integer(import->database, "SELECT 1", NULL);
    for (OldPlace *place = places; place < places + LOCKED_PLACES; place++) {
        if (place->found.count > 0) {
            place->lock = folder_lock(place->folder, &error);
            may_move &= place->lock >= 0;
        }
    }
    if (!read_in_transaction(import, sources, &error)) {
        notices_fail(import->notices, "save", database_path(import->database), &error);
        database_use_memory(import->database, &error);
        read_in_transaction(import, sources, &error);
        return false;
    }
    for (const OldPlace *place = places; place < places + PLACES_MAX; place++) {
        if (may_move && import->missed == 0 && place->found.count > 0 &&
            !move_to_attic(place, &error)) {
            may_move = notices_fail(import->notices, "move the old files", place->folder, &error);
        }
    }
    return true;
}

bool import_old_files(Database *database, ImportSources sources, ImportProgress *progress,
                      Notices *notices)
{
    sources.shared = has_old_tables(sources.shared) ? sources.shared : NULL;
    OldPlace places[PLACES_MAX] = {
        search(sources.shared, "", TABLE_NAMES), search(sources.home, "scores", TABLE_NAMES),
        search(sources.home, "", HOME_NAMES),    search(sources.home, "replays", BEST_NAMES),
        search(sources.kiosk, "", KIOSK_NAMES),
    };
    size_t found = 0;
    for (size_t i = 0; i < PLACES_MAX; i++) {
        found += places[i].found.count;
    }
    Import import = {.database = database, .notices = notices, .progress = progress};
    database_set_patience(database, DATABASE_PATIENT_MS);
    const bool is_done = found == 0 || import_places(&import, sources, places);
    database_set_patience(database, DATABASE_BRIEF_MS);
    for (size_t i = 0; i < PLACES_MAX; i++) {
        if (places[i].lock >= 0) {
            close(places[i].lock);
        }
        paths_release(&places[i].found);
        free(places[i].folder);
    }
    free(import.levels);
    return is_done;
}
