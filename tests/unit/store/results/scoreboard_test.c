#include "store/results/scoreboard.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "support/home.h"
#include "support/suite.h"

static Scratch home;
static Scratch shared;
static Store *store;

static void set_up(void)
{
    home = home_enter();
    shared = scratch_at(&home, "shared");
    store = store_open(&(StoreOptions){.name = "Ann", .scores_folder = shared.path});
}

static void tear_down(void)
{
    store_close(store);
    scratch_remove(&home);
}

static void become(const char *name)
{
    identity_assume(store_identity(store), player_name(name, strlen(name)));
}

static RoundId enter(const char *name, Contest contest, Score score, Timestamp time)
{
    become(name);
    return home_save(store, contest, score, time);
}

static RoundId score(const char *name, int points, Timestamp time)
{
    return enter(name, home_flap(), (Score){points, 0, 0}, time);
}

static Scoreboard seen_by(const char *name)
{
    become(name);
    Scoreboard board = store_scoreboard(store);
    board.now = HOME_NOW;
    return board;
}

/* Each row as RANK NAME POINTS, and then a comma. */
static void assert_rows(Ranking ranking, const char *expected)
{
    Buffer rows = {0};
    for (const Entry *entry = ranking.items; entry < ranking.items + ranking.count; entry++) {
        buffer_print(&rows, "%d %s %d,", entry->rank, entry->name.text, entry->score.points);
    }
    ck_assert_str_eq(buffer_text(&rows), expected);
    buffer_release(&rows);
}

static void assert_top(Contest contest, Period period, const char *expected)
{
    assert_rows(scoreboard_top(seen_by("Ann"), &contest, period), expected);
}

START_TEST(among_others_each_is_listed_once_and_the_first_of_equals_is_higher)
{
    score("Bob", 9, HOME_NOW);
    const RoundId worse = score("Ann", 5, HOME_NOW);
    const RoundId best = score("ann", 9, HOME_NOW - 1);
    score("Cy", 9, HOME_NOW);
    assert_top(home_flap(), PERIOD_WHOLE, "1 Ann 9,2 Bob 9,3 Cy 9,");
    const Contest flap = home_flap();
    ck_assert_int_eq(scoreboard_rank(seen_by("Ann"), &flap, PERIOD_WHOLE, best), 1);
    ck_assert_int_eq(scoreboard_rank(seen_by("Ann"), &flap, PERIOD_WHOLE, worse), 0);
}
END_TEST

START_TEST(alone_ones_ten_best_rounds_are_listed_and_only_they_keep_replays)
{
    store_close(store);
    store = store_open(&(StoreOptions){0});
    for (int points = 1; points <= 30; points++) {
        score("Ann", points * 7 % 31, HOME_NOW);
    }
    assert_top(home_flap(), PERIOD_WHOLE,
               "1 Ann 30,2 Ann 29,3 Ann 28,4 Ann 27,5 Ann 26,"
               "6 Ann 25,7 Ann 24,8 Ann 23,9 Ann 22,10 Ann 21,");
    const Scratch data = scratch_at(&home, "data/swerve");
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM results"), 30);
    ck_assert_int_eq(home_sql(&data, "SELECT count(*) FROM replays"), TOP_COUNT);
    ck_assert_int_eq(home_sql(&data, "SELECT min(CAST(text AS INT)) FROM replays"), 21);
}
END_TEST

START_TEST(one_who_is_far_down_sees_their_own_rank_and_who_is_just_ahead)
{
    for (int i = 1; i <= 14; i++) {
        score((const char[]){(char)('A' + i), '\0'}, 10 + i / 2, HOME_NOW + i);
    }
    const RoundId round = score("Ann", 11, HOME_NOW + 2);
    const Contest flap = home_flap();
    const Ranking ranking = scoreboard_top(seen_by("Ann"), &flap, PERIOD_WHOLE);
    ck_assert_int_eq(ranking.count, TOP_COUNT + 1);
    ck_assert_str_eq(ranking.items[TOP_COUNT].name.text, "Ann");
    ck_assert_int_eq(ranking.items[TOP_COUNT].rank, 13);
    ck_assert_int_eq(scoreboard_rank(seen_by("Ann"), &flap, PERIOD_WHOLE, round), 13);
    ck_assert_str_eq(scoreboard_just_ahead(seen_by("Ann"), &flap, (Score){11, 0, 0}).name.text,
                     "F");
}
END_TEST

