/* Exports: what they hold, how they merge, and which are refused. */
#include "store/transfer/transfer.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "core/random.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/transfer/export_file.h"
#include "support/home.h"
#include "support/suite.h"

#define LEVEL "swerve-level 1\nname Hop\nstart 80 80 -90\ngoal 80 10 7\n"

static Scratch root;

static void set_up(void)
{
    setenv("TZ", "UTC0", 1);
    tzset();
    root = home_enter();
}

static void tear_down(void)
{
    scratch_remove(&root);
}

/* Files go to the machine that was last visited. */
static Store *visit_as(const char *machine, StoreOptions options)
{
    setenv("XDG_DATA_HOME", scratch_at(&root, machine).path, 1);
    return store_open(&options);
}

static Store *visit(const char *machine)
{
    return visit_as(machine, (StoreOptions){.name = "ada"});
}

/* Closes the store. Release the text with free(). */
static char *export_and_close(Store *store, const char *auth_file)
{
    Buffer text = {0};
    TransferCount count;
    Error error;
    ck_assert_msg(transfer_export(store, auth_file, &text, &count, &error), "%s", error.cause);
    store_close(store);
    return text.bytes;
}

static TransferCount import(Store *store, const char *text)
{
    TransferCount count = {0};
    Error error;
    ck_assert_msg(export_file_check(text, &error) && transfer_import(store, text, &count, &error),
                  "%s", error.cause);
    return count;
}

static TransferCount carry(const char *from, const char *to)
{
    char *const text = export_and_close(visit(from), NULL);
    Store *const store = visit(to);
    const TransferCount count = import(store, text);
    store_close(store);
    free(text);
    return count;
}

static void assert_same_exports(const char *one, const char *other)
{
    char *const texts[] = {export_and_close(visit(one), NULL),
                           export_and_close(visit(other), NULL)};
    ck_assert_msg(strcmp(texts[0], texts[1]) == 0, "%s and %s differ", one, other);
    free(texts[0]);
    free(texts[1]);
}

/* An export of `items`, as if somebody had written it by hand. Release it with free(). */
static char *forge(const char *items)
{
    Buffer text = {0};
    export_file_begin(&text);
    buffer_print(&text, "%s", items);
    export_file_end(&text);
    return text.bytes;
}

static Contest daily(const char *game, Day day)
{
    return contest_of(registry_find(game), CONTEST_DAILY, (uint64_t)day);
}

/* Saves a version of a round of flap, which is always the same round. */
static void save_version(const char *machine, int version, int points, bool is_open)
{
    Store *const store = visit(machine);
    store_save(
        store,
        (Save){.version = version,
               .time = HOME_NOW + version,
               .outcome_count = 1,
               .outcomes = {{7, home_flap(), {points, 0, 0}, true, 0}},
               .unfinished = {.id = 7, .contest = home_flap(), .is_open = is_open, .ticks = 9},
               .replay = "so far\n"},
        false);
    store_close(store);
}

START_TEST(the_sample_of_version_1_opens)
{
    char *const text = home_read_sample("export-1");
    Store *const store = visit("here");
    const TransferCount count = import(store, text);
    ck_assert_int_eq(count.results, 6);
    ck_assert_int_eq(count.files, 3);
    const Profile profile = store_profile(store);
    Contest first = contest_of(registry_find("arrow"), CONTEST_LEVEL, 0x2277b66a2dceb50c);
    first.rules = 1;
    const Contest tried = daily("arrow", 20818);
    ck_assert_int_eq(profile_best(profile, &first).length, 727);
    ck_assert_int_eq(scoreboard_best(store_scoreboard(store), &first, 0).time, 1798535402);
    ck_assert_int_eq(profile_tries(profile, &tried).count, 1);
    ck_assert_int_eq(profile_streak(profile, 20817).current, 1);
    ck_assert_int_eq(profile_unfinished(profile, NULL).count, 2);
    Buffer kept = {0};
    Replay replay;
    Error error;
    ck_assert(profile_best_replay(profile, &first, &kept, &error));
    ck_assert(replay_open(&replay, kept.bytes, &error));
    ck_assert(database_text(profile.database, "SELECT level FROM daily_levels", NULL, &kept));
    ck_assert(game_check_level(first.game, kept.bytes, &error));
    ck_assert(scratch_has(&root, "here/swerve/levels/mine.level"));
    ck_assert(scratch_has(&root, "here/swerve/packs/mine.pack"));
    ck_assert(scratch_has(&root, "here/swerve/packs/played/theirs-1.pack"));
    replay_release(&replay);
    buffer_release(&kept);
    store_close(store);
    free(text);
}
END_TEST

