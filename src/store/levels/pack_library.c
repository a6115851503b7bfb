#include "store/levels/pack_library.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/lines.h"
#include "base/memory.h"
#include "store/file.h"
#include "store/folder.h"

#define COPY_FOLDER "packs/played"

char *pack_library_folder(bool is_copy)
{
    char *const data = folder_for_data();
    char *const folder = folder_join(data, is_copy ? COPY_FOLDER : PACK_FOLDER);
    free(data);
    return folder;
}

static void add_entry(PackLibrary *library, LibraryEntry entry)
{
    library->entries = memory_resize(library->entries, (size_t)library->count + 1, sizeof entry);
    library->entries[library->count++] = entry;
}

/* Takes over `folder`. The entries are like `kind`. */
static void add_files(PackLibrary *library, char *folder, LibraryEntry kind)
{
    Paths paths = folder_list_in_order(folder, PACK_SUFFIX);
    for (size_t i = 0; i < paths.count; i++) {
        kind.path = memory_copy_text(paths.items[i]);
        add_entry(library, kind);
    }
    paths_release(&paths);
    free(folder);
}

PackLibrary pack_library_open(const Game *game, const char *shared, bool is_guest)
{
    PackLibrary library = {.game = game};
    for (int i = 0; game->levels != NULL && i < game->levels->pack_count; i++) {
        add_entry(&library, (LibraryEntry){.pack = &game->levels->packs[i]});
    }
    if (library.count > 0) {
        add_files(&library, folder_join(shared, PACK_FOLDER), (LibraryEntry){.is_shared = true});
    }
    if (library.count > 0 && !is_guest) {
        add_files(&library, pack_library_folder(false), (LibraryEntry){.is_copy = false});
        add_files(&library, pack_library_folder(true), (LibraryEntry){.is_copy = true});
    }
    return library;
}

int pack_library_find(const PackLibrary *library, const char *name)
{
    char file[256];
    text_format(file, sizeof file, "%s" PACK_SUFFIX, name);
    for (int i = 0; i < library->count; i++) {
        const LibraryEntry *const entry = &library->entries[i];
        const char *const own =
            entry->path != NULL ? folder_name_in(entry->path) : entry->pack->name;
        if ((entry->path == NULL || entry->is_shared) &&
            (text_matches(own, name) || text_matches(own, file))) {
            return i;
        }
    }
    return -1;
}

const LibraryEntry *pack_library_read(const PackLibrary *library, int index)
{
    LibraryEntry *const entry = &library->entries[index];
    if (entry->pack == NULL && entry->problem.cause[0] == '\0') {
        Buffer text = {0};
        if (file_read(entry->path, entry->is_shared ? FILE_SHARED : FILE_OWN, PACK_TEXT_MAX, &text,
                      &entry->problem) == FILE_READ) {
            entry->file = pack_file_parse(library->game, buffer_text(&text), &entry->problem);
        }
        entry->pack = entry->file != NULL ? pack_file_pack(entry->file) : NULL;
        buffer_release(&text);
    }
    return entry;
}

const Pack *pack_library_named(const PackLibrary *library, const char *name)
{
    const int index = pack_library_find(library, name);
    return index >= 0 ? pack_library_read(library, index)->pack : NULL;
}

void pack_library_release(PackLibrary *library)
{
    for (int i = 0; i < library->count; i++) {
        pack_file_destroy(library->entries[i].file);
        free(library->entries[i].path);
    }
    free(library->entries);
    *library = (PackLibrary){0};
}

/* Whether a file may be an edition of `pack`, which is quicker to tell than to parse it. */
static bool has_title_of(const LibraryEntry *entry, const Pack *pack)
{
    Buffer text = {0};
    Error error;
    char title[PACK_TITLE_SIZE] = "";
    if (entry->path != NULL) {
        file_read(entry->path, FILE_OWN, PACK_TEXT_MAX, &text, &error);
    }
    Lines lines = lines_open(buffer_text(&text));
    for (Line line; title[0] == '\0' && lines_next(&lines, &line);) {
        if (span_is(line_keyword(&line), "name")) {
            line_text(&line, title, sizeof title);
        }
    }
    buffer_release(&text);
    return strcmp(title, pack->title) == 0;
}

