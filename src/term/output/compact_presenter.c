/* The presenter for links where bytes are the cost. Moves and changes of colour are most of a
 * frame, so it does not go row by row, but always on to the run of changes that is cheapest next.
 */
#include <limits.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "term/escapes.h"
#include "term/output/presenter.h"
#include "term/output/shortest.h"

enum {
    BATCH_MAX = 1024, /* runs weighed against each other, which takes time as their square */
    GAP_MAX = 3,      /* cells that it can be cheaper to print again than to move over */

    /* A colour that is left must often be paid for again, so its bytes count for more. */
    MOVE_WEIGHT = 2,
    RENDITION_WEIGHT = 3,
};

typedef struct {
    Position cursor;
    Rendition rendition;
    bool last_cell_scrolls;
    Renditions renditions;
    Moves moves;
} Writer;

/* A cell that is yet to be written. */
typedef struct {
    const Cell *cell;
    Position at;
} ChangedCell;

/* Changes that lie side by side and can share a rendition. */
typedef struct {
    ChangedCell first;
    int length;
    int rendition_cost; /* of changing to that from the writer's */
} CellRun;

static void *start(int columns, int rows, Buffer *pending)
{
    Writer *const writer = memory_zeroed(1, sizeof *writer);
    writer->cursor.row = ROW_UNKNOWN;
    writer->rendition = RENDITION_PLAIN;
    writer->last_cell_scrolls = terminfo_last_cell_scrolls();
    renditions_load(&writer->renditions);
    moves_load(&writer->moves, columns, rows);
    terminfo_append("clear", pending);
    return writer;
}

static Rendition rendition_of(const Cell *cell)
{
    return (Rendition){cell->ink, cell->paper, cell->attributes};
}

/* The rendition nearest to `current` that will show a cell. A blank needs only its paper. */
static Rendition rendition_for(const Cell *cell, int column, Rendition current)
{
    if (!cell_is_blank(cell)) {
        return rendition_of(cell);
    }
    const bool would_show = (current.attributes & (ATTRIBUTE_REVERSE | ATTRIBUTE_UNDERLINE)) != 0;
    Rendition blank = would_show ? RENDITION_PLAIN : current;
    blank.paper = cell->paper;
    if (column > 0 && cell_may_spill(cell - 1) && rendition_equals(blank, rendition_of(cell - 1))) {
        const bool is_plain = blank.ink == COLOUR_DEFAULT && blank.attributes == 0;
        return (Rendition){COLOUR_DEFAULT, cell->paper, is_plain ? ATTRIBUTE_BOLD : 0};
    }
    return blank;
}

/* Whether the cursor can reach `change` by printing a few cells again, at a byte each. */
static bool can_bridge(const Writer *writer, ChangedCell change)
{
    const int gap = change.at.column - writer->cursor.column;
    if (change.at.row != writer->cursor.row || gap < 0 || gap > GAP_MAX) {
        return false;
    }
    for (int back = 1; back <= gap; back++) {
        const Cell *const cell = change.cell - back;
        const Rendition needed = rendition_for(cell, change.at.column - back, writer->rendition);
        if (cell->glyph < ' ' || cell->glyph > '~' || cell->mark != 0 ||
            !rendition_equals(needed, writer->rendition)) {
            return false;
        }
    }
    return true;
}

static void weigh_renditions(const Writer *writer, CellRun *runs, size_t count)
{
    for (CellRun *run = runs; run < runs + count; run++) {
        const Rendition needed =
            rendition_for(run->first.cell, run->first.at.column, writer->rendition);
        run->rendition_cost = RENDITION_WEIGHT * renditions_write(&writer->renditions,
                                                                  writer->rendition, needed, NULL);
    }
}

static size_t find_cheapest(const Writer *writer, const CellRun *runs, size_t count)
{
    size_t cheapest = 0;
    int least = INT_MAX;
    for (size_t i = 0; i < count && least > 0; i++) {
        const ChangedCell change = runs[i].first;
        int cost = runs[i].rendition_cost;
        if (cost < least) {
            cost +=
                MOVE_WEIGHT * (can_bridge(writer, change)
                                   ? change.at.column - writer->cursor.column
                                   : moves_write(&writer->moves, writer->cursor, change.at, NULL));
        }
        if (cost < least) {
            least = cost;
            cheapest = i;
        }
    }
    return cheapest;
}

