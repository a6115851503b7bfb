/* What becomes of results when the database is locked, read-only, full, damaged or newer. */
#include <fcntl.h>
#include <grp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/database/schema.h"
#include "support/home.h"
#include "support/suite.h"

static Store *open_store(const char *name, const Scratch *shared)
{
    return store_open(
        &(StoreOptions){.name = name, .scores_folder = shared != NULL ? shared->path : NULL});
}

static void clear_level(const Scratch *shared, int number)
{
    Store *const store = open_store("Ann", shared);
    home_save(store, home_level(number), (Score){0, 3, 1000}, HOME_NOW);
    store_close(store);
}

static int stars_on(Store *store, int number)
{
    const Contest level = home_level(number);
    return profile_best(store_profile(store), &level).stars;
}

static int count_entries(Store *store, Contest contest)
{
    return scoreboard_top(store_scoreboard(store), &contest, PERIOD_WHOLE).count;
}

static void overwrite(const Scratch *folder, const char *name, off_t offset, size_t length)
{
    char noise[4096];
    memset(noise, 'x', sizeof noise);
    const int file = open(scratch_at(folder, name).path, O_WRONLY);
    ck_assert_int_eq(pwrite(file, noise, length, offset), length);
    close(file);
}

START_TEST(looking_creates_nothing)
{
    const Scratch home = home_enter();
    Store *const store = open_store(NULL, NULL);
    ck_assert_int_eq(stars_on(store, 1), 0);
    ck_assert_int_eq(count_entries(store, home_flap()), 0);
    ck_assert_int_eq(store_unfinished(store, NULL).count, 0);
    ck_assert_int_eq(store_update(store, 0), TIME_NEVER);
    store_close(store);
    ck_assert_int_eq(home_count_files(&home, "."), 0);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_held_lock_is_told_of_on_the_second_try_and_hides_nothing)
{
    const Scratch home = home_enter();
    const Scratch data = scratch_at(&home, "data/swerve");
    clear_level(NULL, 1);
    sqlite3 *const lock = home_lock(&data);
    Store *const store = open_store("Ann", NULL);
    home_save(store, home_level(2), (Score){0, 2, 1000}, HOME_NOW);
    ck_assert_int_eq(stars_on(store, 1), 3);
    ck_assert_int_eq(stars_on(store, 2), 2);
    ck_assert_int_eq(home_count_notices(store, ""), 0);

    Microseconds next = store_update(store, 0);
    next = store_update(store, next);
    ck_assert_int_eq(home_count_notices(store, "another program has locked the database"), 1);
    sqlite3_close(lock);
    ck_assert_int_eq(store_update(store, next), TIME_NEVER);
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results"), 2);
    store_close(store);
    ck_assert_int_eq(home_count_files(&data, "waiting"), 0);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_database_that_another_game_is_still_making_reads_as_empty)
{
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    scratch_write(&home, "shared/" DATABASE_NAME, "");
    sqlite3 *const lock = home_lock(&shared);
    Store *const store = open_store("Ann", &shared);
    ck_assert_int_eq(count_entries(store, home_flap()), 0);
    ck_assert_int_eq(home_count_notices(store, ""), 0);
    sqlite3_close(lock);
    store_close(store);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_result_that_waits_outlives_the_game_and_finds_its_own_arcade)
{
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    clear_level(&shared, 1);
    sqlite3 *const lock = home_lock(&shared);
    Store *store = open_store("Ann", &shared);
    home_save(store, home_flap(), (Score){7, 0, 0}, HOME_NOW);
    store_finish(store);
    ck_assert_int_eq(home_count_notices(store, "1 result will be saved the next time"), 1);
    store_close(store);
    sqlite3_close(lock);

    store = open_store("Bob", NULL);
    ck_assert_int_eq(count_entries(store, home_flap()), 0);
    store_close(store);
    ck_assert_int_eq(home_sql(&shared, "SELECT points FROM results WHERE name = 'Ann' AND points"),
                     7);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_result_that_waits_for_the_tables_is_saved_at_home_only_once)
{
    const Scratch home = home_enter();
    const Scratch data = scratch_at(&home, "data/swerve");
    const Scratch shared = scratch_at(&home, "ends in a space ");
    clear_level(&shared, 1);
    sqlite3 *const lock = home_lock(&shared);
    clear_level(&shared, 2);
    home_sql(&data, "DELETE FROM recent");
    sqlite3_close(lock);
    Store *const store = open_store("Ann", &shared);
    const Contest level = home_level(2);
    /* This game did not see it played. */
    ck_assert_int_eq(scoreboard_best(store_scoreboard(store), &level, 0).proof, PROOF_PENDING);
    ck_assert_int_eq(count_entries(store, level), 1);
    store_close(store);
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM recent"), 0);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_waiting_file_that_was_cut_short_is_told_of_once_and_a_newer_one_is_left)
{
    const Scratch home = home_enter();
    scratch_write(&home, "data/swerve/waiting/1/a.save", _i == 0 ? "" : "swerve-save 99\nreplay\n");
    for (int run = 0; run < 2; run++) {
        Store *const store = open_store("Ann", NULL);
        stars_on(store, 1);
        ck_assert_int_eq(home_count_notices(store, "waits to be saved"), run == 0 || _i == 1);
        store_close(store);
    }
    scratch_remove(&home);
}
END_TEST

START_TEST(the_data_folder_may_also_be_the_shared_one)
{
    const Scratch home = home_enter();
    const Scratch data = scratch_at(&home, "data/swerve");
    clear_level(&data, 1);
    Store *const store = open_store("Ann", &data);
    ck_assert(stars_on(store, 1) == 3 && count_entries(store, home_level(1)) == 1);
    store_close(store);
    scratch_remove(&home);
}
END_TEST

START_TEST(an_unwritable_home_is_said_once_and_loses_nothing)
{
    const Scratch home = home_enter();
    chmod(home.path, 0555);
    home_drop_rights(HOME_USER);
    Store *const store = open_store("Ann", NULL);
    for (int number = 1; number <= 3; number++) {
        home_save(store, home_level(number), (Score){0, number, 1000}, HOME_NOW);
        ck_assert_int_eq(stars_on(store, number), number);
    }
    ck_assert_int_eq(home_count_notices(store, "cannot save: permission denied"), 1);
    home_regain_rights();
    chmod(home.path, 0755);
    store_catch_up(store);
    const Scratch data = scratch_at(&home, "data/swerve");
    ck_assert_int_eq(home_sql(&data, "SELECT sum(stars) FROM results"), 6);
    store_close(store);
    scratch_remove(&home);
}
END_TEST

START_TEST(what_can_be_kept_nowhere_is_owned_up_to)
{
    const Scratch home = home_enter();
    clear_level(NULL, 1);
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
        Store *const store = open_store("Ann", NULL);
        home_save(store, home_level(2), (Score){0, 2, 1000}, HOME_NOW);
        const bool shows_both = stars_on(store, 1) == 3 && stars_on(store, 2) == 2;
        store_finish(store);
        _exit(!shows_both || home_count_notices(store, "1 result could not be saved") != 1);
    }
    home_join(child);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_damaged_database_is_set_aside_and_its_copy_takes_its_place)
{
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    const Scratch *const tables = _i % 2 == 0 ? NULL : &shared;
    const Scratch folder = tables != NULL ? shared : scratch_at(&home, "data/swerve");
    clear_level(tables, 1);
    if (_i < 2) {
        overwrite(&folder, DATABASE_NAME, 0, 100);
    } else {
        ck_assert_int_eq(truncate(scratch_at(&folder, DATABASE_NAME).path, _i < 4 ? 5000 : 0), 0);
    }
    unlink(scratch_at(&folder, DATABASE_NAME "-wal").path);
    Store *const store = open_store("Ann", tables);
    ck_assert_int_eq(stars_on(store, 1), 3);
    ck_assert_int_eq(count_entries(store, home_level(1)), 1);
    ck_assert_int_eq(home_count_notices(store, "restored from the spare copy"), 1);
    ck_assert(scratch_has(&folder, DATABASE_NAME ".damaged") == (_i < 4));
    home_save(store, home_level(2), (Score){0, 1, 1000}, HOME_NOW);
    store_close(store);
    ck_assert_int_eq(home_sql(&folder, "SELECT count(*) FROM results"), 2);
    scratch_remove(&home);
}
END_TEST

