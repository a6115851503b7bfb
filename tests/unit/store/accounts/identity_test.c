#include "store/accounts/identity.h"

#include <fcntl.h>
#include <locale.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "games/registry.h"
#include "store/accounts/names.h"
#include "support/home.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/account_screen.h"

static Scratch home;
static Scratch shared;
static Error error;

static void set_up(void)
{
    home = home_enter();
    shared = scratch_at(&home, "shared");
}

static void tear_down(void)
{
    scratch_remove(&home);
}

/* A guest with `key`, or none for NULL; or NULL if they are turned away. */
static Store *arrive(const char *key)
{
    char proof[80] = "keyboard-interactive/pam\n";
    if (key != NULL) {
        text_format(proof, sizeof proof, "publickey ssh-ed25519 %s", key);
    }
    scratch_write(&home, "proof", proof);
    Store *const store =
        store_open(&(StoreOptions){.scores_folder = shared.path, .is_guest = true});
    if (!store_arrive(store, scratch_at(&home, "proof").path, &error)) {
        store_close(store);
        return NULL;
    }
    return store;
}

static Store *enter(const char *key, const char *name)
{
    Store *const store = arrive(key);
    ck_assert_msg(identity_choose_name(store_identity(store), name, &error), "%s", error.cause);
    store_load_settings(store);
    return store;
}

static void assert_refused(const char *key, const char *name, const char *cause)
{
    Store *const store = arrive(key);
    ck_assert_msg(!identity_choose_name(store_identity(store), name, &error), "%s", name);
    ck_assert_msg(strstr(error.cause, cause) != NULL, "%s", error.cause);
    store_close(store);
}

static void assert_known_as(const char *key, const char *name, int stars)
{
    Store *const store = arrive(key);
    ck_assert_str_eq(store_name(store), name);
    ck_assert_int_eq(store_level_best(store, &HOME_PACK, 1).stars, stars);
    store_close(store);
}

static void earn(Store *store, int stars)
{
    home_record(store, home_level(1), (Merit){0, stars, 900}, HOME_NOW);
}

static void age(const char *path, int seconds)
{
    const struct timespec then = {.tv_sec = (time_t)(calendar_now() - seconds)};
    const struct timespec times[] = {then, then};
    ck_assert_int_eq(utimensat(AT_FDCWD, scratch_at(&home, path).path, times, 0), 0);
}

START_TEST(no_spelling_of_an_owned_name_is_anothers_in_any_locale)
{
    static const char *const spellings[] = {"éva li", "ÉVALI", " É va\302\240Li", "Év\302\255a Li",
                                            "Éva\342\201\240Li\343\205\244"};
    ck_assert_ptr_nonnull(setlocale(LC_CTYPE, _i == 0 ? "C" : "C.UTF-8"));
    store_close(enter("A", "Éva Li"));
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        assert_refused(i % 2 == 0 ? "B" : NULL, spellings[i], "Éva Li belongs to someone else");
    }
    store_close(enter("B", "Eva Li"));
    assert_known_as("A", "Éva Li", 0);
}
END_TEST

START_TEST(only_a_new_name_is_refused_for_mixing_scripts)
{
    assert_refused("A", "\320\220nn", "cannot mix");
    assert_refused(NULL, "B\316\277b", "cannot mix");
    store_close(enter("A", "Анна 7"));
    scratch_write(&home, "data/swerve/guests/b%ce%bfb/settings", "");
    store_close(enter("B", "B\316\277b"));
}
END_TEST

START_TEST(the_first_key_gets_an_old_guests_files_and_shuts_out_one_who_is_playing)
{
    Store *const keyless = enter(NULL, "Ann Lee");
    earn(keyless, 1);
    store_close(enter("A", "annlee"));
    earn(keyless, 3);
    const Settings before = settings_default();
    Settings after = before;
    after.fps = 7;
    store_save_settings(keyless, &before, &after);
    ck_assert_int_eq(home_count_notices(keyless, "nothing more is saved"), 1);
    ck_assert_uint_eq(store_scores(keyless)->count, 1);
    store_close(keyless);
    assert_known_as("A", "annlee", 1);
    ck_assert(!scratch_has(&home, "data/swerve/guests/ann%20lee/settings"));
}
END_TEST

START_TEST(one_who_is_shut_out_neither_counts_tries_nor_withdraws_a_score)
{
    Store *const keyless = enter(NULL, "Ann");
    const Hash entry = home_record(keyless, home_level(1), (Merit){0, 1, 900}, HOME_NOW).entry;
    Store *const other = enter(NULL, "Ann");
    Store *const owner = enter("A", "Ann");
    const Game *const game = registry_game_with_levels();
    const Contest daily = {
        .game = game->name, .mode = game->modes[0].name, .daily = calendar_today()};
    store_count_daily(other, &daily, DAILY_HINTS);
    store_withdraw(keyless, entry);
    ck_assert(!store_daily(owner, game, 0, daily.daily).is_hinted);
    ck_assert_uint_eq(store_scores(owner)->count, 1);
    store_close(owner);
    store_close(other);
    store_close(keyless);
}
END_TEST

