/* The presenter that hands ncurses the cells that changed. */
#include <curses.h>
#include <stdint.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/role.h"
#include "term/output/presenter.h"
#include "term/tty.h"

enum {
    PAIRS_MAX = 255 /* older builds of ncurses have no more than 256 */
};

/* Pair 0 is the terminal's own colours. */
typedef uint8_t Pair;

typedef struct {
    struct {
        Colour ink;
        Colour paper;
        int users;
    } entries[PAIRS_MAX];
    int count;
    int limit;
} Pairs;

typedef struct {
    Pairs pairs;
    Pair cell_pairs[]; /* row by row */
} CursesState;

/* Starts with no pair in use, on a terminal that has `available`. */
static void pairs_reset(Pairs *pairs, int available)
{
    *pairs = (Pairs){.count = 1, .limit = int_min(available, PAIRS_MAX)};
    pairs->entries[0].ink = COLOUR_DEFAULT;
    pairs->entries[0].paper = COLOUR_DEFAULT;
}

static int define(Pairs *pairs, int pair, Colour ink, Colour paper)
{
    init_pair((short)pair, ink, paper);
    pairs->entries[pair].ink = ink;
    pairs->entries[pair].paper = paper;
    return pair;
}

static int choose(Pairs *pairs, Colour ink, Colour paper)
{
    for (int pair = 0; pair < pairs->count; pair++) {
        if (pairs->entries[pair].ink == ink && pairs->entries[pair].paper == paper) {
            return pair;
        }
    }
    if (pairs->count < pairs->limit) {
        return define(pairs, pairs->count++, ink, paper);
    }
    int nearest = 0;
    for (int pair = 1; pair < pairs->count; pair++) {
        if (pairs->entries[pair].users == 0) {
            return define(pairs, pair, ink, paper);
        }
        nearest = pairs->entries[pair].paper == paper ? pair : nearest;
    }
    return nearest;
}

/* The pair for one more cell. If every pair is in use, it is one with the same paper, or 0. */
static Pair pairs_acquire(Pairs *pairs, Colour ink, Colour paper)
{
    const int pair = choose(pairs, ink, paper);
    pairs->entries[pair].users += pair != 0;
    return (Pair)pair;
}

/* Notes that one cell fewer shows `pair`. */
static void pairs_release(Pairs *pairs, Pair pair)
{
    pairs->entries[pair].users -= pair != 0;
}

static void *start(int columns, int rows, Buffer *pending)
{
    (void)pending;
    CursesState *const state =
        memory_zeroed(1, sizeof *state + (size_t)columns * (size_t)rows * sizeof(Pair));
    pairs_reset(&state->pairs, COLOR_PAIRS);
    clear();
    return state;
}

static attr_t curses_attributes(Attributes attributes)
{
    return (attributes & ATTRIBUTE_BOLD ? A_BOLD : 0) | (attributes & ATTRIBUTE_DIM ? A_DIM : 0) |
           (attributes & ATTRIBUTE_REVERSE ? A_REVERSE : 0) |
           (attributes & ATTRIBUTE_UNDERLINE ? A_UNDERLINE : 0);
}

static bool is_plain_block(const Cell *cell)
{
    return cell_may_spill(cell) && cell->ink == COLOUR_DEFAULT && cell->attributes == 0;
}

/* Blanks are made all alike, so that they can be erased in runs, unless a block would spill. */
static Cell as_drawn(const Grid *grid, Position at)
{
    const Cell *const cell = grid_cell(grid, at.column, at.row);
    if (!cell_is_blank(cell)) {
        return *cell;
    }
    const bool would_match = (at.column > 0 && is_plain_block(cell - 1)) ||
                             (at.column + 1 < grid->columns && is_plain_block(cell + 1));
    return (Cell){' ', 0, COLOUR_DEFAULT, cell->paper, would_match ? ATTRIBUTE_BOLD : 0, false};
}

static void put(CursesState *state, const Grid *grid, Position at)
{
    const Cell cell = as_drawn(grid, at);
    Pair *const pair = &state->cell_pairs[at.row * grid->columns + at.column];
    pairs_release(&state->pairs, *pair);
    *pair = 0;
    if (cell.glyph == GLYPH_COVERED) {
        return;
    }
    *pair = pairs_acquire(&state->pairs, cell.ink, cell.paper);

    const wchar_t text[] = {(wchar_t)cell.glyph, (wchar_t)cell.mark, L'\0'};
    cchar_t character;
    if (setcchar(&character, text, curses_attributes(cell.attributes), *pair, NULL) == OK) {
        mvadd_wch(at.row, at.column, &character);
    }
}

/* Where wrapping cannot be turned off, ncurses fills the last cell by inserting before it, and so
 * splits a wide character that ends there. That is drawn apart, as if the screen went on below. */
static void refresh_safely(CursesState *state, const Grid *grid)
{
    const Position wide = {grid->columns - 3, grid->rows - 1};
    if (wide.column < 0 || grid_cell(grid, wide.column + 1, wide.row)->glyph != GLYPH_COVERED) {
        refresh();
        return;
    }
    mvaddstr(wide.row, wide.column, "  ");
    refresh();
    resize_term(grid->rows + 1, grid->columns);
    put(state, grid, wide);
    refresh();
    resize_term(grid->rows, grid->columns);
}

static Position draw(void *state, const Grid *grid, const Position *changes, size_t count,
                     Buffer *pending)
{
    tty_write(pending->bytes, pending->length);
    buffer_clear(pending);
    for (size_t i = 0; i < count; i++) {
        /* Given several rows at once, ncurses may scroll them, and any images would move too. */
        if (grid->look.finish == FINISH_PIXELS && i > 0 && changes[i].row != changes[i - 1].row) {
            refresh_safely(state, grid);
        }
        put(state, grid, changes[i]);
        /* A blank's style depends on the cells beside it. */
        for (int side = -1; side <= 1; side += 2) {
            const Position beside = {changes[i].column + side, changes[i].row};
            if (beside.column >= 0 && beside.column < grid->columns &&
                cell_is_blank(grid_cell(grid, beside.column, beside.row))) {
                put(state, grid, beside);
            }
        }
    }
    refresh_safely(state, grid);
    if (!grid->has_cursor && grid->look.finish != FINISH_PIXELS) {
        return (Position){.row = -1};
    }
    /* ncurses does not tell where it has left the cursor, to which images must return it. */
    const Position rest = grid->has_cursor ? grid->cursor : (Position){0, 0};
    leaveok(stdscr, FALSE);
    move(rest.row, rest.column);
    refresh();
    leaveok(stdscr, TRUE);
    return rest;
}

const Presenter CURSES_PRESENTER = {start, draw};