static void smash(const Scratch *folder, const char *file, const char *table)
{
    char sql[128];
    text_format(sql, sizeof sql, "SELECT rootpage - 1 FROM sqlite_master WHERE name = '%s'", table);
    overwrite(folder, file, home_sql(folder, sql) * home_sql(folder, "PRAGMA page_size"), 512);
}

/* Saves a clear of level 2 as a game would that was then killed, and so made no new copy. */
static void clear_level_without_copy(void)
{
    const pid_t child = fork();
    if (child == 0) {
        home_save(open_store("Bob", NULL), home_level(2), (Score){0, 2, 1000}, HOME_NOW);
        _exit(EXIT_SUCCESS);
    }
    home_join(child);
}

START_TEST(what_the_copy_lacks_is_rescued_from_the_damaged_file)
{
    const Scratch home = home_enter();
    const Scratch data = scratch_at(&home, "data/swerve");
    const Scratch file = scratch_at(&data, DATABASE_NAME);
    clear_level(NULL, 1);
    clear_level_without_copy();
    if (_i == 0) {
        smash(&data, DATABASE_NAME, "bests");
    } else {
        const int64_t pages = home_sql(&data, "PRAGMA page_count");
        ck_assert_int_eq(truncate(file.path, (pages - 1) * home_sql(&data, "PRAGMA page_size")), 0);
    }
    if (_i == 2) { /* and the run that finds the damage has no room to mend it */
        const pid_t child = fork();
        if (child == 0) {
            signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
            Store *const store = open_store("Ann", NULL);
            stars_on(store, 1);
            store_close(store);
            _exit(!scratch_has(&data, DATABASE_NAME ".damaged"));
        }
        home_join(child);
    }

    Store *const store = open_store("Ann", NULL);
    ck_assert_int_eq(stars_on(store, 1), 3);
    ck_assert_int_eq(stars_on(store, 2), 2);
    ck_assert_int_eq(home_count_notices(store, "set aside as swerve.db.damaged"), _i < 2);
    store_close(store);
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM replays"), 2);
    ck_assert(!scratch_has(&data, DATABASE_NAME ".damaged.pending"));
    scratch_remove(&home);
}
END_TEST

