#include "ui/screens/editor/editor_screen.h"

#include <stdio.h>
#include <stdlib.h>

#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/levels/level_file.h"
#include "store/levels/level_folder.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/my_levels_screen.h"

#define LEVEL "swerve-level 1\nstart 17 46 0\ngoal 143 46 7\n"
#define DELETE_GEM "\t\t\tx"

enum {
    TWO_SECONDS = 2 * TICKS_PER_SECOND,
    MANY = 5000,
};

static const Game *arrow(void)
{
    return registry_find("arrow");
}

static void edit(UiDriver *driver, const char *text)
{
    Error error;
    driver_start(driver, 80, 24);
    scratch_write(&driver->home, "mine", text);
    const Scratch file = scratch_at(&driver->home, "mine");
    driver_open(driver, editor_screen_create(&driver->services, arrow(), file.path, &error));
    ck_assert_msg(driver->ui != NULL, "%s", error.cause);
}

/* What the next editor would be offered if this one were killed now; "" for nothing. */
static void assert_recovers(const UiDriver *driver, const char *expected)
{
    const Scratch path = scratch_at(&driver->home, "mine");
    LevelFile file;
    Buffer text = {0};
    Error error;
    ck_assert(level_file_open(&file, arrow(), SHELF_OF_FILES, path.path, &error));
    ck_assert(level_file_read_recovery(&file, &text, &error) == (expected[0] != '\0'));
    ck_assert_str_eq(buffer_text(&text), expected);
    buffer_release(&text);
    level_file_release(&file);
}

START_TEST(a_change_is_kept_within_two_seconds_and_then_nothing_wakes)
{
    UiDriver driver;
    edit(&driver, LEVEL "gem 80 44\n");
    ck_assert(!ui_activity(driver.ui).is_moving);
    driver_type(&driver, DELETE_GEM);
    assert_recovers(&driver, "");
    driver_pass(&driver, TWO_SECONDS);
    assert_recovers(&driver, LEVEL);
    ck_assert(!ui_activity(driver.ui).is_moving);

    /* Undoing it, or saving it, leaves nothing to recover. */
    driver_type(&driver, _i == 0 ? "u" : "\023");
    driver_pass(&driver, TWO_SECONDS);
    assert_recovers(&driver, "");
    ck_assert(!ui_activity(driver.ui).is_moving);
    driver_finish(&driver);
}
END_TEST

START_TEST(changes_that_never_pause_are_kept_too)
{
    UiDriver driver;
    edit(&driver, LEVEL "gem 80 44\n");
    driver_type(&driver, "\t\t\t ");
    for (int tick = 0; tick < TWO_SECONDS; tick++) {
        driver_type(&driver, tick % 2 == 0 ? "l" : "h");
        driver_pass(&driver, 1);
    }
    Buffer path = {0};
    Error error;
    ck_assert(level_file_find_recovery(SHELF_OF_FILES, &path, &error));
    buffer_release(&path);
    driver_finish(&driver);
}
END_TEST

START_TEST(a_change_is_kept_while_a_list_or_a_form_is_open)
{
    UiDriver driver;
    edit(&driver, LEVEL "gem 80 44\n");
    driver_type(&driver, DELETE_GEM "b");
    assert_recovers(&driver, LEVEL);
    driver_type(&driver, "\rSet # 2\r");
    assert_recovers(&driver, "swerve-level 1\nname Set \\# 2\nstart 17 46 0\ngoal 143 46 7\n");
    driver_finish(&driver);
}
END_TEST

START_TEST(a_file_that_holds_a_share_code_is_edited_as_a_copy)
{
    UiDriver driver;
    Buffer code = {0};
    Error error;
    ck_assert(arrow()->levels->encode(LEVEL, &code, &error));
    edit(&driver, code.bytes);
    driver_type(&driver, "\023");
    char *const original = scratch_read(&driver.home, "mine");
    char *const copy = scratch_read(&driver.home, "data/swerve/levels/level-001.level");
    ck_assert_str_eq(original, code.bytes);
    ck_assert_str_eq(copy, LEVEL);
    free(original);
    free(copy);
    buffer_release(&code);
    driver_finish(&driver);
}
END_TEST

static void write_level(const UiDriver *driver, int number, const char *name)
{
    char path[64];
    char text[128];
    text_format(path, sizeof path, "data/swerve/levels/level-%03d.level", number);
    snprintf(text, sizeof text, LEVEL "name %s %d\n", name, number);
    scratch_write(&driver->home, path, text);
}

START_TEST(thousands_of_levels_are_all_listed_and_each_is_read_when_it_is_seen)
{
    UiDriver driver;
    Error error;
    driver_start(&driver, 80, 24);
    for (int number = 1; number <= MANY; number++) {
        write_level(&driver, number, "Early");
    }
    ck_assert(services_keep_level(&driver.services, arrow(), LEVEL "name Early 4500\n", &error));
    ck_assert_str_eq(driver.services.notice, "It is in My levels already");
    ck_assert(services_keep_level(&driver.services, arrow(), LEVEL "name New\n", &error));
    ck_assert(scratch_has(&driver.home, "data/swerve/levels/level-5001.level"));
    Paths paths = level_folder_list(SHELF_OF_FILES);
    ck_assert_uint_eq(paths.count, MANY + 1);
    paths_release(&paths);

    driver_open(&driver, my_levels_screen_create(&driver.services, arrow()));
    driver_expect(&driver, "Early 1 ");
    write_level(&driver, 999, "Late");
    driver_type(&driver, "k");
    driver_expect(&driver, "Late 999");
    driver_finish(&driver);
}
END_TEST

START_TEST(todays_level_is_neither_opened_nor_solved_nor_flown)
{
    UiDriver driver;
    Error error;
    edit(&driver, LEVEL "gem 80 44\n");
    store_keep_daily_level(driver.services.store, arrow(), calendar_today(), LEVEL);
    driver_type(&driver, DELETE_GEM "v");
    driver_expect(&driver, "Cannot solve it: today's");
    driver_type(&driver, "f");
    driver_expect(&driver, "Cannot fly it: today's");
    scratch_write(&driver.home, "today", LEVEL);
    const Scratch file = scratch_at(&driver.home, "today");
    ck_assert_ptr_null(editor_screen_create(&driver.services, arrow(), file.path, &error));
    ck_assert_ptr_null(editor_screen_create_copy(&driver.services, arrow(), LEVEL));
    driver_finish(&driver);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, todays_level_is_neither_opened_nor_solved_nor_flown);
    tcase_add_loop_test(tests, a_change_is_kept_within_two_seconds_and_then_nothing_wakes, 0, 2);
    tcase_add_test(tests, changes_that_never_pause_are_kept_too);
    tcase_add_test(tests, a_change_is_kept_while_a_list_or_a_form_is_open);
    tcase_add_test(tests, a_file_that_holds_a_share_code_is_edited_as_a_copy);
    tcase_add_test(tests, thousands_of_levels_are_all_listed_and_each_is_read_when_it_is_seen);
}
