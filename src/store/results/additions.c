#include "store/results/additions.h"

#include <stdlib.h>

#include "store/atomic_file.h"

#define SUFFIX ".added"

enum {
    ADDITION_TEXT_MAX = 128 * 1024
};

bool additions_try_lock(const char *folder, FolderLock *lock, Notices *notices)
{
    Error error;
    return folder_lock(folder, lock, &error) ||
           (!lock->is_busy && notices_fail(notices, "save", folder, &error));
}

/* The file is read last. It gains an addition's entries before that is removed, so a reader that
 * is overtaken by a writer still finds them in one or the other. */
EntryFileState additions_load(const EntryFileFormat *format, const char *path, FileOrigin origin,
                              void *entries, Paths *merged, Notices *notices)
{
    paths_release(merged);
    if (path == NULL) {
        return ENTRY_FILE_SOUND;
    }
    char *const folder = folder_of(path);
    *merged = folder_list(folder, folder_name_in(path), SUFFIX);
    free(folder);

    EntryFileFormat small = *format;
    small.text_max = ADDITION_TEXT_MAX;
    size_t kept = 0;
    for (size_t i = 0; i < merged->count; i++) {
        char *const addition = merged->items[i];
        if (entry_file_load(&small, addition, origin, entries, notices) != ENTRY_FILE_CLOSED) {
            merged->items[kept++] = addition;
        } else {
            free(addition);
        }
    }
    merged->count = kept;
    return entry_file_load(format, path, origin, entries, notices);
}

bool additions_save(const char *path, FileOrigin origin, const char *text, Notices *notices)
{
    if (path == NULL) {
        return false;
    }
    Buffer addition = {0};
    buffer_print(&addition, "%s.%s" SUFFIX, path, draft_unique_name().text);
    Error error;
    const bool is_saved = file_write(addition.bytes, origin, text, &error) ||
                          notices_fail(notices, "save", path, &error);
    buffer_release(&addition);
    return is_saved;
}
