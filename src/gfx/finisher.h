/* Turns the cells of a canvas into those of a grid, in the finish that the grid's look has. */
#ifndef SWERVE_GFX_FINISHER_H
#define SWERVE_GFX_FINISHER_H

#include "gfx/canvas_cell.h"

/* What a mosaic needs. A zeroed Finisher is ready for use. */
typedef struct {
    MosaicSet *set;
    RoleSlot *samples; /* of one row of cells */
    size_t capacity;
    PieceIndex *shown; /* in each cell of the grid */
    size_t shown_count;
} Finisher;

/* Shows the cells of `picture`, given row by row, in `area`. Those with nothing in them are left
 * alone. */
void finisher_show(Finisher *finisher, const CanvasCell *picture, Grid *grid, Area area);

void finisher_release(Finisher *finisher);

#endif
