#include "gfx/canvas_cell.h"

#include <string.h>

/* The dots that one role's solid covers. */
typedef struct {
    const Role *role; /* NULL for the background */
    DotMask dots;
} Layer;

/* A cell has two colours, so its solids are reduced to two layers. */
typedef struct {
    Layer front; /* the largest solid, with the dots of any that were dropped */
    Layer back;  /* the next largest, or the background */
} Solids;

static bool covers_most(DotMask dots)
{
    return glyph_dot_count(dots) > CELL_DOTS / 2;
}

static bool covers_half(DotMask dots)
{
    return glyph_dot_count(dots) >= CELL_DOTS / 2;
}

static bool is_faint(const Role *role)
{
    return role->weight >= WEIGHT_FAINT;
}

/* Without a palette there are no pale colours: faint solids become a shade glyph. */
static bool is_shade(const Role *role, const Look *look)
{
    return role != NULL && !look->has_palette && is_faint(role);
}

static DotMask dots_of_slot(const CanvasCell *marks, RoleSlot slot)
{
    /* Most cells are of one solid throughout, or of none. */
    if (memcmp(marks->solid, marks->solid + 1, CELL_DOTS - 1) == 0) {
        return marks->solid[0] == slot ? DOTS_ALL : 0;
    }
    unsigned dots = 0;
    for (int dot = 0; dot < CELL_DOTS; dot++) {
        dots |= (unsigned)(marks->solid[dot] == slot) << dot;
    }
    return (DotMask)dots;
}

int canvas_cell_solid_count(const CanvasCell *marks)
{
    return CELL_DOTS - glyph_dot_count(dots_of_slot(marks, 0));
}

/* Both layers in one colour. A backdrop is left out, as it must not reshape what lies before it. */
static Layer merged(Solids solids, DotMask covered)
{
    const bool is_front_subtle = solids.front.role->weight == WEIGHT_SUBTLE;
    if (solids.back.role == NULL ||
        is_front_subtle == (solids.back.role->weight == WEIGHT_SUBTLE)) {
        return (Layer){solids.front.role, covered};
    }
    return is_front_subtle ? solids.back : solids.front;
}

static Solids reduce_solids(const CanvasCell *marks, const Role *const *roles, const Look *look)
{
    Solids solids = {0};
    Layer shade = {0};
    DotMask covered = 0;
    DotMask seen = dots_of_slot(marks, 0);
    for (int dot = 0; seen != DOTS_ALL; dot++) {
        if ((seen >> dot & 1) != 0) {
            continue;
        }
        const Layer layer = {roles[marks->solid[dot]], dots_of_slot(marks, marks->solid[dot])};
        seen |= layer.dots;
        if (is_shade(layer.role, look)) {
            shade = layer.role->weight == WEIGHT_FAINT ? layer : shade;
            continue;
        }
        covered |= layer.dots;
        if (glyph_dot_count(layer.dots) > glyph_dot_count(solids.front.dots)) {
            solids = (Solids){layer, solids.front};
        } else if (glyph_dot_count(layer.dots) > glyph_dot_count(solids.back.dots)) {
            solids.back = layer;
        }
    }
    if (solids.front.role == NULL) {
        return (Solids){.front = shade};
    }

    /* An outline matters more than a second colour, and a plain paper would look like a hole. */
    const Layer back = solids.back;
    if (back.role == NULL || glyph_dot_count((DotMask)~covered) >= glyph_dot_count(back.dots) ||
        role_colour(back.role, look) == role_colour(solids.front.role, look) ||
        role_colour(back.role, look) == COLOUR_DEFAULT) {
        return (Solids){.front = merged(solids, covered)};
    }
    solids.front.dots = (DotMask)~back.dots;
    return solids;
}

/* A cell wholly of `role`. It is a space, as the full block shows seams in many fonts. */
static Cell filled_cell(const Grid *grid, const Role *role)
{
    if (role_colour(role, &grid->look) == COLOUR_DEFAULT) {
        return grid_styled(grid, (Style){.attributes = ATTRIBUTE_REVERSE});
    }
    return grid_styled(grid, (Style){.paper = role});
}

