#include "support/offscreen.h"

#include <string.h>

/* Takes the next digit, in `base`, from the low end of `number`. */
static int take_digit(int *number, int base)
{
    const int digit = *number % base;
    *number /= base;
    return digit;
}

Look offscreen_look(int number)
{
    const GlyphSet glyphs = (GlyphSet)(GLYPHS_BRAILLE + take_digit(&number, 3));
    const Theme theme = (Theme)(THEME_DARK + take_digit(&number, 3));
    Display display = {.has_unicode = true, .background = THEME_DARK};
    display.colours = take_digit(&number, 2) == 0 ? 256 : 8;
    display.has_wide_symbols = take_digit(&number, 2) == 1;
    Look look =
        look_choose(&display, glyphs, theme, (Cutback)take_digit(&number, CUTBACK_COLOURS + 1));
    look.reduces_motion = take_digit(&number, 2) == 1;
    return look;
}

Offscreen offscreen_create(int columns, int rows)
{
    Offscreen offscreen = {.canvas = canvas_create()};
    grid_begin(&offscreen.grid, columns, rows, offscreen_look(0));
    offscreen_begin(&offscreen);
    return offscreen;
}

void offscreen_destroy(Offscreen *offscreen)
{
    grid_release(&offscreen->grid);
    canvas_destroy(offscreen->canvas);
}

Canvas *offscreen_begin(Offscreen *offscreen)
{
    Grid *const grid = &offscreen->grid;
    grid_begin(grid, grid->columns, grid->rows, grid->look);
    canvas_begin(
        offscreen->canvas, grid,
        viewport_fill(&grid->look, (Area){0, 0, grid->columns, grid->rows}, offscreen->fitting));
    return offscreen->canvas;
}

void offscreen_finish(const Offscreen *offscreen)
{
    canvas_finish(offscreen->canvas);
}

void offscreen_draw(Offscreen *offscreen, const Mode *mode, const void *state)
{
    mode->show(&(Scene){.state = state}, offscreen_begin(offscreen), &(Caption){0});
    offscreen_finish(offscreen);
}

Caption offscreen_caption(const Mode *mode, const Scene *scene)
{
    Offscreen offscreen = offscreen_create(40, 11);
    Caption caption = {0};
    mode->show(scene, offscreen_begin(&offscreen), &caption);
    offscreen_destroy(&offscreen);
    return caption;
}

int offscreen_marked_cells(const Offscreen *offscreen, Area area)
{
    const Cell blank = grid_styled(&offscreen->grid, (Style){0});
    int count = 0;
    for (int row = area.row; row < area.row + area.height; row++) {
        for (int column = area.column; column < area.column + area.width; column++) {
            count += memcmp(grid_cell(&offscreen->grid, column, row), &blank, sizeof blank) != 0;
        }
    }
    return count;
}

bool offscreen_matches(const Offscreen *offscreen, Area area, const Offscreen *other, int shift)
{
    for (int row = area.row; row < area.row + area.height; row++) {
        if (memcmp(grid_cell(&offscreen->grid, area.column, row),
                   grid_cell(&other->grid, area.column + shift, row),
                   (size_t)area.width * sizeof(Cell)) != 0) {
            return false;
        }
    }
    return true;
}
