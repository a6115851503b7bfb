/* A resize in the middle of a drag, to another size or to the same one as when the font changes. */
#include <stdlib.h>

#include "base/memory.h"
#include "games/registry.h"
#include "games/traffic/view/view.h"
#include "support/suite.h"
#include "support/ui_driver.h"
#include "ui/screens/editor/editor_screen.h"
#include "ui/screens/rooms/room_screen.h"

#define LEVEL "swerve-level 1\nstart 17 46 0\ngoal 143 46 7\ngem 81 22\n"

static UiDriver driver;

static void set_up(void)
{
    driver_start(&driver, 80, 24);
}

static void tear_down(void)
{
    driver_finish(&driver);
}

static void point(EventKind kind, int column, int row)
{
    ui_handle(driver.ui, (Event){.kind = kind, .column = column, .row = row});
}

/* Drags to the right, and resizes. If `goes_on`, the hand then goes elsewhere and lets go. */
static void drag_through_resize(Position from, bool changes_size, bool goes_on)
{
    point(EVENT_PRESS, from.column, from.row);
    for (int step = 1; step <= 10; step++) {
        point(EVENT_DRAG, from.column + step, from.row);
    }
    driver_resize(&driver, changes_size ? 120 : 80, changes_size ? 40 : 24);
    ui_handle(driver.ui, (Event){.kind = EVENT_RESIZE});
    ui_draw(driver.ui);
    if (goes_on) {
        point(EVENT_DRAG, 60, 18);
        point(EVENT_DRAG, 70, 20);
        point(EVENT_RELEASE, 70, 20);
    }
    driver_resize(&driver, 80, 24);
}

static Hash picture(void)
{
    const Grid *const grid = ui_draw(driver.ui);
    Hash hash = HASH_START;
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        hash = hash_integer(hash, grid->cells[i].glyph);
    }
    return hash;
}

START_TEST(arrow_holds_the_line_and_spends_no_try)
{
    driver_play(&driver, course_of_level(registry_find("arrow"), LEVEL));
    drag_through_resize((Position){8, 12}, _i == 1, true);
    ck_assert(!ui_activity(driver.ui).is_playing && !ui_activity(driver.ui).is_paused);
    driver_expect(&driver, "try 1");
    driver_expect(&driver, "length 20.0");
    driver_type(&driver, "\r");
    ck_assert(ui_activity(driver.ui).is_playing);
}
END_TEST

START_TEST(a_sprint_neither_takes_the_line_nor_stops)
{
    driver_open(&driver,
                room_screen_create_sprint(&driver.services, hash_text(HASH_START, "a"), NULL));
    while (!driver_shows(&driver, "20 s")) {
        driver_pass(&driver, 1);
    }
    drag_through_resize((Position){8, 12}, _i == 1, true);
    driver_pass(&driver, 3);
    driver_expect(&driver, "20 s");
    driver_expect(&driver, "Enter launch");
}
END_TEST

/* The lowest cell in a jet's colour, which after four seconds is still the first aircraft's. */
static Position find_jet(void)
{
    const Grid *const grid = ui_draw(driver.ui);
    const Colour colour = role_colour(&LIVERIES[AIRCRAFT_JET].body, &grid->look);
    int index = grid->columns * (grid->rows - 1) - 1; /* above the key bar */
    while (grid->cells[index].ink != colour) {
        ck_assert_int_ge(--index, 0);
    }
    return (Position){index % grid->columns, index / grid->columns};
}

/* The round is resumed with the button still down. */
START_TEST(traffic_keeps_the_route_as_far_as_it_was_drawn)
{
    Hash pictures[3];
    for (int run = 0; run < 3; run++) {
        driver_play(&driver,
                    course_of(contest_of_seed(registry_find("traffic"), CONTEST_SEED, "a")));
        driver_type(&driver, " ");
        driver_pass(&driver, 4 * TICKS_PER_SECOND);
        drag_through_resize(run < 2 ? find_jet() : (Position){0, 0}, _i == 1, false);
        driver_type(&driver, "p");
        while (!ui_activity(driver.ui).is_playing) {
            driver_pass(&driver, 1);
        }
        if (run == 1) {
            point(EVENT_DRAG, 60, 18);
            point(EVENT_RELEASE, 70, 20);
        }
        driver_pass(&driver, TICKS_PER_SECOND);
        pictures[run] = picture();
    }
    ck_assert(pictures[1] == pictures[0]);
    ck_assert(pictures[2] != pictures[0]); /* with no route at all */
}
END_TEST

START_TEST(the_editor_drops_a_thing_where_it_had_got_to)
{
    Error error;
    scratch_write(&driver.home, "mine", LEVEL);
    const Scratch file = scratch_at(&driver.home, "mine");
    driver_open(&driver,
                editor_screen_create(&driver.services, registry_find("arrow"), file.path, &error));
    drag_through_resize((Position){40, 6}, _i == 1, true);
    driver_type(&driver, "\023");
    char *const saved = scratch_read(&driver.home, "mine");
    ck_assert_str_eq(saved, "swerve-level 1\nstart 17 46 0\ngoal 143 46 7\ngem 101 22\n");
    free(saved);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, arrow_holds_the_line_and_spends_no_try, 0, 2);
    tcase_add_loop_test(tests, a_sprint_neither_takes_the_line_nor_stops, 1, 2);
    tcase_add_loop_test(tests, traffic_keeps_the_route_as_far_as_it_was_drawn, 0, 2);
    tcase_add_loop_test(tests, the_editor_drops_a_thing_where_it_had_got_to, 0, 2);
}
