/* Rivals, medals, the daily and endless runs, as the play screen shows them. */
#include "ui/play/rival.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "round/challenge.h"
#include "support/home.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/daily_screen.h"
#include "ui/screens/menu_screen.h"

/* Two ways round the wall of level 1, by pins. */
#define WIDE_WAY "HHHKK KKkLLL\r"
#define NARROW_WAY "HHKK KKkLL\r"

static UiDriver driver;

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static void set_up(void)
{
    driver_start(&driver, 80, 24);
}

static void tear_down(void)
{
    driver_finish(&driver);
}

static void clear_first_level(const char *player, const char *way)
{
    identity_assume(store_identity(driver.services.store), player_name(player, strlen(player)));
    driver_play(&driver, source_pack(game_map(arrow()), 1));
    driver_type(&driver, way);
    driver_await(&driver, "Cleared");
}

/* Another player's clear, which enters the table and leaves Ada's progress alone. */
static void clear_as_guest(const char *player, const char *way)
{
    Store *const own = driver.services.store;
    driver.services.store = store_open(&(StoreOptions){.is_guest = true});
    clear_first_level(player, way);
    driver_open(&driver, NULL);
    store_close(driver.services.store);
    driver.services.store = own;
}

START_TEST(the_ghost_is_the_next_in_the_table_and_then_the_author)
{
    clear_as_guest("Grace", NARROW_WAY);
    clear_first_level("Ada", WIDE_WAY);
    ck_assert(!driver_shows(&driver, "Grace"));
    driver_expect(&driver, "The author's medal is at");

    driver_type(&driver, "r" WIDE_WAY);
    driver_expect(&driver, "Grace");
    driver_await(&driver, "Grace leads by ");
    driver_type(&driver, "r" NARROW_WAY);
    driver_await(&driver, "A dead heat with Grace");
    driver_type(&driver, "r" NARROW_WAY);
    driver_await(&driver, "Author leads by ");

    driver_type(&driver, "rb");
    driver_expect(&driver, "Your best flight");
    driver_type(&driver, "b");
    driver_expect(&driver, "Ghost off");
}
END_TEST

START_TEST(a_score_whose_replay_is_of_another_game_is_no_rival)
{
    Error error;
    Buffer replay = {0};
    Round *const round = round_create(registry_find("flap"), &(Setup){.rules = 1}, &error);
    autoplay(round, (Skill){30, 5});
    replay_write(round_record(round), "Mallory", &replay);
    Store *const guest = store_open(&(StoreOptions){.name = "Mallory", .is_guest = true});
    Contest contest = store_level_contest(game_map(arrow()), 1);
    contest.speed = SPEED_NORMAL;
    store_record(guest, &(Outcome){contest, {0, 3, 900}, calendar_now(), replay.bytes, false});

    clear_first_level("Ada", WIDE_WAY);
    driver_type(&driver, "r" WIDE_WAY);
    driver_await(&driver, "Author leads by ");
    store_close(guest);
    buffer_release(&replay);
    round_destroy(round);
}
END_TEST

START_TEST(a_challenge_is_copied_pasted_and_raced)
{
    clear_first_level("Grace", WIDE_WAY);
    driver_type(&driver, "y");
    char *const code = memory_copy_text(buffer_text(&driver.services.clipboard));
    ck_assert(challenge_is_in(code));

    identity_assume(store_identity(driver.services.store), player_name("Ada", strlen("Ada")));
    driver_open(&driver, menu_screen_create(&driver.services));
    driver_type(&driver, code);
    driver_type(&driver, "\r");
    driver_expect(&driver, "To beat: Grace, ★★★ ");
    driver_type(&driver, NARROW_WAY);
    driver_expect(&driver, "1 · First bend");
    driver_await(&driver, "You beat Grace by ");
    free(code);
}
END_TEST

/* Plays `source` with level 1 in place of the one that it would generate. */
static void play_on_first_level(RoundSource source)
{
    buffer_print(&source.level, "%s", pack_level(game_map(arrow()), 1));
    driver_play(&driver, source);
}