START_TEST(a_week_runs_from_monday_to_sunday)
{
    const Timestamp monday = HOME_NOW - 5 * DAY_SECONDS / 2;
    score("Ann", 50, monday - 1);
    score("Ann", 7, monday);
    score("Bob", 8, monday + 7L * DAY_SECONDS - 1);
    score("Cy", 60, monday + 7L * DAY_SECONDS);
    assert_top(home_flap(), PERIOD_WEEK, "1 Bob 8,2 Ann 7,");
    assert_top(home_flap(), PERIOD_WHOLE, "1 Cy 60,2 Ann 50,3 Bob 8,");
}
END_TEST

START_TEST(every_part_of_a_contest_keeps_its_scores_apart)
{
    const Contest fish = contest_of(registry_find("fish"), CONTEST_SEED, 7);
    Contest others[] = {fish, fish, fish, fish, fish, fish};
    others[0].game = registry_find("traffic");
    others[0].rules = others[0].game->rules;
    others[1].mode++;
    others[2].rules--;
    others[3].speed = 50;
    others[4].kind = CONTEST_PRACTICE;
    others[5].key++;
    enter("Ann", fish, (Score){1, 0, 0}, HOME_NOW);
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        enter("Bob", others[i], (Score){9, 0, 0}, HOME_NOW);
    }
    assert_top(fish, PERIOD_WHOLE, "1 Ann 1,");
    ck_assert_int_eq(profile_best(store_profile(store), &fish).points, 1);

    Contest variant = fish;
    variant.rules = 0;
    ck_assert(scoreboard_next_variant(seen_by("Ann"), &variant) && variant.rules == fish.rules);
    for (size_t i = 2; i <= 3; i++) {
        enter("Bob", contest_beside(&others[i], CONTEST_RANDOM, 0), (Score){9, 0, 0}, HOME_NOW);
    }
    variant.rules = 0;
    const int expected[][2] = {{fish.rules - 1, 100}, {fish.rules, 50}, {fish.rules, 100}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        ck_assert(scoreboard_next_variant(seen_by("Ann"), &variant));
        ck_assert(variant.rules == expected[i][0] && variant.speed == expected[i][1]);
    }
    ck_assert(!scoreboard_next_variant(seen_by("Ann"), &variant));
}
END_TEST

START_TEST(a_daily_round_for_points_also_competes_with_the_random_ones)
{
    const Contest daily = contest_of(home_flap().game, CONTEST_DAILY, calendar_day(HOME_NOW));
    enter("Ann", daily, (Score){8, 0, 0}, HOME_NOW);
    score("Bob", 9, HOME_NOW);
    assert_top(daily, PERIOD_WHOLE, "1 Ann 8,");
    assert_top(home_flap(), PERIOD_WHOLE, "1 Bob 9,2 Ann 8,");
    assert_top(home_flap(), PERIOD_WEEK, "1 Bob 9,2 Ann 8,");
}
END_TEST

START_TEST(chosen_seeds_are_listed_by_their_names_the_latest_first)
{
    const Game *const flap = home_flap().game;
    enter("Ann", contest_of_seed(flap, CONTEST_SEED, "it's #1"), (Score){1, 0, 0}, HOME_NOW + 1);
    enter("Bob", contest_of_seed(flap, CONTEST_SEED, "tuesday"), (Score){1, 0, 0}, HOME_NOW);
    Contest seeds[3];
    ck_assert_int_eq(scoreboard_seeds(seen_by("Ann"), flap, seeds, 3), 2);
    ck_assert_str_eq(seeds[0].name, "it's #1");
    ck_assert_str_eq(seeds[1].name, "tuesday");
}
END_TEST

