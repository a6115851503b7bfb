#include "gfx/finisher.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool has_glyph(const CanvasCell *marks)
{
    return marks->symbol != 0 || marks->dots != 0;
}

/* A lone dot at the rim of a shape, which any block would turn into a spike. One that stands by
 * itself may be a tiny wall, and must be shown. */
static bool is_fringe(const CanvasCell *marks, int column, int width)
{
    return !has_glyph(marks) && canvas_cell_solid_count(marks) == 1 &&
           ((column > 0 && canvas_cell_solid_count(marks - 1) > 1) ||
            (column + 1 < width && canvas_cell_solid_count(marks + 1) > 1));
}

static void show_blocks(const CanvasCell *cells, Grid *grid, Area row)
{
    static const CanvasCell untouched;
    for (int i = 0; i < row.width; i++) {
        if (memcmp(&cells[i], &untouched, sizeof untouched) != 0 &&
            !is_fringe(&cells[i], i, row.width)) {
            canvas_cell_show_blocks(&cells[i], grid, row.column + i, row.row);
        }
    }
}

static void show_mosaic(Finisher *finisher, const CanvasCell *cells, Grid *grid, Area row)
{
    static const RoleSlot empty[MOSAIC_SAMPLES];
    const size_t stride = (size_t)row.width * MOSAIC_ACROSS;
    const Area touched =
        artwork_sample(grid->artwork, row, MOSAIC_ACROSS, MOSAIC_DOWN, finisher->samples);
    for (int i = 0; i < row.width; i++) {
        RoleSlot samples[MOSAIC_SAMPLES];
        const bool may_be_solid = area_contains(touched, row.column + i, row.row);
        for (size_t y = 0; y < MOSAIC_DOWN && may_be_solid; y++) {
            memcpy(&samples[y * MOSAIC_ACROSS],
                   &finisher->samples[y * stride + (size_t)i * MOSAIC_ACROSS], MOSAIC_ACROSS);
        }
        const bool is_solid = may_be_solid && memcmp(samples, empty, sizeof empty) != 0;
        if (is_solid || has_glyph(&cells[i])) {
            canvas_cell_show_mosaic(&cells[i], is_solid ? samples : empty, finisher->set, grid,
                                    row.column + i, row.row);
        }
    }
}

static void show_pixels(const CanvasCell *cells, Grid *grid, Area row)
{
    for (int i = 0; i < row.width; i++) {
        canvas_cell_show_pixels(&cells[i], grid, row.column + i, row.row);
    }
}

static void prepare_mosaic(Finisher *finisher, Mosaic kind, int columns)
{
    if (finisher->set == NULL) {
        finisher->set = memory_zeroed(1, sizeof *finisher->set);
    }
    mosaic_prepare(finisher->set, kind);
    finisher->samples = memory_reserve(finisher->samples, &finisher->capacity,
                                       (size_t)columns * MOSAIC_SAMPLES, sizeof(RoleSlot));
}

void finisher_show(Finisher *finisher, const CanvasCell *cells, Grid *grid, Area area)
{
    const Finish finish = grid->look.finish;
    if (finish == FINISH_MOSAIC) {
        prepare_mosaic(finisher, grid->look.mosaic, area.width);
    }
    for (int y = 0; y < area.height; y++, cells += area.width) {
        const Area row = {area.column, area.row + y, area.width, 1};
        if (finish == FINISH_PIXELS) {
            show_pixels(cells, grid, row);
        } else if (finish == FINISH_MOSAIC) {
            show_mosaic(finisher, cells, grid, row);
        } else {
            show_blocks(cells, grid, row);
        }
    }
}

void finisher_release(Finisher *finisher)
{
    free(finisher->set);
    free(finisher->samples);
}