START_TEST(a_key_that_joins_a_name_keeps_its_refusal_of_watchers)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    Store *const owner = enter("A", "Ann");
    const Settings before = settings_default();
    Settings after = before;
    after.refuses_watchers = true;
    store_save_settings(owner, &before, &after);
    KeyCode code;
    ck_assert(identity_issue_code(store_identity(owner), &code, &error));
    store_close(owner);

    store_close(driver.services.store);
    driver.services.store = enter("B", "Bob");
    driver_open(&driver, account_screen_create(&driver.services));
    driver_click(&driver, "Type a code");
    driver_type(&driver, code.text);
    driver_type(&driver, "\r");
    ck_assert_str_eq(store_name(driver.services.store), "Ann");
    ck_assert(driver.services.settings.refuses_watchers);
    driver_finish(&driver);
}
END_TEST

START_TEST(nobody_owns_the_name_of_those_who_give_none)
{
    store_close(enter("A", " \342\201\240"));
    store_close(enter("B", "Guest"));
    store_close(enter(NULL, ""));
    assert_known_as("A", "", 0);
    ck_assert_int_eq(home_count_files(&home, "data/swerve/guests"), 1);
}
END_TEST

START_TEST(of_many_keys_that_give_a_name_at_once_one_gets_it)
{
    Store *guests[12];
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        guests[i] = arrive((const char[]){(char)('A' + i), '\0'});
    }
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        if (fork() == 0) {
            _exit(identity_choose_name(store_identity(guests[i]), "Ann", &error));
        }
    }
    int winners = 0;
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        int status = 0;
        wait(&status);
        winners += WEXITSTATUS(status);
        store_close(guests[i]);
    }
    ck_assert_int_eq(winners, 1);
}
END_TEST

START_TEST(a_new_name_takes_the_files_and_every_key_along_and_frees_the_old)
{
    store_close(enter(NULL, "Cy"));
    store_close(enter("C", "Di"));
    Store *const first = enter("A", "Ann");
    KeyCode code;
    ck_assert(identity_issue_code(store_identity(first), &code, &error));
    Store *const second = enter("B", code.text);
    earn(first, 1);
    ck_assert(!store_rename(first, "cy", &error) && !store_rename(first, "di", &error));
    ck_assert(!store_rename(first, " ", &error) && !store_rename(first, "guest", &error));
    ck_assert(store_rename(first, "Anna", &error) && store_rename(first, "AN NA", &error));
    earn(second, 2);
    ck_assert_str_eq(store_name(second), "AN NA");
    store_close(enter("D", "Ann"));
    assert_known_as("D", "Ann", 0);
    assert_known_as("B", "AN NA", 2);

    ck_assert(identity_drop_other_keys(store_identity(first), &error));
    earn(second, 3);
    assert_known_as("A", "AN NA", 2);
    assert_known_as("B", "", 0);
    store_close(second);
    store_close(first);
}
END_TEST

START_TEST(a_code_lapses_when_it_is_old_or_replaced)
{
    Store *const store = enter("A", "Ann");
    KeyCode first;
    KeyCode second;
    ck_assert(identity_issue_code(store_identity(store), &first, &error));
    ck_assert(identity_issue_code(store_identity(store), &second, &error));
    assert_refused("B", first.text, "that code");
    char path[80];
    text_format(path, sizeof path, "data/swerve/codes/%.4s%.4s%.4s.code", second.text,
                second.text + 5, second.text + 10);
    age(path, 60 * KEY_CODE_MINUTES + 1);
    assert_refused("B", second.text, "that code");
    store_close(store);
}
END_TEST

START_TEST(a_ban_holds_for_the_key_and_a_release_keeps_the_files)
{
    Store *const store = enter("A", "Ann");
    earn(store, 1);
    ck_assert(names_set_banned(shared.path, "ANN", true, &error));
    ck_assert(!store_rename(store, "Other", &error));
    earn(store, 2);
    store_close(store);
    ck_assert_ptr_null(arrive("A"));
    assert_refused(NULL, "ann", "banned");

    ck_assert(names_set_banned(shared.path, "ann", false, &error));
    assert_known_as("A", "Ann", 1);
    ck_assert(names_release(shared.path, "ann", &error));
    store_close(enter("B", "Ann"));
    assert_known_as("B", "Ann", 1);
    assert_known_as("A", "", 0);
}
END_TEST

START_TEST(a_damaged_account_keeps_its_name_from_everyone)
{
    store_close(enter("A", "Ann"));
    scratch_write(&shared, "names/ann", "swerve-account 1\nname Ann\n");
    assert_refused("B", "Ann", "cannot tell who owns");
    ck_assert(names_release(shared.path, "Ann", &error));
    store_close(enter("A", "Ann"));
}
END_TEST

