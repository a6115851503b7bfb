/* The solids of a frame as they were drawn, in order, for the finishes that show more of them than
 * dots can. It also numbers the frame's roles, so that a dot or a sample takes one byte. */
#ifndef SWERVE_GFX_ARTWORK_H
#define SWERVE_GFX_ARTWORK_H

#include <stdint.h>
#include <string.h>

#include "gfx/grid.h"
#include "gfx/region.h"

/* A place in an Artwork's table of roles; 0 is no role. */
typedef uint8_t RoleSlot;

enum {
    ROLE_SLOTS = UINT8_MAX + 1
};

typedef struct {
    Region region; /* in dots from the corner of its picture */
    size_t first_corner;
    Area picture; /* which clips it */
    Area cells;   /* those of the picture that it may touch */
    RoleSlot slot;
} Solid;

/* A zeroed Artwork is ready for artwork_clear. */
struct Artwork {
    const Role *roles[ROLE_SLOTS];
    int role_count;
    Solid *solids;
    size_t count;
    size_t capacity;
    Vector *corners; /* of all the polygons */
    size_t corner_count;
    size_t corner_capacity;
};

void artwork_clear(Artwork *artwork);
void artwork_release(Artwork *artwork);

/* The slot of `role`, which may be NULL. If the table is full, that of the last role. The
 * search runs backward because a figure asks for one role many times over. */
static inline RoleSlot artwork_slot(Artwork *artwork, const Role *role)
{
    for (int slot = artwork->role_count - 1; slot >= 0; slot--) {
        if (artwork->roles[slot] == role) {
            return (RoleSlot)slot;
        }
    }
    if (artwork->role_count < ROLE_SLOTS) {
        artwork->roles[artwork->role_count++] = role;
    }
    return (RoleSlot)(artwork->role_count - 1);
}

/* Lays `region` over all that is there. It allocates only for more than any frame has held. */
void artwork_add(Artwork *artwork, const Region *region, Area picture, RoleSlot slot);

/* A solid's region, with its corners. */
Region artwork_region(const Artwork *artwork, const Solid *solid);

/* Fills `samples`, row by row, with the slot that is on top at `across` by `down` points of each
 * cell of `area`. Returns the part of `area` that any solid may touch. */
Area artwork_sample(const Artwork *artwork, Area area, int across, int down, RoleSlot *samples);

/* Whether a block of samples is all alike, as most are. It is four across and `rows` down, and its
 * rows are `stride` apart. */
static inline bool artwork_is_plain(const RoleSlot *corner, size_t stride, size_t rows)
{
    const uint32_t plain = corner[0] * UINT32_C(0x01010101);
    uint32_t difference = 0;
    for (size_t y = 0; y < rows; y++) {
        uint32_t row = 0;
        memcpy(&row, &corner[y * stride], sizeof row);
        difference |= row ^ plain;
    }
    return difference == 0;
}

#endif
