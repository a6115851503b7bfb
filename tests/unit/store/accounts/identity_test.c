#include "store/accounts/identity.h"

#include <locale.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "store/calendar_clock.h"
#include "support/home.h"
#include "support/suite.h"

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

static Store *open_guest(void)
{
    return store_open(&(StoreOptions){.scores_folder = shared.path, .is_guest = true});
}

/* A guest with `key`, or none for NULL; or NULL if they are turned away. */
static Store *arrive(const char *key)
{
    char proof[128] = "keyboard-interactive/pam\n";
    if (key != NULL) {
        text_format(proof, sizeof proof, "publickey ssh-ed25519 %s", key);
    }
    char name[32];
    text_format(name, sizeof name, "proof-%ld", (long)getpid());
    scratch_write(&home, name, proof);
    Store *const store = open_guest();
    if (!store_arrive(store, scratch_at(&home, name).path, &error)) {
        store_close(store);
        return NULL;
    }
    return store;
}

static Store *enter(const char *key, const char *name)
{
    Store *const store = arrive(key);
    ck_assert_msg(identity_choose_name(store_identity(store), name, &error), "%s", error.cause);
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
    const Contest level = home_level(1);
    Store *const store = arrive(key);
    ck_assert_str_eq(store_name(store), name);
    ck_assert_int_eq(profile_best(store_profile(store), &level).stars, stars);
    store_close(store);
}

static void earn(Store *store, int stars)
{
    home_save(store, home_level(1), (Score){0, stars, 900}, HOME_NOW);
}

static bool rename_to(Store *store, const char *name)
{
    return identity_rename(store_identity(store), name, &error);
}

static void age(const char *folded, int days)
{
    char sql[128];
    text_format(sql, sizeof sql, "UPDATE players SET visited = visited - %d WHERE folded = '%s'",
                days * DAY_SECONDS, folded);
    home_sql(&shared, sql);
}

