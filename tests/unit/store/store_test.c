/* Mishaps that must lose nothing: a full disk, a held lock, a kill, and root in a user's home. */
#include "store/store.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/folder.h"
#include "store/results/progress.h"
#include "support/home.h"
#include "support/suite.h"

static Scratch home;
static Store *store;

static void set_up(void)
{
    home = home_enter();
    store = store_open(&(StoreOptions){0});
}

static void tear_down(void)
{
    store_close(store);
    scratch_remove(&home);
}

static void restart(void)
{
    store_close(store);
    store = store_open(&(StoreOptions){0});
}

/* Changes one of everything that is kept. */
static void play(void)
{
    const Settings before = settings_default();
    Settings after = before;
    after.fps = 20;
    store_save_settings(store, &before, &after);
    home_record(store, home_level(1), (Merit){0, 2, 900}, HOME_NOW);
}

static void assert_play_is_kept(void)
{
    Store *const other = store_open(&(StoreOptions){0});
    ck_assert_int_eq(store_level_best(other, &HOME_PACK, 1).stars, 2);
    ck_assert_int_eq(store_load_settings(other).fps, 20);
    ck_assert_uint_eq(store_scores(other)->count, 1);
    Buffer text = {0};
    Error error;
    ck_assert(store_latest_replay(other, &text, &error));
    ck_assert(store_score_replay(other, store_scores(other)->items, &text, &error));
    ck_assert_ptr_null(store_take_notice(other));
    buffer_release(&text);
    store_close(other);
}

/* A limit on file size stands in for the disk. */
START_TEST(what_a_full_disk_refused_is_saved_on_leaving)
{
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    play();
    setrlimit(RLIMIT_FSIZE, &limit);
    ck_assert_int_eq(home_count_notices(store, "file too large"), 1);
    restart();
    assert_play_is_kept();
}
END_TEST

START_TEST(everything_is_saved_at_once_though_every_lock_is_held)
{
    static const char *const FOLDERS[] = {"config/swerve", "data/swerve", "data/swerve/scores"};
    FolderLock locks[COUNT_OF(FOLDERS)];
    Error error;
    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        ck_assert(folder_lock(scratch_at(&home, FOLDERS[i]).path, &locks[i], &error));
    }
    play();
    ck_assert_ptr_null(store_take_notice(store));
    assert_play_is_kept();

    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        folder_unlock(locks[i]);
    }
    restart();
    home_record(store, home_chase(), (Merit){0}, HOME_NOW);
    ck_assert(scratch_has(&home, "data/swerve/progress"));
    ck_assert_int_eq(home_count_files(&home, "data/swerve"), 3);
    assert_play_is_kept();
}
END_TEST

START_TEST(a_round_of_an_earlier_run_can_be_withdrawn)
{
    const Hash entry = home_record(store, home_chase(), (Merit){.score = 5}, HOME_NOW).entry;
    restart();
    store_withdraw(store, entry);
    home_record(store, home_chase(), (Merit){.score = 8}, HOME_NOW + 1);
    restart();
    ck_assert_uint_eq(store_scores(store)->count, 1);
    ck_assert_int_eq(store_scores(store)->items[0].merit.score, 8);
}
END_TEST

START_TEST(full_progress_forgets_its_oldest_score_and_says_so)
{
    Buffer text = {0};
    buffer_print(&text, "swerve-progress 1\npuzzle.level.2 0 3 900 1\n");
    for (int i = 1; i < PROGRESS_MAX; i++) {
        buffer_print(&text, "chase.mode%d.100 7 0 0 %d\n", i, 1 + i);
    }
    buffer_print(&text, "end\n");
    scratch_write(&home, "data/swerve/progress", text.bytes);
    buffer_release(&text);

    play();
    ck_assert_int_eq(home_count_notices(store, "chase.mode1.100 was forgotten"), 1);
    assert_play_is_kept();
    ck_assert_int_eq(store_level_best(store, &HOME_PACK, 2).stars, 3);
}
END_TEST

START_TEST(a_killed_writers_draft_is_cleared_away_and_a_live_ones_is_not)
{
    scratch_write(&home, "data/swerve/.swerve-1.tmp", "half");
    scratch_write(&home, "data/swerve/.swerve-2.tmp", "half");
    scratch_write(&home, "data/swerve/.swerve-3.tmp", "");
    const int live = open(scratch_at(&home, "data/swerve/.swerve-2.tmp").path, O_WRONLY);
    ck_assert_int_eq(flock(live, LOCK_EX), 0);
    play();
    ck_assert(!scratch_has(&home, "data/swerve/.swerve-1.tmp"));
    ck_assert(scratch_has(&home, "data/swerve/.swerve-2.tmp"));
    ck_assert(scratch_has(&home, "data/swerve/.swerve-3.tmp"));
    close(live);
}
END_TEST

/* Only root can give its home away. For anyone else this is a home like any other. */
START_TEST(all_that_is_saved_belongs_to_the_owner_of_the_home)
{
    static const char *const NAMES[] = {"config",
                                        "config/swerve/settings",
                                        "data",
                                        "data/swerve/progress",
                                        "data/swerve/replays/latest.replay",
                                        "data/swerve/scores",
                                        "data/swerve/scores/high-scores"};
    const uid_t owner = geteuid() == 0 ? HOME_USER : geteuid();
    ck_assert_int_eq(chown(home.path, owner, getegid()), 0);
    play();
    home_record(store, home_level(2), (Merit){0, 2, 900}, HOME_NOW);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        struct stat status;
        ck_assert_int_eq(stat(scratch_at(&home, NAMES[i]).path, &status), 0);
        ck_assert_msg(status.st_uid == owner, "%s", NAMES[i]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, what_a_full_disk_refused_is_saved_on_leaving);
    tcase_add_test(tests, everything_is_saved_at_once_though_every_lock_is_held);
    tcase_add_test(tests, a_round_of_an_earlier_run_can_be_withdrawn);
    tcase_add_test(tests, full_progress_forgets_its_oldest_score_and_says_so);
    tcase_add_test(tests, a_killed_writers_draft_is_cleared_away_and_a_live_ones_is_not);
    tcase_add_test(tests, all_that_is_saved_belongs_to_the_owner_of_the_home);
}
