/* One cell's worth of a canvas, and the choice of the glyph and colours that show it best. */
#ifndef SWERVE_GFX_CANVAS_CELL_H
#define SWERVE_GFX_CANVAS_CELL_H

#include <stdint.h>

#include "gfx/artwork.h"
#include "gfx/mosaic.h"

typedef struct {
    RoleSlot solid[CELL_DOTS]; /* in the order of a DotMask */
    Glyph symbol;              /* 0 for none */
    DotMask dots;
    RoleSlot ink;   /* of the symbol, or else of the dots */
    RoleSlot paper; /* of the symbol */
    uint8_t attributes;
} CanvasCell;

/* How many of its dots are solid. */
int canvas_cell_solid_count(const CanvasCell *marks);

/* Each shows `marks` in a cell of `grid`, whose artwork has their roles, in one finish. The first
 * returns false if there was nothing to show. */
bool canvas_cell_show_blocks(const CanvasCell *marks, Grid *grid, int column, int row);
void canvas_cell_show_pixels(const CanvasCell *marks, Grid *grid, int column, int row);

/* What a mosaic knows of a cell besides. */
typedef struct {
    RoleSlot samples[MOSAIC_SAMPLES]; /* of its solids, in reading order */
    MosaicSet *set;
    PieceIndex shown; /* as for mosaic_choose */
} MosaicCell;

void canvas_cell_show_mosaic(const CanvasCell *marks, MosaicCell *fine, Grid *grid, int column,
                             int row);

#endif
