#include "gfx/canvas_cell.h"

#include <string.h>

/* What one role's solid covers of a cell's samples, which for blocks are its dots. */
typedef struct {
    const Role *role; /* NULL for the background */
    SampleMask mask;
} Layer;

/* A cell has two colours, so its solids are reduced to two layers. */
typedef struct {
    Layer front; /* the largest solid, with the samples of any that were dropped */
    Layer back;  /* the next largest, or the background */
    int samples;
} Solids;

/* What shows through a symbol that is cut out of a solid, where the solid is made of pixels. */
static const Role ROLE_CUT_OUT = {COLOUR_BLACK, COLOUR_WHITE, HUE_PLAIN, WEIGHT_NORMAL, ' '};

static bool covers_most(SampleMask mask, int samples)
{
    return glyph_dot_count(mask) > samples / 2;
}

static bool covers_half(SampleMask mask, int samples)
{
    return glyph_dot_count(mask) >= samples / 2;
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

static SampleMask all_of(int count)
{
    return ~(SampleMask)0 >> (MOSAIC_SAMPLES - count);
}

/* Compares eight samples at once, as this is most of the work of finishing a picture. */
static inline SampleMask mask_of_slot(const RoleSlot *samples, int count, RoleSlot slot)
{
    static const uint8_t weights[] = {1, 2, 4, 8, 16, 32, 64, 128};
    const uint64_t ones = UINT64_C(0x0101010101010101);
    uint64_t bits = 0;
    memcpy(&bits, weights, sizeof bits);
    SampleMask mask = 0;
    for (int first = 0; first < count; first += (int)sizeof weights) {
        uint64_t bytes = 0;
        memcpy(&bytes, &samples[first], sizeof bytes);
        bytes ^= slot * ones;
        const uint64_t others = (((bytes & 0x7F * ones) + 0x7F * ones) | bytes) >> 7 & ones;
        mask |= ((others ^ ones) * 0xFF & bits) * ones >> 56 << first;
    }
    return mask;
}

int canvas_cell_solid_count(const CanvasCell *marks)
{
    return CELL_DOTS - glyph_dot_count(mask_of_slot(marks->solid, CELL_DOTS, 0));
}

/* Both layers in one colour. A backdrop is left out, as it must not reshape what lies before it. */
static Layer merged(Solids solids, SampleMask covered)
{
    const bool is_front_subtle = solids.front.role->weight == WEIGHT_SUBTLE;
    if (solids.back.role == NULL ||
        is_front_subtle == (solids.back.role->weight == WEIGHT_SUBTLE)) {
        return (Layer){solids.front.role, covered};
    }
    return is_front_subtle ? solids.back : solids.front;
}

static inline Solids reduce_solids(const Grid *grid, const RoleSlot *samples, int count)
{
    const Look *const look = &grid->look;
    const SampleMask all = all_of(count);
    Solids solids = {.samples = count};
    Layer shade = {0};
    SampleMask covered = 0;
    SampleMask seen = mask_of_slot(samples, count, 0);
    for (int i = 0; seen != all; i++) {
        if ((seen >> i & 1) != 0) {
            continue;
        }
        const Layer layer = {grid->artwork->roles[samples[i]],
                             mask_of_slot(samples, count, samples[i])};
        seen |= layer.mask;
        if (is_shade(layer.role, look)) {
            shade = layer.role->weight == WEIGHT_FAINT ? layer : shade;
            continue;
        }
        covered |= layer.mask;
        if (glyph_dot_count(layer.mask) > glyph_dot_count(solids.front.mask)) {
            solids = (Solids){layer, solids.front, count};
        } else if (glyph_dot_count(layer.mask) > glyph_dot_count(solids.back.mask)) {
            solids.back = layer;
        }
    }
    if (solids.front.role == NULL) {
        return (Solids){.front = shade, .samples = count};
    }

    /* An outline matters more than a second colour, and a plain paper would look like a hole. */
    const Layer back = solids.back;
    if (back.role == NULL || glyph_dot_count(all ^ covered) >= glyph_dot_count(back.mask) ||
        role_colour(back.role, look) == role_colour(solids.front.role, look) ||
        role_colour(back.role, look) == COLOUR_DEFAULT) {
        return (Solids){.front = merged(solids, covered), .samples = count};
    }
    solids.front.mask = all ^ back.mask;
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

/* `fine` is NULL for plain blocks. */
static Cell block_cell(const Grid *grid, Solids solids, MosaicCell *fine)
{
    const SampleMask mask = solids.front.mask;
    const Block block =
        fine != NULL ? mosaic_choose(fine->set, mask, &fine->shown) : glyph_block((DotMask)mask);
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

static Cell solid_cell(const Grid *grid, Solids solids, MosaicCell *fine)
{
    const Look *const look = &grid->look;
    const Layer front = solids.front;
    Cell cell = grid_styled(grid, (Style){.ink = front.role});
    if (look->glyphs == GLYPHS_ASCII) {
        cell.glyph = covers_half(front.mask, solids.samples) ? (Glyph)front.role->fill
                                                             : glyph_sketch((DotMask)front.mask);
    } else if (is_shade(front.role, look)) {
        const Glyph shade = look->has_symbols ? U'░' : (Glyph)front.role->fill;
        cell.glyph = covers_half(front.mask, solids.samples) ? shade : ' ';
    } else if (look->has_symbols) {
        cell = block_cell(grid, solids, fine);
    } else if (covers_most(front.mask, solids.samples)) {
        cell = filled_cell(grid, front.role);
    } else {
        cell.glyph = glyph_braille((DotMask)front.mask);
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
    return covers_most(dots, CELL_DOTS) ? (Glyph)role->fill : glyph_sketch(dots);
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

static Style style_of(const CanvasCell *marks, const Grid *grid)
{
    const Role *const *const roles = grid->artwork->roles;
    return (Style){roles[marks->ink], roles[marks->paper],
                   marks->attributes & (Attributes)~ATTRIBUTE_ON_TOP};
}

/* Shows a cell's symbol, or else its dots. */
static void show_glyph(const CanvasCell *marks, Style style, Grid *grid, int column, int row)
{
    if (marks->symbol != 0) {
        grid_fill(grid, (Area){column, row, 1, 1}, marks->symbol, style);
        return;
    }
    Cell cell = grid_styled(grid, style);
    cell.glyph = dots_glyph(marks->dots, grid->artwork->roles[marks->ink], &grid->look);
    grid_set(grid, column, row, cell);
}

static bool show(const CanvasCell *marks, Solids solids, MosaicCell *fine, Grid *grid, int column,
                 int row)
{
    /* Dots can be laid over a full cell, but in place of half of one they would leave a hole. */
    const SampleMask covered = solids.front.mask | solids.back.mask;
    const bool is_full = covers_most(covered, solids.samples);
    const bool is_edge = solids.front.role != NULL && !is_full &&
                         glyph_dot_count(covered) > solids.samples * 3 / 8 &&
                         !is_faint(solids.front.role);
    if (marks->symbol != 0 || (marks->dots != 0 && !is_edge)) {
        const Style style = style_of(marks, grid);
        show_glyph(marks, is_full ? style_over(style, solids.front.role, &grid->look) : style, grid,
                   column, row);
        return true;
    }
    if (solids.front.role != NULL) {
        grid_set(grid, column, row, solid_cell(grid, solids, fine));
    }
    return solids.front.role != NULL;
}

bool canvas_cell_show_blocks(const CanvasCell *marks, Grid *grid, int column, int row)
{
    return show(marks, reduce_solids(grid, marks->solid, CELL_DOTS), NULL, grid, column, row);
}

void canvas_cell_show_mosaic(const CanvasCell *marks, MosaicCell *fine, Grid *grid, int column,
                             int row)
{
    show(marks, reduce_solids(grid, fine->samples, MOSAIC_SAMPLES), fine, grid, column, row);
}

/* A glyph in the colour of the solid under it, reversed or not, is cut out of that solid. */
void canvas_cell_show_pixels(const CanvasCell *marks, Grid *grid, int column, int row)
{
    Style style = style_of(marks, grid);
    if (marks->symbol != 0 || marks->dots != 0) {
        const Layer front = reduce_solids(grid, marks->solid, CELL_DOTS).front;
        /* A letter cannot be read unless it lies wholly within the solid. */
        const bool is_within = marks->symbol < 0x80 ? glyph_dot_count(front.mask) == CELL_DOTS
                                                    : covers_half(front.mask, CELL_DOTS);
        if (marks->symbol != 0 && style.ink != NULL && is_within &&
            role_colour(style.ink, &grid->look) == role_colour(front.role, &grid->look)) {
            style = (Style){&ROLE_CUT_OUT, NULL, ATTRIBUTE_BOLD};
        }
        show_glyph(marks, style, grid, column, row);
    }
    if (style.paper == NULL && (style.attributes & ATTRIBUTE_REVERSE) == 0) {
        grid_show_artwork(grid, column, row);
    }
}