START_TEST(guests_and_the_machines_users_respect_each_others_names)
{
    const char *const login = getpwuid(getuid())->pw_name;
    store_close(enter("A", "Ann"));
    const char *const names[] = {login, "Cy", "ann"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Store *const user =
            store_open(&(StoreOptions){.name = names[i], .scores_folder = shared.path});
        ck_assert_int_eq(store_arrive(user, NULL, &error), i < 2);
        store_close(user);
    }
    assert_refused("B", login, "belongs to someone else");
}
END_TEST

START_TEST(a_full_house_makes_room_only_by_forgetting_those_long_gone)
{
    scratch_write(&home, "shared/arcade.conf", "guests 3\nexpire 30\n");
    Store *const staying = enter("A", "Ann");
    store_close(enter("B", "Bob"));
    store_close(enter("C", "Cy"));
    assert_refused("D", "Di", "full");
    store_close(enter("B", "Bob"));
    age("data/swerve/guests/ann", 31 * DAY_SECONDS);
    age("data/swerve/guests/bob", 31 * DAY_SECONDS);
    age("data/swerve/guests/cy", 29 * DAY_SECONDS);
    store_close(enter("D", "Di"));
    ck_assert(!scratch_has(&home, "data/swerve/guests/bob"));
    assert_known_as("B", "", 0);
    assert_known_as("C", "Cy", 0);
    assert_known_as("A", "Ann", 0);
    store_close(staying);
}
END_TEST

START_TEST(a_guests_replays_stay_within_the_bound_and_their_results_are_kept)
{
    enum {
        BYTES = 300000
    };
    scratch_write(&home, "shared/arcade.conf", "disk 1\n");
    char *const text = memory_zeroed(BYTES + 1, 1);
    memset(text, 'x', BYTES);
    static const char *const files[] = {
        "data/swerve/guests/ann/replays/a.day.1.replay",
        "data/swerve/guests/ann/replays/old.replay", "data/swerve/guests/ann/unfinished/a/round",
        "data/swerve/guests/ann/replays/b.replay", "data/swerve/guests/ann/replays/c.replay"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        scratch_write(&home, files[i], text);
    }
    age(files[0], 2 * DAY_SECONDS);
    age(files[1], 9 * DAY_SECONDS);
    Store *const store = enter("A", "Ann");
    earn(store, 2);
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        ck_assert_int_eq(scratch_has(&home, files[i]), i >= 2);
    }
    store_close(store);
    assert_known_as("A", "Ann", 2);
    free(text);
}
END_TEST

START_TEST(the_samples_are_read_and_so_are_rules_as_people_save_them)
{
    char *text = home_read_sample("account-1");
    Account account;
    ck_assert(account_parse(&account, text, &error));
    ck_assert_str_eq(account.name.text, "Ada #1");
    free(text);
    text = home_read_sample("ssh-user-auth");
    char *const key = account_key_proved(text);
    ck_assert(account_has_key(&account, key) && account_has_key(&account, "user 1000"));
    free(key);
    free(text);
    account_release(&account);

    HostRules rules;
    ck_assert(!host_rules_parse(&rules,
                                "\357\273\277MESSAGE: Hi\033 #1\r\n\r\n\tPlayers = 3 # few\r\n"
                                "guests lots\r\nexpire 30 days\r\ndisk 0",
                                &error));
    ck_assert_int_eq(error.line, 4);
    ck_assert_str_eq(rules.message, "Hi? #1\n");
    ck_assert(rules.players == 3 && rules.expiry_days == 30);
    ck_assert(rules.guests == HOST_NO_LIMIT && rules.guest_megabytes == HOST_NO_LIMIT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, no_spelling_of_an_owned_name_is_anothers_in_any_locale, 0, 2);
    tcase_add_test(tests, only_a_new_name_is_refused_for_mixing_scripts);
    tcase_add_test(tests, the_first_key_gets_an_old_guests_files_and_shuts_out_one_who_is_playing);
    tcase_add_test(tests, one_who_is_shut_out_neither_counts_tries_nor_withdraws_a_score);
    tcase_add_test(tests, a_key_that_joins_a_name_keeps_its_refusal_of_watchers);
    tcase_add_test(tests, nobody_owns_the_name_of_those_who_give_none);
    tcase_add_test(tests, of_many_keys_that_give_a_name_at_once_one_gets_it);
    tcase_add_test(tests, a_new_name_takes_the_files_and_every_key_along_and_frees_the_old);
    tcase_add_test(tests, a_code_lapses_when_it_is_old_or_replaced);
    tcase_add_test(tests, a_ban_holds_for_the_key_and_a_release_keeps_the_files);
    tcase_add_test(tests, a_damaged_account_keeps_its_name_from_everyone);
    tcase_add_test(tests, guests_and_the_machines_users_respect_each_others_names);
    tcase_add_test(tests, a_full_house_makes_room_only_by_forgetting_those_long_gone);
    tcase_add_test(tests, a_guests_replays_stay_within_the_bound_and_their_results_are_kept);
    tcase_add_test(tests, the_samples_are_read_and_so_are_rules_as_people_save_them);
}
