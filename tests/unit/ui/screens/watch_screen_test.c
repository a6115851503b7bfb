#include "ui/screens/watch_screen.h"

#include "games/registry.h"
#include "play/keeping.h"
#include "round/round.h"
#include "store/calendar_clock.h"
#include "support/club_fixture.h"
#include "support/entries.h"
#include "support/home.h"
#include "support/suite.h"
#include "ui/screens/menu/menu_screen.h"

static void play(UiDriver *driver, const char *game)
{
    driver_play(driver, course_of(contest_of_seed(registry_find(game), CONTEST_SEED, "seed")));
}

static void watch(UiDriver *driver, const char *name)
{
    driver_open(driver, watch_screen_create(&driver->services, name));
    club_pass(1);
}

static int clock_of(const UiDriver *driver)
{
    return ui_activity(driver->ui).round_clock;
}

START_TEST(a_watcher_is_a_quarter_of_a_second_behind_and_is_seen)
{
    play(&ann, "track");
    watch(&bob, NULL);
    driver_expect(&bob, "ann is about to start");
    club_pass(1);
    driver_expect(&ann, "bob watching");
    play(&ann, "snake");
    driver_type(&ann, " ");
    club_pass(50);
    driver_expect(&bob, "ann · Snake");
    ck_assert_int_ge(clock_of(&ann) - clock_of(&bob), ROUND_REWIND_MAX);
    ck_assert_int_le(clock_of(&ann) - clock_of(&bob), ROUND_REWIND_MAX + 4);
    driver_type(&ann, "p");
    club_pass(1);
    driver_expect(&bob, "ann has paused");
}
END_TEST

START_TEST(a_watcher_who_comes_late_sees_how_it_ends)
{
    play(&ann, "flap");
    driver_type(&ann, " ");
    club_pass(200);
    watch(&bob, "ANN");
    driver_await(&bob, "Game over");
    driver_open(&ann, NULL);
    club_pass(2);
    driver_expect(&bob, "is looking around");
}
END_TEST

START_TEST(a_player_can_refuse_watchers_in_mid_round)
{
    play(&ann, "snake");
    watch(&bob, "ann");
    driver_type(&ann, " p");
    driver_click(&ann, "no watchers");
    club_pass(3);
    driver_expect(&bob, "would rather not be watched");
    ck_assert(!driver_shows(&ann, "bob watching"));
    ck_assert(store_load_settings(ann.services.store).refuses_watchers);
}
END_TEST

START_TEST(a_watcher_steps_between_players_by_key_and_by_tap)
{
    play(&ann, "flap");
    driver_resize(&ann, 40, 14);
    play(&bob, "fish");
    cat.display = ann.display;
    watch(&cat, NULL);
    driver_expect(&cat, "ann · Flap");
    driver_type(&cat, "l");
    driver_expect(&cat, "bob · Fish");
    driver_click(&cat, "next");
    driver_expect(&cat, "ann · Flap");
}
END_TEST

START_TEST(the_menu_says_who_is_playing_what_and_leads_to_them)
{
    play(&ann, "flap");
    play(&bob, "fish");
    driver_open(&cat, menu_screen_create(&cat.services));
    club_pass(1);
    driver_expect(&cat, "ann is playing Flap · bob is playing Fish");
    driver_click(&cat, "bob is");
    driver_expect(&cat, "bob · Fish");
    driver_type(&cat, "q");
    driver_resize(&cat, 40, 14);
    driver_click(&cat, "1 more");
    driver_expect(&cat, "3 here");
    driver_type(&cat, "q");
    driver_click(&cat, "ann is playing Flap · 1 more");
    driver_expect(&cat, "ann · Flap");
    driver_type(&cat, "q");
    driver_click(&cat, "Together");
    driver_click(&cat, "Sprint");
    driver_click(&cat, "Space ready");
    club_pass(1);
    driver_expect(&cat, "1 of 5");
}
END_TEST

START_TEST(the_days_level_is_hidden_until_the_launches_are_spent)
{
    const Game *const game = registry_game_with_levels();
    driver_play(&ann, course_of_day(game, calendar_today()));
    watch(&bob, "ann");
    driver_expect(&bob, "Spend your six");
    const Contest daily = contest_of(game, CONTEST_DAILY, (uint64_t)calendar_today());
    home_save(bob.services.store, daily, (Score){.stars = 1, .length = 999}, calendar_now());
    club_pass(1);
    driver_expect(&bob, "Spend your six");
    const Course own = course_of(daily);
    keeping_note_tries(bob.services.store, &own, (Tries){.count = DAILY_LAUNCHES});
    club_pass(1);
    driver_expect(&bob, "ann is drawing");
}
END_TEST

