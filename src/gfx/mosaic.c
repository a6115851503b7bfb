#include "gfx/mosaic.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "core/vector.h"

enum {
    FIRST_SEXTANT = 0x1FB00,
    FIRST_WEDGE = 0x1FB3C,
    SEXTANTS_ALL = 0x3F,
    SEXTANTS_LEFT = 0x15, /* these two are half blocks, and so are not among the sextants */
    SEXTANTS_RIGHT = 0x2A,
    EIGHTHS = 8,
    LOYALTY = 7, /* samples by which the piece that is showing may be worse than the best */
};

/* The slanted side of each wedge that fills the part of a cell below it, in the order of Unicode.
 * Each is x and y of its left end and then of its right, in halves across and thirds down. The
 * wedges that fill the part above follow these, in the same order. */
static const char WEDGES[][5] = {
    "0213", "0223", "0113", "0123", "0013", "0110", "0120", "0210", "0220", "0310", "0221",
    "1322", "0322", "1321", "0321", "1320", "1021", "0021", "1022", "0022", "1023", "0122",
};

/* In shares of the cell. */
static Vector sample_place(int sample)
{
    const int row = sample / MOSAIC_ACROSS;
    return (Vector){(sample % MOSAIC_ACROSS + 0.5) / MOSAIC_ACROSS, (row + 0.5) / MOSAIC_DOWN};
}

/* The samples of those `parts` of a cell that is divided evenly, counted in reading order. */
static SampleMask mask_of_parts(unsigned parts, int across, int down)
{
    SampleMask mask = 0;
    for (int sample = 0; sample < MOSAIC_SAMPLES; sample++) {
        const Vector place = sample_place(sample);
        const int part = (int)(place.y * down) * across + (int)(place.x * across);
        mask |= (SampleMask)(parts >> part & 1) << sample;
    }
    return mask;
}

static SampleMask mask_of_wedge(const char *side)
{
    const Vector left = {(side[0] - '0') / 2.0, (side[1] - '0') / 3.0};
    const Vector right = {(side[2] - '0') / 2.0, (side[3] - '0') / 3.0};
    SampleMask mask = 0;
    for (int sample = 0; sample < MOSAIC_SAMPLES; sample++) {
        const Vector offset = vector_subtract(sample_place(sample), left);
        mask |= (SampleMask)(vector_cross(vector_subtract(right, left), offset) > 0) << sample;
    }
    return mask;
}

static Glyph sextant(unsigned parts)
{
    return FIRST_SEXTANT + parts - 1 - (parts > SEXTANTS_LEFT) - (parts > SEXTANTS_RIGHT);
}

static void add(MosaicSet *set, SampleMask mask, Glyph glyph, Glyph rest, int cost)
{
    const Block other = rest != 0 ? (Block){rest, false} : (Block){glyph, true};
    set->pieces[set->count++] = (MosaicPiece){mask, {glyph, false}, other, cost};
}

void mosaic_prepare(MosaicSet *set, Mosaic kind)
{
    if (set->kind == kind) {
        return;
    }
    memset(set, 0, sizeof *set);
    set->kind = kind;
    for (unsigned parts = 0; parts < 8; parts++) {
        add(set, mask_of_parts(parts, 2, 2), QUADRANT_GLYPHS[parts], QUADRANT_GLYPHS[15 - parts],
            parts != 0);
    }
    /* Eighths give the least steps to an edge that is nearly level. */
    for (unsigned height = 1; height < EIGHTHS; height++) {
        add(set, mask_of_parts(0xFF00U >> height, 1, EIGHTHS), U'▁' + height - 1, 0,
            height % 2 == 0 ? 1 : 2);
    }
    add(set, mask_of_parts(0x1, 4, 1), U'▎', 0, 2);
    add(set, mask_of_parts(0x7, 4, 1), U'▊', 0, 2);
    for (unsigned parts = 1; parts <= SEXTANTS_ALL / 2; parts++) {
        if (parts != SEXTANTS_LEFT) {
            add(set, mask_of_parts(parts, 2, 3), sextant(parts), sextant(SEXTANTS_ALL - parts), 3);
        }
    }
    for (Glyph i = 0; i < COUNT_OF(WEDGES) && kind == MOSAIC_WEDGES; i++) {
        add(set, mask_of_wedge(WEDGES[i]), FIRST_WEDGE + i,
            FIRST_WEDGE + (Glyph)COUNT_OF(WEDGES) + i, 1);
    }
}

/* How many samples of `mask` the piece or its rest gets wrong, whichever is better. */
static int misfit(const MosaicPiece *piece, SampleMask mask)
{
    const int wrong = glyph_dot_count(piece->mask ^ mask);
    return int_min(wrong, MOSAIC_SAMPLES - wrong);
}

static PieceIndex search(const MosaicSet *set, SampleMask mask)
{
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i < set->count; i++) {
        const int error = misfit(&set->pieces[i], mask) + set->pieces[i].cost;
        best = error < least ? i : best;
        least = int_min(error, least);
    }
    return (PieceIndex)best;
}

Block mosaic_choose(MosaicSet *set, SampleMask mask, PieceIndex *shown)
{
    const size_t place = (size_t)(hash_stir(HASH_START, mask) % MOSAIC_MEMORY);
    if (set->memory[place].mask != mask) {
        set->memory[place].mask = mask;
        set->memory[place].piece = search(set, mask);
    }
    const PieceIndex best = set->memory[place].piece;
    const int least = misfit(&set->pieces[best], mask);
    const bool is_of_another_set = *shown >= set->count;
    if (least == 0 || is_of_another_set || misfit(&set->pieces[*shown], mask) > least + LOYALTY) {
        *shown = best;
    }
    const MosaicPiece *const piece = &set->pieces[*shown];
    return glyph_dot_count(piece->mask ^ mask) > MOSAIC_SAMPLES / 2 ? piece->rest : piece->block;
}
