#include "store/accounts/names.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "store/atomic_file.h"
#include "store/file.h"
#include "store/folder.h"

#define NAMES "names"
#define KEYS "keys"
#define BANS "bans"

static char *name_path(const char *shared, const char *part, const char *name)
{
    const PlayerName folded = player_fold(name);
    Buffer path = {0};
    buffer_print(&path, "%s/%s/", shared, part);
    player_append_file_name(&folded, &path);
    return path.bytes;
}

static char *key_path(const char *shared, const char *key)
{
    Buffer path = {0};
    buffer_print(&path, "%s/" KEYS "/%016" PRIx64, shared, hash_text(HASH_START, key));
    return path.bytes;
}

/* Makes the folder that holds `path`. A link in its place would lead changes elsewhere. */
static bool prepare(const char *shared, const char *path, Error *error)
{
    char *const folder = folder_of(path);
    struct stat status;
    const bool is_ready = folder_create_inside_shared(shared, folder_name_in(folder), error) &&
                          ((lstat(folder, &status) == 0 && S_ISDIR(status.st_mode)) ||
                           error_set(error, 0, "%s is not a folder", folder_name_in(folder)));
    free(folder);
    return is_ready;
}

/* These two take over `path`. */
static bool write_at(const char *shared, char *path, const char *text, Error *error)
{
    const bool is_written =
        prepare(shared, path, error) && file_write(path, FILE_SHARED, text, error);
    free(path);
    return is_written;
}

static bool remove_at(const char *shared, char *path, Error *error)
{
    struct stat status;
    const bool is_gone = (lstat(path, &status) != 0 && errno == ENOENT) ||
                         (prepare(shared, path, error) &&
                          (unlink(path) == 0 || errno == ENOENT || error_set_errno(error, errno)));
    free(path);
    return is_gone;
}

NameState names_look_up(const char *shared, const char *name, Account *account, Error *error)
{
    *account = (Account){0};
    char *const path = name_path(shared, NAMES, name);
    Buffer text = {0};
    const FileResult result = file_read(path, FILE_SHARED, ACCOUNT_TEXT_MAX, &text, error);
    bool is_sound = result == FILE_READ && account_parse(account, buffer_text(&text), error);
    if (is_sound && !player_is_same(account->name.text, name)) {
        account_release(account);
        is_sound = error_set(error, 0, "it is filed under another name");
    }
    buffer_release(&text);
    free(path);
    return is_sound ? NAME_OWNED : result == FILE_MISSING ? NAME_FREE : NAME_UNREADABLE;
}

/* The name that a key points to; empty if there is none. */
static PlayerName follow_key(const char *shared, const char *key)
{
    char *const path = key_path(shared, key);
    Buffer text = {0};
    Error missing;
    file_read(path, FILE_SHARED, PLAYER_NAME_SIZE, &text, &missing);
    const PlayerName name = player_name(buffer_text(&text), strcspn(buffer_text(&text), "\r\n"));
    buffer_release(&text);
    free(path);
    return name;
}

bool names_find_key(const char *shared, const char *key, Account *account)
{
    *account = (Account){0};
    const PlayerName name = follow_key(shared, key);
    Error error; /* it is told to whoever then gives that name */
    if (name.text[0] != '\0' && names_look_up(shared, name.text, account, &error) == NAME_OWNED &&
        account_has_key(account, key)) {
        return true;
    }
    account_release(account);
    return false;
}

static bool point_keys(const char *shared, const Account *account, Error *error)
{
    char line[PLAYER_NAME_SIZE + 1];
    snprintf(line, sizeof line, "%s\n", account->name.text);
    for (int i = 0; i < account->key_count; i++) {
        if (!write_at(shared, key_path(shared, account->keys[i]), line, error)) {
            return false;
        }
    }
    return true;
}

/* Removes the pointers that lead to `former` from keys that `kept` lacks. */
static bool drop_keys(const char *shared, const Account *former, const Account *kept, Error *error)
{
    for (int i = 0; i < former->key_count; i++) {
        const char *const key = former->keys[i];
        if (!account_has_key(kept, key) &&
            player_is_same(follow_key(shared, key).text, former->name.text) &&
            !remove_at(shared, key_path(shared, key), error)) {
            return false;
        }
    }
    return true;
}

bool names_claim(const char *shared, const Account *account, Error *error)
{
    char *const path = name_path(shared, NAMES, account->name.text);
    Buffer draft = {0};
    Buffer text = {0};
    buffer_print(&draft, "%s/" NAMES "/.%s", shared, draft_unique_name().text);
    account_write(account, &text);
    bool is_claimed =
        prepare(shared, path, error) && file_write(draft.bytes, FILE_SHARED, text.bytes, error);
    if (is_claimed && link(draft.bytes, path) != 0) {
        is_claimed = errno == EEXIST ? error_set(error, 0, "that name has just been taken")
                                     : error_set_errno(error, errno);
    }
    unlink(draft.bytes);
    buffer_release(&text);
    buffer_release(&draft);
    free(path);
    return is_claimed && point_keys(shared, account, error);
}

bool names_update(const char *shared, const Account *account, Error *error)
{
    Account former;
    names_look_up(shared, account->name.text, &former, error);
    char *const path = name_path(shared, NAMES, account->name.text);
    Buffer text = {0};
    account_write(account, &text);
    const bool is_saved = (account->key_count > 0 ? write_at(shared, path, text.bytes, error)
                                                  : remove_at(shared, path, error)) &&
                          point_keys(shared, account, error) &&
                          drop_keys(shared, &former, account, error);
    buffer_release(&text);
    account_release(&former);
    return is_saved;
}

bool names_release(const char *shared, const char *name, Error *error)
{
    return names_update(shared, &(Account){.name = player_name(name, strlen(name))}, error);
}

bool names_is_banned(const char *shared, const char *name)
{
    char *const path = name_path(shared, BANS, name);
    struct stat status;
    const bool is_banned = lstat(path, &status) == 0 && S_ISREG(status.st_mode);
    free(path);
    return is_banned;
}

bool names_set_banned(const char *shared, const char *name, bool is_banned, Error *error)
{
    char *const path = name_path(shared, BANS, name);
    return is_banned ? write_at(shared, path, "", error) : remove_at(shared, path, error);
}