START_TEST(the_days_level_is_hidden_when_it_comes_from_a_code)
{
    Course daily = course_of_day(registry_game_with_levels(), calendar_today());
    Buffer code = {0};
    Error error;
    Course copy;
    ck_assert(daily.contest.game->levels->encode(course_level(&daily, NULL), &code, &error));
    ck_assert(course_from_code(&copy, daily.contest.game, buffer_text(&code), &error));
    driver_play(&ann, copy);
    watch(&bob, "ann");
    while (!driver_shows(&bob, "Spend your six")) {
        club_pass(1); /* the watcher makes the level in the background */
    }
    Course other = course_of(contest_of_seed(daily.contest.game, CONTEST_SEED, "another"));
    driver_play(&ann, course_of_level(daily.contest.game, course_level(&other, NULL)));
    club_pass(3);
    driver_expect(&bob, "ann is drawing");
    course_release(&other);
    course_release(&daily);
    buffer_release(&code);
}
END_TEST

START_TEST(a_banned_name_is_not_announced_with_the_next_round)
{
    entries_ban(&shared, "bob");
    play(&ann, "flap");
    watch(&bob, "ann");
    club_pass(1);
    driver_expect(&ann, "guest watching");
}
END_TEST

START_TEST(nonsense_is_named_and_the_next_round_is_shown)
{
    Buffer text = {0};
    buffer_print(&text, "begin flap classic 1 7 0\ntick 5\nrubbish\n");
    const Occupation occupation = {DOING_ROUND, 1, "Flap"};
    presence_append(ann.services.presence,
                    presence_announce(ann.services.presence, "ann", occupation), &text);
    buffer_release(&text);
    watch(&bob, NULL);
    driver_expect(&bob, "'rubbish'");
    play(&ann, "snake");
    club_pass(10);
    driver_expect(&bob, "ann · Snake");
}
END_TEST

static const char *const RACED[] = {"flap", "track"};

START_TEST(a_round_on_the_same_seed_is_a_named_ghost)
{
    play(&bob, RACED[_i]);
    play(&ann, RACED[_i]);
    driver_play(&cat,
                course_of(contest_of_seed(registry_find(RACED[_i]), CONTEST_SEED, "another")));
    driver_type(&ann, " ");
    driver_type(&cat, " ");
    club_pass(20);
    driver_type(&bob, " ");
    club_pass(20);
    driver_expect(&bob, "ann");
    ck_assert(!driver_shows(&bob, "cat"));
    driver_type(&bob, "b");
    ck_assert(!driver_shows(&bob, "ann"));
}
END_TEST

START_TEST(a_round_in_the_table_is_a_named_ghost_when_its_player_has_gone)
{
    const Game *const game = registry_find(RACED[_i % 2]);
    const Course course = _i < 2 ? course_of(contest_of_seed(game, CONTEST_SEED, "seed"))
                                 : course_of_day(game, calendar_today());
    entry_save(ann.services.store, entry_play(course, "ann"));
    driver_play(&bob, course);
    driver_type(&bob, " ");
    club_pass(20);
    driver_expect(&bob, "ann");
}
END_TEST

START_TEST(a_name_is_found_however_it_is_spelt)
{
    static const char *const SPELLINGS[] = {"émile", "ÉMILE", " É mile"};
    driver_join(&cat, "Émile", &shared);
    play(&ann, "fish");
    play(&cat, "flap");
    watch(&bob, SPELLINGS[_i]);
    driver_expect(&bob, "Émile · Flap");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, club_set_up, club_tear_down);
    tcase_add_test(tests, a_watcher_is_a_quarter_of_a_second_behind_and_is_seen);
    tcase_add_test(tests, a_watcher_who_comes_late_sees_how_it_ends);
    tcase_add_test(tests, a_player_can_refuse_watchers_in_mid_round);
    tcase_add_test(tests, a_watcher_steps_between_players_by_key_and_by_tap);
    tcase_add_test(tests, the_menu_says_who_is_playing_what_and_leads_to_them);
    tcase_add_test(tests, the_days_level_is_hidden_until_the_launches_are_spent);
    tcase_add_test(tests, the_days_level_is_hidden_when_it_comes_from_a_code);
    tcase_add_test(tests, a_banned_name_is_not_announced_with_the_next_round);
    tcase_add_test(tests, nonsense_is_named_and_the_next_round_is_shown);
    tcase_add_loop_test(tests, a_round_in_the_table_is_a_named_ghost_when_its_player_has_gone, 0,
                        4);
    tcase_add_loop_test(tests, a_round_on_the_same_seed_is_a_named_ghost, 0, 2);
    tcase_add_loop_test(tests, a_name_is_found_however_it_is_spelt, 0, 3);
}
