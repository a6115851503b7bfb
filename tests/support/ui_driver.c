#include "support/ui_driver.h"

#include <check.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

#include "support/home.h"
#include "support/play_driver.h"
#include "ui/screens/course_screen.h"

enum {
    PATIENCE_TICKS = 60 * TICKS_PER_SECOND
};

void driver_start(UiDriver *driver, int columns, int rows)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    *driver = (UiDriver){
        .home = home_enter(),
        .display = {.columns = columns, .rows = rows, .colours = 256, .has_unicode = true}};
    driver->services = services_open((StoreOptions){.name = "Ada"});
}

void driver_start_beside(UiDriver *driver, const UiDriver *other)
{
    *driver = (UiDriver){.display = other->display};
    driver->services = services_open((StoreOptions){.name = "Ada"});
}

void driver_join(UiDriver *driver, const char *name, const Scratch *shared)
{
    presence_close(driver->services.presence);
    store_close(driver->services.store);
    Store *const store =
        store_open(&(StoreOptions){.name = name, .scores_folder = shared->path, .is_guest = true});
    const Scratch proof = scratch_at(shared, name);
    Error error;
    ck_assert_msg(store_arrive(store, scratch_has(shared, name) ? proof.path : NULL, &error), "%s",
                  error.cause);
    driver->services.store = store;
    driver->services.presence = presence_open(shared->path, name, store_notices(store));
}

static void close_screens(UiDriver *driver)
{
    if (driver->ui != NULL) {
        ui_destroy(driver->ui);
        driver->ui = NULL;
    }
}

void driver_open(UiDriver *driver, Screen *screen)
{
    close_screens(driver);
    if (screen != NULL) {
        driver->ui = ui_create(&driver->services, screen);
        driver_resize(driver, driver->display.columns, driver->display.rows);
    }
}

void driver_play(UiDriver *driver, Course course)
{
    close_screens(driver);
    course_level(&course, driver->services.store);
    driver_open(driver, course_screen_create(&driver->services, course));
}

void driver_resize(UiDriver *driver, int columns, int rows)
{
    driver->display.columns = columns;
    driver->display.rows = rows;
    ui_observe(driver->ui, driver->display, CUTBACK_NONE, (Link){0});
}

void driver_finish(UiDriver *driver)
{
    close_screens(driver);
    services_close(&driver->services);
    if (driver->home.path[0] != '\0') {
        scratch_remove(&driver->home);
    }
}

static void read_row(const Grid *grid, int row, Buffer *line)
{
    buffer_clear(line);
    for (int column = 0; column < grid->columns; column++) {
        char bytes[TEXT_CHARACTER_MAX];
        const Glyph glyph = grid_cell(grid, column, row)->glyph;
        buffer_append(line, bytes, glyph != GLYPH_COVERED ? text_encode(glyph, bytes) : 0);
    }
}

Event driver_find(const UiDriver *driver, const char *text)
{
    const Grid *const grid = ui_draw(driver->ui);
    Event press = {.kind = EVENT_PRESS, .row = -1};
    Buffer line = {0};
    for (int row = 0; row < grid->rows && press.row < 0; row++) {
        read_row(grid, row, &line);
        char *const found = strstr(line.bytes, text);
        if (found != NULL) {
            *found = '\0';
            press.column = text_width(line.bytes);
            press.row = row;
        }
    }
    buffer_release(&line);
    return press;
}

bool driver_shows(const UiDriver *driver, const char *text)
{
    return driver_find(driver, text).row >= 0;
}

void driver_expect(const UiDriver *driver, const char *text)
{
    if (driver_shows(driver, text)) {
        return;
    }
    const Grid *const grid = ui_draw(driver->ui);
    Buffer line = {0};
    for (int row = 0; row < grid->rows; row++) {
        read_row(grid, row, &line);
        fprintf(stderr, "|%s|\n", line.bytes);
    }
    buffer_release(&line);
    ck_abort_msg("the screen does not show '%s'", text);
}

void driver_click(const UiDriver *driver, const char *text)
{
    driver_expect(driver, text);
    Event event = driver_find(driver, text);
    ui_handle(driver->ui, event);
    event.kind = EVENT_RELEASE;
    if (!ui_is_finished(driver->ui)) {
        ui_handle(driver->ui, event);
    }
}

void driver_type(const UiDriver *driver, const char *keys)
{
    for (; *keys != '\0'; keys++) {
        ui_handle(driver->ui, (Event){.kind = EVENT_KEY, .key = (Keycode)*keys});
    }
}

void driver_pass(const UiDriver *driver, int ticks)
{
    for (int i = 0; i < ticks && ui_activity(driver->ui).is_moving; i++) {
        ui_tick(driver->ui);
    }
}

void driver_await(const UiDriver *driver, const char *text)
{
    for (int i = 0; i < PATIENCE_TICKS && !driver_shows(driver, text); i++) {
        driver_pass(driver, 1);
    }
    driver_expect(driver, text);
}