START_TEST(any_cut_or_changed_byte_is_refused)
{
    char *const text = forge("streak flap 3 9\nlevel a\n|one\n|\n|two\n");
    Error error;
    ck_assert(export_file_check(text, &error));
    for (char *at = text; *at != '\0'; at++) {
        const char sound = *at;
        for (int byte = 0; byte < 256; byte++) {
            *at = (char)byte; /* 0 cuts it short */
            const bool only_ends_file = at[1] == '\0' && (byte == 0 || byte == ' ');
            const bool is_same = *at == sound || (sound == '\n' && byte == '\r') || only_ends_file;
            if (export_file_check(text, &error) != is_same) {
                ck_abort_msg("byte %d as %d", (int)(at - text), byte);
            }
        }
        *at = sound;
    }
    free(text);
}
END_TEST

START_TEST(what_mail_and_editors_do_to_line_ends_does_no_harm)
{
    char *const text = home_read_sample("export-1");
    Buffer changed = {0};
    buffer_print(&changed, "\xEF\xBB\xBF");
    Lines lines = lines_open(text);
    for (Line line; lines_next_any(&lines, &line);) {
        buffer_print(&changed, "%s%.*s  ", line.number > 1 ? "\r\n \r\n" : "",
                     (int)line.whole.length, line.whole.start);
    }
    const char *const machines[] = {"unix", "windows"};
    for (int i = 0; i < 2; i++) {
        Store *const store = visit(machines[i]);
        ck_assert_int_eq(import(store, i == 0 ? text : changed.bytes).results, 6);
        store_close(store);
    }
    assert_same_exports("unix", "windows");
    buffer_release(&changed);
    free(text);
}
END_TEST

START_TEST(what_only_a_later_release_knows_is_refused_as_such)
{
    static const char *const ITEMS[] = {
        "medal gold\n", "streak chess 1 2\n",
        "result 1 5 1 1 0 7 1 9 0 0 0 flap classic 999 100 random 0\nby ada\n"};
    for (size_t i = 0; i < COUNT_OF(ITEMS); i++) {
        char *const text = forge(ITEMS[i]);
        Error error;
        ck_assert(!export_file_check(text, &error));
        ck_assert_ptr_nonnull(strstr(error.cause, "needs a newer swerve"));
        ck_assert_int_eq(error.line, 2);
        free(text);
    }
}
END_TEST

/* No two rounds have one time or one score, so that nothing depends on which came first. */
static void play_at_random(Store *store, Random *random, int parity)
{
    for (int i = parity; i < 40; i += 2) {
        const Day day = calendar_day(HOME_NOW) + i / 3;
        const int worth = 1 + 40 * random_below(random, 20) + i;
        const Contest contests[] = {home_flap(), daily("flap", day), home_level(1 + i % 3)};
        const Contest contest = contests[random_below(random, COUNT_OF(contests))];
        const Score score =
            contest_has_stars(&contest) ? (Score){0, 2, worth} : (Score){worth, 0, 0};
        home_save(store, contest, score, (Timestamp)day * DAY_SECONDS + i);
    }
}

