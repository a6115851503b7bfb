#include "ui/widgets/table.h"

#include <locale.h>

#include "base/memory.h"
#include "support/suite.h"

static const Column COLUMNS[] = {{"No", .width = 2, .padding = 1, .is_right = true},
                                 {"Name", .width = 6, .stretches = true},
                                 {"Note", .width = 4, .needs = 18}};

static Frame frame;
static Table table;
static int rows_written;

static void write_row(const void *context, int index, TableRow *row)
{
    static const char *const NAMES[] = {"Ann", "Bartholomew", "山田太郎", "Part two"};
    (void)context;
    rows_written++;
    row->is_heading = index == 3 && !row->is_text;
    row_say(row, 0, STYLE_PLAIN, "%d", index + 1);
    row_say(row, row->is_heading ? 0 : 1, STYLE_PLAIN, "%s", NAMES[index % 4]);
    row_say(row, 2, STYLE_PLAIN, "%s", index == 0 ? "first" : "");
    row_say(row, TABLE_NOTE, STYLE_PLAIN, "%s", table.pitch > 1 ? "more" : "");
}

static void set_up(void)
{
    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") != NULL || setlocale(LC_CTYPE, "en_US.UTF-8") != NULL);
    table = (Table){.columns = COLUMNS, .column_count = COUNT_OF(COLUMNS), .write_row = write_row};
    rows_written = 0;
}

static void tear_down(void)
{
    grid_release(&frame.grid);
}

/* The grid has a column more, for the marks that say that there is more. */
static Area draw(List *list, int width, int height)
{
    const Display display = {.colours = 256, .has_unicode = true};
    const Area area = {0, 0, width, height};
    grid_begin(&frame.grid, width + 1, height,
               look_choose(&display, GLYPHS_AUTO, THEME_AUTO, CUTBACK_NONE));
    frame.hotspot_count = 0;
    table_draw(&table, list, &frame, area);
    return area;
}

static void expect_row(int row, const char *expected)
{
    Buffer shown = {0};
    for (int column = 0; column < frame.grid.columns; column++) {
        char bytes[TEXT_CHARACTER_MAX];
        const Glyph glyph = grid_cell(&frame.grid, column, row)->glyph;
        buffer_append(&shown, bytes, glyph != GLYPH_COVERED ? text_encode(glyph, bytes) : 0);
    }
    ck_assert_str_eq(shown.bytes, expected);
    buffer_release(&shown);
}

START_TEST(one_column_takes_the_spare_width_and_another_goes_for_lack_of_it)
{
    List list = {.count = 4};
    draw(&list, 22, table_height(&table, list.count));
    expect_row(0, " No Name         Note  ");
    expect_row(1, "  1 Ann          fir…  ");
    expect_row(2, "  2 Bartholomew        ");
    expect_row(3, "  3 山田太郎           ");
    expect_row(4, " Part two              ");
    draw(&list, 10, 5);
    expect_row(0, " No Name   ");
    expect_row(2, "  2 Bart…  ");
    expect_row(3, "  3 山田…  ");
    table.is_airy = true;
    const Area cell = table_cell_area(&table, &list, draw(&list, 22, 5), 1, 2);
    expect_row(0, " No  Name        Note  ");
    ck_assert(cell.column == 17 && cell.row == 2 && cell.width == 4);
}
END_TEST

START_TEST(only_the_rows_in_view_are_asked_for_and_the_focus_is_among_them)
{
    List list = {.count = 1000000, .focus = 42};
    draw(&list, 12, 4);
    ck_assert_int_eq(rows_written, 3);
    expect_row(1, " 41 Ann     ▲");
    expect_row(3, " 43 山田太… ▼");
    ck_assert_int_eq(frame_hotspot_at(&frame, 5, 3).item, 42);
    ck_assert_int_eq(frame_hotspot_at(&frame, 5, 0).item, NO_ITEM);
}
END_TEST

START_TEST(a_note_is_clicked_with_its_row_and_a_heading_is_not_clicked)
{
    List list = {.count = 4};
    table.pitch = 3;
    draw(&list, 12, table_height(&table, list.count) + 1);
    expect_row(7, " more        ");
    ck_assert_int_eq(frame_hotspot_at(&frame, 5, 7).item, 1);
    ck_assert_int_eq(frame_hotspot_at(&frame, 5, 8).item, NO_ITEM);
    ck_assert_int_eq(frame_hotspot_at(&frame, 5, 12).item, NO_ITEM);
}
END_TEST

START_TEST(as_text_columns_line_up_and_neither_a_figure_nor_the_last_is_cut)
{
    Buffer text = {0};
    table_print(&table, 3, &text);
    table_print_row(&table, 12344, &text);
    ck_assert_str_eq(buffer_text(&text), " No  Name    Note\n"
                                         "  1  Ann     first\n"
                                         "  2  Barth~\n"
                                         "  3  山田~\n"
                                         "12345  Ann\n");
    buffer_release(&text);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, one_column_takes_the_spare_width_and_another_goes_for_lack_of_it);
    tcase_add_test(tests, only_the_rows_in_view_are_asked_for_and_the_focus_is_among_them);
    tcase_add_test(tests, a_note_is_clicked_with_its_row_and_a_heading_is_not_clicked);
    tcase_add_test(tests, as_text_columns_line_up_and_neither_a_figure_nor_the_last_is_cut);
}
