#include "hosting/door.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/lines.h"
#include "store/accounts/accounts.h"
#include "store/atomic_file.h"
#include "store/file.h"
#include "store/folder.h"

#define DOOR_NAME "door"
#define FOR_ANYONE "open\n"
#define FOR_THE_INVITED "invited\n"

enum {
    TEXT_MAX = 4 << 20, /* bytes, which hold thousands of keys */
    WRONG_CODE_SECONDS = 1,
};

static int open_in(const char *folder, const char *name)
{
    char *const path = folder_join(folder, name);
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    free(path);
    return file;
}

static FileResult read_in(const char *folder, const char *name, Buffer *text, Error *error)
{
    char *const path = folder_join(folder, name);
    const FileResult result = file_read(path, FILE_OWN, TEXT_MAX, text, error);
    free(path);
    return result;
}

static bool write_in(const char *folder, const char *name, const char *text, Error *error)
{
    char *const path = folder_join(folder, name);
    const bool is_written = atomic_file_replace(path, 0600, DURABILITY_SYNCED, text, error);
    free(path);
    return is_written;
}

/* Each evening has a new file, so that no guest of the last takes it for theirs. */
bool door_open(Door *door, const char *folder, bool needs_code, Error *error)
{
    *door = (Door){folder, -1, needs_code};
    if (!write_in(folder, DOOR_NAME, needs_code ? FOR_THE_INVITED : FOR_ANYONE, error)) {
        return false;
    }
    door->file = open_in(folder, DOOR_NAME);
    return (door->file >= 0 && flock(door->file, LOCK_EX) == 0) || error_set_errno(error, errno);
}

Door door_find(const char *folder)
{
    Door door = {folder, open_in(folder, DOOR_NAME), true};
    char word[sizeof FOR_THE_INVITED] = "";
    if (door.file >= 0 && read(door.file, word, sizeof word - 1) > 0) {
        door.needs_code = strcmp(word, FOR_ANYONE) != 0;
    }
    return door;
}

bool door_is_open(const Door *door)
{
    /* The lock is a shared one, so that no guest takes another for the host. */
    return door->file >= 0 && flock(door->file, LOCK_SH | LOCK_NB) != 0;
}

void door_release(Door *door)
{
    if (door->file >= 0) {
        close(door->file);
    }
    door->file = -1;
}

/* Fails unless the file holds a code, as an empty one would let in whoever typed nothing. */
static bool read_code(const char *folder, KeyCode *code, Error *error)
{
    Buffer text = {0};
    const bool is_read = read_in(folder, DOOR_CODE_NAME, &text, error) == FILE_READ;
    Lines lines = lines_open(buffer_text(&text));
    Line line = line_of("");
    lines_next(&lines, &line);
    line_text(&line, code->text, sizeof code->text);
    buffer_release(&text);
    return is_read && (key_code_is_meant(code->text) || error_set(error, 0, "there is no code"));
}

bool door_code(const char *folder, bool renews, KeyCode *code, Error *error)
{
    if (!renews && read_code(folder, code, error)) {
        return true;
    }
    *code = key_code_new();
    char line[sizeof code->text + 1];
    snprintf(line, sizeof line, "%s\n", code->text);
    return write_in(folder, DOOR_CODE_NAME, line, error);
}

static bool lists_key(const char *text, const char *key)
{
    bool is_listed = false;
    Lines lines = lines_open(text);
    for (Line line; !is_listed && lines_next(&lines, &line);) {
        char *const listed = accounts_take_key(&line);
        is_listed = listed != NULL && strcmp(listed, key) == 0;
        free(listed);
    }
    return is_listed;
}

bool door_admits(const Door *door, const char *key)
{
    Buffer keys = {0};
    Error error; /* they are asked for the code again */
    const bool admits =
        !door->needs_code ||
        (key != NULL && read_in(door->folder, DOOR_KEYS_NAME, &keys, &error) == FILE_READ &&
         lists_key(buffer_text(&keys), key));
    buffer_release(&keys);
    return admits;
}

static bool add_key(const char *folder, const char *key, Error *error)
{
    Buffer keys = {0};
    const FileResult result = read_in(folder, DOOR_KEYS_NAME, &keys, error);
    const bool is_ended = keys.length == 0 || keys.bytes[keys.length - 1] == '\n';
    buffer_print(&keys, "%s%s\n", is_ended ? "" : "\n", key);
    const bool is_added = (result == FILE_READ || result == FILE_MISSING) &&
                          write_in(folder, DOOR_KEYS_NAME, keys.bytes, error);
    buffer_release(&keys);
    return is_added;
}

/* No signal is taken during a turn, so a guesser gains nothing by hanging up. */
bool door_try_code(const Door *door, const char *key, const char *text, Error *error)
{
    const int turn = open_in(door->folder, DOOR_CODE_NAME);
    if (turn < 0) {
        return error_set_errno(error, errno);
    }
    bool is_admitted = flock(turn, LOCK_EX) == 0 || error_set_errno(error, errno);
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    KeyCode code;
    is_admitted = is_admitted && read_code(door->folder, &code, error);
    if (is_admitted && !key_code_matches(&code, text)) {
        sleep(WRONG_CODE_SECONDS);
        is_admitted = error_set(error, 0, "that is not the code");
    }
    is_admitted = is_admitted && (key == NULL || add_key(door->folder, key, error));
    close(turn);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return is_admitted;
}

bool door_forget_keys(const char *folder, DoorFilter *is_unwelcome, const void *context,
                      Error *error)
{
    Buffer old = {0};
    Buffer kept = {0};
    const FileResult result = read_in(folder, DOOR_KEYS_NAME, &old, error);
    Lines lines = lines_open(buffer_text(&old));
    for (Line line; lines_next(&lines, &line);) {
        char *const key = accounts_take_key(&line);
        if (key != NULL && !is_unwelcome(context, key)) {
            buffer_print(&kept, "%s\n", key);
        }
        free(key);
    }
    const bool is_done =
        result == FILE_MISSING ||
        (result == FILE_READ && write_in(folder, DOOR_KEYS_NAME, buffer_text(&kept), error));
    buffer_release(&kept);
    buffer_release(&old);
    return is_done;
}
