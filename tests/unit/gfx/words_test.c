#include "gfx/words.h"

#include <string.h>

#include "gfx/paint.h"
#include "support/offscreen.h"
#include "support/suite.h"

/* The row on which `words` stand whole, or -1. */
static int row_of(const Grid *grid, const char *words)
{
    for (int row = 0; row < grid->rows; row++) {
        char text[81] = "";
        for (int column = 0; column < grid->columns; column++) {
            text[column] = (char)grid_cell(grid, column, row)->glyph;
        }
        if (strstr(text, words) != NULL) {
            return row;
        }
    }
    return -1;
}

START_TEST(words_stay_on_top_in_every_finish)
{
    Offscreen offscreen = offscreen_create(80, 22);
    offscreen.grid.look = look_choose(&OFFSCREEN_DISPLAY, (GlyphSet)_i, THEME_DARK, CUTBACK_NONE);
    Canvas *const canvas = offscreen_begin(&offscreen);
    words_write(canvas, (Vector){80, 42}, "keep these", (Style){0});
    paint_disc(canvas, (Vector){78, 44}, 6, brush_solid(&ROLE_DANGER));
    paint_line(canvas, (Vector){0, 42}, (Vector){160, 42}, brush_dots(&ROLE_ACCENT));
    canvas_label(canvas, (Vector){82, 42}, "XXX", (Style){0});
    offscreen_finish(&offscreen);
    ck_assert_int_eq(row_of(&offscreen.grid, "keep these"), 10);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(words_make_way_for_earlier_words_and_for_bold_symbols)
{
    Offscreen offscreen = offscreen_create(80, 22);
    Canvas *const canvas = offscreen_begin(&offscreen);
    canvas_symbol(canvas, (Vector){158, 6}, '>', (Style){.attributes = ATTRIBUTE_BOLD});
    words_write(canvas, (Vector){170, -9}, "first", (Style){0});
    words_write(canvas, (Vector){160, 0}, "second", (Style){0});
    offscreen_finish(&offscreen);
    ck_assert_int_eq(row_of(&offscreen.grid, "first"), 0);
    ck_assert_int_eq(row_of(&offscreen.grid, ">"), 1);
    ck_assert_int_eq(row_of(&offscreen.grid, "second"), 2);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(words_wider_than_the_picture_take_more_rows)
{
    Offscreen offscreen = offscreen_create(20, 6);
    Canvas *const canvas = offscreen_begin(&offscreen);
    words_write(canvas, canvas_spot(canvas, 0.5, 1), "Drag the helicopter to its pad", (Style){0});
    offscreen_finish(&offscreen);
    ck_assert_int_eq(row_of(&offscreen.grid, "Drag the helicopter"), 4);
    ck_assert_int_eq(row_of(&offscreen.grid, "to its pad"), 5);
    offscreen_destroy(&offscreen);
}
END_TEST

START_TEST(a_card_takes_away_whole_the_words_that_it_would_cut)
{
    Offscreen offscreen = offscreen_create(80, 22);
    words_write(offscreen_begin(&offscreen), (Vector){80, 42}, "some words", (Style){0});
    offscreen_finish(&offscreen);
    grid_cover(&offscreen.grid, (Area){42, 8, 20, 5}, (Style){0});
    ck_assert_int_eq(row_of(&offscreen.grid, "some"), -1);
    offscreen_destroy(&offscreen);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_card_takes_away_whole_the_words_that_it_would_cut);
    tcase_add_loop_test(tests, words_stay_on_top_in_every_finish, GLYPHS_PIXELS, GLYPHS_COUNT);
    tcase_add_test(tests, words_make_way_for_earlier_words_and_for_bold_symbols);
    tcase_add_test(tests, words_wider_than_the_picture_take_more_rows);
}
