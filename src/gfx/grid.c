#include "gfx/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"

/* Palette entries for a theme that must bring its own background. */
enum {
    BASIC_BLACK = 0,
    BASIC_WHITE = 7,
};

static size_t index_of(const Grid *grid, int column, int row)
{
    return (size_t)row * (size_t)grid->columns + (size_t)column;
}

void grid_begin(Grid *grid, int columns, int rows, Look look)
{
    const size_t count = (size_t)columns * (size_t)rows;
    if (grid->cells == NULL || columns != grid->columns || rows != grid->rows) {
        grid->cells = memory_resize(grid->cells, count, sizeof(Cell));
    }
    grid->columns = columns;
    grid->rows = rows;
    grid->look = look;
    grid->artwork = NULL;
    grid->has_cursor = false;
    grid->phrase_count = 0;
    grid->cover = (Area){0};
    const Cell blank = grid_styled(grid, (Style){0});
    for (size_t i = 0; i < count; i++) {
        grid->cells[i] = blank;
    }
}

void grid_release(Grid *grid)
{
    free(grid->cells);
    *grid = (Grid){0};
}

const Cell *grid_cell(const Grid *grid, int column, int row)
{
    return &grid->cells[index_of(grid, column, row)];
}

static Colour extreme_colour(const Look *look, bool is_white)
{
    if (look->has_palette) {
        return is_white ? COLOUR_WHITE : COLOUR_BLACK;
    }
    return is_white ? BASIC_WHITE : BASIC_BLACK;
}

Cell grid_styled(const Grid *grid, Style style)
{
    static const Attributes by_weight[] = {[WEIGHT_BOLD] = ATTRIBUTE_BOLD,
                                           [WEIGHT_FAINT] = ATTRIBUTE_DIM,
                                           [WEIGHT_SUBTLE] = ATTRIBUTE_DIM};
    const Look *const look = &grid->look;
    Cell cell = {' ', 0, COLOUR_DEFAULT, COLOUR_DEFAULT, style.attributes, false};
    if (style.ink != NULL) {
        cell.ink = role_colour(style.ink, look);
        cell.attributes |= look->has_palette ? 0 : by_weight[style.ink->weight];
    }
    /* Some terminals show bold as a brighter hue, which in reverse would drown the glyph. */
    if (!look->has_palette && cell.ink != COLOUR_DEFAULT && cell.attributes & ATTRIBUTE_REVERSE) {
        cell.attributes &= (Attributes)~ATTRIBUTE_BOLD;
    }
    if (style.paper != NULL && (look->has_palette || style.paper->weight < WEIGHT_FAINT)) {
        cell.paper = role_colour(style.paper, look);
    }
    if (look->paints_paper && cell.ink == COLOUR_DEFAULT) {
        cell.ink = extreme_colour(look, look->theme == THEME_DARK);
    }
    if (look->paints_paper && cell.paper == COLOUR_DEFAULT) {
        cell.paper = extreme_colour(look, look->theme == THEME_LIGHT);
    }
    return cell;
}

static bool is_inside(const Grid *grid, int column, int row)
{
    return area_contains((Area){0, 0, grid->columns, grid->rows}, column, row);
}

void grid_set(Grid *grid, int column, int row, Cell cell)
{
    if (!is_inside(grid, column, row)) {
        return;
    }
    /* Overwriting half of a wide character blanks the other half. */
    Cell *const target = &grid->cells[index_of(grid, column, row)];
    if (target->glyph == GLYPH_COVERED) {
        target[-1].glyph = ' ';
        target[-1].mark = 0;
    }
    if (column + 1 < grid->columns && target[1].glyph == GLYPH_COVERED) {
        target[1].glyph = ' ';
    }
    *target = cell;
}

void grid_show_artwork(Grid *grid, int column, int row)
{
    if (is_inside(grid, column, row)) {
        grid->cells[index_of(grid, column, row)].shows_artwork = true;
    }
}

/* What is shown for `glyph`: itself if the terminal can take it. */
static Glyph fitted(const Look *look, Glyph glyph)
{
    if (glyph >= 0x80 && !look->has_symbols && glyph_stand_in(glyph) != 0) {
        return glyph_stand_in(glyph);
    }
    const bool can_encode = glyph < 0x80 || look->has_unicode;
    return can_encode && text_character_width(glyph) >= 0 ? glyph : '?';
}

/* In a picture a raised dot is a speck, but between words a full stop would misread. */
static Glyph fitted_in_text(const Look *look, Glyph glyph)
{
    return glyph == U'·' && !look->has_symbols ? '-' : fitted(look, glyph);
}

void grid_fill(Grid *grid, Area area, Glyph glyph, Style style)
{
    Cell cell = grid_styled(grid, style);
    cell.glyph = fitted(&grid->look, glyph);
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++) {
            grid_set(grid, column, row, cell);
        }
    }
}

void cell_undo_reverse(Cell *cell)
{
    if (cell->attributes == ATTRIBUTE_REVERSE && cell->glyph >= U'▀' && cell->glyph <= U'▟' &&
        cell->ink != COLOUR_DEFAULT && cell->paper != COLOUR_DEFAULT) {
        *cell = (Cell){cell->glyph, cell->mark, cell->paper, cell->ink, 0, cell->shows_artwork};
    }
}

void grid_flood(Grid *grid, Area area, const Role *role)
{
    if (!grid->look.has_palette) {
        return;
    }
    const Colour blank = grid_styled(grid, (Style){0}).paper;
    const Colour paper = role_colour(role, &grid->look);
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++) {
            if (is_inside(grid, column, row) && grid_cell(grid, column, row)->paper == blank) {
                Cell *const cell = &grid->cells[index_of(grid, column, row)];
                cell->paper = paper;
                cell_undo_reverse(cell);
            }
        }
    }
}

