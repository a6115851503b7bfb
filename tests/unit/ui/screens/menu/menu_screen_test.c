#include "ui/screens/menu/menu_screen.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "support/home.h"
#include "support/suite.h"
#include "support/ui_driver.h"

static const Position SIZES[] = {{160, 50}, {80, 24}, {40, 14}, {40, 40}, {50, 60}};

/* The rows of the screen in which something can be chosen, as bits. */
static uint64_t rows_of_items(const Frame *frame)
{
    uint64_t rows = 0;
    for (int i = 0; i < frame->hotspot_count; i++) {
        const Area area = frame->hotspots[i].area;
        rows |= (uint64_t)(frame->hotspots[i].item != NO_ITEM) << (area.row + area.height - 1);
    }
    return rows;
}

START_TEST(up_and_down_stop_at_every_line_in_turn)
{
    UiDriver driver;
    const int way = _i % 2 == 0 ? 1 : -1;
    const int rows = SIZES[_i / 2].row;
    driver_start(&driver, SIZES[_i / 2].column, rows);
    driver_open(&driver, menu_screen_create(&driver.services));
    const int start = ui_draw(driver.ui)->cursor.row;
    const uint64_t stops = rows_of_items(ui_frame(driver.ui));
    for (int step = 1; step <= rows; step++) {
        const int row = (start + rows + way * step) % rows;
        if ((stops >> row & 1) != 0) {
            driver_type(&driver, way > 0 ? "j" : "k");
            ck_assert_int_eq(ui_draw(driver.ui)->cursor.row, row);
        }
    }
    driver_finish(&driver);
}
END_TEST

static void open_menu(UiDriver *driver)
{
    driver->services.settings = store_load_settings(driver->services.store);
    driver_open(driver, menu_screen_create(&driver->services));
}

START_TEST(a_newcomer_is_at_the_first_level_in_two_presses)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    open_menu(&driver);
    driver_expect(&driver, "Start here");
    ck_assert(!driver_shows(&driver, "Together"));
    driver_type(&driver, "\r\r");
    driver_expect(&driver, "1 · First bend");
    ck_assert_int_ne(access(scratch_at(&driver.home, "config").path, F_OK), 0);

    home_save(driver.services.store, home_level(1), (Score){0, 2, 900}, HOME_NOW);
    open_menu(&driver);
    ck_assert(!driver_shows(&driver, "Start here"));
    driver_type(&driver, "\r");
    driver_expect(&driver, "Your best: 2 stars");
    driver_type(&driver, "\r");
    driver_expect(&driver, "Chapter 1");
    driver_finish(&driver);
}
END_TEST

START_TEST(a_games_screen_remembers_the_last_mode_however_it_was_chosen)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    scratch_write(&driver.home, "config/swerve/settings", "LAST Flap Expert # mine\r\n");
    open_menu(&driver);
    driver_click(&driver, "Traffic");
    driver_click(&driver, "Ridge");
    driver_type(&driver, "mq");
    driver_expect(&driver, registry_find("traffic")->modes[2].tagline);
    open_menu(&driver);
    driver_type(&driver, "h\r\r");
    driver_expect(&driver, "Storm");
    open_menu(&driver);
    driver_type(&driver, "hh\r\rm");
    char *const text = scratch_read(&driver.home, "config/swerve/settings");
    ck_assert_str_eq(text, "LAST Flap daily # mine\r\nlast traffic storm\r\n");
    free(text);
    driver_finish(&driver);
}
END_TEST

START_TEST(the_mode_key_comes_round_after_one_daily)
{
    static const char *const OFFERS[] = {"m ridge", "m storm", "m carrier", "m daily",
                                         "m airfield"};
    UiDriver driver;
    driver_start(&driver, 80, 24);
    driver_play(&driver, course_of_mode(registry_find("traffic"), 0));
    for (size_t i = 0; i <= COUNT_OF(OFFERS); i++) {
        ck_assert_int_eq(driver_shows(&driver, "Daily"), i == COUNT_OF(OFFERS) - 1);
        driver_click(&driver, OFFERS[i % COUNT_OF(OFFERS)]);
    }
    driver_finish(&driver);
}
END_TEST

START_TEST(today_shows_each_daily_and_one_streak_and_offers_what_is_left)
{
    UiDriver driver;
    driver_start(&driver, 80, 24);
    Store *const store = driver.services.store;
    const Day today = calendar_today();
    home_save(store, course_of_day(registry_find("arrow"), today).contest, (Score){0, 2, 900},
              HOME_NOW);
    home_save(store, contest_of(registry_find("fish"), CONTEST_DAILY, (uint64_t)today - 1),
              (Score){.points = 31}, HOME_NOW);
    open_menu(&driver);
    driver_click(&driver, "Today ✓ · streak 2");
    driver_expect(&driver, "✓ ★★☆");
    driver_expect(&driver, "✓·····");
    driver_expect(&driver, "Snake: not played yet");
    driver_type(&driver, "k");
    driver_expect(&driver, "✓ 31");
    driver_type(&driver, "j\r");
    driver_expect(&driver, "Snake  Daily");
    driver_finish(&driver);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, up_and_down_stop_at_every_line_in_turn, 0, 2 * COUNT_OF(SIZES));
    tcase_add_test(tests, a_newcomer_is_at_the_first_level_in_two_presses);
    tcase_add_test(tests, a_games_screen_remembers_the_last_mode_however_it_was_chosen);
    tcase_add_test(tests, the_mode_key_comes_round_after_one_daily);
    tcase_add_test(tests, today_shows_each_daily_and_one_streak_and_offers_what_is_left);
}
