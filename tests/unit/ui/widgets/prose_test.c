#include "ui/widgets/prose.h"

#include "support/suite.h"

static void assert_row(const Grid *grid, int row, const char *expected)
{
    char shown[16] = "";
    for (int column = 0; column < grid->columns; column++) {
        shown[column] = (char)grid_cell(grid, column, row)->glyph;
    }
    ck_assert_str_eq(shown, expected);
}

START_TEST(rows_break_between_words_and_inside_only_one_that_is_too_long)
{
    ck_assert_int_eq(prose_height("", 7), 0);
    ck_assert_int_eq(prose_height("one two", 7), 1);
    ck_assert_int_eq(prose_height("one two\n\nsix\n", 7), 3);
    ck_assert_int_eq(prose_width("one two", 6), 3);
    ck_assert_int_eq(prose_height("abcdefghij", 4), 3);
    ck_assert_int_eq(prose_height("abc", 0), 3);
}
END_TEST

START_TEST(meanings_line_up_and_wrap_under_themselves)
{
    Frame frame = {0};
    grid_begin(&frame.grid, 12, 3, (Look){0});
    prose_draw(&frame, (Area){0, 0, 12, 3}, "Skipped\nq\tgo back now\nTab\tnext\n", (Style){0}, 1);
    assert_row(&frame.grid, 0, "q    go back");
    assert_row(&frame.grid, 1, "     now    ");
    assert_row(&frame.grid, 2, "Tab  next   ");
    grid_release(&frame.grid);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rows_break_between_words_and_inside_only_one_that_is_too_long);
    tcase_add_test(tests, meanings_line_up_and_wrap_under_themselves);
}
