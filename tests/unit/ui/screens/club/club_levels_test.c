/* The club's packs and events, its league, and its guests' own levels. */
#include <stdio.h>
#include <string.h>

#include "games/registry.h"
#include "play/chat.h"
#include "play/together/league.h"
#include "play/together/publishing.h"
#include "store/calendar_clock.h"
#include "store/levels/level_folder.h"
#include "store/levels/pack_library.h"
#include "support/club_fixture.h"
#include "support/entries.h"
#include "support/home.h"
#include "support/suite.h"
#include "ui/screens/club/news_screen.h"
#include "ui/screens/club/published_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/my_levels_screen.h"

#define LEVEL "swerve-level 1\nname Straight\nstart 17 46 0\ngoal 60 46 7\n"
#define STRAIGHT_LINE "LLL \r"
#define BENT_LINE "KL JLL \r"

static ClubTable table;
static Referee referee;

static void tear_down(void)
{
    referee_release(&referee);
    club_tear_down();
}

static const Game *arrow(void)
{
    return registry_game_with_levels();
}

static Title level_to(int goal)
{
    Title level;
    snprintf(level.text, sizeof level.text, "swerve-level 1\nstart 17 46 0\ngoal %d 46 7\n", goal);
    return level;
}

static void publish_cleared(UiDriver *driver, const char *level)
{
    BotEntry entry =
        entry_play(course_of_level(arrow(), level), store_name(driver->services.store));
    entry_save(driver->services.store, entry);
    publishing_publish(&driver->services, arrow(), level);
}

static void fly(const UiDriver *driver, const char *line)
{
    driver_await(driver, "try 1");
    driver_type(driver, line);
    driver_await(driver, "Cleared");
    driver_pass(driver, TICKS_PER_SECOND);
}

START_TEST(a_guest_publishes_what_they_have_cleared_and_another_takes_the_record)
{
    Error error;
    ann.services.is_kiosk = true;
    ck_assert(services_keep_level(&ann.services, arrow(), LEVEL, &error));
    driver_open(&ann, my_levels_screen_create(&ann.services, arrow()));
    driver_type(&ann, "j");
    ck_assert(!driver_shows(&ann, ".level") && !driver_shows(&ann, "make a pack"));
    driver_type(&ann, "p");
    driver_expect(&ann, "Clear it as it now is");
    fly(&ann, BENT_LINE);
    driver_type(&ann, "qp");
    driver_expect(&ann, "Published");
    driver_type(&ann, "p");
    driver_expect(&ann, "published already");

    driver_open(&cat, published_screen_create(&cat.services));
    driver_expect(&cat, "Straight");
    ck_assert(!driver_shows(&cat, "withdraw"));
    driver_type(&cat, "\r");
    driver_expect(&cat, "by ann");
    fly(&cat, STRAIGHT_LINE);
    driver_expect(&cat, "took ann's record");
    ck_assert_str_eq(chat_catch_up(&ann.services, false)->text, "beat ann at Arrow: Straight");

    driver_open(&ann, published_screen_create(&ann.services));
    driver_expect(&ann, "cat");
    driver_type(&ann, "\177j\r");
    driver_expect(&ann, "Nobody has published");
}
END_TEST

START_TEST(publishing_needs_a_key_and_has_a_limit_and_a_ban_hides_it)
{
    publish_cleared(&cat, LEVEL);
    ck_assert_ptr_nonnull(strstr(cat.services.notice, "SSH key"));
    publish_cleared(&ann, pack_level(game_map(arrow()), 1));
    ck_assert_ptr_nonnull(strstr(ann.services.notice, "packs"));
    for (int i = 0; i <= PUBLISHED_MAX; i++) {
        publish_cleared(&ann, level_to(40 + i).text);
        ck_assert_ptr_nonnull(
            strstr(ann.services.notice, i < PUBLISHED_MAX ? "Published" : "withdraw"));
    }
    Error error;
    ck_assert(published_remove(store_scoreboard(bob.services.store).database, 1, true, &error));
    publish_cleared(&ann, level_to(40).text);
    ck_assert_ptr_nonnull(strstr(ann.services.notice, "the host has removed"));
    entries_ban(&shared, "ann");
    driver_open(&bob, published_screen_create(&bob.services));
    driver_expect(&bob, "Nobody has published");
}
END_TEST

START_TEST(a_guests_levels_are_their_own_within_a_quota_and_unsaved_work_is_kept)
{
    Error error;
    ann.services.is_kiosk = true;
    driver_open(&ann, my_levels_screen_create(&ann.services, arrow()));
    driver_type(&ann, "\rn\r ");
    driver_expect(&ann, "unsaved");
    driver_open(&ann, NULL);
    ck_assert_ptr_null(strchr(buffer_text(&ann.services.warnings), '/'));
    driver_open(&ann, my_levels_screen_create(&ann.services, arrow()));
    driver_type(&ann, "\r");
    driver_await(&ann, "Recover it");
    driver_type(&ann, "\r\023");
    driver_expect(&ann, "Saved");

    for (int i = 1; i <= GUEST_LEVELS_MAX; i++) {
        ck_assert(services_keep_level(&ann.services, arrow(), level_to(40 + i).text, &error) ==
                  (i < GUEST_LEVELS_MAX));
    }
    driver_open(&ann, my_levels_screen_create(&ann.services, arrow()));
    driver_type(&ann, "\r");
    driver_expect(&ann, "room for 20 levels");
    ck_assert_uint_eq(level_folder_list(store_shelf(bob.services.store)).count, 0);
    ck_assert(!scratch_has(&ann.home, "data/swerve/levels"));
}
END_TEST