/* Has somebody play every `step` days, from `days` ago on. */
static void note_visits(int days, int step)
{
    for (; days > 0; days -= step) {
        char sql[200];
        text_format(sql, sizeof sql, "INSERT INTO results (time) VALUES (%lld)",
                    (long long)(calendar_now() - (Timestamp)days * DAY_SECONDS));
        home_sql(&shared, sql);
    }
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

START_TEST(a_name_is_text_whatever_it_holds)
{
    static const char *const NAMES[] = {"bob # 2", "x'); DROP--", "\"100%s\"", "../..", "a\\#b"};
    Store *const store = enter("A", NAMES[_i]);
    earn(store, 2);
    const Contest level = home_level(1);
    ck_assert_str_eq(scoreboard_best(store_scoreboard(store), &level, 0).name.text, NAMES[_i]);
    store_close(store);
    assert_known_as("A", NAMES[_i], 2);
}
END_TEST

START_TEST(the_first_key_gets_a_guests_progress_and_shuts_out_one_who_is_playing)
{
    Store *const keyless = enter(NULL, "Ann Lee");
    earn(keyless, 1);
    store_close(enter("A", "annlee"));
    earn(keyless, 3);
    const Contest daily = contest_of(home_flap().game, CONTEST_DAILY, (uint64_t)calendar_today());
    store_save(
        keyless,
        (Save){
            .version = 1, .tried = daily, .tries = {.count = 1, .is_hinted = true}, .replay = ""},
        false);
    const Settings before = settings_default();
    Settings after = before;
    after.fps = 7;
    store_save_settings(keyless, &before, &after);
    ck_assert_int_eq(home_count_notices(keyless, "nothing more is saved"), 1);
    store_close(keyless);

    assert_known_as("A", "annlee", 1);
    Store *const owner = arrive("A");
    ck_assert_int_eq(store_load_settings(owner).fps, before.fps);
    ck_assert_int_eq(profile_tries(store_profile(owner), &daily).count, 0);
    store_close(owner);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM results"), 1);
}
END_TEST

START_TEST(a_guests_settings_follow_their_name_and_change_nobody_elses)
{
    Store *const owner = enter("A", "Ann");
    const Settings before = store_load_settings(owner);
    Settings after = before;
    after.refuses_watchers = true;
    store_save_settings(owner, &before, &after);
    KeyCode code;
    ck_assert(identity_issue_code(store_identity(owner), &code, &error));
    store_close(owner);

    Store *const other = enter("B", "Bob");
    ck_assert(!store_load_settings(other).refuses_watchers);
    ck_assert(identity_join(store_identity(other), code.text, &error));
    ck_assert(store_load_settings(other).refuses_watchers);
    store_close(other);
    ck_assert(!scratch_has(&home, "config"));
}
END_TEST

START_TEST(nobody_owns_the_name_of_those_who_give_none)
{
    store_close(enter("A", " \342\201\240"));
    store_close(enter("B", "Guest"));
    store_close(enter(NULL, ""));
    assert_known_as("A", "", 0);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM players"), 1);
}
END_TEST

START_TEST(of_many_keys_that_give_a_name_at_once_one_gets_it)
{
    enum {
        GUESTS = 12
    };
    for (int i = 0; i < GUESTS; i++) {
        if (fork() == 0) {
            Store *const store = arrive((const char[]){(char)('A' + i), '\0'});
            database_set_patience(store_identity(store)->tables, INT_MAX);
            _exit(identity_choose_name(store_identity(store), "Ann", &error) &&
                  store_identity(store)->key_count == 1);
        }
    }
    int winners = 0;
    for (int i = 0; i < GUESTS; i++) {
        int status = 0;
        wait(&status);
        winners += WEXITSTATUS(status);
    }
    ck_assert_int_eq(winners, 1);
}
END_TEST

START_TEST(a_name_that_is_claimed_under_a_lock_is_owned_once_it_lifts)
{
    store_close(enter("B", "Bob"));
    sqlite3 *const lock = home_lock(&shared);
    Store *const store = enter("A", "Ann");
    earn(store, 2);
    sqlite3_close(lock);
    store_close(store);
    assert_known_as("A", "Ann", 2);
}
END_TEST

START_TEST(a_new_name_takes_the_results_and_every_key_along_and_frees_the_old)
{
    store_close(enter(NULL, "Cy"));
    store_close(enter("C", "Di"));
    Store *const first = enter("A", "Ann");
    KeyCode code;
    ck_assert(identity_issue_code(store_identity(first), &code, &error));
    Store *const second = enter("B", code.text);
    earn(first, 1);
    ck_assert(!rename_to(first, "cy") && !rename_to(first, "di"));
    ck_assert(!rename_to(first, " ") && !rename_to(first, "guest"));
    ck_assert(rename_to(first, "Anna") && rename_to(first, "AN NA"));
    const Contest level = home_level(1);
    ck_assert_str_eq(scoreboard_best(store_scoreboard(first), &level, 0).name.text, "AN NA");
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

START_TEST(a_code_lapses_when_it_is_old_used_or_replaced_and_is_never_stored)
{
    const Scratch data = scratch_at(&home, "data/swerve");
    Store *const store = enter("A", "Ann");
    KeyCode first;
    KeyCode second;
    ck_assert(identity_issue_code(store_identity(store), &first, &error));
    ck_assert(identity_issue_code(store_identity(store), &second, &error));
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM codes"), 0);
    assert_refused("B", first.text, "that code");
    store_close(enter("B", second.text));
    assert_refused("C", second.text, "that code");

    ck_assert(identity_issue_code(store_identity(store), &first, &error));
    home_sql(&data, "UPDATE codes SET time = time - 601");
    assert_refused("C", first.text, "that code");
    store_close(store);
}
END_TEST

START_TEST(a_ban_holds_for_the_key_and_a_release_keeps_the_progress)
{
    Store *const store = enter("A", "Ann");
    earn(store, 1);
    home_sql(&shared, "UPDATE players SET is_banned = 1");
    ck_assert(!rename_to(store, "Other"));
    earn(store, 2);
    store_close(store);
    ck_assert_ptr_null(arrive("A"));
    assert_refused(NULL, "ann", "banned");

    home_sql(&shared, "UPDATE players SET is_banned = 0");
    assert_known_as("A", "Ann", 1);
    home_sql(&shared, "DELETE FROM keys");
    store_close(enter("B", "Ann"));
    assert_known_as("B", "Ann", 1);
    assert_known_as("A", "", 0);
}
END_TEST

START_TEST(an_old_account_keeps_its_name_and_keys_or_if_damaged_its_name_from_everyone)
{
    char *const account = home_read_sample("account-1");
    char *const proof = home_read_sample("ssh-user-auth");
    scratch_write(&home, "shared/names/ada%231", account);
    scratch_write(&home, "shared/names/ann", "swerve-account 1\nname Ann\n");
    assert_refused("B", "Ann", "belongs to someone else");
    *strchr(proof, '\n') = '\0';
    assert_known_as(strrchr(proof, ' ') + 1, "Ada #1", 0);
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM keys WHERE key = 'user 1000'"), 1);
    free(proof);
    free(account);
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
    for (int i = 0; i < 2; i++) {
        const pid_t child = fork(); /* as a process is one guest's visit */
        if (child == 0) {
            Store *const store = enter(i == 0 ? "B" : "C", i == 0 ? "Bob" : "Cy");
            earn(store, 1);
            store_close(store);
            _exit(EXIT_SUCCESS);
        }
        home_join(child);
    }
    assert_refused("D", "Di", "full");
    age("ann", 33);
    age("bob", 33);
    age("cy", 29);
    assert_refused("D", "Di", "full"); /* as the clock may have jumped */
    note_visits(32, 1);
    Store *const newcomer = enter("D", "Di");
    assert_known_as("A", "Ann", 0);
    assert_known_as("B", "", 0);
    assert_known_as("C", "Cy", 1);
    const Contest level = home_level(1);
    ck_assert_int_eq(scoreboard_top(store_scoreboard(newcomer), &level, PERIOD_WHOLE).count, 2);
    store_close(newcomer);
    store_close(staying);
}
END_TEST

/* The arcade was in daily use for 100 days, and then its clock jumped. */
START_TEST(a_jump_of_the_clock_forgets_nobody)
{
    static const int JUMPS[] = {3, 50, 365, 20 * 365};
    scratch_write(&home, "shared/arcade.conf", "expire 101\n");
    store_close(enter("A", "Ann"));
    age("ann", 100);
    note_visits(100, 1);
    char sql[128];
    text_format(sql, sizeof sql, "UPDATE results SET time = time - %d", JUMPS[_i] * DAY_SECONDS);
    home_sql(&shared, sql);
    age("ann", JUMPS[_i]);
    store_close(enter("B", "Bob"));
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM players WHERE is_guest"), 2);

    home_sql(&shared, "UPDATE results SET time = time - 6 * 86400");
    age("ann", 6);
    age("bob", 6);
    note_visits(5, 1);
    store_close(enter("C", "Cy"));
    assert_known_as("A", "", 0);
    assert_known_as("B", "Bob", 0);
}
END_TEST

START_TEST(guests_expire_in_a_club_that_meets_once_a_month)
{
    scratch_write(&home, "shared/arcade.conf", "expire 100\n");
    store_close(enter("A", "Ann"));
    store_close(enter("B", "Bob"));
    age("ann", 150);
    age("bob", 90);
    note_visits(150, 30);
    store_close(enter("C", "Cy"));
    assert_known_as("A", "", 0);
    assert_known_as("B", "Bob", 0);
}
END_TEST

START_TEST(a_new_name_cannot_pass_for_anothers_or_for_a_bots)
{
    static const char *const IMITATIONS[] = {"Bob.", "-b_o_b-", "Bob…", "«BOB»", "guest!"};
    store_close(enter(NULL, "Bob"));
    Store *const ann = enter("A", "Ann");
    for (size_t i = 0; i < COUNT_OF(IMITATIONS); i++) {
        assert_refused("B", IMITATIONS[i], "only in punctuation");
        ck_assert(!rename_to(ann, IMITATIONS[i]));
    }
    assert_refused("B", "Cy (bot)", "stand-in");
    assert_refused(NULL, "Cy(PAST).", "stand-in");
    ck_assert(rename_to(ann, "Ann!"));
    store_close(ann);
    store_close(enter("B", "Abbot"));
    store_close(enter("C", ":-)"));
    store_close(enter("D", ":-("));

    home_sql(&shared, "INSERT INTO players (folded, name) VALUES ('bob.', 'Bob.')");
    store_close(enter("E", "Bob.")); /* which an earlier release let in */
}
END_TEST

START_TEST(one_who_offers_another_key_is_told_which_owns_the_name)
{
    store_close(enter("AAAAC3NzaC1lZDI1NTE5AAAAIHUvjbN0123456789abcdefghij", "Ann"));
    assert_refused("B", "ann",
                   "Ann belongs to the ssh-ed25519 key that ends in 0123456789abcdefghij");
    assert_refused(NULL, "ann", "IdentitiesOnly=yes -i");
}
END_TEST

START_TEST(a_guests_spare_replays_stay_within_the_bound_and_their_results_are_kept)
{
    enum {
        BYTES = 300000,
        LEVELS = 5
    };
    scratch_write(&home, "shared/arcade.conf", "disk 1\n");
    char *const replay = memset(memory_zeroed(BYTES + 1, 1), 'x', BYTES);
    Store *store = enter("A", "Ann");
    for (int number = 1; number <= LEVELS + 1; number++) {
        const Outcome outcome = {(RoundId)number, home_level(number), {0, 2, 900}, number == 1, 0};
        store_save(store,
                   (Save){.version = 1,
                          .time = HOME_NOW + number,
                          .outcome_count = 1,
                          .outcomes = {outcome},
                          .replay = replay},
                   false);
    }
    store_close(store);

    store = arrive("A");
    Buffer text = {0};
    for (int number = 1; number <= LEVELS + 1; number++) {
        const Contest level = home_level(number);
        ck_assert_int_eq(profile_best(store_profile(store), &level).stars, 2);
        /* The first is in a table, and the last three fit. */
        ck_assert_int_eq(profile_best_replay(store_profile(store), &level, &text, &error),
                         number == 1 || number > 3);
    }
    buffer_release(&text);
    store_close(store);
    free(replay);
}
END_TEST

START_TEST(the_hosts_rules_are_read_as_people_save_them)
{
    HostRules rules;
    ck_assert(!host_rules_parse(&rules,
                                "\357\273\277MESSAGE: Hi\033 #1\r\n\r\n\tPlayers = 3 # few\r\n"
                                "guests lots\r\nexpire 30 days\r\ndisk 0",
                                &error));
    ck_assert_int_eq(error.line, 4);
    ck_assert_str_eq(rules.message, "Hi? #1\n");
    ck_assert(rules.players == 3 && rules.expiry_days == 30);
    ck_assert(rules.guests == HOST_NO_LIMIT && rules.guest_megabytes == HOST_NO_LIMIT);

    static const char *const THOUSANDS[] = {"guests 2.000", "expire 1.000 days", "players 1,000"};
    for (size_t i = 0; i < COUNT_OF(THOUSANDS); i++) {
        ck_assert(!host_rules_parse(&rules, THOUSANDS[i], &error));
        ck_assert_ptr_nonnull(strstr(error.cause, "no point or comma"));
        ck_assert(rules.guests == HOST_NO_LIMIT && rules.expiry_days == HOST_NO_LIMIT);
    }

    char *const sample = home_read_sample("arcade.conf");
    ck_assert(host_rules_parse(&rules, sample, &error));
    ck_assert_str_eq(rules.message, "Welcome to the club.\nFinals on Friday!\n");
    ck_assert(rules.players == 50 && rules.guests == 5000);
    ck_assert(rules.expiry_days == 180 && rules.guest_megabytes == 4);
    free(sample);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, no_spelling_of_an_owned_name_is_anothers_in_any_locale, 0, 2);
    tcase_add_test(tests, only_a_new_name_is_refused_for_mixing_scripts);
    tcase_add_loop_test(tests, a_name_is_text_whatever_it_holds, 0, 5);
    tcase_add_test(tests, the_first_key_gets_a_guests_progress_and_shuts_out_one_who_is_playing);
    tcase_add_test(tests, a_guests_settings_follow_their_name_and_change_nobody_elses);
    tcase_add_test(tests, nobody_owns_the_name_of_those_who_give_none);
    tcase_add_test(tests, of_many_keys_that_give_a_name_at_once_one_gets_it);
    tcase_add_test(tests, a_name_that_is_claimed_under_a_lock_is_owned_once_it_lifts);
    tcase_add_test(tests, a_new_name_takes_the_results_and_every_key_along_and_frees_the_old);
    tcase_add_test(tests, a_code_lapses_when_it_is_old_used_or_replaced_and_is_never_stored);
    tcase_add_test(tests, a_ban_holds_for_the_key_and_a_release_keeps_the_progress);
    tcase_add_test(tests,
                   an_old_account_keeps_its_name_and_keys_or_if_damaged_its_name_from_everyone);
    tcase_add_test(tests, guests_and_the_machines_users_respect_each_others_names);
    tcase_add_test(tests, a_full_house_makes_room_only_by_forgetting_those_long_gone);
    tcase_add_loop_test(tests, a_jump_of_the_clock_forgets_nobody, 0, 4);
    tcase_add_test(tests, guests_expire_in_a_club_that_meets_once_a_month);
    tcase_add_test(tests, a_new_name_cannot_pass_for_anothers_or_for_a_bots);
    tcase_add_test(tests, one_who_offers_another_key_is_told_which_owns_the_name);
    tcase_add_test(tests, a_guests_spare_replays_stay_within_the_bound_and_their_results_are_kept);
    tcase_add_test(tests, the_hosts_rules_are_read_as_people_save_them);
}
