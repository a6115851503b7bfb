#include "hosting/changes.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/child.h"
#include "base/memory.h"
#include "store/atomic_file.h"
#include "store/file.h"
#include "store/folder.h"

enum {
    FILE_BYTES_MAX = 4 << 20
};

/* Making a change or undoing it: the words of a command, which end in NULL; or what a file is to
 * hold. */
typedef struct {
    Paths words;
    char *text; /* NULL for no file */
} Deed;

struct ListedChange {
    Deed forth;
    Deed back;
    char *path; /* of a file */
    mode_t mode;
    ChangeCall *call;
    const void *context;
    Error obstacle; /* has a cause if the file could not be read, and so could not be put back */
};

static void add(Changes *changes, ListedChange change)
{
    changes->items = memory_resize(changes->items, changes->count + 1, sizeof change);
    changes->items[changes->count++] = change;
}

static Deed deed_of_command(const char *const *words)
{
    Deed deed = {0};
    for (size_t i = 0; words != NULL && (i == 0 || words[i - 1] != NULL); i++) {
        paths_add(&deed.words, memory_copy_text(words[i]));
    }
    return deed;
}

void changes_run(Changes *changes, const char *const *doing, const char *const *undoing)
{
    add(changes, (ListedChange){.forth = deed_of_command(doing), .back = deed_of_command(undoing)});
}

bool changes_write(Changes *changes, const char *path, mode_t mode, const char *text)
{
    ListedChange change = {.mode = mode};
    Buffer old = {0};
    struct stat status;
    const FileResult result = file_read(path, FILE_OWN, FILE_BYTES_MAX, &old, &change.obstacle);
    const bool is_so = text == NULL ? result == FILE_MISSING
                                    : result == FILE_READ && strcmp(text, buffer_text(&old)) == 0;
    if (!is_so) {
        /* A link stays a link. */
        change.path = result == FILE_READ && text != NULL ? realpath(path, NULL) : NULL;
        change.path = change.path != NULL ? change.path : memory_copy_text(path);
        change.mode = stat(path, &status) == 0 ? status.st_mode & 07777 : mode;
        change.forth.text = memory_copy_text(text);
        change.back.text = result == FILE_READ ? memory_copy_text(buffer_text(&old)) : NULL;
        if (result == FILE_READ || result == FILE_MISSING) {
            change.obstacle = (Error){0};
        }
        add(changes, change);
    }
    buffer_release(&old);
    return !is_so;
}

bool changes_make_folder(Changes *changes, const char *path)
{
    Paths missing = {0};
    char *folder = memory_copy_text(path);
    for (; access(folder, F_OK) != 0; folder = folder_of(folder)) {
        paths_add(&missing, folder);
    }
    free(folder);
    for (size_t i = missing.count; i-- > 0;) {
        changes_run(changes, WORDS("mkdir", "-m", "755", missing.items[i]),
                    WORDS("rmdir", missing.items[i]));
    }
    const bool was_missing = missing.count > 0;
    paths_release(&missing);
    return was_missing;
}

void changes_call(Changes *changes, ChangeCall *call, const void *context)
{
    add(changes, (ListedChange){.call = call, .context = context});
}

static bool go(const ListedChange *change, const Deed *deed, Error *error)
{
    if (change->path == NULL) {
        return deed->words.count == 0 ||
               child_run((const char *const *)deed->words.items, NULL, error);
    }
    Error fault = change->obstacle;
    const bool is_done =
        fault.cause[0] == '\0' &&
        (deed->text != NULL ? atomic_file_replace(change->path, change->mode, DURABILITY_SYNCED,
                                                  deed->text, &fault)
                            : file_delete(change->path, &fault));
    return is_done || error_set(error, 0, "%s: %s", change->path, fault.cause);
}

static void undo(const Changes *changes, size_t count, const Error *cause, Error *error)
{
    Error fault = {0};
    bool is_undone = true;
    while (count-- > 0) {
        Error later;
        const ListedChange *const change = &changes->items[count];
        is_undone = go(change, &change->back, is_undone ? &fault : &later) && is_undone;
    }
    if (is_undone) {
        error_set(error, 0, "%.220s. All has been put back", cause->cause);
    } else {
        error_set(error, 0, "%.110s. Not all could be put back: %s", cause->cause, fault.cause);
    }
}

bool changes_carry_out(Changes *changes, Error *error)
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    Error cause;
    size_t made = 0;
    for (; made < changes->count; made++) {
        const ListedChange *const change = &changes->items[made];
        if (!(change->call != NULL ? change->call(change->context, &cause)
                                   : go(change, &change->forth, &cause))) {
            undo(changes, made, &cause, error);
            break;
        }
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return made == changes->count;
}

static void release_deed(Deed *deed)
{
    paths_release(&deed->words);
    free(deed->text);
}

void changes_release(Changes *changes)
{
    for (size_t i = 0; i < changes->count; i++) {
        release_deed(&changes->items[i].forth);
        release_deed(&changes->items[i].back);
        free(changes->items[i].path);
    }
    free(changes->items);
    buffer_release(&changes->summary);
    *changes = (Changes){0};
}