START_TEST(an_entry_that_is_not_borne_out_is_shown_but_takes_no_place)
{
    score("Ann", 5, HOME_NOW);
    score("Bob", 4, HOME_NOW);
    score("Bob", 999, HOME_NOW);
    const Contest flap = home_flap();
    Finding finding = {scoreboard_best(seen_by("Ann"), &flap, 0).result, PROOF_FAILED};
    scoreboard_note_findings(seen_by("Ann"), &finding, 1);
    assert_top(flap, PERIOD_WHOLE, "0 Bob 999,1 Ann 5,2 Bob 4,");
    ck_assert_int_eq(scoreboard_best(seen_by("Ann"), &flap, 0).score.points, 5);

    finding.proof = PROOF_PASSED;
    scoreboard_note_findings(seen_by("Ann"), &finding, 1);
    assert_top(flap, PERIOD_WHOLE, "1 Bob 999,2 Ann 5,");
}
END_TEST

START_TEST(standings_add_up_each_players_best_flights_in_any_pack)
{
    enter("Ann", home_level(1), (Score){0, 1, 900}, HOME_NOW);
    enter("Ann", home_level(1), (Score){0, 3, 800}, HOME_NOW);
    enter("Bob", home_level(1), (Score){0, 2, 900}, HOME_NOW);
    enter("Bob", home_level(3), (Score){0, 2, 900}, HOME_NOW);
    enter("Cy", home_level(2), (Score){0, 3, 700}, HOME_NOW);
    const Contest level = home_level(1);
    Pack pack = *game_map(level.game);
    assert_rows(scoreboard_standings(seen_by("Ann"), &level, &pack), "1 Bob 4,2 Cy 3,3 Ann 3,");
    pack.count = 2;
    assert_rows(scoreboard_standings(seen_by("Ann"), &level, &pack), "1 Cy 3,2 Ann 3,3 Bob 2,");

    const Contest second = home_level(2);
    const Finding finding = {scoreboard_best(seen_by("Ann"), &second, 0).result, PROOF_FAILED};
    scoreboard_note_findings(seen_by("Ann"), &finding, 1);
    assert_rows(scoreboard_standings(seen_by("Ann"), &level, &pack), "1 Ann 3,2 Bob 2,0 Cy 0,");
    assert_rows(scoreboard_standings(seen_by("Ann"), &level, game_map(level.game)),
                "1 Bob 4,2 Ann 3,0 Cy 0,");
}
END_TEST

START_TEST(being_overtaken_is_news_once_and_only_since_the_last_visit)
{
    const Contest daily = contest_of(home_flap().game, CONTEST_DAILY, calendar_day(HOME_NOW));
    enter("Old", home_level(1), (Score){0, 3, 500}, HOME_NOW - 50);
    enter("Ann", home_level(1), (Score){0, 2, 900}, HOME_NOW - 40);
    enter("Ann", home_level(2), (Score){0, 2, 900}, HOME_NOW - 40);
    enter("Ann", daily, (Score){3, 0, 0}, HOME_NOW - 40);
    enter("Bob", home_level(2), (Score){0, 2, 899}, HOME_NOW - 20);
    enter("Cy", home_level(1), (Score){0, 1, 900}, HOME_NOW - 15);
    enter("Di", daily, (Score){4, 0, 0}, HOME_NOW - 10);
    Overtaking news[4];
    ck_assert_int_eq(scoreboard_overtakings(seen_by("Ann"), 100, HOME_NOW - 30, news, 4), 2);
    ck_assert_str_eq(news[0].theirs.name.text, "Di");
    ck_assert_uint_eq(contest_id(&news[0].contest), contest_id(&daily));
    ck_assert_str_eq(news[1].theirs.name.text, "Bob");
    ck_assert_int_eq(news[1].own.length, 900);
    ck_assert_int_eq(scoreboard_overtakings(seen_by("Ann"), 100, HOME_NOW - 10, news, 4), 0);
}
END_TEST

