#include "term/output/tiles.h"

#include <string.h>

#include "games/registry.h"
#include "gfx/paint.h"
#include "support/bot_round.h"
#include "support/emulator.h"
#include "support/offscreen.h"
#include "support/suite.h"

#define CELL ((CellSize){6, 13})

enum {
    COLUMNS = 80,
    ROWS = 22,
};

typedef struct {
    Tiles *tiles;
    Emulator emulator;
} Screening;

static void screening_open(Screening *screening, CellSize cell)
{
    screening->tiles = tiles_create(COLUMNS, ROWS, cell);
    emulator_open(&screening->emulator, &(Launch){.name = "kitty"});
}

static void screening_close(Screening *screening)
{
    tiles_destroy(screening->tiles);
    emulator_close(&screening->emulator);
}

/* Returns how many bytes it took. */
static size_t screen(Screening *screening, const Grid *grid)
{
    Buffer bytes = {0};
    tiles_draw(screening->tiles, grid, &bytes);
    emulator_feed(&screening->emulator, buffer_text(&bytes), bytes.length);
    const size_t length = bytes.length;
    buffer_release(&bytes);
    return length;
}

static Offscreen in_pixels(void)
{
    Offscreen offscreen = offscreen_create(COLUMNS, ROWS);
    offscreen.grid.look = look_choose(&OFFSCREEN_DISPLAY, GLYPHS_PIXELS, THEME_DARK, CUTBACK_NONE);
    return offscreen;
}

static void draw_disc(Offscreen *offscreen, Vector centre)
{
    paint_disc(offscreen_begin(offscreen), centre, 20, brush_solid(&ROLE_DANGER));
    offscreen_finish(offscreen);
}

START_TEST(a_disc_is_round_and_smooth_with_cells_of_any_size)
{
    static const CellSize cells[] = {{0, 0}, {7, 15}, {40, 84}};
    Offscreen offscreen = in_pixels();
    Screening screening;
    screening_open(&screening, cells[_i]);
    draw_disc(&offscreen, (Vector){80, 44});
    screen(&screening, &offscreen.grid);
    int wrong = 0;
    int blended = 0;
    for (int y = 0; y < 880; y += 3) {
        for (int x = 0; x < 1600; x += 3) {
            const Pixel pixel = images_pixel(&screening.emulator.images, x / 20.0, y / 40.0);
            const double beyond =
                vector_distance((Vector){x / 10.0, y / 10.0}, (Vector){80, 44}) - 20;
            wrong += fabs(beyond) > 0.45 && pixel.alpha != (beyond < 0 ? 255 : 0);
            wrong += pixel.alpha > 0 && (pixel.red != 255 || pixel.green != 95 || pixel.blue != 95);
            blended += pixel.alpha > 0 && pixel.alpha < 255;
        }
    }
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(blended, 50);
    screening_close(&screening);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(only_what_changes_is_sent_and_text_covers_its_own_cells)
{
    Offscreen offscreen = in_pixels();
    Screening screening;
    screening_open(&screening, CELL);
    const ShownImages *const images = &screening.emulator.images;
    draw_disc(&offscreen, (Vector){80, 44});
    screen(&screening, &offscreen.grid);
    draw_disc(&offscreen, (Vector){80, 44});
    ck_assert_uint_eq(screen(&screening, &offscreen.grid), 0);

    const long received = images->received;
    grid_write(&offscreen.grid, 41, 10, " ", (Style){0});
    screen(&screening, &offscreen.grid);
    ck_assert_int_eq(images->received, received + 1);
    ck_assert_int_eq(images_pixel(images, 41.5, 10.5).alpha, 0);
    ck_assert_int_eq(images_pixel(images, 42.1, 10.5).alpha, 255);

    grid_begin(&offscreen.grid, COLUMNS, ROWS, offscreen.grid.look);
    screen(&screening, &offscreen.grid);
    ck_assert_uint_eq(images->count, 0);
    screening_close(&screening);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(after_any_frames_the_images_are_those_of_the_last_alone)
{
    Offscreen offscreen = in_pixels();
    Screening kept;
    Screening fresh;
    screening_open(&kept, CELL);
    screening_open(&fresh, CELL);
    BotRound round = bot_round_begin(registry_game(_i), 0, 1, SKILL_FAIR);
    for (int tick = 1; tick <= 120 && !phase_is_over(bot_round_status(&round).phase); tick++) {
        bot_play(round.bot, round.state, round.commands);
        bot_round_apply(&round, round.commands->items, round.commands->count);
        if (tick % 10 == 0) {
            offscreen_draw(&offscreen, round.mode, round.state);
            screen(&kept, &offscreen.grid);
        }
    }
    screen(&fresh, &offscreen.grid);
    ck_assert_uint_gt(fresh.emulator.images.count, 0);
    ck_assert_uint_eq(kept.emulator.images.count, fresh.emulator.images.count);
    for (size_t i = 0; i < fresh.emulator.images.count; i++) {
        const ShownImage *const wanted = &fresh.emulator.images.all[i];
        const ShownImage *found = kept.emulator.images.all;
        while (found->number != wanted->number) {
            ck_assert(++found < kept.emulator.images.all + kept.emulator.images.count);
        }
        ck_assert_int_eq(memcmp(found->pixels, wanted->pixels,
                                (size_t)wanted->width * (size_t)wanted->height * sizeof(Pixel)),
                         0);
    }
    bot_round_end(&round);
    screening_close(&kept);
    screening_close(&fresh);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_terminal_that_states_a_vast_screen_gets_no_more_pixels_than_a_large_one)
{
    Offscreen offscreen = offscreen_create(600, 200);
    offscreen.grid.look = look_choose(&OFFSCREEN_DISPLAY, GLYPHS_PIXELS, THEME_DARK, CUTBACK_NONE);
    paint_disc(offscreen_begin(&offscreen), (Vector){80, 44}, 1, brush_solid(&ROLE_DANGER));
    offscreen_finish(&offscreen);
    Tiles *const tiles = tiles_create(600, 200, (CellSize){48, 48});
    Buffer bytes = {0};
    tiles_draw(tiles, &offscreen.grid, &bytes);
    ck_assert_ptr_nonnull(strstr(buffer_text(&bytes), ",s=64,v=64,c=8,r=8,")); /* 4800 x 1600 */
    buffer_release(&bytes);
    tiles_destroy(tiles);
    offscreen_destroy(&offscreen);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_disc_is_round_and_smooth_with_cells_of_any_size, 0, 3);
    tcase_add_test(tests,
                   a_terminal_that_states_a_vast_screen_gets_no_more_pixels_than_a_large_one);
    tcase_add_test(tests, only_what_changes_is_sent_and_text_covers_its_own_cells);
    tcase_add_loop_test(tests, after_any_frames_the_images_are_those_of_the_last_alone, 0,
                        registry_count());
}
