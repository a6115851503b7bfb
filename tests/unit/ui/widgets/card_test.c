#include "ui/widgets/card.h"

#include <locale.h>

#include "support/suite.h"
#include "ui/widgets/plane_layout.h"

START_TEST(the_pause_card_never_hides_the_player)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    static const int sizes[][2] = {{40, 14}, {50, 40}, {60, 18}, {80, 24}};
    const Settings settings = settings_default();
    const Display display = {.colours = 256, .has_unicode = true};
    Frame frame = {.bindings = &settings.bindings};
    Card card = {.title = "Paused", .role = &ROLE_ACCENT};
    card_offer(&card, ACTION_PAUSE, "resume");
    card_offer(&card, ACTION_RESTART, "restart");
    card_offer(&card, ACTION_HELP, "help");
    card_offer(&card, ACTION_BACK, "back");
    const Card count = {.title = "Ready", .role = &ROLE_ACCENT, .banner = "3"};
    const Area plane =
        layout_for(&(Grid){.columns = sizes[_i][0], .rows = sizes[_i][1]}, FITTING_TURN)
            .viewport.area;
    for (int cell = 0; cell < 2 * plane.width * plane.height; cell++) {
        const int column = plane.column + cell / 2 % plane.width;
        const int row = plane.row + cell / 2 / plane.width;
        grid_begin(&frame.grid, sizes[_i][0], sizes[_i][1],
                   look_choose(&display, GLYPHS_AUTO, THEME_AUTO, CUTBACK_NONE));
        grid_write(&frame.grid, column, row, "@", (Style){0});
        frame.hotspot_count = 0;
        card_draw_clear_of(cell % 2 == 0 ? &card : &count, &frame, plane, column, row);
        ck_assert_msg(grid_cell(&frame.grid, column, row)->glyph == '@', "card %d hides %d,%d",
                      cell % 2, column, row);
    }
    grid_release(&frame.grid);
}
END_TEST

START_TEST(a_banner_that_gives_way_is_called_a_score_only_if_it_is_one)
{
    const Settings settings = settings_default();
    Frame frame = {.bindings = &settings.bindings};
    const Card card = {
        .title = "Ready", .role = &ROLE_ACCENT, .banner = "3", .label = _i ? "Score " : NULL};
    grid_begin(&frame.grid, 40, 14, (Look){.glyphs = GLYPHS_ASCII, .theme = THEME_MONO});
    card_draw_clear_of(&card, &frame, (Area){20, 7, 1, 1}, 20, 7);
    int threes = 0;
    int capitals = 0;
    for (int cell = 0; cell < 40 * 14; cell++) {
        threes += frame.grid.cells[cell].glyph == '3';
        capitals += frame.grid.cells[cell].glyph == 'S';
    }
    ck_assert_int_eq(threes, 1);
    ck_assert_int_eq(capitals, _i);
    grid_release(&frame.grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_banner_that_gives_way_is_called_a_score_only_if_it_is_one, 0, 2);
    tcase_add_loop_test(tests, the_pause_card_never_hides_the_player, 0, 4);
}
