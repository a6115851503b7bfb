#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/home.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/scores_screen.h"

#define OPEN "swerve-level 1\nstart 16 44 0\ngoal 144 44 7\n"
#define HOPS "swerve-pack 1\nname Hops\nauthor Bo\n" OPEN "solution 144 44\n"
#define PACKS "data/swerve/packs"

enum {
    MANY = 500
};

static UiDriver driver;

static void set_up(void)
{
    driver_start(&driver, 80, 24);
}

static void tear_down(void)
{
    driver_finish(&driver);
}

static void write_packs(const char *title)
{
    for (int number = 1; number <= MANY; number++) {
        char path[64];
        char text[128];
        text_format(path, sizeof path, "data/swerve/packs/%03d.pack", number);
        snprintf(text, sizeof text,
                 "swerve-pack 1\nname %s %d\nswerve-level 1\nstart 16 44 0\ngoal 144 44 7\n", title,
                 number);
        scratch_write(&driver.home, path, text);
    }
}

/* A pack that had been parsed when the list opened would keep the title that it had then. */
START_TEST(hundreds_of_packs_are_all_listed_and_each_is_read_when_it_is_seen)
{
    write_packs("Early");
    driver_open(&driver, map_screen_list_packs(&driver.services, ""));
    driver_expect(&driver, "Early 1 ");
    write_packs("Late");
    for (int number = MANY; number > 10; number--) {
        char title[32];
        text_format(title, sizeof title, "Late %d ", number);
        driver_type(&driver, "k");
        driver_expect(&driver, title);
    }
}
END_TEST

START_TEST(the_scores_read_a_pack_only_when_they_turn_to_it)
{
    write_packs("Early");
    driver_open(&driver, scores_screen_create(&driver.services, 0));
    driver_type(&driver, "m");
    driver_expect(&driver, "Master");
    driver_type(&driver, "m");
    driver_expect(&driver, "Classic");
    write_packs("Late");
    driver_type(&driver, "m");
    driver_expect(&driver, "Late 1");
}
END_TEST

static void open_packs(void)
{
    driver_open(&driver, map_screen_list_packs(&driver.services, ""));
}

static void paste(const char *text)
{
    for (const char *const end = text + strlen(text); text < end;) {
        ui_handle(driver.ui, (Event){.kind = EVENT_PASTE, .key = text_decode(&text, end)});
    }
}

static void expect_file(const char *name, const char *text)
{
    char *const found = scratch_read(&driver.home, name);
    ck_assert_str_eq(found, text);
    free(found);
}

static void write_levels(void)
{
    scratch_write(&driver.home, "data/swerve/levels/a", OPEN "name Ash\nsolution 144 44\n");
    scratch_write(&driver.home, "data/swerve/levels/b", OPEN "name Birch\ngem 9 9\n");
    scratch_write(&driver.home, "data/swerve/levels/c", OPEN "name Cedar\ngem 9 80\n");
}

START_TEST(a_pack_is_made_of_the_levels_in_the_order_chosen_by_keys_or_by_clicks)
{
    static const char *const CLICKS[] = {"m make",  "Birch",    "Cedar", "Ash",    "Birch",
                                         "name it", "keyboard", " z ",   "make it"};
    write_levels();
    open_packs();
    for (size_t i = 0; _i == 0 && i < COUNT_OF(CLICKS); i++) {
        driver_click(&driver, CLICKS[i]);
    }
    driver_type(&driver, _i == 0 ? "" : "mj j kk j \rz\r");
    driver_await(&driver, "a medal on 1 of 2");
    ck_assert_ptr_nonnull(strstr(driver.services.notice, PACKS "/z-1.pack"));
    driver_type(&driver, "y");
    ck_assert_str_eq(driver.services.clipboard.bytes,
                     scratch_at(&driver.home, PACKS "/z-1.pack").path);
    driver_type(&driver, "\r");
    driver_expect(&driver, "z · by Ada");
    driver_expect(&driver, "1 Cedar");
    driver_expect(&driver, "2 Ash");
    ck_assert(!driver_shows(&driver, "Birch"));
}
END_TEST

START_TEST(making_a_pack_says_what_is_lacking_and_can_be_called_off)
{
    open_packs();
    driver_type(&driver, "m");
    driver_expect(&driver, "make some in My levels");
    write_levels();
    scratch_write(&driver.home, "data/swerve/levels/d", OPEN "gem 1\n");
    driver_type(&driver, "m");
    driver_expect(&driver, "Medal: 121.3");
    driver_type(&driver, "\r");
    driver_expect(&driver, "Choose its levels first");
    driver_type(&driver, "k \r\r");
    driver_expect(&driver, "name is missing");
    driver_type(&driver, "z\r");
    driver_await(&driver, "d:4: y is missing");
    driver_type(&driver, "k \rz\r");
    driver_pass(&driver, 1);
    driver_click(&driver, "stop");
    driver_pass(&driver, 10);
    driver_expect(&driver, "3 chosen");
    ck_assert(!scratch_has(&driver.home, PACKS));

    scratch_write(&driver.home, PACKS, "a file in the folder's place");
    driver_type(&driver, "\rz\r");
    driver_await(&driver, "Cannot save it: ");
    driver_expect(&driver, "3 chosen");
}
END_TEST

