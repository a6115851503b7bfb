/* The screen as character cells, ready for the terminal. Everything written here is clipped to
 * the grid, fitted to its Look, and safe: no control character ever reaches a cell. */
#ifndef SWERVE_GFX_GRID_H
#define SWERVE_GFX_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "gfx/glyphs.h"
#include "gfx/look.h"
#include "gfx/role.h"

typedef uint32_t Attributes;
enum {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_DIM = 2,
    ATTRIBUTE_REVERSE = 4,
    ATTRIBUTE_UNDERLINE = 8,
};

/* The glyph of the cell that the right half of a wide character covers. */
enum {
    GLYPH_COVERED = 0
};

/* It has no padding, so cells can be compared with memcmp. */
typedef struct {
    Glyph glyph;
    Glyph mark; /* a combining character, or 0 */
    Colour ink;
    Colour paper;
    Attributes attributes;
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

/* A zeroed Grid is empty and ready for grid_begin. */
typedef struct {
    int columns;
    int rows;
    Look look;
    Cell *cells; /* row by row */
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

/* Fills `area` with a glyph that is one cell wide, or with its stand-in. */
void grid_fill(Grid *grid, Area area, Glyph glyph, Style style);

/* Gives a block element in reverse video the same look by exchanging its colours, if it has two.
 * That is cheaper: to leave reverse video, both colours must be sent again. */
void cell_undo_reverse(Cell *cell);

/* Gives `role` as paper to every cell of `area` that has none. It needs a palette. */
void grid_flood(Grid *grid, Area area, const Role *role);

/* Takes the colour out of `area`, so that it reads as out of reach. A backdrop goes blank. */
void grid_fade(Grid *grid, Area area);

/* Writes UTF-8 `text` in at most `width` cells, ending it with an ellipsis if it is cut. Returns
 * the column after it. */
int grid_write_within(Grid *grid, int column, int row, int width, const char *text, Style style);

/* The same, with the rest of the row for room. */
int grid_write(Grid *grid, int column, int row, const char *text, Style style);

/* Writes `text` in the middle of the first row of `area`. */
void grid_write_centred(Grid *grid, Area area, const char *text, Style style);

bool area_contains(Area area, int column, int row);

#endif