static void print(Glyph glyph, Buffer *output)
{
    char bytes[MB_LEN_MAX];
    const size_t length = wcrtomb(bytes, (wchar_t)glyph, &(mbstate_t){0});
    buffer_append(output, length <= sizeof bytes ? bytes : "?",
                  length <= sizeof bytes ? length : 1);
}

static void write_change(Writer *writer, ChangedCell change, int columns, Buffer *output)
{
    const Cell *const cell = change.cell;
    const bool is_bridged = can_bridge(writer, change);
    if (is_bridged) {
        for (int back = change.at.column - writer->cursor.column; back > 0; back--) {
            print(cell[-back].glyph, output);
        }
    } else {
        moves_write(&writer->moves, writer->cursor, change.at, output);
    }
    const Rendition needed = rendition_for(cell, change.at.column, writer->rendition);
    const bool keeps_rendition =
        renditions_write(&writer->renditions, writer->rendition, needed, output) == 0;
    /* A block also spills back, more faintly, into a space that xterm is sent along with it. */
    if (is_bridged && keeps_rendition && cell_may_spill(cell) && change.at.column > 0 &&
        cell_is_blank(cell - 1)) {
        buffer_append(output, ESCAPE_NOTHING, strlen(ESCAPE_NOTHING));
    }
    writer->rendition = needed;
    print(cell->glyph, output);
    if (cell->mark != 0) {
        print(cell->mark, output);
    }
    /* Terminals disagree on where the margin, a wide character or a mark leaves the cursor. */
    const bool is_lost =
        change.at.column + 1 == columns || cell[1].glyph == GLYPH_COVERED || cell->mark != 0;
    writer->cursor = (Position){change.at.column + 1, is_lost ? ROW_UNKNOWN : change.at.row};
}

static bool extends(CellRun run, ChangedCell change)
{
    if (change.at.column == 0 || change.cell != run.first.cell + run.length) {
        return false;
    }
    const Rendition before = rendition_of(change.cell - 1);
    return rendition_equals(rendition_for(change.cell, change.at.column, before), before);
}

static void write_runs(Writer *writer, CellRun *runs, size_t count, int columns, Buffer *output)
{
    weigh_renditions(writer, runs, count);
    while (count > 0) {
        const Rendition before = writer->rendition;
        CellRun *const run = &runs[find_cheapest(writer, runs, count)];
        for (; run->length > 0; run->length--, run->first.cell++, run->first.at.column++) {
            write_change(writer, run->first, columns, output);
        }
        memmove(run, run + 1, (size_t)(&runs[--count] - run) * sizeof *run);
        if (!rendition_equals(before, writer->rendition)) {
            weigh_renditions(writer, runs, count);
        }
    }
}

static Position draw(void *state, const Grid *grid, const Position *changes, size_t count,
                     Buffer *pending)
{
    Writer *const writer = state;
    const Cell *const last = grid_cell(grid, grid->columns - 1, grid->rows - 1);
    CellRun runs[BATCH_MAX];
    size_t run_count = 0;
    for (size_t i = 0; i < count; i++) {
        const ChangedCell change = {grid_cell(grid, changes[i].column, changes[i].row), changes[i]};
        if (change.cell->glyph == GLYPH_COVERED ||
            (change.cell == last && writer->last_cell_scrolls)) {
            continue;
        }
        if (run_count > 0 && extends(runs[run_count - 1], change)) {
            runs[run_count - 1].length++;
            continue;
        }
        if (run_count == BATCH_MAX) {
            write_runs(writer, runs, run_count, grid->columns, pending);
            run_count = 0;
        }
        runs[run_count++] = (CellRun){change, .length = 1};
    }
    write_runs(writer, runs, run_count, grid->columns, pending);
    if (grid->has_cursor) {
        moves_write(&writer->moves, writer->cursor, grid->cursor, pending);
        writer->cursor = grid->cursor;
    }
    return writer->cursor;
}

const Presenter COMPACT_PRESENTER = {start, draw};
