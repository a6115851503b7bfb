#include "store/results/profile.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "support/home.h"
#include "support/suite.h"

#define PROGRESS "data/swerve/progress"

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

static Placing clear(int level, int stars, int length)
{
    return home_record(store, home_level(level), (Merit){0, stars, length}, HOME_NOW);
}

static int stars_on(int level)
{
    return store_level_best(store, &HOME_PACK, level).stars;
}

static void assert_holds(const char *name, const char *expected)
{
    char *const text = scratch_read(&home, name);
    ck_assert_str_eq(text, expected);
    free(text);
}

START_TEST(looking_creates_nothing)
{
    const Settings settings = store_load_settings(store);
    store_save_settings(store, &settings, &settings);
    ck_assert_int_eq(stars_on(1), 0);
    ck_assert_uint_eq(store_scores(store)->count, 0);
    ck_assert_str_eq(store_name(store), "tester");
    ck_assert_ptr_null(store_take_notice(store));
    ck_assert_int_eq(home_count_files(&home, "."), 0);
}
END_TEST

START_TEST(the_first_version_is_read)
{
    char *const text = home_read_sample("progress-1");
    scratch_write(&home, PROGRESS, text);
    free(text);
    const Contest chase = home_chase();
    const Contest custom = {
        .game = "puzzle", .kind = CONTEST_CUSTOM, .level_hash = 0xc0ffee00c0ffee};
    ck_assert_int_eq(store_level_best(store, &HOME_PACK, 1).length, 1042);
    ck_assert_int_eq(store_best(store, &chase).score, 57);
    ck_assert_int_eq(store_best(store, &custom).stars, 2);
    ck_assert_int_eq(store_endless_reached(store, "puzzle"), 12);
    ck_assert_ptr_null(store_take_notice(store));
}
END_TEST

START_TEST(a_clear_opens_the_next_two_levels)
{
    ck_assert(store_level_is_open(store, &HOME_PACK, 1));
    clear(1, 0, 0);
    ck_assert(!store_level_is_open(store, &HOME_PACK, 2));
    clear(1, 1, 900);
    clear(20, 1, 900);
    restart();
    for (int level = 1; level < 25; level++) {
        ck_assert_int_eq(store_level_is_open(store, &HOME_PACK, level),
                         level <= 3 || (level >= 20 && level <= 22));
    }
}
END_TEST

START_TEST(the_best_is_most_stars_then_shortest_and_keeps_its_replay)
{
    ck_assert(clear(1, 1, 500).is_personal_best);
    ck_assert(clear(1, 2, 900).is_personal_best);
    ck_assert(clear(1, 2, 800).is_personal_best);
    ck_assert(!clear(1, 2, 800).is_personal_best);
    ck_assert_int_eq(clear(1, 1, 400).previous_best.length, 800);
    restart();

    const Contest level = home_level(1);
    Buffer text = {0};
    Error error;
    ck_assert(store_best_replay(store, &level, &text, &error));
    ck_assert_str_eq(buffer_text(&text), "0 2 800");
    ck_assert(store_latest_replay(store, &text, &error));
    ck_assert_str_eq(buffer_text(&text), "0 1 400");
    buffer_release(&text);
}
END_TEST

START_TEST(only_so_many_levels_outside_the_campaign_are_kept)
{
    clear(1, 3, 900);
    Contest endless = home_level(0);
    endless.kind = CONTEST_ENDLESS;
    for (endless.level = 1; endless.level <= TEXT_GOALS_MAX + 5; endless.level++) {
        endless.level_hash = (Hash)endless.level;
        home_record(store, endless, (Merit){0, 1, 900}, HOME_NOW + endless.level);
    }
    restart();
    ck_assert_int_eq(home_count_files(&home, "data/swerve/replays"), TEXT_GOALS_MAX + 2);
    ck_assert_int_eq(store_endless_reached(store, "puzzle"), TEXT_GOALS_MAX + 5);
    ck_assert_int_eq(stars_on(1), 3);
    endless.level_hash = 5;
    ck_assert_int_eq(store_best(store, &endless).stars, 0);
    endless.level_hash = 6;
    ck_assert_int_eq(store_best(store, &endless).stars, 1);
}
END_TEST

