#include "store/results/profile.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "games/registry.h"
#include "support/home.h"
#include "support/suite.h"

enum {
    TODAY = 20460
};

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

static void assert_best_replay(Contest contest, const char *expected)
{
    Buffer text = {0};
    Error error;
    ck_assert(profile_best_replay(store_profile(store), &contest, &text, &error));
    ck_assert_str_eq(buffer_text(&text), expected);
    buffer_release(&text);
}

static Contest daily(const char *game, Day day)
{
    return contest_of(registry_find(game), CONTEST_DAILY, (uint64_t)day);
}

static Save leaving(RoundId id, int64_t version, int ticks)
{
    return (Save){.version = version,
                  .time = HOME_NOW + (Timestamp)id,
                  .unfinished = {.id = id, .contest = home_flap(), .is_open = true, .ticks = ticks},
                  .replay = "so far"};
}

START_TEST(a_best_keeps_its_replay_however_much_is_played_after_it)
{
    const Contest own = contest_of(home_level(1).game, CONTEST_LEVEL, 12345);
    home_save(store, own, (Score){0, 2, 900}, HOME_NOW);
    home_save(store, own, (Score){0, 2, 901}, HOME_NOW);
    for (uint64_t level = 1; level <= 300; level++) {
        home_save(store, contest_of(own.game, CONTEST_LEVEL, level), (Score){0, 3, 500}, HOME_NOW);
    }
    restart();
    ck_assert_int_eq(profile_best(store_profile(store), &own).stars, 2);
    assert_best_replay(own, "0 2 900");
}
END_TEST

START_TEST(two_years_of_dailies_forget_no_best_and_no_day)
{
    enum {
        DAYS = 730
    };
    Database *const database = store_profile(store).database;
    Error error;
    ck_assert(database_begin(database, &error));
    for (int i = 0; i < DAYS * registry_count(); i++) {
        const Day day = TODAY - DAYS + 1 + i / registry_count();
        const Game *const game = registry_game(i % registry_count());
        const Score score =
            game->levels != NULL ? (Score){0, 1, 9} : (Score){TODAY - day + 1, 0, 0};
        const Result result = {.round = (RoundId)i + 1,
                               .version = 1,
                               .contest = daily(game->name, day),
                               .score = score,
                               .time = (Timestamp)day * DAY_SECONDS,
                               .owner = HOME_OWNER,
                               .player = accounts_add(database, "tester", 0),
                               .proof = PROOF_PASSED};
        results_add(database, &result, i < registry_count() ? "the first" : "another");
    }
    ck_assert(database_commit(database, &error));
    restart();
    const Contest flap = home_flap();
    ck_assert_int_eq(profile_best(store_profile(store), &flap).points, DAYS);
    assert_best_replay(flap, "the first");
    assert_best_replay(daily("arrow", TODAY - DAYS + 1), "the first");
    ck_assert_int_eq(profile_streak(store_profile(store), TODAY).current, DAYS);
}
END_TEST

/* The last few wait in the outbox, as the database is locked. */
START_TEST(a_streak_is_the_days_in_a_row_of_any_game_in_whatever_order_they_arrive)
{
    const Scratch data = scratch_at(&home, "data/swerve");
    sqlite3 *lock = NULL;
    bool played[20] = {false};
    for (int i = 0; i < 24; i++) {
        const Hash chance = hash_integer(hash_integer(HASH_START, _i), i);
        const int ago = (int)(chance >> 20) & 15;
        lock = i == 20 ? home_lock(&data) : lock;
        played[ago] = true;
        home_save(store, daily(chance >> 30 & 1 ? "flap" : "snake", TODAY - ago), (Score){1, 0, 0},
                  HOME_NOW);
        Streak wanted = {0};
        for (int day = 15, length = 0; day >= 0; day--) {
            wanted.current = played[day] ? length + 1 : length;
            length = played[day] ? length + 1 : 0;
            wanted.longest = length > wanted.longest ? length : wanted.longest;
            wanted.days += played[day];
        }
        const Streak streak = profile_streak(store_profile(store), TODAY);
        ck_assert_int_eq(streak.current, wanted.current);
        ck_assert_int_eq(streak.longest, wanted.longest);
        ck_assert_int_eq(streak.days, wanted.days);
    }
    sqlite3_close(lock);
    ck_assert(!profile_has_played(store_profile(store), registry_find("fish"), TODAY));
}
END_TEST