START_TEST(merging_either_way_is_as_if_all_had_been_played_in_one_place)
{
    static const char *const PLAYS[][2] = {{"a", "both"}, {"b", "both"}};
    static const char *const SUMS[] = {
        "SELECT sum(worth % 9973 * (contest % 97)) FROM bests",
        "SELECT sum(first * last) FROM streaks",
        "SELECT count(*) FROM bests JOIN replays USING (result)",
        "SELECT sum(worth % 9973 * (1 + listing)) FROM places WHERE period = 0"};
    for (int i = 0; i < 4; i++) {
        Random random = random_seeded(2 * (uint64_t)_i + (uint64_t)i / 2);
        Store *const store = visit(PLAYS[i / 2][i % 2]);
        play_at_random(store, &random, i / 2);
        store_close(store);
    }
    ck_assert_int_eq(carry("a", "b").results, 20);
    ck_assert_int_eq(carry("b", "a").results, 20);
    const Scratch folders[] = {scratch_at(&root, "both/swerve"), scratch_at(&root, "a/swerve"),
                               scratch_at(&root, "b/swerve")};
    for (size_t i = 0; i < COUNT_OF(SUMS); i++) {
        ck_assert_int_ne(home_sql(&folders[0], SUMS[i]), 0);
        ck_assert_int_eq(home_sql(&folders[1], SUMS[i]), home_sql(&folders[0], SUMS[i]));
        ck_assert_int_eq(home_sql(&folders[2], SUMS[i]), home_sql(&folders[0], SUMS[i]));
    }
}
END_TEST

START_TEST(a_round_that_went_on_in_two_places_loses_no_better_score)
{
    save_version("a", 5, 30, false);
    save_version("b", 9, 20, true);
    save_version("old a", 5, 30, false);
    ck_assert_int_eq(carry("b", "a").results, 1);
    ck_assert_int_eq(carry("old a", "b").results, 1);
    ck_assert_int_eq(carry("old a", "a").results, 0);
    ck_assert_int_eq(carry("a", "b").results, 0);
    assert_same_exports("a", "b");
    Store *const store = visit("b");
    const Contest flap = home_flap();
    ck_assert_int_eq(profile_best(store_profile(store), &flap).points, 30);
    store_close(store);
}
END_TEST

static void save_run(const char *machine, int version, int level, bool is_open)
{
    Store *const store = visit(machine);
    const Contest run = contest_of(registry_find("arrow"), CONTEST_RUN, 0);
    const Unfinished round = {
        .id = 7, .contest = run, .is_open = is_open, .level = level, .lives = is_open};
    store_save(store,
               (Save){.version = version, .time = HOME_NOW, .unfinished = round, .replay = ""},
               false);
    store_close(store);
}

START_TEST(a_run_that_went_on_in_two_places_keeps_the_further_level)
{
    const bool is_open_at_b = _i == 0;
    save_run("a", 5, 12, true);
    save_run("b", 9, 4, is_open_at_b);
    carry("b", "a");
    carry("a", "b");
    const Scratch folders[] = {scratch_at(&root, "a/swerve"), scratch_at(&root, "b/swerve")};
    const char *const open_level = "SELECT level FROM unfinished WHERE is_open";
    ck_assert_int_eq(home_sql(&folders[0], open_level), 12);
    ck_assert_int_eq(home_sql(&folders[1], open_level), is_open_at_b ? 12 : 0);
}
END_TEST

START_TEST(under_another_name_a_player_is_not_their_own_rival)
{
    save_version("a", 1, 30, false);
    char *const text = export_and_close(visit("a"), NULL);
    Store *const store = visit_as("b", (StoreOptions){.name = "lovelace"});
    import(store, text);
    const Contest flap = home_flap();
    ck_assert_str_eq(scoreboard_best(store_scoreboard(store), &flap, 0).name.text, "lovelace");
    store_close(store);
    free(text);
}
END_TEST