/* The number of levels whose results the two packs share. */
static int count_shared(const Pack *a, const Pack *b)
{
    int count = 0;
    for (int number = 1; strcmp(a->name, b->name) == 0 && number <= a->count; number++) {
        count += pack_find(b, a->identities[number - 1]) != 0;
    }
    return count;
}

static char *write_new(const Pack *pack, const char *text, bool is_copy, Error *error)
{
    char *const folder = pack_library_folder(is_copy);
    char *path = NULL;
    const int stem = (int)strcspn(pack->name, "-");
    for (int number = 1; folder != NULL && (path == NULL || access(path, F_OK) == 0); number++) {
        char name[48];
        text_format(name, sizeof name, "%.*s-%d" PACK_SUFFIX, stem, pack->name, number);
        free(path);
        path = folder_join(folder, name);
    }
    if (!folder_create(folder, error) || !file_write(path, FILE_OWN, text, error)) {
        free(path);
        path = NULL;
    }
    free(folder);
    return path;
}

bool pack_library_remember(const Pack *pack, const char *text, Error *error)
{
    PackLibrary library = pack_library_open(pack->game, NULL, false);
    bool is_own = false;
    const char *earlier = NULL;
    for (int i = 0; i < library.count; i++) {
        if (!has_title_of(&library.entries[i], pack)) {
            continue;
        }
        const LibraryEntry *const entry = pack_library_read(&library, i);
        const int shared = entry->pack != NULL ? count_shared(entry->pack, pack) : 0;
        is_own = is_own || (!entry->is_copy && shared == pack->count);
        if (entry->is_copy && shared > 0 && 2 * shared >= entry->pack->count) {
            earlier = entry->path;
        }
    }
    bool is_kept = is_own;
    if (!is_own && earlier != NULL) {
        is_kept = file_write(earlier, FILE_OWN, text, error);
    } else if (!is_own) {
        char *const path = write_new(pack, text, true, error);
        is_kept = path != NULL;
        free(path);
    }
    pack_library_release(&library);
    return is_kept;
}

/* The path of the player's file that holds just `text`, or NULL. */
static char *find_same(const Game *game, const char *text)
{
    PackLibrary library = pack_library_open(game, NULL, false);
    Buffer other = {0};
    char *found = NULL;
    for (int i = 0; i < library.count && found == NULL; i++) {
        const char *const path = library.entries[i].path;
        if (path != NULL && level_folder_file_is(path, text, &other)) {
            found = memory_copy_text(path);
        }
    }
    buffer_release(&other);
    pack_library_release(&library);
    return found;
}

Keeping pack_library_add(const Game *game, const char *text, char **path, Error *error)
{
    if (lines_open_with(text, LEVEL_FORMAT)) {
        error_set(error, 0, "this is a level, not a pack");
        return KEEPING_FAILED;
    }
    PackFile *const file = pack_file_parse(game, text, error);
    *path = file != NULL ? find_same(game, text) : NULL;
    const bool is_new = file != NULL && *path == NULL;
    if (is_new) {
        *path = write_new(pack_file_pack(file), text, false, error);
    }
    pack_file_destroy(file);
    if (*path == NULL) {
        return KEEPING_FAILED;
    }
    return is_new ? KEEPING_ADDED : KEEPING_NEEDLESS;
}

Paths pack_library_find_received(void)
{
    static const char *const PLACES[] = {"Downloads", "Desktop", ""};
    Paths found = {0};
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        char *const folder = folder_join(getenv("HOME"), PLACES[i]);
        Paths paths = folder_list_in_order(folder, PACK_SUFFIX);
        for (size_t j = 0; j < paths.count; j++) {
            paths_add(&found, memory_copy_text(paths.items[j]));
        }
        paths_release(&paths);
        free(folder);
    }
    return found;
}
