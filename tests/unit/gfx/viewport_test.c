#include "gfx/viewport.h"

#include <locale.h>

#include "base/memory.h"
#include "gfx/paint.h"
#include "support/offscreen.h"
#include "support/suite.h"

static Look look_of(int columns, int rows, CellSize cell)
{
    const Display display = {columns,
                             rows,
                             256,
                             .has_unicode = true,
                             .cell_width = cell.width,
                             .cell_height = cell.height};
    return look_choose(&display, GLYPHS_BRAILLE, THEME_DARK, CUTBACK_NONE);
}

/* The width and height, in the terminal's pixels, of the cells that are wholly filled. */
static Vector size_drawn(const Grid *grid, CellSize cell)
{
    Area drawn = {0};
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        if (grid->cells[i].paper != COLOUR_DEFAULT) {
            drawn = area_round_both(drawn, (Area){i % grid->columns, i / grid->columns, 1, 1});
        }
    }
    return (Vector){drawn.width * cell.width, drawn.height * cell.height};
}

START_TEST(circles_are_round_in_any_font_and_either_way_up)
{
    static const CellSize cells[] = {{10, 20}, {9, 20}, {9, 21}, {7, 17}, {8, 13}, {10, 21}};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        Offscreen offscreen = _i == 0 ? offscreen_create(320, 100) : offscreen_create(180, 180);
        offscreen.grid.look = look_of(offscreen.grid.columns, offscreen.grid.rows, cells[i]);
        offscreen.fitting = FITTING_TURN;
        paint_disc(offscreen_begin(&offscreen), (Vector){80, 44}, 42, brush_solid(&ROLE_GOOD));
        offscreen_finish(&offscreen);
        const Vector size = size_drawn(&offscreen.grid, cells[i]);
        ck_assert_double_eq_tol(size.y / size.x, 1, 0.05);
        offscreen_destroy(&offscreen);
    }
}
END_TEST

START_TEST(at_80x24_a_unit_is_a_dot_in_any_font)
{
    const Look look = look_of(80, 24, (CellSize){7, 17});
    const Viewport viewport = viewport_fill(&look, (Area){0, 1, 80, 22}, (Fitting)_i);
    ck_assert(viewport.scale.x == 1 && viewport.scale.y == 1 && !viewport.is_turned);
}
END_TEST

START_TEST(a_plane_changes_only_to_be_a_quarter_larger_and_shows_as_much)
{
    const Fitting fitting = _i == 0 ? FITTING_TURN : FITTING_RESHAPE;
    int changed = 0;
    for (int columns = 40; columns < 130; columns += 7) {
        for (int rows = 12; rows < 90; rows += 5) {
            const Look look = look_of(columns, rows, (CellSize){9, 20});
            const Area room = {0, 1, columns, rows};
            const Viewport upright = viewport_fit(&look, room);
            const Viewport filled = viewport_fill(&look, room, fitting);
            const bool is_changed = filled.is_turned || filled.view.width != PLANE_WIDTH;
            changed += is_changed;
            ck_assert(is_changed == (filled.scale.x >= 1.25 * upright.scale.x));
            ck_assert(is_changed || rows < 0.7 * columns);
            ck_assert_double_eq_tol(filled.view.width * filled.view.height,
                                    PLANE_WIDTH * PLANE_HEIGHT, 1e-6);
            const Area inside = area_in_both(filled.area, room);
            ck_assert_mem_eq(&inside, &filled.area, sizeof inside);

            const Vector dots = viewport_to_dots(&filled, viewport_point(filled, 20, 9));
            ck_assert_double_eq_tol(filled.area.column + dots.x / CELL_DOTS_ACROSS, 20.5, 1e-9);
            ck_assert_double_eq_tol(filled.area.row + dots.y / CELL_DOTS_DOWN, 9.5, 1e-9);
        }
    }
    ck_assert_int_gt(changed, 50);
}
END_TEST

START_TEST(on_a_turned_plane_east_is_up_and_words_still_run_across)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    Offscreen offscreen = offscreen_create(44, 40);
    offscreen.fitting = FITTING_TURN;
    Canvas *const canvas = offscreen_begin(&offscreen);
    canvas_symbol(canvas, (Vector){158, 1}, canvas_arrow(canvas, 0), (Style){0});
    canvas_label(canvas, (Vector){2, 44}, "ab", (Style){0});
    canvas_symbol(canvas, canvas_cells_from(canvas, (Vector){158, 1}, 3, 2), 'c', (Style){0});
    offscreen_finish(&offscreen);
    ck_assert_uint_eq(grid_cell(&offscreen.grid, 0, 0)->glyph, U'↑');
    ck_assert_uint_eq(grid_cell(&offscreen.grid, 21, 39)->glyph, 'a');
    ck_assert_uint_eq(grid_cell(&offscreen.grid, 22, 39)->glyph, 'b');
    ck_assert_uint_eq(grid_cell(&offscreen.grid, 3, 2)->glyph, 'c');
    offscreen_destroy(&offscreen);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, circles_are_round_in_any_font_and_either_way_up, 0, 2);
    tcase_add_loop_test(tests, at_80x24_a_unit_is_a_dot_in_any_font, FITTING_UPRIGHT,
                        FITTING_RESHAPE + 1);
    tcase_add_loop_test(tests, a_plane_changes_only_to_be_a_quarter_larger_and_shows_as_much, 0, 2);
    tcase_add_test(tests, on_a_turned_plane_east_is_up_and_words_still_run_across);
}
