/* A save and an import are killed at each step, and meet a full disk at each: nothing is lost or
 * doubled. A step is any call that changes a file, whether the game makes it or SQLite does. */
#define _GNU_SOURCE /* NOLINT: it is the C library's name, for RTLD_NEXT */
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/home.h"
#include "support/suite.h"

typedef enum {
    MISHAP_KILL,
    MISHAP_FULL_FOR_A_WHILE,
    MISHAP_FULL_TO_THE_END,
    MISHAP_COUNT,
} Mishap;

enum {
    UNTROUBLED = 42 /* the exit status of a child that had fewer steps than were asked for */
};

/* A sanitizer makes each of an import's many steps slow, so it takes a sample of them. */
#ifdef IS_SANITIZED
#define IMPORT_STRIDE 7
#else
#define IMPORT_STRIDE 1
#endif

/* The calls below cannot be given a context. */
static struct {
    bool is_armed;
    Mishap mishap;
    long steps_left;
} trap;

/* Returns whether the call is to fail. */
static bool take_step(bool needs_room)
{
    if (!trap.is_armed || trap.steps_left-- > 0) {
        return false;
    }
    if (trap.mishap == MISHAP_KILL) {
        raise(SIGKILL);
    }
    errno = ENOSPC;
    return needs_room;
}

