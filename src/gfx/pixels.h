/* Turns the artwork behind a grid's cells into pixels, with smooth edges and nothing between its
 * solids, so that it can lie over the cells' paper and under their glyphs. */
#ifndef SWERVE_GFX_PIXELS_H
#define SWERVE_GFX_PIXELS_H

#include "gfx/artwork.h"

enum {
    PIXEL_SAMPLES_ACROSS = 4, /* as many as one uint32_t holds */
    PIXEL_SAMPLES_DOWN = 4,
    PIXEL_SAMPLES = PIXEL_SAMPLES_ACROSS * PIXEL_SAMPLES_DOWN,
};

/* A zeroed Pixel is transparent. */
typedef struct {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} Pixel;

/* Gives each slot that the artwork of `grid` uses its colour, among ROLE_SLOTS `colours`. */
void pixels_choose_colours(const Grid *grid, Pixel *colours);

/* Draws `area` in `pixels`, row by row, and returns whether anything shows. `samples` is room for
 * PIXEL_SAMPLES slots to a pixel. */
bool pixels_draw(const Grid *grid, const Pixel *colours, Area area, CellSize cell,
                 RoleSlot *samples, Pixel *pixels);

#endif
