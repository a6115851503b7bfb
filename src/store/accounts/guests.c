#include "store/accounts/guests.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/accounts/names.h"
#include "store/file.h"
#include "store/folder.h"

#define VISIT_FILE "visited"

enum {
    BLOCK_BYTES = 4096, /* that even the smallest file takes */
};

/* A file that can be given up to make room. */
typedef struct {
    const char *path;
    bool is_past_daily;
    Timestamp time;
    int64_t bytes;
} SpareFile;

/* The next guest's folder in a listing, which may be NULL. There are too many for folder_list. */
static const char *next_guest(DIR *listing)
{
    for (const struct dirent *entry; listing != NULL && (entry = readdir(listing)) != NULL;) {
        if (entry->d_name[0] != '.') {
            return entry->d_name;
        }
    }
    return NULL;
}

GuestSearch guests_find(const char *guests, const PlayerName *name)
{
    Buffer path = {0};
    buffer_print(&path, "%s/", guests);
    player_append_file_name(name, &path);
    GuestSearch search = {path.bytes, access(path.bytes, F_OK) == 0, 0};
    const PlayerName folded = player_fold(name->text);
    DIR *const listing = search.exists ? NULL : opendir(guests);
    for (const char *other; !search.exists && (other = next_guest(listing)) != NULL;) {
        search.others++;
        if (strcmp(player_fold(player_from_file_name(other).text).text, folded.text) == 0) {
            free(search.folder);
            search = (GuestSearch){folder_join(guests, other), true, 0};
        }
    }
    if (listing != NULL) {
        closedir(listing);
    }
    return search;
}

/* The file's time says when the last visit began, and a lock on it that one is going on. */
bool guest_visit_begin(GuestVisit *visit, const char *folder, Error *error)
{
    guest_visit_end(visit);
    if (!folder_create(folder, error)) {
        return false;
    }
    char *const path = folder_join(folder, VISIT_FILE);
    struct stat status;
    const bool is_known = stat(path, &status) == 0;
    visit->previous = is_known ? status.st_mtime : 0;
    if (is_known || file_write(path, FILE_UNSYNCED, "", error)) {
        visit->descriptor = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
        visit->is_open = visit->descriptor >= 0 || error_set_errno(error, errno);
    }
    free(path);
    if (visit->is_open) {
        (void)flock(visit->descriptor, LOCK_SH | LOCK_NB);
        futimens(visit->descriptor, NULL);
        utimensat(AT_FDCWD, folder, NULL, 0);
    }
    return visit->is_open;
}

void guest_visit_end(GuestVisit *visit)
{
    if (visit->is_open) {
        close(visit->descriptor);
    }
    visit->is_open = false;
}

static bool is_here(const char *folder)
{
    char *const path = folder_join(folder, VISIT_FILE);
    const int descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    free(path);
    if (descriptor < 0) {
        return false;
    }
    const bool is_locked = flock(descriptor, LOCK_EX | LOCK_NB) != 0;
    close(descriptor);
    return is_locked;
}

/* Guests from before names were folded may have two folders, of which only one is the owner's. */
static bool release_name(const char *guests, const char *shared, const char *name, Error *error)
{
    Account account;
    if (names_look_up(shared, name, &account, error) != NAME_OWNED) {
        return true;
    }
    const GuestSearch search = guests_find(guests, &account.name);
    const bool stays = search.exists || names_is_banned(shared, name);
    free(search.folder);
    account_release(&account);
    return stays || names_release(shared, name, error);
}

int guests_forget(const char *guests, const char *shared, int days, Notices *notices)
{
    const Timestamp latest = calendar_now() - (Timestamp)days * DAY_SECONDS;
    int count = 0;
    DIR *const listing = opendir(guests);
    for (const char *guest; (guest = next_guest(listing)) != NULL;) {
        /* Every visit and every save sets the folder's own time. */
        struct stat status;
        if (fstatat(dirfd(listing), guest, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
            !S_ISDIR(status.st_mode) || status.st_mtime > latest) {
            continue;
        }
        char *const folder = folder_join(guests, guest);
        Error error;
        if (!is_here(folder)) {
            count += (folder_remove(folder, &error) &&
                      release_name(guests, shared, player_from_file_name(guest).text, &error)) ||
                     notices_fail(notices, "forget a guest", folder, &error);
        }
        free(folder);
    }
    if (listing != NULL) {
        closedir(listing);
    }
    return count;
}

static int compare_most_wanted_first(const void *first, const void *second)
{
    const SpareFile *const a = first;
    const SpareFile *const b = second;
    if (a->is_past_daily != b->is_past_daily) {
        return a->is_past_daily ? 1 : -1;
    }
    return (a->time < b->time) - (a->time > b->time);
}

/* An unfinished round is a folder, and weighs what its files do. */
static SpareFile weigh(const char *path)
{
    SpareFile file = {.path = path};
    struct stat status;
    if (lstat(path, &status) != 0) {
        return file;
    }
    file.time = status.st_mtime;
    file.bytes = (status.st_size + BLOCK_BYTES - 1) / BLOCK_BYTES * BLOCK_BYTES;
    file.is_past_daily = strstr(folder_name_in(path), ".day.") != NULL &&
                         calendar_day(file.time) < calendar_day(calendar_now());
    Paths inside = folder_list(S_ISDIR(status.st_mode) ? path : NULL, "", "");
    for (size_t i = 0; i < inside.count; i++) {
        if (lstat(inside.items[i], &status) == 0 && S_ISREG(status.st_mode)) {
            file.bytes += status.st_size;
        }
    }
    paths_release(&inside);
    return file;
}

void guest_trim(const char *folder, int megabytes)
{
    static const char *const PARTS[] = {"replays", "unfinished"};
    Paths listed[COUNT_OF(PARTS)];
    SpareFile *files = NULL;
    size_t count = 0;
    for (size_t part = 0; part < COUNT_OF(PARTS); part++) {
        char *const path = folder_join(folder, PARTS[part]);
        listed[part] = folder_list(path, "", "");
        free(path);
        files = memory_resize(files, count + listed[part].count + 1, sizeof *files);
        for (size_t i = 0; i < listed[part].count; i++) {
            if (folder_name_in(listed[part].items[i])[0] != '.') {
                files[count++] = weigh(listed[part].items[i]);
            }
        }
    }
    qsort(files, count, sizeof *files, compare_most_wanted_first);
    int64_t room = (int64_t)megabytes << 20;
    for (size_t i = 0; i < count; i++) {
        Error error; /* what stays is tried again after the next round */
        if (files[i].bytes <= room) {
            room -= files[i].bytes;
        } else {
            folder_remove(files[i].path, &error);
        }
    }
    free(files);
    for (size_t part = 0; part < COUNT_OF(PARTS); part++) {
        paths_release(&listed[part]);
    }
}
