/* One cell's worth of a canvas, and the choice of the glyph and colours that show it best. */
#ifndef SWERVE_GFX_CANVAS_CELL_H
#define SWERVE_GFX_CANVAS_CELL_H

#include <stdint.h>

#include "gfx/grid.h"

/* A place in the canvas's table of roles; 0 is no role. */
typedef uint8_t RoleSlot;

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

/* Shows `marks` in a cell of `grid`. `roles` is indexed by slot. */
void canvas_cell_show(const CanvasCell *marks, const Role *const *roles, Grid *grid, int column,
                      int row);

#endif
