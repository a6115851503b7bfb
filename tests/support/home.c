#include "support/home.h"

#include <check.h>
#include <dirent.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "games/registry.h"
#include "store/calendar_clock.h"

Scratch home_enter(void)
{
    const Scratch home = scratch_create();
    setenv("HOME", home.path, 1);
    setenv("LOGNAME", "tester", 1);
    setenv("XDG_CONFIG_HOME", scratch_at(&home, "config").path, 1);
    setenv("XDG_DATA_HOME", scratch_at(&home, "data").path, 1);
    return home;
}

void home_drop_rights(uid_t user)
{
    if (geteuid() == 0) {
        ck_assert_int_eq(seteuid(user), 0);
    }
}

void home_regain_rights(void)
{
    ck_assert_int_eq(seteuid(getuid()), 0);
}

Contest home_level(int number)
{
    return contest_of_level(game_map(registry_game_with_levels()), number);
}

Contest home_flap(void)
{
    return contest_of(registry_find("flap"), CONTEST_RANDOM, 0);
}

RoundId home_save(Store *store, Contest contest, Score score, Timestamp time)
{
    char replay[48];
    snprintf(replay, sizeof replay, "%d %d %d", score.points, score.stars, score.length);
    const Outcome outcome = {calendar_unique() | 1, contest, score, true, 0};
    store_save(store,
               (Save){.version = 1,
                      .time = time,
                      .outcome_count = 1,
                      .outcomes = {outcome},
                      .is_latest = true,
                      .replay = replay},
               false);
    return outcome.round;
}

static sqlite3 *open_database(const Scratch *folder)
{
    sqlite3 *handle = NULL;
    ck_assert_int_eq(sqlite3_open_v2(scratch_at(folder, DATABASE_NAME).path, &handle,
                                     SQLITE_OPEN_READWRITE, NULL),
                     SQLITE_OK);
    sqlite3_busy_timeout(handle, INT_MAX);
    sqlite3_file_control(handle, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    return handle;
}

static int note_first_column(void *answer, int count, char **values, char **names)
{
    (void)names;
    *(int64_t *)answer = count > 0 && values[0] != NULL ? strtoll(values[0], NULL, 10) : 0;
    return 0;
}

int64_t home_sql(const Scratch *folder, const char *sql)
{
    sqlite3 *const handle = open_database(folder);
    int64_t answer = 0;
    const int code = sqlite3_exec(handle, sql, note_first_column, &answer, NULL);
    ck_assert_msg(code == SQLITE_OK, "%s: %s", sql, sqlite3_errmsg(handle));
    sqlite3_close(handle);
    return answer;
}

sqlite3 *home_lock(const Scratch *folder)
{
    sqlite3 *const handle = open_database(folder);
    ck_assert_int_eq(sqlite3_exec(handle, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    return handle;
}

void home_copy_sample(const char *name, const Scratch *folder)
{
    const Scratch sample = scratch_at(&(Scratch){TEST_DATA}, name);
    const pid_t child = fork();
    if (child == 0) {
        /* The samples are read-only in a release tarball that is being checked. */
        execlp("sh", "sh", "-c", "mkdir -p \"$2\" && cp -R \"$1\"/. \"$2\" && chmod -R u+w \"$2\"",
               "sh", sample.path, folder->path, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    home_join(child);
}

int home_count_notices(Store *store, const char *text)
{
    int count = 0;
    for (const char *notice; (notice = notices_take(store_notices(store))) != NULL;) {
        count += strstr(notice, text) != NULL;
    }
    return count;
}

int home_count_files(const Scratch *folder, const char *name)
{
    DIR *const listing = opendir(scratch_at(folder, name).path);
    ck_assert_ptr_nonnull(listing);
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    }
    closedir(listing);
    return count;
}

void home_join(pid_t child)
{
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert_int_eq(status, 0);
}

char *home_read_sample(const char *name)
{
    return scratch_read(&(Scratch){TEST_DATA "/store"}, name);
}
