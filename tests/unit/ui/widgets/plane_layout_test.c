#include "ui/widgets/plane_layout.h"

#include "support/suite.h"
#include "ui/widgets/bars.h"

START_TEST(at_80_columns_a_unit_is_a_dot_and_the_plane_fills_rows_2_to_23)
{
    const PlaneLayout layout = layout_for(&(Grid){.columns = 80, .rows = 23 + _i}, FITTING_TURN);
    ck_assert_double_eq(layout.viewport.scale.x, 1);
    ck_assert_int_eq(layout.viewport.area.row, 1);
    ck_assert_int_eq(layout.viewport.area.height, 22);
    ck_assert_int_eq(layout.has_key_row, _i == 1);
    const Vector point = layout_input(layout, &(Event){.column = 40, .row = 20}).at;
    ck_assert_double_eq(point.x, 81);
    ck_assert_double_eq(point.y, 78);
}
END_TEST

START_TEST(at_every_size_the_plane_fits_between_the_bars_and_is_centred)
{
    int faults = 0;
    for (int columns = SCREEN_COLUMNS_MIN; columns <= 300; columns++) {
        for (int rows = SCREEN_ROWS_MIN; rows <= 100; rows++) {
            const PlaneLayout layout =
                layout_for(&(Grid){.columns = columns, .rows = rows}, FITTING_TURN);
            const Area area = layout.viewport.area;
            const int right = columns - area.column - area.width;
            const int key_rows = layout.viewport.is_turned ? KEY_ROWS_MAX : layout.has_key_row;
            const int below = rows - key_rows - area.row - area.height;
            faults += area.row < 1 || below < 0 || area.column < 0 || right - area.column > 1 ||
                      right < area.column || (right > 0 && below > 0) ||
                      (rows >= 24 && !layout.has_key_row);
        }
    }
    ck_assert_int_eq(faults, 0);
}
END_TEST

START_TEST(on_a_phone_a_key_moves_things_the_way_that_it_points)
{
    const PlaneLayout layout = layout_for(&(Grid){.columns = 46, .rows = 40}, (Fitting)_i);
    const Vector middle = {PLANE_WIDTH / 2, PLANE_HEIGHT / 2};
    ck_assert(layout.viewport.area.height >= 34 || _i == FITTING_UPRIGHT);
    for (Action key = ACTION_UP; key <= ACTION_RIGHT; key++) {
        const Vector way = action_direction(layout_input(layout, &(Event){.action = key}).action);
        const Vector moved =
            vector_subtract(viewport_to_dots(&layout.viewport, vector_add(middle, way)),
                            viewport_to_dots(&layout.viewport, middle));
        ck_assert_double_eq_tol(vector_dot(vector_unit(moved), action_direction(key)), 1, 1e-9);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, on_a_phone_a_key_moves_things_the_way_that_it_points,
                        FITTING_UPRIGHT, FITTING_RESHAPE + 1);
    tcase_add_loop_test(tests, at_80_columns_a_unit_is_a_dot_and_the_plane_fills_rows_2_to_23, 0,
                        2);
    tcase_add_test(tests, at_every_size_the_plane_fits_between_the_bars_and_is_centred);
}
