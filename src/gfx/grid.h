/* The screen as character cells, ready for the terminal. Everything written here is clipped to
 * the grid, fitted to its Look, and safe: no control character ever reaches a cell. */
#ifndef SWERVE_GFX_GRID_H
#define SWERVE_GFX_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "core/scalar.h"
#include "gfx/glyphs.h"
#include "gfx/look.h"
#include "gfx/role.h"

typedef uint16_t Attributes;
enum {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_DIM = 2,
    ATTRIBUTE_REVERSE = 4,
    ATTRIBUTE_UNDERLINE = 8,
    ATTRIBUTE_ON_TOP = 16, /* on a canvas: nothing that is drawn later covers it */
};

/* The glyph of the cell that the right half of a wide character covers. */
enum {
    GLYPH_COVERED = 0
};

typedef struct Artwork Artwork;

/* It has no padding, so cells can be compared with memcmp. */
typedef struct {
    Glyph glyph;
    Glyph mark; /* a combining character, or 0 */
    Colour ink;
    Colour paper;
    Attributes attributes;
    uint16_t shows_artwork; /* 1 if pixels of the frame's solids may lie under the glyph */
} Cell;

typedef struct {
    const Role *ink;   /* NULL for the terminal's text colour */
    const Role *paper; /* NULL for its background */
    Attributes attributes;
} Style;

/* A rectangle of cells. Columns and rows count from 0. */
typedef struct {
    int column;
    int row;
    int width;
    int height;
} Area;

/* A cell of the screen, counting from 0. */
typedef struct {
    int column;
    int row;
} Position;

typedef enum {
    TEXT_WRITTEN, /* in a row of the area's width */
    TEXT_WRAPPED, /* into the area, whose rows are then written one by one */
    TEXT_COVERED, /* by grid_cover; there is no text */
} TextChange;

/* Is told what is about to happen to the text on a grid, so that a test can proofread a frame. */
typedef struct TextWatcher TextWatcher;
struct TextWatcher {
    void (*note)(TextWatcher *watcher, TextChange change, Area area, const char *text);
};

enum {
    GRID_PHRASES_MAX = 256
};

/* A zeroed Grid is empty and ready for grid_begin. */
typedef struct {
    int columns;
    int rows;
    Look look;
    Cell *cells;            /* row by row */
    const Artwork *artwork; /* of the pictures on it; NULL until one is begun */
    bool has_cursor;        /* without one, the terminal's cursor is left wherever drawing ends */
    Position cursor;
    Area phrases[GRID_PHRASES_MAX]; /* where text has been written in this frame */
    int phrase_count;
    Area cover;           /* round all that grid_cover has been given in this frame */
    TextWatcher *watcher; /* or NULL */
} Grid;

/* Starts a blank frame. It allocates only when the size changes. */
void grid_begin(Grid *grid, int columns, int rows, Look look);

void grid_release(Grid *grid);

/* The cell at a place inside the grid. */
const Cell *grid_cell(const Grid *grid, int column, int row);

/* A blank cell in `style`, its roles resolved for this grid. */
Cell grid_styled(const Grid *grid, Style style);

/* Stores a cell whose glyph is one cell wide and suits the look. */
void grid_set(Grid *grid, int column, int row, Cell cell);

/* Lets the artwork show in a cell, until something else is written there. */
void grid_show_artwork(Grid *grid, int column, int row);

/* If a cell was filled with a wide glyph, lets it cover the next; or blanks it, without room. */
void grid_widen(Grid *grid, int column, int row, bool has_room);

/* Fills `area` with a glyph that is one cell wide, or with its stand-in. */
void grid_fill(Grid *grid, Area area, Glyph glyph, Style style);

/* Blanks `area` for something that will lie on top, such as a card. Text that it would cut in two
 * is taken away whole. */
void grid_cover(Grid *grid, Area area, Style style);

/* Whether there is text in `area`, or it is among what grid_cover has laid on top. */
bool grid_has_words_in(const Grid *grid, Area area);

/* Counts cells of one row as text, for grid_cover, though they were not written as such. */
void grid_add_phrase(Grid *grid, Area phrase);

/* Rests the terminal's cursor, unseen, on what is chosen. That is where a screen reader looks. */
void grid_put_cursor(Grid *grid, int column, int row);

/* Tells the grid's watcher, if it has one. */
void grid_note(const Grid *grid, TextChange change, Area area, const char *text);

/* Gives a block element in reverse video the same look by exchanging its colours, if it has two.
 * That is cheaper: to leave reverse video, both colours must be sent again. */
void cell_undo_reverse(Cell *cell);

/* Gives `role` as paper to every cell of `area` that has none. It needs a palette. */
void grid_flood(Grid *grid, Area area, const Role *role);

/* Makes a picture that was drawn without colour faint, so that it reads as out of reach. */
void grid_fade(Grid *grid, Area area);

/* Writes UTF-8 `text` in at most `width` cells, ending it with an ellipsis if it is cut. Returns
 * the column after it. */
int grid_write_within(Grid *grid, int column, int row, int width, const char *text, Style style);

/* The same, with the rest of the row for room. */
int grid_write(Grid *grid, int column, int row, const char *text, Style style);

/* Writes `text` in the middle of the first row of `area`. */
void grid_write_centred(Grid *grid, Area area, const char *text, Style style);

bool area_contains(Area area, int column, int row);

static inline bool area_is_empty(Area area)
{
    return area.width <= 0 || area.height <= 0;
}

/* The cells that are in both; it may be empty. */
static inline Area area_in_both(Area a, Area b)
{
    const int column = int_max(a.column, b.column);
    const int row = int_max(a.row, b.row);
    return (Area){column, row, int_min(a.column + a.width, b.column + b.width) - column,
                  int_min(a.row + a.height, b.row + b.height) - row};
}

static inline bool area_overlaps(Area a, Area b)
{
    return !area_is_empty(area_in_both(a, b));
}

/* The least area that holds both. Either may be empty. */
Area area_round_both(Area a, Area b);

#endif
