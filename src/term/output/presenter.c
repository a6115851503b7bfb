#include "term/output/presenter.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "term/output/pairs.h"
#include "term/output/rendition.h"
#include "term/output/spool.h"
#include "term/output/terminfo.h"

/* The most bytes that ncurses spends on a cell, and on a move with a change of style. */
enum {
    CELL_COST = 4,
    RUN_COST = 64,
};

struct Presenter {
    Spool spool;
    SCREEN *screen;
    int colours;
    int columns; /* 0 when what the screen shows is unknown */
    int rows;
    Cell *shown;
    Pair *shown_pairs;
    Pairs pairs;
    Buffer raw; /* as ncurses wrote it */
    RenditionFilter filter;
    size_t spent; /* at most this many bytes will come of what ncurses holds */
};

static const Cell BLANK = {' ', 0, COLOUR_DEFAULT, COLOUR_DEFAULT, 0};

static int start_colours(void)
{
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR) {
        return 0;
    }
    /* With direct colour, the numbers past the first eight are not the palette's. */
    return COLORS > 256 ? 8 : COLORS;
}

Presenter *presenter_create(const char *type, Error *error)
{
    Presenter *const presenter = memory_zeroed(1, sizeof *presenter);
    if (!spool_open(&presenter->spool, error)) {
        free(presenter);
        return NULL;
    }
    presenter->screen = terminfo_open_screen(type, presenter->spool.inlet, error);
    if (presenter->screen == NULL) {
        presenter_destroy(presenter);
        return NULL;
    }
    presenter->colours = start_colours();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    /* Until it has been through this, ncurses 6.4 writes after every move of the cursor. */
    endwin();
    refresh();
    spool_collect(&presenter->spool, NULL);
    return presenter;
}

void presenter_destroy(Presenter *presenter)
{
    if (presenter->screen != NULL) {
        endwin();
        delscreen(presenter->screen);
    }
    spool_close(&presenter->spool);
    buffer_release(&presenter->raw);
    free(presenter->shown);
    free(presenter->shown_pairs);
    free(presenter);
}

int presenter_colours(const Presenter *presenter)
{
    return presenter->colours;
}

void presenter_enter(Presenter *presenter, Buffer *output)
{
    terminfo_append("smcup", output);
    terminfo_append("civis", output);
    presenter_forget(presenter);
}

/* Where there is no second screen to return to, the prompt gets the last row. */
void presenter_leave(Buffer *output)
{
    buffer_print(output, "\033[m\033[999;1H\033[K");
    terminfo_append("cnorm", output);
    terminfo_append("rmcup", output);
}

void presenter_forget(Presenter *presenter)
{
    presenter->columns = 0;
}

static void flush(Presenter *presenter, Buffer *output)
{
    refresh();
    buffer_clear(&presenter->raw);
    spool_collect(&presenter->spool, &presenter->raw);
    rendition_filter(&presenter->filter, buffer_text(&presenter->raw), output);
    presenter->spent = 0;
}

static void start_blank(Presenter *presenter, const Grid *grid)
{
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    presenter->columns = grid->columns;
    presenter->rows = grid->rows;
    presenter->shown = memory_resize(presenter->shown, count, sizeof(Cell));
    presenter->shown_pairs = memory_resize(presenter->shown_pairs, count, sizeof(Pair));
    for (size_t i = 0; i < count; i++) {
        presenter->shown[i] = BLANK;
        presenter->shown_pairs[i] = 0;
    }
    pairs_reset(&presenter->pairs, presenter->colours > 0 ? COLOR_PAIRS : 0);
    resize_term(grid->rows, grid->columns);
    clear();
    presenter->spent = RUN_COST;
}

/* Whether only the cell's paper can be seen. */
static bool is_blank(const Cell *cell)
{
    return cell->glyph == ' ' && cell->mark == 0 &&
           (cell->attributes & (ATTRIBUTE_REVERSE | ATTRIBUTE_UNDERLINE)) == 0;
}

static bool has_same_style(const Cell *a, const Cell *b)
{
    return a->ink == b->ink && a->paper == b->paper && a->attributes == b->attributes;
}

static bool looks_the_same(const Cell *a, const Cell *b)
{
    return memcmp(a, b, sizeof(Cell)) == 0 || (is_blank(a) && is_blank(b) && a->paper == b->paper);
}

static attr_t curses_attributes(Attributes attributes)
{
    return (attributes & ATTRIBUTE_BOLD ? A_BOLD : 0) | (attributes & ATTRIBUTE_DIM ? A_DIM : 0) |
           (attributes & ATTRIBUTE_REVERSE ? A_REVERSE : 0) |
           (attributes & ATTRIBUTE_UNDERLINE ? A_UNDERLINE : 0);
}

static void put(Presenter *presenter, int column, int row, Cell cell)
{
    Pair *const pair = &presenter->shown_pairs[row * presenter->columns + column];
    pairs_release(&presenter->pairs, *pair);
    *pair = 0;
    if (cell.glyph == GLYPH_COVERED) {
        return;
    }
    /* Blanks that are all alike can be erased in runs. */
    if (is_blank(&cell)) {
        cell.ink = COLOUR_DEFAULT;
        cell.attributes = 0;
    }
    *pair = pairs_acquire(&presenter->pairs, cell.ink, cell.paper);

    const wchar_t text[] = {(wchar_t)cell.glyph, (wchar_t)cell.mark, L'\0'};
    cchar_t character;
    if (setcchar(&character, text, curses_attributes(cell.attributes), *pair, NULL) == OK) {
        mvadd_wch(row, column, &character);
    }
}

static void draw_row(Presenter *presenter, const Cell *cells, int row, Buffer *output)
{
    Cell *const shown = &presenter->shown[(size_t)row * (size_t)presenter->columns];
    if (memcmp(cells, shown, (size_t)presenter->columns * sizeof(Cell)) == 0) {
        return;
    }
    bool follows_change = false;
    for (int column = 0; column < presenter->columns; column++) {
        const Cell *const cell = &cells[column];
        const bool is_changed = !looks_the_same(cell, &shown[column]);
        shown[column] = *cell;
        if (is_changed) {
            put(presenter, column, row, *cell);
        }
        /* ncurses may rewrite any cell of a changed row, where that is cheaper than moving. */
        const bool starts_run =
            column == 0 || is_changed != follows_change || !has_same_style(cell, cell - 1);
        presenter->spent += starts_run || cell->mark != 0 ? RUN_COST : CELL_COST;
        follows_change = is_changed;
        if (presenter->spent + RUN_COST > presenter->spool.capacity) {
            flush(presenter, output);
        }
    }
}

void presenter_draw(Presenter *presenter, const Grid *grid, Buffer *output)
{
    if (grid->columns != presenter->columns || grid->rows != presenter->rows) {
        start_blank(presenter, grid);
        rendition_reset(&presenter->filter, output);
    }
    for (int row = 0; row < grid->rows; row++) {
        draw_row(presenter, grid_cell(grid, 0, row), row, output);
    }
    if (presenter->spent > 0) {
        flush(presenter, output);
    }
}