static void fall_short(void)
{
    driver_type(&driver, "k\r");
    driver_pass(&driver, 10 * TICKS_PER_SECOND);
}

START_TEST(a_dailys_tries_survive_a_restart_and_its_result_gives_no_line_away)
{
    const Day today = calendar_today();
    home_record(driver.services.store,
                (Contest){"arrow", "campaign", 100, CONTEST_DAILY, .daily = today - 1},
                (Merit){0, 1, 900}, HOME_NOW);
    play_on_first_level(source_daily(arrow(), today));
    fall_short();
    fall_short();

    UiDriver later;
    driver_start_beside(&later, &driver);
    driver_open(&later, menu_screen_create(&later.services));
    driver_expect(&later, "Daily arrow: 2 tries so far · streak 1");
    driver_finish(&later);

    play_on_first_level(source_daily(arrow(), today));
    driver_expect(&driver, "try 3");
    driver_type(&driver, NARROW_WAY);
    driver_await(&driver, "Cleared");
    driver_type(&driver, "y");
    char expected[128];
    text_format(expected, sizeof expected, "swerve arrow %s ★★★ length %.1f, try 3, 2 days running",
                calendar_date(today).text,
                store_daily(driver.services.store, arrow(), 0, today).best.length / 10.0);
    ck_assert_str_eq(buffer_text(&driver.services.clipboard), expected);
}
END_TEST

START_TEST(a_daily_does_not_rank_once_its_hint_has_been_seen)
{
    play_on_first_level(source_daily(arrow(), calendar_today()));
    driver_type(&driver, "c");
    while (ui_activity(driver.ui).is_moving) {
        driver_pass(&driver, 1);
    }
    play_on_first_level(source_daily(arrow(), calendar_today()));
    driver_type(&driver, NARROW_WAY);
    driver_await(&driver, "hinted try 1");
    ck_assert_uint_eq(store_scores(driver.services.store)->count, 0);
    ck_assert_int_eq(store_streak(driver.services.store, arrow()), 1);
}
END_TEST

START_TEST(a_past_day_is_practice)
{
    const Day yesterday = calendar_today() - 1;
    play_on_first_level(source_daily(arrow(), yesterday));
    driver_type(&driver, NARROW_WAY);
    driver_await(&driver, "Cleared");
    ck_assert_uint_eq(store_scores(driver.services.store)->count, 0);
    ck_assert_int_eq(store_streak(driver.services.store, arrow()), 0);

    driver_open(&driver, daily_screen_create(&driver.services, 1));
    driver_type(&driver, "h\r");
    driver_expect(&driver, "Practice");
    driver_expect(&driver, calendar_date(yesterday).text);
}
END_TEST

static int rules_of(RoundSource source)
{
    Unfinished kept = {0};
    source_describe(&source, &kept);
    RoundSource restored = source_restore(source.game, &kept, NULL);
    ck_assert_int_eq(source_setup(&restored).rules, source_setup(&source).rules);
    return source_setup(&source).rules;
}

START_TEST(a_games_daily_has_a_best_of_its_own)
{
    Contest contest = {"flap", "classic", 100, CONTEST_SCORE, .daily = calendar_today() - 1};
    home_record(driver.services.store, contest, (Merit){.score = 40}, HOME_NOW);
    contest.daily++;
    home_record(driver.services.store, contest, (Merit){.score = 7}, HOME_NOW);
    driver_play(&driver, source_daily(registry_find("flap"), calendar_today()));
    driver_expect(&driver, "Your best today: 7");
    driver_play(&driver, source_random(registry_find("flap")));
    driver_expect(&driver, "Your best: 40");
}
END_TEST