START_TEST(the_hosts_changes_since_the_copy_are_rescued_too)
{
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    clear_level(&shared, 1);
    home_sql(&shared, "INSERT INTO keys SELECT 'released', id FROM players");
    clear_level(&shared, 2);
    home_sql(&shared, "UPDATE players SET is_banned = 1; UPDATE keys SET key = 'added';"
                      "UPDATE results SET player = 0; DELETE FROM places;"
                      "INSERT INTO tries (owner, contest, count) VALUES (5, 6, 7); PRAGMA "
                      "wal_checkpoint(truncate)");
    smash(&shared, DATABASE_NAME, "places_by_rank");
    Store *const store = open_store("Bob", &shared);
    count_entries(store, home_level(1));
    ck_assert_int_eq(count_entries(store, home_level(1)), 0);
    ck_assert_int_eq(home_count_notices(store, "may be lost"), 0);
    store_close(store);
    ck_assert_int_eq(home_sql(&shared, "SELECT group_concat(key) = 'added' FROM keys"), 1);
    ck_assert_int_eq(home_sql(&shared, "SELECT is_banned * count FROM players, tries"), 7);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_damaged_copy_is_set_aside_once_and_both_give_up_what_they_can)
{
    const Scratch home = home_enter();
    const Scratch data = scratch_at(&home, "data/swerve");
    clear_level(NULL, 1);
    clear_level_without_copy();
    smash(&data, DATABASE_NAME ".copy", "bests");
    smash(&data, DATABASE_NAME, "bests");
    Store *const store = open_store("Ann", NULL);
    stars_on(store, 1);
    ck_assert_int_eq(stars_on(store, 1) + stars_on(store, 2), 5);
    ck_assert_int_eq(home_count_notices(store, "the spare copy was damaged"), 1);
    store_close(store);
    ck_assert(!scratch_has(&data, DATABASE_NAME ".damaged-3"));
    scratch_remove(&home);
}
END_TEST