static Cell block_cell(const Grid *grid, Solids solids)
{
    const Block block = glyph_block(solids.front.dots);
    if (block.glyph == U'█') {
        return filled_cell(grid, solids.front.role);
    }
    Cell cell = grid_styled(grid, (Style){solids.front.role, solids.back.role, 0});
    cell.glyph = block.glyph;
    /* Bold would make an edge brighter than the inside. */
    cell.attributes = block.is_inverse ? ATTRIBUTE_REVERSE : 0;
    if (solids.back.role != NULL) {
        cell_undo_reverse(&cell);
    }
    return cell;
}

static Cell solid_cell(const Grid *grid, Solids solids)
{
    const Look *const look = &grid->look;
    const Layer front = solids.front;
    Cell cell = grid_styled(grid, (Style){.ink = front.role});
    if (look->glyphs == GLYPHS_ASCII) {
        cell.glyph = covers_half(front.dots) ? (Glyph)front.role->fill : glyph_sketch(front.dots);
    } else if (is_shade(front.role, look)) {
        const Glyph shade = look->has_symbols ? U'░' : (Glyph)front.role->fill;
        cell.glyph = covers_half(front.dots) ? shade : ' ';
    } else if (look->has_symbols) {
        cell = block_cell(grid, solids);
    } else if (covers_most(front.dots)) {
        cell = filled_cell(grid, front.role);
    } else {
        cell.glyph = glyph_braille(front.dots);
    }
    return cell;
}

static Glyph dots_glyph(DotMask dots, const Role *role, const Look *look)
{
    if (look->glyphs == GLYPHS_BRAILLE) {
        return glyph_braille(dots);
    }
    /* Quadrants are too heavy for what should recede. */
    if (look->glyphs == GLYPHS_BLOCKS) {
        return is_faint(role) ? U'·' : glyph_quadrants(dots);
    }
    return covers_most(dots) ? (Glyph)role->fill : glyph_sketch(dots);
}

/* `style` laid over a solid that covers most of the cell. */
static Style style_over(Style style, const Role *solid, const Look *look)
{
    if (style.paper != NULL || look->glyphs == GLYPHS_ASCII || is_shade(solid, look)) {
        return style;
    }
    const Colour colour = role_colour(solid, look);
    const Role *const ink = style.ink != NULL ? style.ink : &ROLE_TEXT;
    if (colour == COLOUR_DEFAULT || colour == role_colour(ink, look)) {
        return (Style){solid, NULL, style.attributes ^ ATTRIBUTE_REVERSE};
    }
    /* Reverse video swaps the colours, so a paper would become the glyph's ink. */
    style.paper = style.attributes & ATTRIBUTE_REVERSE ? NULL : solid;
    return style;
}

void canvas_cell_show(const CanvasCell *marks, const Role *const *roles, Grid *grid, int column,
                      int row)
{
    const Look *const look = &grid->look;
    const Solids solids = reduce_solids(marks, roles, look);
    /* Dots can be laid over a full cell, but in place of half of one they would leave a hole. */
    const DotMask covered = solids.front.dots | solids.back.dots;
    const bool is_edge = solids.front.role != NULL && covers_half(covered) &&
                         !covers_most(covered) && !is_faint(solids.front.role);
    if (marks->symbol == 0 && (marks->dots == 0 || is_edge)) {
        if (solids.front.role != NULL) {
            grid_set(grid, column, row, solid_cell(grid, solids));
        }
        return;
    }

    Style style = {roles[marks->ink], roles[marks->paper], marks->attributes};
    if (covers_most(covered)) {
        style = style_over(style, solids.front.role, look);
    }
    if (marks->symbol != 0) {
        grid_fill(grid, (Area){column, row, 1, 1}, marks->symbol, style);
        return;
    }
    Cell cell = grid_styled(grid, style);
    cell.glyph = dots_glyph(marks->dots, roles[marks->ink], look);
    grid_set(grid, column, row, cell);
}