START_TEST(a_run_has_three_lives_and_a_table_of_its_own)
{
    play_on_first_level(source_endless(arrow(), NULL));
    fall_short();
    driver_type(&driver, NARROW_WAY "r");
    driver_expect(&driver, "♥··");
    driver_type(&driver, "c");
    driver_expect(&driver, "none to spare");
    driver_type(&driver, NARROW_WAY);
    driver_await(&driver, "Cleared");
    const Score score = store_scores(driver.services.store)->items[0];
    ck_assert(strcmp(score.mode, MODE_OF_RUNS) == 0 && score.merit.score == 1);

    /* Leaving between flights keeps the run, once. */
    driver_open(&driver, NULL);
    driver_open(&driver, menu_screen_create(&driver.services));
    driver_click(&driver, "Continue");
    while (!driver_shows(&driver, "♥··")) {
        driver_pass(&driver, 1);
    }
    driver_expect(&driver, "Endless 2");
    driver_type(&driver, "k\rr");
    driver_expect(&driver, "Run over");
    driver_expect(&driver, "Your furthest: 1");
    ck_assert(!driver_shows(&driver, "replay")); /* a flight that is given up has none */
    driver_type(&driver, "q");
    ck_assert(!driver_shows(&driver, "Continue"));
}
END_TEST

START_TEST(leaving_in_flight_saves_no_life)
{
    play_on_first_level(source_endless(arrow(), NULL));
    driver_type(&driver, "k\r");
    driver_pass(&driver, 2);
    driver_open(&driver, NULL);
    driver_open(&driver, menu_screen_create(&driver.services));
    driver_expect(&driver, "Continue arrow");
    driver_type(&driver, "\r");
    driver_expect(&driver, "♥♥♥");
    driver_type(&driver, "p");
    driver_await(&driver, "♥♥·");
}
END_TEST

static void play_run_from(int level)
{
    RoundSource run = source_endless(arrow(), NULL);
    run.number = level;
    play_on_first_level(run);
}

static UnfinishedList list_kept(void)
{
    return unfinished_list(store_unfinished_folder(driver.services.store), NULL, NULL);
}

static void expect_one_run_kept(int level, int lives)
{
    const UnfinishedList kept = list_kept();
    ck_assert_int_eq(kept.count, 1);
    ck_assert_int_eq(kept.items[0].number, level);
    ck_assert_int_eq(kept.items[0].lives, lives);
}

static void continue_in(UiDriver *other)
{
    driver_start_beside(other, &driver);
    driver_open(other, menu_screen_create(&other->services));
    driver_click(other, "Continue");
}

START_TEST(a_run_is_kept_after_each_flight_and_while_its_next_level_is_made)
{
    play_run_from(20);
    fall_short();
    expect_one_run_kept(20, 2);
    driver_type(&driver, NARROW_WAY);
    driver_await(&driver, "Cleared");
    expect_one_run_kept(21, 2);
    driver_type(&driver, "n");
    driver_open(&driver, NULL);
    expect_one_run_kept(21, 2);

    UiDriver later;
    continue_in(&later);
    driver_finish(&later);
    expect_one_run_kept(21, 2);
}
END_TEST

START_TEST(a_level_stays_cleared_when_the_run_is_left_in_a_retry)
{
    play_run_from(1);
    driver_type(&driver, NARROW_WAY);
    driver_await(&driver, "Cleared");
    driver_type(&driver, "rk\r");
    driver_pass(&driver, 2);
    driver_open(&driver, NULL);
    expect_one_run_kept(2, RUN_LIVES);
}
END_TEST

START_TEST(a_run_that_is_continued_elsewhere_does_not_go_on_here_too)
{
    /* What is typed in a flight, and then once the run has been taken. */
    static const char *const keys[][2] = {{"p", "p"}, {"p", "r"}, {"r", "k\r"}};
    play_run_from(2);
    driver_type(&driver, "k\r");
    driver_pass(&driver, 2);
    driver_type(&driver, keys[_i][0]);
    UiDriver other;
    continue_in(&other);
    driver_type(&driver, keys[_i][1]);
    driver_pass(&driver, 1);
    driver_expect(&driver, "continued elsewhere");
    driver_expect(&driver, "Endless 1");
    driver_finish(&other);
    driver_open(&driver, NULL);
    ck_assert_int_eq(list_kept().count, 1);
}
END_TEST

