#include "gfx/artwork.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"

/* Where one solid's samples go. */
typedef struct {
    RoleSlot *corner;
    size_t stride;
    RoleSlot slot;
} Target;

void artwork_clear(Artwork *artwork)
{
    artwork->role_count = 1;
    artwork->count = 0;
    artwork->corner_count = 0;
}

void artwork_release(Artwork *artwork)
{
    free(artwork->solids);
    free(artwork->corners);
}

static Area cells_touched(const Region *region, Area picture)
{
    const int left = (int)real_clamp(region->low.x / CELL_DOTS_ACROSS, 0, picture.width);
    const int top = (int)real_clamp(region->low.y / CELL_DOTS_DOWN, 0, picture.height);
    const double right = real_clamp(region->high.x / CELL_DOTS_ACROSS, 0, picture.width);
    const double bottom = real_clamp(region->high.y / CELL_DOTS_DOWN, 0, picture.height);
    return (Area){picture.column + left, picture.row + top, (int)real_ceil(right) - left,
                  (int)real_ceil(bottom) - top};
}

void artwork_add(Artwork *artwork, const Region *region, Area picture, RoleSlot slot)
{
    const Area cells = cells_touched(region, picture);
    if (area_is_empty(cells)) {
        return;
    }
    artwork->solids =
        memory_reserve(artwork->solids, &artwork->capacity, artwork->count + 1, sizeof(Solid));
    artwork->solids[artwork->count++] =
        (Solid){*region, artwork->corner_count, picture, cells, slot};
    if (region->count > 0) {
        artwork->corners = memory_reserve(artwork->corners, &artwork->corner_capacity,
                                          artwork->corner_count + region->count, sizeof(Vector));
        memcpy(&artwork->corners[artwork->corner_count], region->corners,
               region->count * sizeof(Vector));
        artwork->corner_count += region->count;
    }
}

Region artwork_region(const Artwork *artwork, const Solid *solid)
{
    Region region = solid->region;
    region.corners = region.count > 0 ? &artwork->corners[solid->first_corner] : NULL;
    return region;
}

static void fill_span(void *context, int left, int right, int y)
{
    const Target *const target = context;
    memset(&target->corner[(size_t)y * target->stride + (size_t)left], target->slot,
           (size_t)right - (size_t)left + 1);
}

Area artwork_sample(const Artwork *artwork, Area area, int across, int down, RoleSlot *samples)
{
    const size_t stride = (size_t)area.width * (size_t)across;
    Area touched = {0};
    memset(samples, 0, stride * (size_t)area.height * (size_t)down);
    for (size_t i = 0; i < artwork->count; i++) {
        const Solid *const solid = &artwork->solids[i];
        const Area cells = area_in_both(solid->cells, area);
        if (area_is_empty(cells)) {
            continue;
        }
        const Lattice lattice = {
            {(cells.column - solid->picture.column) * CELL_DOTS_ACROSS,
             (cells.row - solid->picture.row) * CELL_DOTS_DOWN},
            {(double)across / CELL_DOTS_ACROSS, (double)down / CELL_DOTS_DOWN},
            cells.width * across,
            cells.height * down,
        };
        const size_t top = (size_t)(cells.row - area.row) * (size_t)down;
        const size_t left = (size_t)(cells.column - area.column) * (size_t)across;
        const Region region = artwork_region(artwork, solid);
        region_scan(&region, &lattice, fill_span,
                    &(Target){&samples[top * stride + left], stride, solid->slot});
        touched = area_round_both(touched, cells);
    }
    return touched;
}