START_TEST(of_two_stories_of_a_launch_the_clear_stands)
{
    Tries tries = {.story = {ENDING_CRASH, ENDING_ONE_STAR, ENDING_NOTHING}};
    tries_merge(&tries, &(Tries){.story = {ENDING_MEDAL, ENDING_CRASH, ENDING_CRASH}});
    ck_assert_str_eq(tries.story, ((char[]){ENDING_MEDAL, ENDING_ONE_STAR, ENDING_CRASH, 0}));
}
END_TEST

START_TEST(a_round_that_has_ended_stays_ended)
{
    save_version("a", 1, 10, true);
    save_version("old a", 1, 10, true);
    save_version("b", 2, 20, false);
    const Scratch folder = scratch_at(&root, "a/swerve");
    ck_assert_int_eq(carry("b", "a").results, 0);
    ck_assert_int_eq(home_sql(&folder, "SELECT is_open FROM unfinished"), 0);
    home_sql(&folder, "DELETE FROM unfinished"); /* as happens after a month */
    carry("old a", "a");
    ck_assert_int_eq(home_sql(&folder, "SELECT count(*) FROM unfinished"), 0);
    ck_assert_int_eq(home_sql(&folder, "SELECT sum(points) FROM results"), 20);
}
END_TEST

START_TEST(of_equal_bests_the_one_with_a_replay_stays)
{
    char *const text =
        forge("result 1 5 1 1 0 7 0 9 0 0 0 flap classic 1 100 random 0\nby\n"
              "result 1 6 1 1 0 8 0 9 0 0 0 flap classic 1 100 random 0\nby\n|kept\n");
    Store *const store = visit("here");
    import(store, text);
    ck_assert_int_eq(database_integer(store_profile(store).database,
                                      "SELECT count(*) FROM bests JOIN replays USING (result)",
                                      NULL),
                     1);
    store_close(store);
    free(text);
}
END_TEST

START_TEST(a_streak_gains_no_day_by_going_east)
{
    const Day day = calendar_day(HOME_NOW);
    Store *store = visit("london");
    home_save(store, daily("flap", day), (Score){5, 0, 0}, HOME_NOW + 36000);
    store_close(store);
    setenv("TZ", "JST-9", 1);
    tzset();
    carry("london", "tokyo");
    store = visit("tokyo");
    ck_assert(profile_has_played(store_profile(store), registry_find("flap"), day));
    ck_assert(!profile_has_played(store_profile(store), registry_find("flap"), day + 1));
    store_close(store);
}
END_TEST

START_TEST(streaks_that_touch_or_overlap_join)
{
    char *const text = forge("streak flap 10 12\nstreak flap 20 21\nstreak flap 15 16\n"
                             "streak flap 30 30\nstreak flap 12 19\nstreak flap 14 15\n"
                             "streak flap 8 9\nstreak fish 22 29\n");
    Store *const store = visit("here");
    import(store, text);
    Buffer found = {0};
    database_text(store_profile(store).database,
                  "SELECT group_concat(first || '-' || last) FROM streaks WHERE game = 'flap'",
                  NULL, &found);
    ck_assert_str_eq(buffer_text(&found), "8-21,30-30");
    buffer_release(&found);
    store_close(store);
    free(text);
}
END_TEST

START_TEST(a_file_gives_no_launch_and_no_level_for_today)
{
    const Day tomorrow = calendar_today() + 1; /* so that midnight may pass meanwhile */
    const Contest contest = daily("arrow", tomorrow);
    Store *const store = visit("here");
    store_save(store, (Save){.version = 1, .tried = contest, .tries = {.count = 4}, .replay = ""},
               false);
    Buffer text = {0};
    export_file_begin(&text);
    export_file_add(&text, &(Cargo){.kind = CARGO_TRIES,
                                    .tried = tries_id(&contest),
                                    .tries = {.count = 1, .is_hinted = true}});
    export_file_add(
        &text, &(Cargo){.kind = CARGO_UNFINISHED, .unfinished = {7, 1, contest, .is_open = true}});
    export_file_add(&text, &(Cargo){.kind = CARGO_DAILY_LEVEL,
                                    .game = contest.game,
                                    .first = tomorrow,
                                    .text = LEVEL});
    export_file_end(&text);
    import(store, text.bytes);
    const Tries tries = profile_tries(store_profile(store), &contest);
    ck_assert_int_eq(tries.count, 4);
    ck_assert(tries.is_hinted);
    ck_assert_int_eq(store_unfinished(store, NULL).count, 0);
    ck_assert(!store_daily_level(store, contest.game, tomorrow, &text));
    buffer_release(&text);
    store_close(store);
}
END_TEST

