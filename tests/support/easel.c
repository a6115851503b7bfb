#include "support/easel.h"

#include <string.h>

/* Takes the next digit, in `base`, from the low end of `number`. */
static int take_digit(int *number, int base)
{
    const int digit = *number % base;
    *number /= base;
    return digit;
}

Look easel_look(int number)
{
    const GlyphSet glyphs = (GlyphSet)(GLYPHS_BRAILLE + take_digit(&number, 3));
    const Theme theme = (Theme)(THEME_DARK + take_digit(&number, 3));
    Display display = {.has_unicode = true, .background = THEME_DARK};
    display.colours = take_digit(&number, 2) == 0 ? 256 : 8;
    display.has_wide_symbols = take_digit(&number, 2) == 1;
    Look look = look_choose(&display, glyphs, theme, (Thrift)take_digit(&number, 4));
    look.reduces_motion = take_digit(&number, 2) == 1;
    return look;
}

Easel easel_create(int columns, int rows)
{
    Easel easel = {.canvas = canvas_create()};
    grid_begin(&easel.grid, columns, rows, easel_look(0));
    easel_begin(&easel);
    return easel;
}

void easel_destroy(Easel *easel)
{
    grid_release(&easel->grid);
    canvas_destroy(easel->canvas);
}

Canvas *easel_begin(Easel *easel)
{
    Grid *const grid = &easel->grid;
    grid_begin(grid, grid->columns, grid->rows, grid->look);
    canvas_begin(easel->canvas, grid, viewport_fit((Area){0, 0, grid->columns, grid->rows}));
    return easel->canvas;
}

void easel_finish(const Easel *easel)
{
    canvas_finish(easel->canvas);
}

void easel_draw(Easel *easel, const Game *game, const void *state)
{
    game->draw(&(Scene){.state = state}, easel_begin(easel));
    easel_finish(easel);
}

int easel_marked_cells(const Easel *easel, Area area)
{
    const Cell blank = grid_styled(&easel->grid, (Style){0});
    int count = 0;
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++) {
            count += memcmp(grid_cell(&easel->grid, column, row), &blank, sizeof blank) != 0;
        }
    }
    return count;
}

bool easel_matches(const Easel *easel, Area area, const Easel *other, int shift)
{
    for (int row = area.row; row < area.row + area.height; row++) {
        if (memcmp(grid_cell(&easel->grid, area.column, row),
                   grid_cell(&other->grid, area.column + shift, row),
                   (size_t)area.width * sizeof(Cell)) != 0) {
            return false;
        }
    }
    return true;
}
