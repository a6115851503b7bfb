#include <stdio.h>

#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/scores_screen.h"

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
    write_packs("Late");
    driver_type(&driver, "m");
    driver_expect(&driver, "Late 1");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, hundreds_of_packs_are_all_listed_and_each_is_read_when_it_is_seen);
    tcase_add_test(tests, the_scores_read_a_pack_only_when_they_turn_to_it);
}