static void assert_row(int index, const char *name, int first, int second)
{
    ck_assert_int_gt(table.count, index);
    ck_assert_str_eq(table.rows[index].name, name);
    ck_assert_int_eq(table.rows[index].figures[0], first);
    ck_assert_int_eq(table.rows[index].figures[1], second);
}

START_TEST(the_league_adds_up_this_weeks_tables_and_dailies)
{
    const Timestamp now = calendar_now();
    const Contest daily = contest_of(arrow(), CONTEST_DAILY, (uint64_t)calendar_today());
    home_save(ann.services.store, home_flap(), (Score){.points = 9}, now);
    home_save(bob.services.store, home_flap(), (Score){.points = 20}, now);
    home_save(cat.services.store, home_flap(), (Score){.points = 99},
              now - (Timestamp)8 * DAY_SECONDS);
    home_save(ann.services.store, daily, (Score){0, 3, 1000}, now);
    league_of_week(&table, cat.services.store, &referee);
    ck_assert_int_eq(table.count, 2);
    assert_row(0, "bob", 5, 1);
    assert_row(1, "ann", 4, 1);
}
END_TEST

START_TEST(an_event_counts_only_the_flights_between_its_dates)
{
    const Day today = calendar_today();
    Buffer rules = {0};
    buffer_print(&rules, "event Spring  Cup %s\t%s\r\n", calendar_date(today - 2).text,
                 calendar_date(today).text);
    scratch_write(&shared, "arcade.conf", rules.bytes);
    scratch_write(&shared, "packs/spring  cup.pack", "swerve-pack 1\nname The cup\n" LEVEL);
    buffer_release(&rules);
    club_join(&cat, "cat");
    PackLibrary library = pack_library_open(arrow(), shared.path, true);
    const ClubEvent *const event = store_rules(cat.services.store)->events;
    const Pack *const pack = pack_library_named(&library, event->pack);
    ck_assert_ptr_nonnull(pack);

    const Contest level = contest_of_level(pack, 1);
    const Timestamp start = local_day_start(today - 2);
    home_save(ann.services.store, level, (Score){0, 3, 100}, start - 1);
    home_save(ann.services.store, level, (Score){0, 1, 500}, start);
    home_save(bob.services.store, level, (Score){0, 2, 900}, start + 1);
    home_save(bob.services.store, level, (Score){0, 1, 200}, start + 2);
    home_save(cat.services.store, level, (Score){0, 3, 100}, local_day_start(today + 1));
    league_of_event(&table, cat.services.store, event, pack, &referee);
    ck_assert_int_eq(table.count, 2);
    assert_row(0, "bob", 2, 1);
    assert_row(1, "ann", 1, 1);
    pack_library_release(&library);

    driver_open(&cat, news_screen_create(&cat.services));
    driver_click(&cat, "The cup");
    driver_expect(&cat, "flights from");
    driver_type(&cat, "\r");
    driver_expect(&cat, "Straight");
}
END_TEST

START_TEST(the_clubs_pack_can_be_sprinted_on_but_not_deleted)
{
    scratch_write(&shared, "packs/cup.pack", "swerve-pack 1\nname The cup\n" LEVEL);
    ann.services.is_kiosk = true;
    driver_open(&ann, map_screen_list_packs(&ann.services, ""));
    driver_type(&ann, "k\177");
    driver_expect(&ann, "1 level, the club's");
    ck_assert(!driver_shows(&ann, "Delete") && !driver_shows(&ann, "cup.pack"));
    driver_type(&ann, "f ");
    driver_await(&ann, "1 of 1 · Straight");
    driver_type(&ann, STRAIGHT_LINE);
    driver_await(&ann, "You win the sprint");
}
END_TEST

START_TEST(a_quiet_day_has_no_news)
{
    const Contest flap =
        contest_of(registry_find("flap"), CONTEST_DAILY, (uint64_t)calendar_today());
    home_save(ann.services.store, flap, (Score){.points = 9}, calendar_now());
    ck_assert_ptr_null(news_screen_create_if_any(&ann.services));
    driver_open(&bob, news_screen_create_if_any(&bob.services));
    ck_assert(driver_shows(&bob, "Flap") && !driver_shows(&bob, "Snake"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, club_set_up, tear_down);
    tcase_add_test(tests, a_guest_publishes_what_they_have_cleared_and_another_takes_the_record);
    tcase_add_test(tests, publishing_needs_a_key_and_has_a_limit_and_a_ban_hides_it);
    tcase_add_test(tests, a_guests_levels_are_their_own_within_a_quota_and_unsaved_work_is_kept);
    tcase_add_test(tests, the_league_adds_up_this_weeks_tables_and_dailies);
    tcase_add_test(tests, an_event_counts_only_the_flights_between_its_dates);
    tcase_add_test(tests, the_clubs_pack_can_be_sprinted_on_but_not_deleted);
    tcase_add_test(tests, a_quiet_day_has_no_news);
}
