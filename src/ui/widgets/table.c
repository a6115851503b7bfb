#include "ui/widgets/table.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/scalar.h"

enum {
    MARGIN = 1,     /* cells at each side, on the screen */
    SCREEN_GAP = 1, /* between columns */
    TEXT_GAP = 2,
};

void row_say(TableRow *row, int column, Style style, const char *format, ...)
{
    char whole[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(whole, sizeof whole, format, arguments);
    va_end(arguments);
    text_format(row->cells[column].text, sizeof row->cells[column].text, "%s", whole);
    row->cells[column].style = style;
}

static bool has_headings(const Table *table)
{
    return table->columns[0].heading != NULL;
}

static TableRow headings_of(const Table *table)
{
    TableRow row = {.item = NO_ITEM};
    for (int i = 0; i < table->column_count && has_headings(table); i++) {
        row_say(&row, i, STYLE_MUTED, "%s", table->columns[i].heading);
    }
    return row;
}

static int pitch_of(const Table *table)
{
    return int_max(table->pitch, 1);
}

int table_height(const Table *table, int count)
{
    return (count + has_headings(table) - 1) * pitch_of(table) + 1;
}

static int gap_of(const Table *table)
{
    return table->is_airy ? TEXT_GAP : SCREEN_GAP;
}

/* What the columns leave of a line, which is less than 0 if they need more. */
static int spare_width(const Table *table, Area line)
{
    int spare = line.width - 2 * MARGIN + gap_of(table);
    for (const Column *column = table->columns; column < table->columns + table->column_count;
         column++) {
        spare -= column->needs <= line.width ? column->width + gap_of(table) : 0;
    }
    return spare;
}

/* Where a column lies in a line. Its width is 0 if it is left out. */
static Area place_column(const Table *table, Area line, int wanted)
{
    const int spare = spare_width(table, line);
    Area place = {line.column + MARGIN - gap_of(table), line.row, 0, 1};
    for (int i = 0; i <= wanted; i++) {
        const Column *const column = &table->columns[i];
        const bool is_shown = column->needs <= line.width;
        place.column += place.width + (is_shown ? gap_of(table) : 0);
        place.width = is_shown ? int_max(column->width + (column->stretches ? spare : 0), 0) : 0;
    }
    return place;
}

static Area line_of_row(const Table *table, const List *list, Area area, int index)
{
    return (Area){area.column,
                  area.row + (has_headings(table) + index - list->first) * pitch_of(table),
                  area.width, 1};
}

Area table_cell_area(const Table *table, const List *list, Area area, int index, int column)
{
    return place_column(table, line_of_row(table, list, area, index), column);
}

static void draw_row(const Table *table, const TableRow *row, bool has_focus, Frame *frame,
                     Area line)
{
    Grid *const grid = &frame->grid;
    if (has_focus) {
        grid_fill(grid, line, ' ', STYLE_SELECTED);
        grid_put_cursor(grid, line.column + MARGIN, line.row);
    }
    bool needs_cursor = has_focus;
    const Area whole = {line.column + MARGIN, line.row, line.width - 2 * MARGIN, 1};
    for (int i = 0; i < (row->is_heading ? 1 : table->column_count); i++) {
        if (table->columns[i].needs > line.width) {
            continue;
        }
        const TableCell *const cell = &row->cells[i];
        const Area place = row->is_heading ? whole : place_column(table, line, i);
        const int indent = table->columns[i].is_right && !row->is_heading
                               ? int_max(place.width - text_width(cell->text), 0)
                               : 0;
        grid_write_within(grid, place.column + indent, line.row, place.width - indent, cell->text,
                          has_focus ? STYLE_SELECTED : cell->style);
        if (needs_cursor && cell->text[0] != '\0') {
            grid_put_cursor(grid, place.column + indent, line.row);
            needs_cursor = false;
        }
    }
    if (row->cells[TABLE_NOTE].text[0] != '\0') {
        grid_write_within(grid, whole.column, line.row + line.height++, whole.width,
                          row->cells[TABLE_NOTE].text, row->cells[TABLE_NOTE].style);
    }
    if (!row->is_heading && row->item != NO_ITEM) {
        frame_mark_item(frame, line, row->item);
    }
}

static void draw_index(const Table *table, const List *list, int index, Frame *frame, Area line)
{
    TableRow row = {.stretch = spare_width(table, line), .item = index};
    table->write_row(table->context, index, &row);
    draw_row(table, &row, index == list->focus && !table->hides_focus, frame, line);
}

void table_draw_in_halves(const Table *table, const List *list, Frame *frame, Area area)
{
    const int down = (list->count + 1) / 2;
    for (int index = 0; index < list->count; index++) {
        draw_index(table, list, index, frame,
                   (Area){area.column + index / down * area.width / 2,
                          area.row + index % down * pitch_of(table), area.width / 2, 1});
    }
}

void table_draw(const Table *table, List *list, Frame *frame, Area area)
{
    const int pitch = pitch_of(table);
    const int top = has_headings(table) * pitch;
    const TableRow headings = headings_of(table);
    draw_row(table, &headings, false, frame, (Area){area.column, area.row, area.width, 1});
    const int end = list_fit(list, int_max((area.height - top + pitch - 1) / pitch, 1));
    for (int index = list->first; index < end; index++) {
        draw_index(table, list, index, frame, line_of_row(table, list, area, index));
    }
    list_mark_more(list, frame, (Area){area.column, area.row + top, area.width, area.height - top});
}

/* Appends `text` in exactly `width` cells. What is cut ends in a '~'. */
static void print_padded(const char *text, int width, Buffer *line)
{
    const bool is_cut = text_width(text) > width;
    const char *const end = text + strlen(text);
    int used = 0;
    while (text < end) {
        uint32_t character = text_decode(&text, end);
        character = text_character_width(character) < 0 ? '?' : character;
        if (used + text_character_width(character) > width - is_cut) {
            break;
        }
        char bytes[TEXT_CHARACTER_MAX];
        buffer_append(line, bytes, text_encode(character, bytes));
        used += text_character_width(character);
    }
    buffer_print(line, "%-*s", width - used, is_cut ? "~" : "");
}

static void print_cells(const Table *table, const TableRow *row, Buffer *text)
{
    const size_t start = text->length;
    for (int i = 0; i < table->column_count; i++) {
        const Column *const column = &table->columns[i];
        const char *const words = row->cells[i].text;
        const int padding = int_max(column->width + column->padding - text_width(words), 0);
        const bool is_blank = column->width == 0 && *words == '\0';
        buffer_print(text, "%*s", i > 0 && !is_blank ? TEXT_GAP : 0, "");
        if (column->is_right || column->width == 0 || i == table->column_count - 1) {
            /* A figure is never cut, and nor is what ends the line. */
            buffer_print(text, "%*s%s", column->is_right ? padding : 0, "", words);
        } else {
            print_padded(words, column->width + column->padding, text);
        }
    }
    while (text->length > start && text->bytes[text->length - 1] == ' ') {
        text->length--;
    }
    buffer_print(text, "\n");
}

void table_print_headings(const Table *table, Buffer *text)
{
    const TableRow headings = headings_of(table);
    if (has_headings(table)) {
        print_cells(table, &headings, text);
    }
}

void table_print_row(const Table *table, int index, Buffer *text)
{
    TableRow row = {.is_text = true};
    table->write_row(table->context, index, &row);
    print_cells(table, &row, text);
}

void table_print(const Table *table, int count, Buffer *text)
{
    table_print_headings(table, text);
    for (int index = 0; index < count; index++) {
        table_print_row(table, index, text);
    }
}