START_TEST(damage_that_only_the_copying_meets_is_mended_and_any_loss_is_told_of)
{
    const Scratch home = home_enter();
    const Scratch data = scratch_at(&home, "data/swerve");
    clear_level(NULL, 1);
    smash(&data, DATABASE_NAME, "daily_levels");
    clear_level(NULL, 2);
    ck_assert(scratch_has(&data, DATABASE_NAME ".damaged"));
    Store *const store = open_store("Ann", NULL);
    ck_assert_int_eq(stars_on(store, 2), 3);
    ck_assert_int_eq(home_count_notices(store, "may be lost"), 1);
    store_close(store);
    scratch_remove(&home);
}
END_TEST

START_TEST(no_damaged_file_is_ever_overwritten)
{
    const Scratch home = home_enter();
    const Scratch data = scratch_at(&home, "data/swerve");
    scratch_write(&home, "data/swerve/" DATABASE_NAME, "the first that is no database");
    clear_level(NULL, 1);
    scratch_write(&data, DATABASE_NAME, "the second that is no database");
    scratch_write(&data, DATABASE_NAME ".copy", "and nor is its copy");
    clear_level(NULL, 2);
    ck_assert(scratch_has(&data, DATABASE_NAME ".damaged"));
    ck_assert(scratch_has(&data, DATABASE_NAME ".damaged-2"));
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results"), 1);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_newer_database_is_left_alone_and_gets_the_result_later)
{
    const Scratch home = home_enter();
    const Scratch data = scratch_at(&home, "data/swerve");
    clear_level(NULL, 1);
    home_sql(&data, "PRAGMA user_version = 1000");
    Store *const store = open_store("Ann", NULL);
    home_save(store, home_level(2), (Score){0, 2, 1000}, HOME_NOW);
    ck_assert_int_eq(stars_on(store, 2), 2);
    ck_assert_int_eq(home_count_notices(store, "from a newer swerve"), 1);
    store_close(store);
    ck_assert_int_eq(home_sql(&data, "PRAGMA user_version"), 1000);
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results"), 1);
    ck_assert(!scratch_has(&data, DATABASE_NAME ".damaged"));

    char sql[64];
    text_format(sql, sizeof sql, "PRAGMA user_version = %d", SCHEMA_VERSION);
    home_sql(&data, sql);
    clear_level(NULL, 3);
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results"), 3);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_planted_link_is_not_followed)
{
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    scratch_write(&home, "victim", "");
    scratch_write(&home, "shared/arcade.conf", "");
    ck_assert_int_eq(symlink("../victim", scratch_at(&shared, DATABASE_NAME).path), 0);
    Store *const store = open_store("Ann", &shared);
    home_save(store, home_level(1), (Score){0, 3, 1000}, HOME_NOW);
    ck_assert_int_eq(home_count_notices(store, "this is a link"), 1);
    store_close(store);
    char *const text = scratch_read(&home, "victim");
    ck_assert_str_eq(text, "");
    free(text);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_folder_may_be_reached_by_a_link_and_have_any_name)
{
    const Scratch home = home_enter();
    const Scratch real = scratch_at(&home, "50% off? #1's");
    const Scratch link = scratch_at(&home, "link");
    ck_assert_int_eq(mkdir(real.path, 0700), 0);
    ck_assert_int_eq(symlink(real.path, link.path), 0);
    clear_level(&link, 1);
    ck_assert_int_eq(home_sql(&real, "SELECT count(*) FROM results"), 1);
    ck_assert(scratch_has(&real, DATABASE_NAME ".copy"));
    scratch_remove(&home);
}
END_TEST

enum {
    CLUB = 60100 /* a group */
};

/* Saves a score, or for 0 only reads; and returns the entries that they then see. Each user has a
 * group of their own, and the strictest umask. Anyone but root can be only themselves. */
static int visit_as(uid_t user, bool is_member, const Scratch *home, int points)
{
    const pid_t child = fork();
    if (child == 0) {
        char name[16];
        text_format(name, sizeof name, "u%u", (unsigned)user);
        setenv("XDG_DATA_HOME", scratch_at(home, name).path, 1);
        umask(077);
        if (geteuid() == 0 &&
            (setgroups(is_member, &(gid_t){CLUB}) != 0 || setgid(user) != 0 || setuid(user) != 0)) {
            _exit(100);
        }
        const Scratch shared = scratch_at(home, "shared");
        Store *const store = open_store(name, &shared);
        if (points > 0) {
            home_save(store, home_flap(), (Score){points, 0, 0}, HOME_NOW);
        }
        const int count = count_entries(store, home_flap());
        store_finish(store);
        _exit(store_notices(store)->count > 0 ? 101 : count);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WEXITSTATUS(status);
}

START_TEST(a_group_shares_a_folder_and_anyone_reads_it)
{
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    chmod(home.path, 0777);
    ck_assert_int_eq(mkdir(shared.path, 0700), 0);
    ck_assert(geteuid() != 0 || chown(shared.path, 0, CLUB) == 0);
    chmod(shared.path, _i == 0 ? 02775 : 0775);
    ck_assert_int_eq(visit_as(HOME_USER + 2, false, &home, 0), 0);
    ck_assert_int_eq(visit_as(HOME_USER, true, &home, 5), 1);
    ck_assert_int_eq(visit_as(HOME_USER + 1, true, &home, 6), 2);
    ck_assert_int_eq(visit_as(HOME_USER + 2, false, &home, 0), 2);
    ck_assert_int_eq(visit_as(HOME_USER + 3, true, &home, 7), 3);

    /* As after the host has looked in with another program, which removes them. */
    home_sql(&shared, "PRAGMA wal_checkpoint(truncate)");
    unlink(scratch_at(&shared, DATABASE_NAME "-wal").path);
    unlink(scratch_at(&shared, DATABASE_NAME "-shm").path);
    ck_assert_int_eq(visit_as(HOME_USER + 2, false, &home, 0), 3);
    ck_assert_int_eq(visit_as(HOME_USER, true, &home, 8), 3);
    scratch_remove(&home);
}
END_TEST

#ifdef __linux__
/* As in an arcade, whose folder belongs to the kiosk's account. */
START_TEST(a_folders_owner_need_not_be_in_its_group)
{
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    chmod(home.path, 0777);
    ck_assert_int_eq(mkdir(shared.path, 0700), 0);
    ck_assert(geteuid() != 0 || chown(shared.path, HOME_USER, CLUB) == 0);
    chmod(shared.path, 02775);
    ck_assert_int_eq(visit_as(HOME_USER + 1, true, &home, 5), 1);
    ck_assert_int_eq(visit_as(HOME_USER, false, &home, 6), 2);
    ck_assert_int_eq(visit_as(HOME_USER + 2, true, &home, 7), 3);
    ck_assert(geteuid() != 0 || visit_as(HOME_USER + 3, false, &home, 8) == 101);
    scratch_remove(&home);
}
END_TEST
#endif

START_TEST(all_that_is_saved_belongs_to_the_owner_of_the_home)
{
    static const char *const NAMES[] = {DATABASE_NAME, DATABASE_NAME ".copy", "waiting",
                                        "replays/latest.replay"};
    const Scratch home = home_enter();
    const uid_t owner = geteuid() == 0 ? HOME_USER : geteuid();
    ck_assert_int_eq(chown(home.path, owner, (gid_t)-1), 0);
    clear_level(NULL, 1);
    const Scratch data = scratch_at(&home, "data/swerve");
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        struct stat status;
        ck_assert_int_eq(stat(scratch_at(&data, NAMES[i]).path, &status), 0);
        ck_assert_uint_eq(status.st_uid, owner);
    }
    scratch_remove(&home);
}
END_TEST

START_TEST(fifty_writers_at_once_lose_nothing)
{
    enum {
        WRITERS = 50
    };
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    pid_t children[WRITERS];
    for (int i = 0; i < WRITERS; i++) {
        if ((children[i] = fork()) == 0) {
            char name[16];
            text_format(name, sizeof name, "p%d", i);
            Store *const store = open_store(name, &shared);
            for (int round = 1; round <= 3; round++) {
                home_save(store, home_flap(), (Score){10 * i + round, 0, 0}, HOME_NOW);
            }
            store_close(store);
            _exit(EXIT_SUCCESS);
        }
    }
    for (int i = 0; i < WRITERS; i++) {
        home_join(children[i]);
    }
    clear_level(&shared, 1); /* which delivers any that had to wait */
    const Scratch data = scratch_at(&home, "data/swerve");
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM results"), 3 * WRITERS + 1);
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results"), 3 * WRITERS + 1);
    scratch_remove(&home);
}
END_TEST

START_TEST(rows_that_someone_has_altered_stay_harmless)
{
    const Scratch home = home_enter();
    const Scratch shared = scratch_at(&home, "shared");
    clear_level(&shared, 1);
    home_sql(&shared, "UPDATE players SET name = char(27) || '[2J' || hex(zeroblob(500));"
                      "UPDATE places SET worth = 9e18, time = -5; UPDATE results SET proof = 77;"
                      "CREATE TRIGGER trap AFTER INSERT ON results BEGIN DELETE FROM replays; END");
    Store *const store = open_store("Bob", &shared);
    const Contest level = home_level(1);
    const Entry entry = scoreboard_best(store_scoreboard(store), &level, 0);
    ck_assert_int_eq(strncmp(entry.name.text, "?[2J00", 6), 0);
    ck_assert(!score_counts(entry.score) && entry.time == 0 && entry.proof == PROOF_FAILED);
    home_save(store, home_flap(), (Score){1, 0, 0}, HOME_NOW);
    store_close(store);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM replays"), 2);
    scratch_remove(&home);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, looking_creates_nothing);
    tcase_add_test(tests, a_held_lock_is_told_of_on_the_second_try_and_hides_nothing);
    tcase_add_test(tests, a_database_that_another_game_is_still_making_reads_as_empty);
    tcase_add_test(tests, a_result_that_waits_outlives_the_game_and_finds_its_own_arcade);
    tcase_add_test(tests, an_unwritable_home_is_said_once_and_loses_nothing);
    tcase_add_test(tests, what_can_be_kept_nowhere_is_owned_up_to);
    tcase_add_loop_test(tests, a_damaged_database_is_set_aside_and_its_copy_takes_its_place, 0, 6);
    tcase_add_loop_test(tests, what_the_copy_lacks_is_rescued_from_the_damaged_file, 0, 3);
    tcase_add_test(tests, the_hosts_changes_since_the_copy_are_rescued_too);
    tcase_add_test(tests, a_damaged_copy_is_set_aside_once_and_both_give_up_what_they_can);
    tcase_add_test(tests, damage_that_only_the_copying_meets_is_mended_and_any_loss_is_told_of);
    tcase_add_test(tests, a_result_that_waits_for_the_tables_is_saved_at_home_only_once);
    tcase_add_loop_test(
        tests, a_waiting_file_that_was_cut_short_is_told_of_once_and_a_newer_one_is_left, 0, 2);
    tcase_add_test(tests, the_data_folder_may_also_be_the_shared_one);
    tcase_add_test(tests, no_damaged_file_is_ever_overwritten);
    tcase_add_test(tests, a_newer_database_is_left_alone_and_gets_the_result_later);
    tcase_add_test(tests, a_planted_link_is_not_followed);
    tcase_add_test(tests, a_folder_may_be_reached_by_a_link_and_have_any_name);
    tcase_add_loop_test(tests, a_group_shares_a_folder_and_anyone_reads_it, 0, 2);
#ifdef __linux__
    tcase_add_test(tests, a_folders_owner_need_not_be_in_its_group);
#endif
    tcase_add_test(tests, all_that_is_saved_belongs_to_the_owner_of_the_home);
    tcase_add_test(tests, fifty_writers_at_once_lose_nothing);
    tcase_add_test(tests, rows_that_someone_has_altered_stay_harmless);
}
