#include "ui/screens/scores_screen.h"

#include <stdlib.h>
#include <string.h>

#include "games/registry.h"
#include "store/calendar_clock.h"
#include "support/entries.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/club/news_screen.h"
#include "ui/screens/menu/menu_screen.h"

static UiDriver driver;

static void set_up(void)
{
    driver_start(&driver, 80, 24);
}

static void tear_down(void)
{
    driver_finish(&driver);
}

static void open_scores(const char *game)
{
    driver_open(&driver, scores_screen_create(&driver.services, 0));
    driver_click(&driver, game);
}

static int clock_now(void)
{
    return ui_activity(driver.ui).round_clock;
}

static void settle(void)
{
    while (ui_activity(driver.ui).is_moving) {
        driver_pass(&driver, 1);
    }
}

/* Only its last tick gives it away, so whatever takes it for true has not run it to the end. */
static BotEntry play_four_hours_falsely(void)
{
    BotEntry entry = entry_play_long(RECORD_TICKS_MAX - 1, "Ada");
    Replay replay;
    Error error;
    ck_assert(replay_read(&replay, buffer_text(&entry.replay), &error));
    replay.record.checkpoints[record_checkpoint_index(replay.record.ticks)]++;
    buffer_clear(&entry.replay);
    replay_write(&replay.record, "Ada", &entry.replay);
    replay_release(&replay);
    return entry;
}

START_TEST(no_key_in_the_scores_or_in_a_replay_runs_a_whole_long_round)
{
    const Scratch data = scratch_at(&driver.home, "data/swerve");
    entry_save(driver.services.store, play_four_hours_falsely());
    entries_doubt(&data);
    open_scores("Track");
    driver_type(&driver, "jklh");
    driver_expect(&driver, "·1  Ada");

    driver_type(&driver, _i == 0 ? "\r" : "n");
    driver_expect(&driver, "Replay");
    ck_assert_int_eq(clock_now(), 0);
    driver_type(&driver, "p");
    Event on_timeline = driver_find(&driver, "───");
    ui_handle(driver.ui, on_timeline);
    const int before = clock_now();
    on_timeline.kind = EVENT_DRAG;
    on_timeline.column = driver.display.columns;
    ui_handle(driver.ui, on_timeline);
    ck_assert_int_le(clock_now() - before, TICKS_AT_ONCE);
    settle();
    ck_assert_int_eq(clock_now(), RECORD_TICKS_MAX - 1);
    driver_expect(&driver, "863999");

    driver_type(&driver, "q");
    settle();
    driver_expect(&driver, "?  Ada");
    driver_expect(&driver, "unverified");
}
END_TEST

START_TEST(nor_does_continuing_one)
{
    BotEntry entry = play_four_hours_falsely();
    const Unfinished round = {
        .id = 1, .contest = entry.contest, .is_open = true, .ticks = RECORD_TICKS_MAX - 1};
    store_save(driver.services.store,
               (Save){.version = 1, .unfinished = round, .replay = buffer_text(&entry.replay)},
               false);
    buffer_release(&entry.replay);
    driver_open(&driver, menu_screen_create(&driver.services));
    driver_click(&driver, "Continue");
    driver_expect(&driver, "Catching up");
    driver_type(&driver, "p r");
    ck_assert_int_le(clock_now(), TICKS_AT_ONCE);
    settle();
    driver_expect(&driver, "Cannot continue");
}
END_TEST

START_TEST(older_rules_and_other_speeds_have_tables_apart_that_say_so)
{
    Contest contest = contest_of(registry_find("fish"), CONTEST_RANDOM, 0);
    contest.rules = 1;
    entry_save_as((StoreOptions){.name = "Old"}, entry_play(course_of(contest), "Old"));
    contest = contest_of(contest.game, CONTEST_DAILY, (uint64_t)calendar_today());
    contest.speed = SPEED_MIN;
    entry_save_as((StoreOptions){.name = "Slow"}, entry_play(course_of(contest), "Slow"));
    open_scores("Fish");
    driver_expect(&driver, "No scores here yet");
    for (int i = 0; i < 2; i++) {
        driver_type(&driver, "f");
        const bool is_old = driver_shows(&driver, "rules 1");
        driver_expect(&driver, is_old ? "Old" : "Slow");
        ck_assert(driver_shows(&driver, "at 50% speed") != is_old);
    }
}
END_TEST

START_TEST(a_seeded_score_in_the_news_is_raced_under_its_own_rules)
{
    const Scratch shared = scratch_at(&driver.home, "all");
    const Scratch record = scratch_at(&driver.home, "raced");
    Contest contest = contest_of_seed(registry_find("fish"), CONTEST_SEED, "a");
    contest.rules = 1;
    const BotEntry theirs = entry_play(course_of(contest), "Bob");
    driver_join(&driver, "Ada", &shared);
    entry_save(driver.services.store, (BotEntry){contest, {.points = 1}, theirs.time - 9, {0}});
    entry_save_as((StoreOptions){.name = "Bob", .scores_folder = shared.path, .is_guest = true},
                  theirs);
    driver.services.record_path = record.path;
    driver_open(&driver, news_screen_create(&driver.services));
    driver_click(&driver, "Fish on a seed");
    driver_expect(&driver, "by Bob");
    driver_type(&driver, " ");
    driver_pass(&driver, 5);
    driver_open(&driver, NULL);
    char *const replay = scratch_read(&driver.home, "raced");
    ck_assert_ptr_nonnull(strstr(replay, "game fish\nrules 1\n"));
    free(replay);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, no_key_in_the_scores_or_in_a_replay_runs_a_whole_long_round, 0, 2);
    tcase_add_test(tests, nor_does_continuing_one);
    tcase_add_test(tests, older_rules_and_other_speeds_have_tables_apart_that_say_so);
    tcase_add_test(tests, a_seeded_score_in_the_news_is_raced_under_its_own_rules);
}