START_TEST(a_run_under_way_is_not_offered_another_round_in_its_place)
{
    play_run_from(1);
    driver_type(&driver, "k\r");
    driver_pass(&driver, 2);
    play_run_from(1);
    driver_expect(&driver, "Continue");
    play_run_from(2);
    ck_assert(!driver_shows(&driver, "Continue"));
}
END_TEST

START_TEST(a_launch_calls_off_a_hint_that_would_cost_a_life)
{
    RoundSource run = source_endless(arrow(), NULL);
    const Pack *const master = game_find_pack(arrow(), "master");
    const char *const hard = pack_level(master, master->count);
    buffer_append(&run.level, hard, (size_t)(strstr(hard, "\nsolution") + 1 - hard));
    driver_play(&driver, run);
    driver_type(&driver, "cl\r");
    driver_pass(&driver, 1);
    ck_assert(!driver_shows(&driver, "Looking for a way"));
}
END_TEST

START_TEST(a_daily_that_is_continued_elsewhere_is_one_try)
{
    const Game *const track = registry_find("track");
    driver_play(&driver, source_daily(track, calendar_today()));
    driver_type(&driver, " ");
    driver_pass(&driver, 10 * TICKS_PER_SECOND + 1);
    ui_handle(driver.ui, (Event){.kind = EVENT_AWAY});
    UiDriver other;
    continue_in(&other);
    driver_open(&driver, NULL);
    driver_finish(&other);

    driver_start_beside(&other, &driver);
    ck_assert_int_eq(store_daily(other.services.store, track, 0, calendar_today()).tries, 1);
    driver_finish(&other);
}
END_TEST

START_TEST(once_its_day_is_over_a_dailys_next_try_is_practice)
{
    RoundSource yesterdays = source_daily(registry_find("flap"), calendar_today() - 1);
    yesterdays.kind = SOURCE_DAILY;
    driver_play(&driver, yesterdays);
    driver_type(&driver, " r");
    driver_expect(&driver, "Practice");
}
END_TEST

START_TEST(a_seed_and_a_daily_of_any_day_take_the_newest_rules)
{
    const Game *const fish = registry_find("fish");
    ck_assert_int_eq(rules_of(source_seeded(fish, "tuesday")), fish->rules);
    ck_assert_int_eq(rules_of(source_daily(fish, 20816)), fish->rules);
    ck_assert_int_eq(rules_of(source_random(fish)), fish->rules);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, the_ghost_is_the_next_in_the_table_and_then_the_author);
    tcase_add_test(tests, a_score_whose_replay_is_of_another_game_is_no_rival);
    tcase_add_test(tests, a_challenge_is_copied_pasted_and_raced);
    tcase_add_test(tests, a_dailys_tries_survive_a_restart_and_its_result_gives_no_line_away);
    tcase_add_test(tests, a_daily_does_not_rank_once_its_hint_has_been_seen);
    tcase_add_test(tests, a_past_day_is_practice);
    tcase_add_test(tests, a_games_daily_has_a_best_of_its_own);
    tcase_add_test(tests, a_run_has_three_lives_and_a_table_of_its_own);
    tcase_add_test(tests, leaving_in_flight_saves_no_life);
    tcase_add_test(tests, a_run_is_kept_after_each_flight_and_while_its_next_level_is_made);
    tcase_add_test(tests, a_level_stays_cleared_when_the_run_is_left_in_a_retry);
    tcase_add_loop_test(tests, a_run_that_is_continued_elsewhere_does_not_go_on_here_too, 0, 3);
    tcase_add_test(tests, a_run_under_way_is_not_offered_another_round_in_its_place);
    tcase_add_test(tests, a_launch_calls_off_a_hint_that_would_cost_a_life);
    tcase_add_test(tests, a_daily_that_is_continued_elsewhere_is_one_try);
    tcase_add_test(tests, once_its_day_is_over_a_dailys_next_try_is_practice);
    tcase_add_test(tests, a_seed_and_a_daily_of_any_day_take_the_newest_rules);
}