START_TEST(no_number_of_entries_keeps_a_newcomer_out)
{
    enum {
        GUESTS = 290
    };
    Database *const database = seen_by("Ann").database;
    const int levels = game_map(home_level(1).game)->count;
    Error error;
    ck_assert(database_begin(database, &error));
    for (int guest = 0; guest < GUESTS; guest++) {
        char name[16];
        text_format(name, sizeof name, "guest%d", guest);
        const PlayerId player = accounts_add(database, name, 0);
        for (int number = 1; number <= 72; number++) {
            const Result result = {
                .round = calendar_unique() | 1,
                .version = 1,
                .contest = contest_of(home_level(1).game, CONTEST_LEVEL, (uint64_t)number),
                .score = {0, 1, 900},
                .player = player,
                .proof = PROOF_PASSED};
            results_add(database, &result, "");
        }
    }
    ck_assert(database_commit(database, &error));
    enter("Ann", home_level(levels), (Score){0, 1, 900}, HOME_NOW);
    assert_top(home_level(levels), PERIOD_WHOLE, "1 Ann 0,");
    ck_assert_int_eq(home_sql(&shared, "SELECT count(*) FROM results"), GUESTS * 72 + 1);
}
END_TEST

START_TEST(planted_rows_neither_overfill_a_ranking_nor_make_a_loop)
{
    Contest level = home_level(1);
    for (int i = 0; i < 30; i++) {
        enter((const char[]){'p', (char)('0' + i / 10), (char)('0' + i % 10), '\0'}, level,
              (Score){0, 1, 900 + i}, HOME_NOW);
    }
    home_sql(&shared,
             "UPDATE results SET proof = 2 WHERE id <= 20;"
             "UPDATE places SET listing = -1 WHERE result <= 20;"
             "INSERT INTO contests VALUES (5, 'arrow', 'campaign', 1, 100.5, 'run', 0, '', 1)");
    ck_assert_int_eq(scoreboard_standings(seen_by("Ann"), &level, game_map(level.game)).count,
                     RANKING_ROWS_MAX);
    ck_assert(!scoreboard_next_variant(seen_by("Ann"), &level));
}
END_TEST

START_TEST(a_worth_sorts_as_its_score_does_and_gives_it_back)
{
    Score last = {0};
    for (int i = 0; i < 20000; i++) {
        const Hash bits = hash_integer(HASH_START, i);
        const int most = i % 2 == 0 ? 3 : 4000000;
        const Score next = {(int)(bits % (Hash)most), (int)(bits >> 24 & 3),
                            (int)((bits >> 33) % (Hash)most)};
        if (score_counts(next)) {
            const int64_t order = score_to_worth(next) - score_to_worth(last);
            ck_assert(score_compare(score_from_worth(score_to_worth(next)), next) == 0 &&
                      (order > 0) == (score_compare(next, last) > 0));
            last = next;
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, among_others_each_is_listed_once_and_the_first_of_equals_is_higher);
    tcase_add_test(tests, alone_ones_ten_best_rounds_are_listed_and_only_they_keep_replays);
    tcase_add_test(tests, one_who_is_far_down_sees_their_own_rank_and_who_is_just_ahead);
    tcase_add_test(tests, a_week_runs_from_monday_to_sunday);
    tcase_add_test(tests, every_part_of_a_contest_keeps_its_scores_apart);
    tcase_add_test(tests, a_daily_round_for_points_also_competes_with_the_random_ones);
    tcase_add_test(tests, chosen_seeds_are_listed_by_their_names_the_latest_first);
    tcase_add_test(tests, an_entry_that_is_not_borne_out_is_shown_but_takes_no_place);
    tcase_add_test(tests, standings_add_up_each_players_best_flights_in_any_pack);
    tcase_add_test(tests, being_overtaken_is_news_once_and_only_since_the_last_visit);
    tcase_add_test(tests, no_number_of_entries_keeps_a_newcomer_out);
    tcase_add_test(tests, planted_rows_neither_overfill_a_ranking_nor_make_a_loop);
    tcase_add_test(tests, a_worth_sorts_as_its_score_does_and_gives_it_back);
}