START_TEST(practice_makes_no_streak_and_its_modes_are_apart)
{
    const Contest classic = contest_of(registry_find("snake"), CONTEST_PRACTICE, TODAY - 1);
    Contest other = classic;
    other.mode++;
    home_save(store, classic, (Score){9, 0, 0}, HOME_NOW);
    ck_assert_int_eq(profile_best(store_profile(store), &classic).points, 9);
    ck_assert_int_eq(profile_best(store_profile(store), &other).points, 0);
    ck_assert_int_eq(profile_streak(store_profile(store), TODAY).current, 0);
}
END_TEST

START_TEST(stars_are_earned_at_any_speed_but_a_dailys_best_is_for_its_own)
{
    Contest slow[] = {home_level(1), daily("flap", TODAY)};
    slow[0].speed = slow[1].speed = 50;
    home_save(store, slow[0], (Score){0, 3, 900}, HOME_NOW);
    home_save(store, slow[1], (Score){9, 0, 0}, HOME_NOW);
    Score bests[PACK_LEVELS_MAX];
    ck_assert_int_eq(profile_pack(store_profile(store), game_map(slow[0].game), bests), 3);
    const Contest normal = daily("flap", TODAY);
    ck_assert_int_eq(profile_best(store_profile(store), &normal).points, 0);
    ck_assert_int_eq(profile_best(store_profile(store), &slow[1]).points, 9);
}
END_TEST

START_TEST(of_too_many_unfinished_rounds_the_least_goes)
{
    for (RoundId id = 1; id <= UNFINISHED_MAX; id++) {
        store_save(store, leaving(id, 1, 9000 + (int)id), false);
    }
    store_save(store, leaving(20, 1, 240), false);
    UnfinishedList list = store_unfinished(store, NULL);
    ck_assert(list.count == UNFINISHED_MAX && list.items[0].id == UNFINISHED_MAX);
    store_save(store, leaving(21, 1, 20000), false);
    list = store_unfinished(store, NULL);
    ck_assert(list.count == UNFINISHED_MAX && list.items[0].id == 21);
    ck_assert_uint_eq(list.items[UNFINISHED_MAX - 1].id, 2);
}
END_TEST

START_TEST(a_late_save_never_brings_back_a_round_that_is_over)
{
    Save over = leaving(1, 5, 900);
    over.unfinished.is_open = false;
    store_save(store, over, false);
    store_save(store, leaving(1, 4, 800), false);
    ck_assert_int_eq(store_unfinished(store, NULL).count, 0);
}
END_TEST

START_TEST(a_running_round_is_offered_only_once_its_game_is_killed)
{
    int ready[2];
    ck_assert_int_eq(pipe(ready), 0);
    const pid_t child = fork();
    if (child == 0) {
        Store *const own = store_open(&(StoreOptions){0});
        store_save(own, leaving(1, 1, 100), true);
        store_checkpoint(own, leaving(1, 2, 200));
        store_checkpoint(own, leaving(1, 3, 300));
        close(ready[1]);
        pause();
    }
    close(ready[1]);
    ck_assert_int_eq(read(ready[0], &(char){0}, 1), 0);
    ck_assert_int_eq(store_unfinished(store, NULL).count, 0);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    const UnfinishedList list = store_unfinished(store, NULL);
    ck_assert(list.count == 1 && list.items[0].ticks == 300);
}
END_TEST

START_TEST(a_days_level_stays_as_it_was_first_made)
{
    const Pack *const campaign = game_map(home_level(1).game);
    Buffer level = {0};
    ck_assert(!store_daily_level(store, campaign->game, TODAY, &level));
    store_keep_daily_level(store, campaign->game, TODAY, pack_level(campaign, 1));
    store_keep_daily_level(store, campaign->game, TODAY, pack_level(campaign, 2));
    restart();
    ck_assert(store_daily_level(store, campaign->game, TODAY, &level));
    ck_assert_str_eq(buffer_text(&level), pack_level(campaign, 1));
    buffer_release(&level);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, a_best_keeps_its_replay_however_much_is_played_after_it);
    tcase_add_test(tests, two_years_of_dailies_forget_no_best_and_no_day);
    tcase_add_loop_test(
        tests, a_streak_is_the_days_in_a_row_of_any_game_in_whatever_order_they_arrive, 0, 5);
    tcase_add_test(tests, practice_makes_no_streak_and_its_modes_are_apart);
    tcase_add_test(tests, stars_are_earned_at_any_speed_but_a_dailys_best_is_for_its_own);
    tcase_add_test(tests, of_too_many_unfinished_rounds_the_least_goes);
    tcase_add_test(tests, a_late_save_never_brings_back_a_round_that_is_over);
    tcase_add_test(tests, a_running_round_is_offered_only_once_its_game_is_killed);
    tcase_add_test(tests, a_days_level_stays_as_it_was_first_made);
}