START_TEST(a_file_of_the_same_name_is_kept_beside_ones_own)
{
    scratch_write(&root, "a/swerve/levels/hop.level", LEVEL "# from a\n");
    scratch_write(&root, "b/swerve/levels/hop.level", LEVEL "# from b\n");
    scratch_write(&root, "a/swerve/packs/one.pack", "the same\r\ntext");
    scratch_write(&root, "b/swerve/packs/other.pack", "the same\ntext\n");
    ck_assert_int_eq(carry("a", "b").files, 1);
    ck_assert_int_eq(carry("a", "b").files, 0);
    ck_assert_int_eq(carry("b", "a").files, 1);
    ck_assert_int_eq(carry("a", "b").files, 0);
    char *const own = scratch_read(&root, "b/swerve/levels/hop.level");
    char *const added = scratch_read(&root, "b/swerve/levels/hop-2.level");
    ck_assert_str_eq(own, LEVEL "# from b\n");
    ck_assert_str_eq(added, LEVEL "# from a\n");
    free(own);
    free(added);
}
END_TEST

START_TEST(names_stay_text)
{
    char *const text =
        forge("level ../../out\n|1\nlevel /tmp/\033[2J\n|2\nlevel\n|3\npack ..\n|4\n"
              "result 1 5 1 1 0 7 1 9 0 0 0 flap classic 1 100 random 0\nby x');--\033\n");
    Store *const store = visit("here");
    ck_assert_int_eq(import(store, text).files, 4);
    ck_assert_int_eq(import(store, text).files, 0);
    ck_assert(scratch_has(&root, "here/swerve/levels/_._.._out"));
    ck_assert(scratch_has(&root, "here/swerve/levels/_tmp_?[2J"));
    ck_assert(scratch_has(&root, "here/swerve/levels/_"));
    ck_assert(scratch_has(&root, "here/swerve/packs/_.pack"));
    ck_assert_int_ne(accounts_by_name(store_profile(store).database, "x');--?").id, 0);
    store_close(store);
    free(text);
}
END_TEST

START_TEST(a_user_takes_their_own_entries_and_brings_none_to_shared_tables)
{
    const Scratch shared = scratch_at(&root, "shared");
    const Contest flap = home_flap();
    Store *store = visit_as("bob", (StoreOptions){.name = "bob", .scores_folder = shared.path});
    home_save(store, flap, (Score){50, 0, 0}, HOME_NOW);
    store_close(store);
    store = visit_as("ada", (StoreOptions){.name = "ada", .scores_folder = shared.path});
    home_save(store, flap, (Score){20, 0, 0}, HOME_NOW);
    home_save(store, flap, (Score){10, 0, 0}, HOME_NOW); /* only the tables keep its replay */
    char *const text = export_and_close(store, NULL);
    ck_assert_ptr_null(strstr(text, "bob"));
    ck_assert_ptr_nonnull(strstr(text, "|10 0 0"));
    store = visit("laptop");
    ck_assert_int_eq(import(store, text).results, 2);
    ck_assert_int_eq(scoreboard_top(store_scoreboard(store), &flap, PERIOD_WHOLE).count, 2);
    home_save(store, flap, (Score){99, 0, 0}, HOME_NOW);
    char *const back = export_and_close(store, NULL);

    store = visit_as("ada", (StoreOptions){.name = "ada", .scores_folder = shared.path});
    ck_assert_int_eq(import(store, back).results, 1);
    ck_assert_int_eq(profile_best(store_profile(store), &flap).points, 99);
    store_close(store);
    ck_assert_int_eq(home_sql(&shared, "SELECT sum(points) FROM results"), 80);

    home_sql(&shared, "INSERT INTO keys SELECT 'user 60001', id FROM players WHERE name = 'bob'");
    char *const stolen = export_and_close(
        visit_as("eve", (StoreOptions){.name = "bob", .scores_folder = shared.path}), NULL);
    ck_assert_ptr_null(strstr(stolen, "result"));
    free(stolen);
    free(back);
    free(text);
}
END_TEST