START_TEST(a_pack_is_added_by_its_name_by_a_drop_or_from_those_at_hand)
{
    scratch_write(&driver.home, _i == 2 ? "Downloads/from Bo.pack" : "from Bo", HOPS);
    open_packs();
    if (_i == 0) {
        driver_type(&driver, "n~/from Bo");
    } else if (_i == 1) {
        paste("'");
        paste(driver.home.path);
        paste("/from Bo' ");
    } else {
        driver_click(&driver, "n add");
        driver_click(&driver, "from Bo.pack");
    }
    driver_click(&driver, "add it");
    driver_expect(&driver, "Added to your packs");
    driver_expect(&driver, "1 level by Bo · hops-1.pack");
    expect_file(PACKS "/hops-1.pack", HOPS);
    driver_type(&driver, "\r");
    driver_expect(&driver, "Hops · by Bo");
    driver_type(&driver, "q\177\r");
    ck_assert(scratch_has(&driver.home, PACKS "/hops-1.pack"));
    driver_type(&driver, "\177j\r");
    ck_assert(!scratch_has(&driver.home, PACKS "/hops-1.pack"));
    expect_file(_i == 2 ? "Downloads/from Bo.pack" : "from Bo", HOPS);
}
END_TEST

START_TEST(pasted_text_is_added_once_and_never_over_another_edition)
{
    Buffer longer = {0};
    buffer_print(&longer, "# from Zoë\r" HOPS "#%9000s\r\n" OPEN, "");
    open_packs();
    const char *const texts[] = {HOPS, HOPS, longer.bytes};
    for (int i = 0; i < 3; i++) {
        paste(texts[i]);
        driver_expect(&driver, "(the text of a pack)");
        driver_type(&driver, "\r");
        driver_expect(&driver, i == 1 ? "this pack already" : "Added");
    }
    ck_assert_int_eq(home_count_files(&driver.home, PACKS), 2);
    expect_file(PACKS "/hops-1.pack", HOPS);
    expect_file(PACKS "/hops-2.pack", longer.bytes);
    buffer_release(&longer);
}
END_TEST

START_TEST(what_is_no_pack_is_refused_with_its_cause)
{
    static const char *const CASES[][2] = {
        {"", "give the name"},       {"~/none", "o such file"},
        {"~", "this is a folder"},   {"~/level", "this is a level, not a pack"},
        {"~/newer", "newer swerve"}, {HOPS "gem 1\n", "Line 8: level 1: y is missing"},
    };
    scratch_write(&driver.home, "level", OPEN);
    scratch_write(&driver.home, "newer", "swerve-pack 2\n");
    open_packs();
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        driver_type(&driver, "n");
        paste(CASES[i][0]);
        driver_type(&driver, "\r");
        driver_expect(&driver, CASES[i][1]);
        driver_click(&driver, "cancel");
    }
    ck_assert(!scratch_has(&driver.home, PACKS));
}
END_TEST

START_TEST(a_kiosk_offers_no_way_to_files)
{
    write_levels();
    scratch_write(&driver.home, "Downloads/secret.pack", HOPS);
    driver.services.is_kiosk = true;
    open_packs();
    driver_type(&driver, "mny\177");
    paste(HOPS);
    driver_expect(&driver, "Enter open");
    ck_assert(!driver_shows(&driver, "make") && !driver_shows(&driver, "Add") &&
              !driver_shows(&driver, "add") && !driver_shows(&driver, "Delete"));
    ck_assert_uint_eq(driver.services.clipboard.length, 0);
}
END_TEST

START_TEST(the_map_marks_a_medal_for_a_best_as_short_as_the_authors)
{
    const Game *const game = driver.services.puzzle;
    const Contest contest = contest_of(game, CONTEST_LEVEL, game_level_facts(game, OPEN).identity);
    home_save(driver.services.store, contest, (Score){0, 3, 1213 + _i}, HOME_NOW);
    scratch_write(&driver.home, PACKS "/a.pack", HOPS OPEN "gem 9 9\nsolution 144 44\n");
    open_packs();
    driver_type(&driver, "k\r");
    while (ui_activity(driver.ui).is_moving) {
        ui_tick(driver.ui);
    }
    driver_expect(&driver, _i == 0 ? "◉ 1 of 1" : "◉ 0 of 1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, hundreds_of_packs_are_all_listed_and_each_is_read_when_it_is_seen);
    tcase_add_test(tests, the_scores_read_a_pack_only_when_they_turn_to_it);
    tcase_add_loop_test(
        tests, a_pack_is_made_of_the_levels_in_the_order_chosen_by_keys_or_by_clicks, 0, 2);
    tcase_add_test(tests, making_a_pack_says_what_is_lacking_and_can_be_called_off);
    tcase_add_loop_test(tests, a_pack_is_added_by_its_name_by_a_drop_or_from_those_at_hand, 0, 3);
    tcase_add_test(tests, pasted_text_is_added_once_and_never_over_another_edition);
    tcase_add_test(tests, what_is_no_pack_is_refused_with_its_cause);
    tcase_add_test(tests, a_kiosk_offers_no_way_to_files);
    tcase_add_loop_test(tests, the_map_marks_a_medal_for_a_best_as_short_as_the_authors, 0, 2);
}
