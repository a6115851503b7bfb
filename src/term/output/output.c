#include "term/output/output.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "term/escapes.h"
#include "term/output/terminfo.h"
#include "term/output/tiles.h"
#include "term/tty.h"

enum {
    /* A frame that changes more cells may be read in pieces, so it is bracketed against tearing. */
    WHOLE_FRAME_MAX = 128
};

struct Output {
    SCREEN *screen;
    int colours;
    const Presenter *presenter; /* NULL when what the screen shows is unknown */
    void *state;                /* the presenter's */
    Grid shown;
    Position *changes; /* room for every cell */
    Tiles *tiles;      /* NULL unless there may be images on the screen */
    Buffer images;     /* what this frame has to say of them */
};

static void export_number(const char *name, int number)
{
    char text[16];
    text_format(text, sizeof text, "%d", number);
    setenv(name, text, 1);
}

/* ncurses believes these before the device, whose size has no limit. Inherited ones are stale. */
static void export_size(void)
{
    int columns = 0;
    int rows = 0;
    tty_measure(&columns, &rows);
    export_number("COLUMNS", columns);
    export_number("LINES", rows);
}

Output *output_open(const char *type, Error *error)
{
    const char *const name = terminfo_choose(type, error);
    if (name == NULL) {
        return NULL;
    }
    export_size();
    SCREEN *const screen = newterm(TERMINFO_NAME(name), stdout, stdin);
    if (screen == NULL) {
        error_set(error, 0, "ncurses cannot start on a terminal of type '%s'", name);
        return NULL;
    }
    terminfo_spare_settings();
    Output *const output = memory_zeroed(1, sizeof *output);
    output->screen = screen;
    output->colours =
        has_colors() && start_color() == OK && use_default_colors() == OK ? COLORS : 0;
    typeahead(-1);
    leaveok(stdscr, TRUE);
    /* The shell keeps the screen until output_enter. Besides, until it has once been left, ncurses
     * 6.4 writes after every move of the cursor. */
    endwin();
    return output;
}

void output_close(Output *output)
{
    delscreen(output->screen);
    grid_release(&output->shown);
    tiles_destroy(output->tiles);
    buffer_release(&output->images);
    free(output->changes);
    free(output->state);
    free(output);
}

int output_colours(const Output *output)
{
    return output->colours;
}

void output_enter(Output *output)
{
    def_shell_mode();
    def_prog_mode();
    if (!isendwin()) {
        endwin(); /* after a stop that could not be caught, a shell has had the screen */
    }
    export_size();
    erase();
    refresh();
    curs_set(0);
    output_forget(output);
}

static void remove_tiles(Output *output, Buffer *pending)
{
    if (output->tiles != NULL) {
        buffer_print(pending, TILES_REMOVAL);
        tiles_destroy(output->tiles);
        output->tiles = NULL;
    }
}

void output_leave(Output *output)
{
    Buffer last = {0};
    remove_tiles(output, &last);
    buffer_print(&last, ESCAPE_PLAIN); /* ncurses knows only of its own colours */
    tty_write(last.bytes, last.length);
    buffer_release(&last);
    endwin();
}

/* Where there is no second screen to return to, the prompt gets the last row. */
void output_describe_leaving(Buffer *bytes)
{
    buffer_print(bytes, ESCAPE_SHOW ESCAPE_PLAIN "\033[999;1H\033[K");
    terminfo_append("cnorm", bytes);
    terminfo_append("rmcup", bytes);
}

void output_forget(Output *output)
{
    output->presenter = NULL;
}

static void start_afresh(Output *output, const Presenter *presenter, const Grid *grid,
                         Buffer *pending)
{
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    output->changes = memory_resize(output->changes, count, sizeof *output->changes);
    grid_begin(&output->shown, grid->columns, grid->rows, (Look){0});
    remove_tiles(output, pending);
    resize_term(grid->rows, grid->columns);
    buffer_print(pending, ESCAPE_PLAIN ESCAPE_NO_MARGINS);
    free(output->state);
    output->presenter = presenter;
    output->state = presenter->start(grid->columns, grid->rows, pending);
}

static bool looks_the_same(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof *a) == 0 ||
           (cell_is_blank(a) && cell_is_blank(b) && a->paper == b->paper);
}

/* Lists the cells of `grid` that look different, notes them as shown, and returns how many. */
static size_t take_changes(Output *output, const Grid *grid)
{
    const size_t row_size = (size_t)grid->columns * sizeof(Cell);
    size_t count = 0;
    for (int row = 0; row < grid->rows; row++) {
        const Cell *const cells = grid_cell(grid, 0, row);
        Cell *const shown = &output->shown.cells[(size_t)row * (size_t)grid->columns];
        if (memcmp(cells, shown, row_size) == 0) {
            continue;
        }
        for (int column = 0; column < grid->columns; column++) {
            if (!looks_the_same(&cells[column], &shown[column])) {
                output->changes[count++] = (Position){column, row};
            }
        }
        memcpy(shown, cells, row_size);
    }
    return count;
}

/* Whether the cursor has somewhere new to rest, which is then noted as shown. */
static bool take_cursor(Output *output, const Grid *grid)
{
    Grid *const shown = &output->shown;
    const bool has_moved =
        grid->has_cursor && (!shown->has_cursor || grid->cursor.column != shown->cursor.column ||
                             grid->cursor.row != shown->cursor.row);
    shown->has_cursor = grid->has_cursor;
    shown->cursor = grid->cursor;
    return has_moved;
}

static void draw_artwork(Output *output, const Grid *grid, Buffer *pending)
{
    if (grid->look.finish != FINISH_PIXELS) {
        remove_tiles(output, pending);
        return;
    }
    if (output->tiles == NULL) {
        output->tiles = tiles_create(grid->columns, grid->rows, grid->look.cell);
        output->shown.look.cell = grid->look.cell;
    }
    tiles_draw(output->tiles, grid, pending);
}

static bool needs_fresh_start(const Output *output, const Presenter *presenter, const Grid *grid)
{
    const Grid *const shown = &output->shown;
    return presenter != output->presenter || grid->columns != shown->columns ||
           grid->rows != shown->rows ||
           (output->tiles != NULL &&
            memcmp(&grid->look.cell, &shown->look.cell, sizeof(CellSize)) != 0);
}

bool output_draw(Output *output, const Presenter *presenter, const Grid *grid, Buffer *pending)
{
    const bool is_fresh = needs_fresh_start(output, presenter, grid);
    if (is_fresh) {
        buffer_print(pending, ESCAPE_HOLD);
        start_afresh(output, presenter, grid, pending);
    }
    const size_t count = take_changes(output, grid);
    buffer_clear(&output->images);
    draw_artwork(output, grid, &output->images);
    if (!take_cursor(output, grid) && count == 0 && output->images.length == 0 && !is_fresh) {
        return false;
    }
    const bool is_large = count > WHOLE_FRAME_MAX || output->images.length > 0;
    if (is_large && !is_fresh) {
        buffer_print(pending, ESCAPE_HOLD);
    }
    const Position cursor = presenter->draw(output->state, grid, output->changes, count, pending);
    /* Clearing the screen takes images away too, so they come last. */
    buffer_append(pending, buffer_text(&output->images), output->images.length);
    if (output->images.length > 0 && cursor.row >= 0) {
        escapes_move(pending, cursor.column, cursor.row);
    }
    if (is_large || is_fresh) {
        buffer_print(pending, ESCAPE_SHOW);
    }
    return true;
}