START_TEST(two_copies_do_not_undo_each_other)
{
    Store *const other = store_open(&(StoreOptions){0});
    ck_assert_int_eq(stars_on(1) + store_level_best(other, &HOME_PACK, 1).stars, 0);
    home_record(other, home_level(1), (Merit){0, 3, 900}, HOME_NOW);
    clear(1, 1, 900);
    clear(2, 2, 900);
    home_record(other, home_level(3), (Merit){0, 1, 900}, HOME_NOW);
    store_close(other);
    restart();
    ck_assert(stars_on(1) == 3 && stars_on(2) == 2 && stars_on(3) == 1);
}
END_TEST

static const struct {
    const char *text;
    int stars_left; /* on level 1 */
} DAMAGE[] = {
    {"", 0},
    {"\xFF\xFEs", 0},
    {"not progress at all\n", 0},
    {"swerve-progress 1\npuzzle.level.1 0 3 900 1\n", 3},
    {"swerve-progress 1\npuzzle.level.1 0 3 900 1\npuzzle.le", 3},
    {"swerve-progress 1\npuzzle.level.2 0 9 900 1\npuzzle.level.1 0 3 900 1\nend\n", 3},
    {"swerve-progress 1\n../up.text.1 0 3 900 1\nend\n", 0},
};

START_TEST(a_damaged_file_is_set_aside_and_its_good_lines_kept)
{
    scratch_write(&home, PROGRESS, DAMAGE[_i].text);
    ck_assert_int_eq(stars_on(1), DAMAGE[_i].stars_left);
    ck_assert_int_eq(home_count_notices(store, "set aside as progress.damaged"), 1);
    clear(5, 2, 900);
    restart();
    ck_assert(stars_on(1) == DAMAGE[_i].stars_left && stars_on(5) == 2);
    ck_assert_ptr_null(store_take_notice(store));
    assert_holds(PROGRESS ".damaged", DAMAGE[_i].text);
}
END_TEST

START_TEST(a_newer_file_is_left_alone)
{
    scratch_write(&home, PROGRESS, "swerve-progress 2\nwho knows\n");
    clear(1, 2, 900);
    ck_assert_int_eq(stars_on(1), 2);
    ck_assert_int_eq(home_count_notices(store, "needs a newer swerve"), 1);
    assert_holds(PROGRESS, "swerve-progress 2\nwho knows\n");
}
END_TEST

/* Levels 2 and 3 were cleared while nothing could be saved. */
static void assert_played_on(const char *cause)
{
    ck_assert_uint_eq(store_scores(store)->count, 3);
    ck_assert(stars_on(1) == 3 && stars_on(2) == 2 && stars_on(3) == 1);
    Buffer text = {0};
    Error error;
    ck_assert(store_latest_replay(store, &text, &error));
    ck_assert_str_eq(buffer_text(&text), "0 1 900");
    buffer_release(&text);
    ck_assert_ptr_nonnull(strstr(store_take_notice(store), cause));
    ck_assert_ptr_null(store_take_notice(store));
}

static void assert_catches_up(char *old_progress)
{
    assert_holds(PROGRESS, old_progress);
    free(old_progress);
    ck_assert_int_eq(home_count_files(&home, "data/swerve"), 3);
    clear(4, 1, 900);
    restart();
    ck_assert(stars_on(2) == 2 && stars_on(3) == 1 && stars_on(4) == 1);
    ck_assert_uint_eq(store_scores(store)->count, 4);
}

static void set_modes(mode_t mode)
{
    static const char *const folders[] = {".", "data", "data/swerve", "data/swerve/replays",
                                          "data/swerve/scores"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        ck_assert_int_eq(chmod(scratch_at(&home, folders[i]).path, mode), 0);
    }
}

