#include "gfx/mosaic.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "core/vector.h"

enum {
    FIRST_SEXTANT = 0x1FB00,
    FIRST_WEDGE = 0x1FB3C,
    SEXTANTS_ALL = 0x3F,
    SEXTANTS_LEFT = 0x15, /* these two are half blocks, and so are not among the sextants */
    SEXTANTS_RIGHT = 0x2A,
    EIGHTHS = 8,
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
            1 + height % 2);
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
            FIRST_WEDGE + (Glyph)COUNT_OF(WEDGES) + i, 0);
    }
}

static Block search(const MosaicSet *set, SampleMask mask)
{
    Block best = {' ', false};
    int least = INT_MAX;
    for (const MosaicPiece *piece = set->pieces; piece < set->pieces + set->count; piece++) {
        const int wrong = glyph_dot_count(piece->mask ^ mask);
        const bool is_rest = wrong > MOSAIC_SAMPLES / 2;
        const int error = (is_rest ? MOSAIC_SAMPLES - wrong : wrong) + piece->cost;
        if (error < least) {
            least = error;
            best = is_rest ? piece->rest : piece->block;
        }
    }
    return best;
}

Block mosaic_choose(MosaicSet *set, SampleMask mask)
{
    const size_t place = (size_t)(hash_stir(HASH_START, mask) % MOSAIC_MEMORY);
    if (set->memory[place].mask != mask || set->memory[place].block.glyph == 0) {
        set->memory[place].mask = mask;
        set->memory[place].block = search(set, mask);
    }
    return set->memory[place].block;
}
