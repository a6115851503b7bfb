#include "gfx/finisher.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static const CanvasCell UNTOUCHED;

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

/* Shows `marks` in blocks. Runs of cells are alike, so where they equal `*last`, which were shown
 * just to the left, that cell is copied. */
static void show_in_run(const CanvasCell *marks, CanvasCell *last, Grid *grid, int column, int row)
{
    if (memcmp(marks, last, sizeof *marks) == 0) {
        grid_set(grid, column, row, *grid_cell(grid, column - 1, row));
    } else {
        *last = canvas_cell_show_blocks(marks, grid, column, row) ? *marks : UNTOUCHED;
    }
}

static void show_blocks(const CanvasCell *cells, Grid *grid, Area row)
{
    CanvasCell last = UNTOUCHED;
    for (int i = 0; i < row.width; i++) {
        if (memcmp(&cells[i], &UNTOUCHED, sizeof UNTOUCHED) == 0 ||
            is_fringe(&cells[i], i, row.width)) {
            last = UNTOUCHED;
        } else {
            show_in_run(&cells[i], &last, grid, row.column + i, row.row);
        }
    }
}

/* Copies out the samples of a cell in the row. */
static void gather(const RoleSlot *corner, size_t stride, RoleSlot *samples)
{
    for (size_t y = 0; y < MOSAIC_DOWN; y++) {
        memcpy(&samples[y * MOSAIC_ACROSS], &corner[y * stride], MOSAIC_ACROSS);
    }
}

static void show_mosaic(Finisher *finisher, const CanvasCell *cells, Grid *grid, Area row)
{
    const size_t stride = (size_t)row.width * MOSAIC_ACROSS;
    const Area touched =
        artwork_sample(grid->artwork, row, MOSAIC_ACROSS, MOSAIC_DOWN, finisher->samples);
    PieceIndex *const shown = &finisher->shown[(size_t)row.row * (size_t)grid->columns];
    CanvasCell last = UNTOUCHED;
    for (int i = 0; i < row.width; i++) {
        const int column = row.column + i;
        const RoleSlot *const corner = &finisher->samples[(size_t)i * MOSAIC_ACROSS];
        if (column >= touched.column && column < touched.column + touched.width &&
            !artwork_is_plain(corner, stride, MOSAIC_DOWN)) {
            MosaicCell fine = {.set = finisher->set, .shown = shown[column]};
            gather(corner, stride, fine.samples);
            canvas_cell_show_mosaic(&cells[i], &fine, grid, column, row.row);
            shown[column] = fine.shown;
            last = UNTOUCHED;
            continue;
        }
        shown[column] = 0;
        if (*corner != 0 || has_glyph(&cells[i])) {
            CanvasCell plain = cells[i];
            memset(plain.solid, *corner, sizeof plain.solid);
            show_in_run(&plain, &last, grid, column, row.row);
        } else {
            last = UNTOUCHED;
        }
    }
}

static void show_pixels(const CanvasCell *cells, Grid *grid, Area row)
{
    for (int i = 0; i < row.width; i++) {
        canvas_cell_show_pixels(&cells[i], grid, row.column + i, row.row);
    }
}

/* So that a card takes them away whole, and does not cut them. */
static void note_words(const CanvasCell *cells, Grid *grid, Area row)
{
    for (int i = 0; i < row.width; i++) {
        if ((cells[i].attributes & ATTRIBUTE_ON_TOP) != 0) {
            grid_add_phrase(grid, (Area){row.column + i, row.row, 1, 1});
        }
    }
}

static void prepare_mosaic(Finisher *finisher, const Grid *grid)
{
    if (finisher->set == NULL) {
        finisher->set = memory_zeroed(1, sizeof *finisher->set);
    }
    mosaic_prepare(finisher->set, grid->look.mosaic);
    finisher->samples = memory_reserve(finisher->samples, &finisher->capacity,
                                       (size_t)grid->columns * MOSAIC_SAMPLES, sizeof(RoleSlot));
    const size_t count = (size_t)grid->columns * (size_t)grid->rows;
    if (finisher->shown_count != count) {
        free(finisher->shown);
        finisher->shown = memory_zeroed(count, sizeof *finisher->shown);
        finisher->shown_count = count;
    }
}

void finisher_show(Finisher *finisher, const CanvasCell *picture, Grid *grid, Area area)
{
    const Finish finish = grid->look.finish;
    if (finish == FINISH_MOSAIC) {
        prepare_mosaic(finisher, grid);
    }
    const Area seen = area_in_both(area, (Area){0, 0, grid->columns, grid->rows});
    for (int y = 0; y < seen.height && seen.width > 0; y++) {
        const Area row = {seen.column, seen.row + y, seen.width, 1};
        const CanvasCell *const cells =
            &picture[(row.row - area.row) * area.width + row.column - area.column];
        if (finish == FINISH_PIXELS) {
            show_pixels(cells, grid, row);
        } else if (finish == FINISH_MOSAIC) {
            show_mosaic(finisher, cells, grid, row);
        } else {
            show_blocks(cells, grid, row);
        }
        note_words(cells, grid, row);
    }
}

void finisher_release(Finisher *finisher)
{
    free(finisher->set);
    free(finisher->samples);
    free(finisher->shown);
}