START_TEST(an_unwritable_home_is_said_once_and_loses_nothing)
{
    umask(022);
    clear(1, 3, 900);
    char *const old_progress = scratch_read(&home, PROGRESS);
    set_modes(0555);
    home_drop_rights(HOME_USER);
    clear(2, 2, 900);
    clear(3, 1, 900);
    home_regain_rights();
    assert_played_on("permission denied");
    set_modes(0755);
    assert_catches_up(old_progress);
}
END_TEST

/* A limit on file size stands in for the disk. Check writes to a file too, so it is told nothing
 * until the limit is lifted. */
START_TEST(a_full_disk_is_said_once_and_loses_nothing)
{
    clear(1, 3, 900);
    char *const old_progress = scratch_read(&home, PROGRESS);
    struct rlimit limit;
    ck_assert_int_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, limit.rlim_max});
    clear(2, 2, 900);
    clear(3, 1, 900);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_played_on("file too large");
    assert_catches_up(old_progress);
}
END_TEST

START_TEST(guests_are_kept_apart_by_any_name)
{
    static const char *const names[] = {"ada", "../ada", "a/da", ".", "%2e", "アダ"};
    scratch_write(&home, "config/swerve/settings", "theme light\n");
    for (int visit = 0; visit < 2; visit++) {
        for (int i = 0; i < (int)COUNT_OF(names); i++) {
            Store *const guest = store_open(&(StoreOptions){.is_guest = true});
            ck_assert(identity_choose_name(store_identity(guest), names[i], &(Error){0}));
            const Settings before = store_load_settings(guest);
            ck_assert_int_eq(before.theme, THEME_LIGHT);
            ck_assert_int_eq(before.fps, visit == 0 ? FPS_MAX : 10 + i);
            ck_assert_int_eq(store_level_best(guest, &HOME_PACK, 1).length,
                             visit == 0 ? 0 : 900 + i);
            ck_assert_ptr_null(store_levels_folder(guest));

            Settings after = before;
            after.fps = 10 + i;
            store_save_settings(guest, &before, &after);
            home_record(guest, home_level(1), (Merit){0, 1, 900 + i}, HOME_NOW);
            store_close(guest);
        }
    }
    ck_assert_int_eq(home_count_files(&home, "data/swerve/guests"), COUNT_OF(names));
    ck_assert_int_eq(home_count_files(&home, "data/swerve"), 3); /* guests, scores, verified */
    ck_assert_uint_eq(store_scores(store)->count, COUNT_OF(names));
    assert_holds("config/swerve/settings", "theme light\n");
}
END_TEST

START_TEST(each_pack_has_its_own_progress)
{
    const Pack other = {.game = HOME_PACK.game, .name = "other", .count = 2};
    home_record(store, store_level_contest(&other, 2), (Merit){0, 2, 900}, HOME_NOW);
    ck_assert_int_eq(store_pack_stars(store, &other), 2);
    ck_assert_int_eq(stars_on(2), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_pack_has_its_own_progress);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, looking_creates_nothing);
    tcase_add_test(tests, the_first_version_is_read);
    tcase_add_test(tests, a_clear_opens_the_next_two_levels);
    tcase_add_test(tests, the_best_is_most_stars_then_shortest_and_keeps_its_replay);
    tcase_add_test(tests, only_so_many_levels_outside_the_campaign_are_kept);
    tcase_add_test(tests, two_copies_do_not_undo_each_other);
    tcase_add_loop_test(tests, a_damaged_file_is_set_aside_and_its_good_lines_kept, 0,
                        COUNT_OF(DAMAGE));
    tcase_add_test(tests, a_newer_file_is_left_alone);
    tcase_add_test(tests, an_unwritable_home_is_said_once_and_loses_nothing);
    tcase_add_test(tests, a_full_disk_is_said_once_and_loses_nothing);
    tcase_add_test(tests, guests_are_kept_apart_by_any_name);
}
