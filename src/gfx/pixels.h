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

/* A cell's width and height, in pixels. */
typedef struct {
    int width;
    int height;
} CellSize;

/* The colour of each slot of an artwork, in a cell with each Backing. */
typedef struct {
    Pixel colours[BACKING_COUNT][ROLE_SLOTS];
} Swatches;

/* Fills in those that the artwork of `grid` uses. */
void pixels_mix_swatches(Swatches *swatches, const Grid *grid);

/* Draws `area` in `pixels`, row by row, and returns whether anything shows. `samples` is room for
 * PIXEL_SAMPLES slots to a pixel. */
bool pixels_draw(const Grid *grid, const Swatches *swatches, Area area, CellSize cell,
                 RoleSlot *samples, Pixel *pixels);

#endif
