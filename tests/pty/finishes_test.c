/* Mosaic and pixels, on a terminal that says it is kitty. */
#include <signal.h>

#include "base/memory.h"
#include "support/first_level.h"
#include "support/mouse.h"
#include "support/suite.h"
#include "term/clock.h"

/* Inside level 1's wall. */
#define WALL ((Vector){80, 44})

static const ShownImages *images_of(Pty *pty)
{
    return &pty_emulator(pty)->images;
}

static bool shows_wall_in_pixels(Pty *pty, const void *context)
{
    (void)context;
    const Spot spot = mouse_spot(pty, WALL);
    return images_pixel(images_of(pty), spot.column + 0.5, spot.row + 0.5).alpha == UINT8_MAX;
}

static bool has_no_image(Pty *pty, const void *context)
{
    (void)context;
    return images_of(pty)->count == 0;
}

static bool shows_mosaic(Pty *pty, const void *context)
{
    (void)context;
    return pty_shows(pty, "\xF0\x9F\xAC") || pty_shows(pty, "\xF0\x9F\xAD");
}

/* Asked for, pixels last even if the machine is too busy for `auto` to keep them. */
static Pty *start_in_pixels(const char *presenter)
{
    Pty *const pty = first_level_start((Launch){
        .arguments = {[3] = "--glyphs", "pixels", "--output", presenter}, .name = "kitty"});
    pty_wait_until(pty, shows_wall_in_pixels, NULL, "the wall in pixels");
    return pty;
}

START_TEST(a_level_is_cleared_in_pixels_and_none_is_left_at_the_end)
{
    Pty *const pty = start_in_pixels(_i == 0 ? "auto" : "curses");
    first_level_fly_round(pty);
    pty_type(pty, "f");
    pty_wait_for(pty, "Cleared");
    pty_type(pty, PTY_CTRL_C);
    ck_assert_int_eq(pty_wait_for_exit(pty), 0);
    ck_assert(has_no_image(pty, NULL));
    pty_assert_restored(pty);
    pty_assert_no_stray_input(pty);
    pty_close(pty);
}
END_TEST

