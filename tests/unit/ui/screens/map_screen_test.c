#include "ui/screens/map_screen.h"

#include "games/registry.h"
#include "support/suite.h"
#include "support/ui_driver.h"

#define LEVEL(wall) "swerve-level 1\nstart 16 44 0\ngoal 144 44 7\nwall 40 14 " wall " 60\n"

START_TEST(a_locked_picture_keeps_its_walls_whole)
{
    UiDriver driver;
    driver_start(&driver, 200, 50);
    driver.display.background = _i == 0 ? THEME_DARK : THEME_LIGHT;
    scratch_write(&driver.home, "data/swerve/packs/a.pack",
                  "swerve-pack 1\nname Walls\n" LEVEL("78") LEVEL("79") LEVEL("80"));
    driver_open(&driver, map_screen_list_packs(&driver.services, ""));
    driver_click(&driver, "Walls");
    const Event locked = driver_find(&driver, "locked");
    const Frame *const frame = ui_frame(driver.ui);
    const Area tile = frame_hotspot_at(frame, locked.column, locked.row).area;
    const Cell faint = grid_styled(&frame->grid, (Style){.ink = &ROLE_FAINT});
    ck_assert_int_gt(tile.width, 40);
    for (int i = 0; i < 11 * 5; i++) {
        const Cell *const cell = grid_cell(&frame->grid, tile.column + tile.width / 2 - 5 + i % 11,
                                           tile.row + tile.height / 2 - 3 + i / 11);
        ck_assert(cell->glyph == U'█' || cell->glyph == U'░');
        ck_assert_int_eq(cell->ink, faint.ink);
    }
    driver_finish(&driver);
}
END_TEST

START_TEST(every_built_in_level_has_its_whole_name_on_the_narrowest_tile)
{
    const Game *const game = registry_game_with_levels();
    UiDriver driver;
    driver_start(&driver, SCREEN_COLUMNS_MIN, SCREEN_ROWS_MIN);
    for (int index = 0; index < game->levels->pack_count; index++) {
        const Pack *const pack = &game->levels->packs[index];
        driver_open(&driver, map_screen_create(&driver.services, pack));
        for (int level = 1; level <= pack->count; level++) {
            driver_expect(&driver, game_level_facts(game, pack_level(pack, level)).name);
            driver_type(&driver, "l");
        }
    }
    driver_finish(&driver);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_built_in_level_has_its_whole_name_on_the_narrowest_tile);
    tcase_add_loop_test(tests, a_locked_picture_keeps_its_walls_whole, 0, 2);
}