START_TEST(a_guest_takes_nothing_of_the_hosts_nor_todays_answer)
{
    const Scratch proof = scratch_at(&root, "proof");
    Error error;
    scratch_write(&root, "proof", "publickey ssh-ed25519 AAAAsecret\n");
    scratch_write(&root, "kiosk/swerve/levels/hosts.level", LEVEL);
    Store *store = visit("kiosk");
    home_save(store, home_flap(), (Score){77, 0, 0}, HOME_NOW);
    store_close(store);
    store = visit_as("kiosk", (StoreOptions){.is_guest = true});
    ck_assert(store_arrive(store, proof.path, &error));
    ck_assert(identity_choose_name(store_identity(store), "Ann", &error));
    home_save(store, home_flap(), (Score){5, 0, 0}, HOME_NOW);
    home_save(store, daily("arrow", calendar_today() + 1), (Score){0, 3, 444}, calendar_now());
    store_close(store);

    char *const guests =
        export_and_close(visit_as("kiosk", (StoreOptions){.is_guest = true}), proof.path);
    char *const hosts = export_and_close(visit("kiosk"), NULL);
    ck_assert_ptr_nonnull(strstr(guests, "|5 0 0"));
    const char *const unwanted[] = {"|0 3 444", "|77", "secret", "hosts.level"};
    for (size_t i = 0; i < COUNT_OF(unwanted); i++) {
        ck_assert_msg(strstr(guests, unwanted[i]) == NULL, "it holds %s", unwanted[i]);
    }
    ck_assert_ptr_nonnull(strstr(hosts, "|77"));
    ck_assert_ptr_null(strstr(hosts, "Ann"));
    free(hosts);
    free(guests);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_sample_of_version_1_opens);
    tcase_add_test(tests, any_cut_or_changed_byte_is_refused);
    tcase_add_test(tests, what_mail_and_editors_do_to_line_ends_does_no_harm);
    tcase_add_test(tests, what_only_a_later_release_knows_is_refused_as_such);
    tcase_add_loop_test(tests, merging_either_way_is_as_if_all_had_been_played_in_one_place, 0, 2);
    tcase_add_test(tests, a_round_that_went_on_in_two_places_loses_no_better_score);
    tcase_add_loop_test(tests, a_run_that_went_on_in_two_places_keeps_the_further_level, 0, 2);
    tcase_add_test(tests, under_another_name_a_player_is_not_their_own_rival);
    tcase_add_test(tests, of_two_stories_of_a_launch_the_clear_stands);
    tcase_add_test(tests, a_round_that_has_ended_stays_ended);
    tcase_add_test(tests, of_equal_bests_the_one_with_a_replay_stays);
    tcase_add_test(tests, a_streak_gains_no_day_by_going_east);
    tcase_add_test(tests, streaks_that_touch_or_overlap_join);
    tcase_add_test(tests, a_file_gives_no_launch_and_no_level_for_today);
    tcase_add_test(tests, a_file_of_the_same_name_is_kept_beside_ones_own);
    tcase_add_test(tests, names_stay_text);
    tcase_add_test(tests, a_user_takes_their_own_entries_and_brings_none_to_shared_tables);
    tcase_add_test(tests, a_guest_takes_nothing_of_the_hosts_nor_todays_answer);
}