START_TEST(no_image_is_left_after_a_crash_or_a_signal)
{
    Pty *const pty = start_in_pixels("auto");
    pty_type(pty, PTY_CTRL_L);
    pty_signal(pty, _i == 0 ? SIGSEGV : SIGTERM);
    pty_wait_for_exit(pty);
    ck_assert(has_no_image(pty, NULL));
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(images_go_at_ctrl_z_and_come_back)
{
    Pty *const pty = start_in_pixels("auto");
    pty_type(pty, PTY_CTRL_Z);
    pty_wait_for_stop(pty);
    ck_assert(has_no_image(pty, NULL));
    pty_resume(pty);
    pty_wait_for(pty, "Paused");
    ck_assert(!has_no_image(pty, NULL));
    pty_quit(pty);
}
END_TEST

static bool shows_only_the_new_picture(Pty *pty, const void *context)
{
    const ShownImages *const images = images_of(pty);
    for (size_t i = 0; i < images->count; i++) {
        if (images->all[i].cells.column + images->all[i].cells.width > *(const int *)context) {
            return false;
        }
    }
    return shows_wall_in_pixels(pty, NULL);
}

START_TEST(no_image_is_left_after_a_resize)
{
    static const int COLUMNS = 42;
    Pty *const pty = start_in_pixels("auto");
    pty_resize(pty, COLUMNS, 14);
    pty_wait_until(pty, shows_only_the_new_picture, &COLUMNS, "images that fit the new size");
    pty_resize(pty, 20, 10);
    pty_wait_for(pty, "small");
    ck_assert(has_no_image(pty, NULL));
    pty_quit(pty);
}
END_TEST

START_TEST(help_and_cards_cover_the_images)
{
    Pty *const pty = start_in_pixels("auto");
    pty_type(pty, _i == 0 ? "?" : "p");
    const Spot word = pty_wait_for(pty, _i == 0 ? "Help" : "resume");
    const int row = _i == 0 ? mouse_spot(pty, WALL).row : word.row;
    for (int column = 30; column < 50; column++) {
        ck_assert_int_eq(images_pixel(images_of(pty), column + 0.5, row + 0.5).alpha, 0);
    }
    pty_type(pty, _i == 0 ? "?" : "p");
    pty_wait_until(pty, shows_wall_in_pixels, NULL, "the wall again");
    pty_quit(pty);
}
END_TEST

static Pty *start_with_slants(Launch launch)
{
    static const char *const ARGUMENTS[] = {"arrow", "--level", "5"};
    for (size_t i = 0; i < COUNT_OF(ARGUMENTS); i++) {
        launch.arguments[i] = ARGUMENTS[i];
    }
    return pty_start(launch);
}

static bool has_images(Pty *pty, const void *context)
{
    return !has_no_image(pty, context);
}

START_TEST(auto_takes_pixels_here_and_g_steps_down_from_them)
{
    Pty *const pty = start_with_slants((Launch){.name = "kitty"});
    pty_wait_until(pty, has_images, NULL, "pixels");
    pty_type(pty, "g");
    pty_wait_for(pty, "Glyphs: mosaic");
    ck_assert(has_no_image(pty, NULL) && shows_mosaic(pty, NULL));
    pty_quit(pty);
}
END_TEST

START_TEST(auto_takes_the_mosaic_from_afar)
{
    Pty *const pty = start_with_slants((Launch){.name = "kitty", .remote = true});
    pty_wait_until(pty, shows_mosaic, NULL, "a mosaic");
    pty_wait_for_rest(pty);
    ck_assert_int_eq(images_of(pty)->received, 0);
    pty_quit(pty);
}
END_TEST

START_TEST(a_saved_mosaic_is_not_sent_to_a_terminal_that_is_known_to_lack_it)
{
    Pty *const pty =
        start_with_slants((Launch){.arguments = {[3] = "--glyphs", "mosaic"}, .name = "XTerm"});
    pty_wait_for(pty, "5 · ");
    pty_wait_for_rest(pty);
    ck_assert(!shows_mosaic(pty, NULL));
    pty_quit(pty);
}
END_TEST

/* Reads on, but only after long enough for the game to see that its frames are queueing. */
static bool has_fallen_behind(Pty *pty, const void *context)
{
    (void)context;
    const Microseconds busy_until = clock_now() + 60 * ONE_MILLISECOND;
    while (clock_now() < busy_until) {
    }
    return has_no_image(pty, NULL);
}

START_TEST(a_terminal_that_cannot_keep_up_loses_its_pixels)
{
    Pty *const pty = pty_start((Launch){.arguments = {"snake", "--demo"}, .name = "kitty"});
    pty_wait_until(pty, has_images, NULL, "pixels");
    pty_wait_until(pty, has_fallen_behind, NULL, "the end of the pixels");
    pty_quit(pty);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_level_is_cleared_in_pixels_and_none_is_left_at_the_end, 0, 2);
    tcase_add_loop_test(tests, no_image_is_left_after_a_crash_or_a_signal, 0, 2);
    tcase_add_test(tests, images_go_at_ctrl_z_and_come_back);
    tcase_add_test(tests, no_image_is_left_after_a_resize);
    tcase_add_loop_test(tests, help_and_cards_cover_the_images, 0, 2);
    tcase_add_test(tests, auto_takes_pixels_here_and_g_steps_down_from_them);
    tcase_add_test(tests, auto_takes_the_mosaic_from_afar);
    tcase_add_test(tests, a_saved_mosaic_is_not_sent_to_a_terminal_that_is_known_to_lack_it);
    tcase_add_test(tests, a_terminal_that_cannot_keep_up_loses_its_pixels);
}