#define CALL_NEXT(name, ...)                   \
    __typeof__(name) *next = NULL;             \
    *(void **)&next = dlsym(RTLD_NEXT, #name); \
    return next(__VA_ARGS__)

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C library's are reserved */
ssize_t write(int descriptor, const void *bytes, size_t count)
{
    if (take_step(true)) {
        return -1;
    }
    CALL_NEXT(write, descriptor, bytes, count);
}

int mkdir(const char *path, mode_t mode)
{
    if (take_step(true)) {
        return -1;
    }
    CALL_NEXT(mkdir, path, mode);
}

int rename(const char *from, const char *to)
{
    if (take_step(true)) {
        return -1;
    }
    CALL_NEXT(rename, from, to);
}

int unlink(const char *path)
{
    take_step(false);
    CALL_NEXT(unlink, path);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

/* A kill leaves half of what was being written. */
static ssize_t write_page(int descriptor, const void *bytes, size_t count, int64_t offset)
{
    if (trap.is_armed && trap.steps_left == 0 && trap.mishap == MISHAP_KILL) {
        (void)!pwrite(descriptor, bytes, count / 2, offset);
    }
    return take_step(true) ? -1 : pwrite(descriptor, bytes, count, offset);
}

/* Returns whether the mishap came before the work was done. */
static bool suffer(Mishap mishap, long step, const StoreOptions *options, void (*work)(Store *))
{
    const pid_t child = fork();
    if (child == 0) {
        sqlite3_vfs *const files = sqlite3_vfs_find(NULL);
        files->xSetSystemCall(files, "pwrite", (sqlite3_syscall_ptr)write_page);
        files->xSetSystemCall(files, "pwrite64", (sqlite3_syscall_ptr)write_page);
        trap.is_armed = true;
        trap.mishap = mishap;
        trap.steps_left = step;
        Store *const store = store_open(options);
        work(store);
        trap.is_armed = mishap != MISHAP_FULL_FOR_A_WHILE;
        store_close(store);
        _exit(trap.steps_left >= 0 ? UNTROUBLED : EXIT_SUCCESS);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    const bool is_untroubled = WIFEXITED(status) && WEXITSTATUS(status) == UNTROUBLED;
    ck_assert(is_untroubled || status == (mishap == MISHAP_KILL ? SIGKILL : 0));
    return !is_untroubled;
}

static int add_to_digest(void *digest, int count, char **values, char **names)
{
    (void)names;
    for (int i = 0; i < count; i++) {
        *(Hash *)digest =
            hash_text(hash_text(*(Hash *)digest, values[i] != NULL ? values[i] : ""), "|");
    }
    return 0;
}

/* Of all that a database holds, but for ids and times that differ from run to run. */
static Hash digest_of(const Scratch *folder)
{
    static const char SQL[] =
        "PRAGMA integrity_check;"
        "SELECT folded, is_banned, is_guest, settings, key FROM players LEFT JOIN keys ON player = "
        "id"
        " ORDER BY 1, 5;"
        "SELECT contest, points, stars, length, owner > 0, player > 0, name, text,"
        " (SELECT count(*) FROM bests WHERE result = id),"
        " (SELECT count(*) FROM places WHERE result = id AND listing = 1 AND period = 0)"
        " FROM results LEFT JOIN replays ON result = id ORDER BY 1, 2, 3, 4, 5, 6, 7, 8;"
        "SELECT id, is_open, points, replay FROM unfinished ORDER BY 1;"
        "SELECT contest, count, is_hinted FROM tries ORDER BY 1, 2, 3;"
        "SELECT game, first, last FROM streaks ORDER BY 1, 2, 3";
    sqlite3 *handle = NULL;
    Hash digest = HASH_START;
    sqlite3_open_v2(scratch_at(folder, DATABASE_NAME).path, &handle, SQLITE_OPEN_READWRITE, NULL);
    ck_assert_msg(sqlite3_exec(handle, SQL, add_to_digest, &digest, NULL) == SQLITE_OK, "%s",
                  sqlite3_errmsg(handle));
    sqlite3_close(handle);
    return digest;
}

static void look(Store *store)
{
    store_identity(store);
}

/* What the next run of the game finds. */
static Hash digest_after_restart(const Scratch *home, const StoreOptions *options)
{
    Store *const store = store_open(options);
    look(store);
    store_finish(store);
    ck_assert_msg(store_notices(store)->count == 0, "%s", store_notices(store)->texts[0]);
    store_close(store);
    const Scratch data = scratch_at(home, "data/swerve");
    const Scratch shared = scratch_at(home, "shared");
    const Hash own = scratch_has(&data, DATABASE_NAME) ? digest_of(&data) : 0;
    return options->scores_folder != NULL ? hash_unsigned(own, digest_of(&shared)) : own;
}

static void save_round(Store *store, int version)
{
    const Outcome outcome = {1, home_flap(), {4 * version, 0, 0}, true, 0};
    const Unfinished round = {.id = 1, .contest = home_flap(), .is_open = version == 1, .ticks = 9};
    store_save(store,
               (Save){.version = version,
                      .time = HOME_NOW,
                      .outcome_count = 1,
                      .outcomes = {outcome},
                      .unfinished = round,
                      .is_latest = true,
                      .replay = version == 1 ? "the start" : "the whole"},
               false);
}

static void finish_round(Store *store)
{
    trap.is_armed = false; /* a game has opened its databases long before a round ends */
    look(store);
    trap.is_armed = true;
    save_round(store, 2);
}

/* A player at home, one of the machine's users, or a guest, with a round that was left. */
static StoreOptions leave_round(int who, const Scratch *shared)
{
    const StoreOptions options = {
        .name = "Ann", .scores_folder = who > 0 ? shared->path : NULL, .is_guest = who == 2};
    Store *const store = store_open(&options);
    save_round(store, 1);
    store_close(store);
    return options;
}

START_TEST(a_continued_round_replaces_its_earlier_score_whole_or_not_at_all)
{
    const Mishap mishap = _i % MISHAP_COUNT;
    Hash states[2];
    long step = -2;
    bool has_arrived = false;
    for (bool goes_on = true; goes_on; step++) {
        const Scratch home = home_enter();
        const Scratch shared = scratch_at(&home, "shared");
        const StoreOptions options = leave_round(_i / MISHAP_COUNT, &shared);
        if (step < 0) {
            suffer(mishap, 1000000, &options, step == -2 ? look : finish_round);
            states[step + 2] = digest_after_restart(&home, &options);
        } else {
            goes_on = suffer(mishap, step, &options, finish_round);
            const Hash found = digest_after_restart(&home, &options);
            /* Two folders, a file and its renaming come before the save is safe. */
            has_arrived |= found == states[1] || step > 3 || mishap == MISHAP_FULL_FOR_A_WHILE;
            ck_assert_msg(found == states[has_arrived], "at step %ld", step);
        }
        scratch_remove(&home);
    }
    ck_assert_uint_ne(states[0], states[1]);
    ck_assert_int_gt(step, 20);
}
END_TEST

static int count_files_under(const Scratch *folder)
{
    char command[2 * SCRATCH_PATH_SIZE];
    text_format(command, sizeof command, "find '%s' -type f ! -name 'swerve.db*' | wc -l",
                folder->path);
    FILE *const output = popen(command, "r"); /* NOLINT(cert-env33-c): the path is the test's own */
    char line[32] = "";
    ck_assert_ptr_nonnull(fgets(line, sizeof line, output));
    pclose(output);
    return (int)strtol(line, NULL, 10);
}

START_TEST(an_import_arrives_whole_and_once_and_deletes_nothing)
{
    const Mishap mishap = _i % 2 == 0 ? MISHAP_KILL : MISHAP_FULL_TO_THE_END;
    const bool is_arcade = _i >= 2;
    Hash whole = 0;
    long step = -1;
    for (bool goes_on = true; goes_on; step += step < 0 ? -step : IMPORT_STRIDE) {
        const Scratch home = home_enter();
        const Scratch data = scratch_at(&home, "data/swerve");
        const Scratch shared = scratch_at(&home, "shared");
        const StoreOptions options = {.scores_folder = is_arcade ? shared.path : NULL,
                                      .is_guest = is_arcade};
        home_copy_sample(is_arcade ? "release-2/kiosk" : "release-2/home", &data);
        if (is_arcade) {
            home_copy_sample("release-2/shared", &shared);
        }
        const int files = count_files_under(&home);
        goes_on = step < 0 || suffer(mishap, step, &options, look);
        const Hash found = digest_after_restart(&home, &options);
        whole = step < 0 ? found : whole;
        ck_assert_msg(found == whole, "at step %ld", step);
        ck_assert_int_eq(count_files_under(&home), files);
        ck_assert(!scratch_has(&data, "progress") && !scratch_has(&shared, "high-scores"));
        scratch_remove(&home);
    }
    ck_assert_int_gt(step, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_continued_round_replaces_its_earlier_score_whole_or_not_at_all, 0,
                        3 * MISHAP_COUNT);
    tcase_add_loop_test(tests, an_import_arrives_whole_and_once_and_deletes_nothing, 0, 4);
}
