/* Chooses the block, sextant or wedge that best shows the part of a cell that a solid covers. */
#ifndef SWERVE_GFX_MOSAIC_H
#define SWERVE_GFX_MOSAIC_H

#include <stdint.h>

#include "gfx/glyphs.h"
#include "gfx/look.h"

enum {
    MOSAIC_ACROSS = 4, /* samples of a cell; as many as one uint32_t holds */
    MOSAIC_DOWN = 16,
    MOSAIC_SAMPLES = MOSAIC_ACROSS * MOSAIC_DOWN,
    MOSAIC_PIECES_MAX = 80,
    MOSAIC_MEMORY = 512,
};

/* A cell's samples in reading order, from the lowest bit. */
typedef uint64_t SampleMask;

/* A glyph, and the one that shows all the rest of the cell. */
typedef struct {
    SampleMask mask;
    Block block;
    Block rest;
    int cost; /* by how many samples it must fit better than a plain block */
} MosaicPiece;

/* A place in a set; 0 is the piece that has no edge. */
typedef uint8_t PieceIndex;

/* The pieces that a terminal has. A zeroed set is ready for use. */
typedef struct {
    Mosaic kind;
    MosaicPiece pieces[MOSAIC_PIECES_MAX];
    int count;

    /* Recent choices, by a hash of the mask: most edges are the same from frame to frame. */
    struct {
        SampleMask mask;
        PieceIndex piece;
    } memory[MOSAIC_MEMORY];
} MosaicSet;

/* Makes `set` hold the pieces of `kind`, unless it does already. */
void mosaic_prepare(MosaicSet *set, Mosaic kind);

/* The glyph for `mask`, which may be a space or the full block. `*shown` is the piece that the cell
 * had in the last frame, and is updated. To save bytes it stays while it is nearly as good as the
 * best, unless that fits exactly. */
Block mosaic_choose(MosaicSet *set, SampleMask mask, PieceIndex *shown);

#endif