void grid_fade(Grid *grid, Area area)
{
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++) {
            if (is_inside(grid, column, row)) {
                const Cell *const cell = grid_cell(grid, column, row);
                const Style faint = {&ROLE_FAINT, NULL, cell->attributes & ATTRIBUTE_REVERSE};
                grid_fill(grid, (Area){column, row, 1, 1}, cell->glyph, faint);
            }
        }
    }
}

void grid_note(const Grid *grid, TextChange change, Area area, const char *text)
{
    if (grid->watcher != NULL) {
        grid->watcher->note(grid->watcher, change, area, text);
    }
}

static void erase_phrase(Grid *grid, Area phrase)
{
    for (int column = phrase.column; column < phrase.column + phrase.width; column++) {
        if (is_inside(grid, column, phrase.row)) {
            Cell *const cell = &grid->cells[index_of(grid, column, phrase.row)];
            cell->glyph = ' ';
            cell->mark = 0;
        }
    }
}

void grid_cover(Grid *grid, Area area, Style style)
{
    grid_note(grid, TEXT_COVERED, area, "");
    for (int i = grid->phrase_count - 1; i >= 0; i--) {
        if (area_overlaps(grid->phrases[i], area)) {
            erase_phrase(grid, grid->phrases[i]);
            grid->phrases[i] = grid->phrases[--grid->phrase_count];
        }
    }
    grid_fill(grid, area, ' ', style);
    grid->cover = area_round_both(grid->cover, area);
}

bool grid_has_words_in(const Grid *grid, Area area)
{
    bool has_words = area_overlaps(grid->cover, area);
    for (int i = 0; i < grid->phrase_count; i++) {
        has_words |= area_overlaps(grid->phrases[i], area);
    }
    return has_words;
}

void grid_put_cursor(Grid *grid, int column, int row)
{
    grid->has_cursor = is_inside(grid, column, row);
    grid->cursor = (Position){column, row};
}

/* Text that goes straight on from the last is part of it, as a key's label is of the key. */
void grid_add_phrase(Grid *grid, Area phrase)
{
    Area *const last = &grid->phrases[int_max(grid->phrase_count - 1, 0)];
    if (grid->phrase_count > 0 && last->row == phrase.row &&
        last->column + last->width == phrase.column) {
        last->width += phrase.width;
    } else if (phrase.width > 0 && grid->phrase_count < GRID_PHRASES_MAX) {
        grid->phrases[grid->phrase_count++] = phrase;
    }
}

/* Stores a cell that is `width` wide, unless it would straddle the grid's edge. */
static void set_wide(Grid *grid, int column, int row, Cell cell, int width)
{
    if (!is_inside(grid, column, row) || column + width > grid->columns) {
        return;
    }
    grid_set(grid, column, row, cell);
    if (width == 2) {
        cell.glyph = GLYPH_COVERED;
        grid_set(grid, column + 1, row, cell);
    }
}

void grid_widen(Grid *grid, int column, int row, bool has_room)
{
    Cell *const cell =
        is_inside(grid, column, row) ? &grid->cells[index_of(grid, column, row)] : NULL;
    if (cell == NULL || text_character_width(cell->glyph) != 2) {
        return;
    }
    if (has_room && column + 1 < grid->columns) {
        set_wide(grid, column, row, *cell, 2);
    } else {
        cell->glyph = ' ';
    }
}

int grid_write_within(Grid *grid, int column, int row, int width, const char *text, Style style)
{
    grid_note(grid, TEXT_WRITTEN, (Area){column, row, width, 1}, text);
    const int first = column;
    const char *const end = text + strlen(text);
    const bool is_cut = text_width(text) > width;
    const int limit = column + width - is_cut;
    Cell cell = grid_styled(grid, style);
    int previous = -1;
    while (text < end) {
        cell.glyph = fitted_in_text(&grid->look, text_decode(&text, end));
        const int cells = text_character_width(cell.glyph);
        if (column + cells > limit) {
            break;
        }
        if (cells > 0) {
            set_wide(grid, column, row, cell, cells);
            previous = column;
            column += cells;
        } else if (is_inside(grid, previous, row)) {
            grid->cells[index_of(grid, previous, row)].mark = cell.glyph;
        }
    }
    if (is_cut && width > 0) {
        grid_fill(grid, (Area){column++, row, 1, 1}, U'…', style);
    }
    grid_add_phrase(grid, (Area){first, row, column - first, 1});
    return column;
}

int grid_write(Grid *grid, int column, int row, const char *text, Style style)
{
    return grid_write_within(grid, column, row, grid->columns - column, text, style);
}

void grid_write_centred(Grid *grid, Area area, const char *text, Style style)
{
    const int indent = int_max(0, (area.width - text_width(text)) / 2);
    grid_write_within(grid, area.column + indent, area.row, area.width - indent, text, style);
}

bool area_contains(Area area, int column, int row)
{
    return column >= area.column && column < area.column + area.width && row >= area.row &&
           row < area.row + area.height;
}

Area area_round_both(Area a, Area b)
{
    if (area_is_empty(a) || area_is_empty(b)) {
        return area_is_empty(b) ? a : b;
    }
    const int column = int_min(a.column, b.column);
    const int row = int_min(a.row, b.row);
    return (Area){column, row, int_max(a.column + a.width, b.column + b.width) - column,
                  int_max(a.row + a.height, b.row + b.height) - row};
}
