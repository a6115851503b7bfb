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

/* What is done to make a change, or to undo it: run a command, or give a file its text. */
typedef struct {
    Paths words; /* the last is NULL */
    char *text;  /* NULL for no file */
} Operation;

struct ListedChange {
    Operation doing;
    Operation undoing;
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

static Operation command_of(const char *const *words)
{
    Operation operation = {0};
    for (size_t i = 0; words != NULL && (i == 0 || words[i - 1] != NULL); i++) {
        paths_add(&operation.words, memory_copy_text(words[i]));
    }
    return operation;
}

void changes_run(Changes *changes, const char *const *doing, const char *const *undoing)
{
    add(changes, (ListedChange){.doing = command_of(doing), .undoing = command_of(undoing)});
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
        change.doing.text = memory_copy_text(text);
        change.undoing.text = result == FILE_READ ? memory_copy_text(buffer_text(&old)) : NULL;
        if (result == FILE_READ || result == FILE_MISSING) {
            change.obstacle = (Error){0};
        }
        add(changes, change);
    }
    buffer_release(&old);
    return !is_so;
}

bool changes_set_lines(Changes *changes, const char *path, const char *lines, bool are_wanted)
{
    Buffer old = {0};
    Buffer new = {0};
    Error error;
    const bool is_there = file_read(path, FILE_OWN, FILE_BYTES_MAX, &old, &error) == FILE_READ;
    const char *const text = buffer_text(&old);
    const char *const found = strstr(text, lines);
    if (found == NULL) {
        buffer_print(&new, "%s%s", lines, text);
    } else {
        buffer_print(&new, "%.*s%s", (int)(found - text), text, found + strlen(lines));
    }
    const bool is_change = is_there && are_wanted == (found == NULL) &&
                           changes_write(changes, path, 0, buffer_text(&new));
    buffer_release(&new);
    buffer_release(&old);
    return is_change;
}

void changes_hand_over(Changes *changes, const char *folder, const char *from, const char *to)
{
    changes_run(changes, WORDS("chown", "-hR", "--from", from, to, folder),
                WORDS("chown", "-hR", "--from", to, from, folder));
}

void changes_make_folder(Changes *changes, const char *path)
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
    paths_release(&missing);
}

void changes_call(Changes *changes, ChangeCall *call, const void *context)
{
    add(changes, (ListedChange){.call = call, .context = context});
}

static bool perform(const ListedChange *change, const Operation *operation, Error *error)
{
    if (change->path == NULL) {
        return operation->words.count == 0 ||
               child_run((const char *const *)operation->words.items, NULL, error);
    }
    Error fault = change->obstacle;
    const bool is_done =
        fault.cause[0] == '\0' &&
        (operation->text != NULL ? atomic_file_replace(change->path, change->mode,
                                                       DURABILITY_SYNCED, operation->text, &fault)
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
        is_undone = perform(change, &change->undoing, is_undone ? &fault : &later) && is_undone;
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
                                   : perform(change, &change->doing, &cause))) {
            undo(changes, made, &cause, error);
            break;
        }
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return made == changes->count;
}

static void release_operation(Operation *operation)
{
    paths_release(&operation->words);
    free(operation->text);
}

void changes_release(Changes *changes)
{
    for (size_t i = 0; i < changes->count; i++) {
        release_operation(&changes->items[i].doing);
        release_operation(&changes->items[i].undoing);
        free(changes->items[i].path);
    }
    free(changes->items);
    buffer_release(&changes->summary);
    *changes = (Changes){0};
}
