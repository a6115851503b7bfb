/* Every list: columns as data, and rows that are asked for as they are needed. The same table is
 * drawn on the screen, or printed as text. */
#ifndef SWERVE_UI_WIDGETS_TABLE_H
#define SWERVE_UI_WIDGETS_TABLE_H

#include "ui/widgets/list.h"
#include "ui/widgets/widgets.h"

enum {
    TABLE_COLUMNS_MAX = 6,
    TABLE_NOTE = TABLE_COLUMNS_MAX, /* the cell for a second line, where rows are that far apart */
};

typedef struct {
    const char *heading; /* NULL in all columns of a table that has no headings */
    int width;           /* in cells; as text, 0 is as wide as the cell is */
    int padding;         /* cells that it has besides, as text */
    bool is_right;       /* aligned so, as figures are */
    bool stretches;      /* on the screen it takes the spare width, or gives way for lack of it */
    int needs;           /* the width of screen table below which it is left out */
} Column;

typedef struct {
    char text[128];
    Style style;
} TableCell;

/* It arrives zeroed but for the first two, with its index as its item. */
typedef struct {
    bool is_text; /* it will be printed, so its cells should be ASCII where they can */
    int stretch;  /* the cells that the column which stretches has gained; as text, 0 */
    TableCell cells[TABLE_NOTE + 1];
    bool is_heading; /* its first cell runs across it, and it takes no focus */
    int item;        /* as which it can be clicked, or NO_ITEM */
} TableRow;

typedef void RowWriter(const void *context, int index, TableRow *row);

typedef struct {
    const Column *columns;
    int column_count;
    RowWriter *write_row;
    const void *context;
    int pitch;        /* screen rows from one row to the next; 0 is 1 */
    bool hides_focus; /* as the rows are only read, or show the focus in their own way */
    bool is_airy;     /* its columns are two cells apart on the screen, and not one */
} Table;

/* Fills in a cell. */
void row_say(TableRow *row, int column, Style style, const char *format, ...) PRINTF_LIKE(4, 5);

/* The screen rows that `count` rows take, with any headings. */
int table_height(const Table *table, int count);

/* Draws the rows of `list` that fit in `area`, scrolling to keep its focus in view. */
void table_draw(const Table *table, List *list, Frame *frame, Area area);

/* Draws all the rows of a table without headings, the first half beside the second. */
void table_draw_in_halves(const Table *table, const List *list, Frame *frame, Area area);

/* Where a cell of a row that is in view was drawn in that `area`. */
Area table_cell_area(const Table *table, const List *list, Area area, int index, int column);

/* Each appends lines of text: the headings, one row, or `count` rows under their headings. */
void table_print_headings(const Table *table, Buffer *text);
void table_print_row(const Table *table, int index, Buffer *text);
void table_print(const Table *table, int count, Buffer *text);

#endif
