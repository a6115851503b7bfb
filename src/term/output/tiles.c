#include "term/output/tiles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/memory.h"
#include "term/escapes.h"

#define USUAL_CELL ((CellSize){10, 20})

enum {
    /* Smaller tiles would send fewer pixels that have not changed, but each has a cost of its own,
     * here and in the terminal. */
    TILE_PIXELS = 64,
    CELL_HEIGHT_MAX = 48,
    SCREEN_PIXELS_MAX = 3840 * 2160,
    CHUNK_MAX = 4096, /* characters of base64, by the protocol */
    RECENT_IMAGES = 512,
    FIRST_IMAGE = 0x53570000, /* far from the numbers that other programs use */

    /* A tile's rows are short and its colours few, so small tables do, and are quick to clear. */
    WINDOW_BITS = 10,
    MEMORY_LEVEL = 3,
};

typedef struct {
    Hash wanted; /* of the solids and cells that make it in this frame; 0 if there is no solid */
    Hash drawn;  /* the same, when it was last drawn */
    Hash shown;  /* of the pixels that the terminal has; 0 for none */
} ScreenTile;

/* An image as it is sent. Many tiles are alike, as along an upright edge. */
typedef struct {
    Hash image;
    Buffer text;
} SentImage;

struct Tiles {
    CellSize cell;
    Area first; /* the cells of the top left tile */
    int across;
    int down;
    Pixel colours[ROLE_SLOTS];
    SentImage recent[RECENT_IMAGES];
    z_stream deflater;
    RoleSlot *samples; /* these three are room for one tile */
    Pixel *pixels;
    Bytef *packed;
    uLong packed_capacity;
    ScreenTile all[]; /* row by row */
};

static voidpf allocate(voidpf context, uInt count, uInt size)
{
    (void)context;
    return memory_zeroed(count, size);
}

static size_t pixel_count(const Tiles *tiles, Area area)
{
    return (size_t)(area.width * tiles->cell.width) * (size_t)(area.height * tiles->cell.height);
}

/* The terminal enlarges an image to fit its cells. So whatever sizes it states, the work is
 * bounded. */
static CellSize drawn_cell(int columns, int rows, CellSize cell)
{
    const double pixels = (double)columns * rows * cell.width * cell.height;
    const double tallest =
        real_min(CELL_HEIGHT_MAX, cell.height * sqrt(SCREEN_PIXELS_MAX / pixels));
    const int height = int_clamp((int)tallest, 1, cell.height);
    return (CellSize){int_max(cell.width * height / cell.height, 1), height};
}

Tiles *tiles_create(int columns, int rows, CellSize cell)
{
    cell = drawn_cell(columns, rows, cell.width > 0 ? cell : USUAL_CELL);
    const Area first = {0, 0, int_max(TILE_PIXELS / cell.width, 1), TILE_PIXELS / cell.height};
    const int across = (columns + first.width - 1) / first.width;
    const int down = (rows + first.height - 1) / first.height;
    Tiles *const tiles =
        memory_zeroed(1, sizeof *tiles + (size_t)across * (size_t)down * sizeof(ScreenTile));
    tiles->cell = cell;
    tiles->first = first;
    tiles->across = across;
    tiles->down = down;

    /* It can fail only for want of memory, and `allocate` never does. */
    tiles->deflater.zalloc = allocate;
    (void)deflateInit2(&tiles->deflater, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL,
                       Z_DEFAULT_STRATEGY);
    const size_t count = pixel_count(tiles, first);
    tiles->samples = memory_zeroed(count, PIXEL_SAMPLES);
    tiles->pixels = memory_zeroed(count, sizeof(Pixel));
    tiles->packed_capacity = deflateBound(&tiles->deflater, count * sizeof(Pixel));
    tiles->packed = memory_zeroed(tiles->packed_capacity, 1);
    return tiles;
}

void tiles_destroy(Tiles *tiles)
{
    if (tiles != NULL) {
        for (size_t i = 0; i < RECENT_IMAGES; i++) {
            buffer_release(&tiles->recent[i].text);
        }
        deflateEnd(&tiles->deflater);
        free(tiles->samples);
        free(tiles->pixels);
        free(tiles->packed);
        free(tiles);
    }
}

/* `size` need not be a multiple of eight. */
static Hash stir_bytes(Hash hash, const void *bytes, size_t size)
{
    uint64_t word = 0;
    size_t done = 0;
    for (; done + sizeof word <= size; done += sizeof word) {
        memcpy(&word, (const char *)bytes + done, sizeof word);
        hash = hash_stir(hash, word);
    }
    memcpy(&word, (const char *)bytes + done, size - done);
    return hash_stir(hash, word);
}

static Hash hash_of_solid(const Tiles *tiles, const Artwork *artwork, const Solid *solid)
{
    const Region region = artwork_region(artwork, solid);
    const double measures[] = {region.low.x,  region.low.y,      region.high.x,
                               region.high.y, region.half_width, region.shear};
    Hash hash = stir_bytes(HASH_START, measures, sizeof measures);
    hash = stir_bytes(hash, &solid->picture, sizeof solid->picture);
    hash = stir_bytes(hash, &tiles->colours[solid->slot], sizeof(Pixel));
    return region.count > 0 ? stir_bytes(hash, region.corners, region.count * sizeof(Vector))
                            : hash;
}

/* Folds each solid into the `wanted` of every tile that it may touch. */
static void note_solids(Tiles *tiles, const Grid *grid)
{
    const Artwork *const artwork = grid->artwork;
    pixels_choose_colours(grid, tiles->colours);
    for (size_t i = 0; i < artwork->count; i++) {
        const Hash hash = hash_of_solid(tiles, artwork, &artwork->solids[i]);
        const Area cells =
            area_in_both(artwork->solids[i].cells, (Area){0, 0, grid->columns, grid->rows});
        if (area_is_empty(cells)) {
            continue;
        }
        const int left = cells.column / tiles->first.width;
        const int right = (cells.column + cells.width - 1) / tiles->first.width;
        const int bottom = (cells.row + cells.height - 1) / tiles->first.height;
        for (int y = cells.row / tiles->first.height; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                ScreenTile *const tile = &tiles->all[y * tiles->across + x];
                tile->wanted = hash_stir(tile->wanted, hash);
            }
        }
    }
}

static Hash stir_cells(Hash hash, const Grid *grid, Area area)
{
    for (int row = area.row; row < area.row + area.height; row++) {
        const Cell *const cells = grid_cell(grid, area.column, row);
        for (int i = 0; i < area.width; i++) {
            hash = hash_stir(hash, cells[i].shows_artwork);
        }
    }
    return hash;
}

/* The compressed form of `pixels`, which hold the `image` of `area`. */
static const Buffer *pack(Tiles *tiles, Area area, Hash image)
{
    SentImage *const sent = &tiles->recent[image % RECENT_IMAGES];
    if (sent->image != image) {
        z_stream *const deflater = &tiles->deflater;
        deflateReset(deflater);
        deflater->next_in = (Bytef *)tiles->pixels;
        deflater->avail_in = (uInt)(pixel_count(tiles, area) * sizeof(Pixel));
        deflater->next_out = tiles->packed;
        deflater->avail_out = (uInt)tiles->packed_capacity;
        deflate(deflater, Z_FINISH);
        sent->image = image;
        buffer_clear(&sent->text);
        escapes_base64(&sent->text, (const char *)tiles->packed, deflater->total_out);
    }
    return &sent->text;
}

/* The image takes the place of any with its number, under the text. It asks for no answer. */
static void send_image(const Tiles *tiles, Area area, int number, const Buffer *text,
                       Buffer *pending)
{
    escapes_move(pending, area.column, area.row);
    buffer_print(pending, "\033_Ga=T,o=z,s=%d,v=%d,c=%d,r=%d,i=%d,p=1,z=-1,C=1,",
                 area.width * tiles->cell.width, area.height * tiles->cell.height, area.width,
                 area.height, number);
    for (size_t sent = 0; sent < text->length; sent += CHUNK_MAX) {
        buffer_print(pending, "%sq=2,m=%d;%.*s\033\\", sent > 0 ? "\033_G" : "",
                     text->length - sent > CHUNK_MAX, CHUNK_MAX, text->bytes + sent);
    }
}

/* The hash of what a tile should show, which is then in `pixels`; or 0 for nothing. */
static Hash redraw(Tiles *tiles, const Grid *grid, Area area)
{
    if (!pixels_draw(grid, tiles->colours, area, tiles->cell, tiles->samples, tiles->pixels)) {
        return 0;
    }
    const size_t width = (size_t)area.width * (size_t)tiles->cell.width;
    const Pixel *const end = tiles->pixels + pixel_count(tiles, area);
    Hash hash = HASH_START;
    Hash row_hash = 0;
    for (const Pixel *row = tiles->pixels; row < end; row += width) {
        if (row == tiles->pixels || memcmp(row, row - width, width * sizeof *row) != 0) {
            row_hash = stir_bytes(HASH_START, row, width * sizeof *row);
        }
        hash = hash_stir(hash, row_hash);
    }
    return hash;
}

void tiles_draw(Tiles *tiles, const Grid *grid, Buffer *pending)
{
    if (grid->artwork != NULL) {
        note_solids(tiles, grid);
    }
    for (int i = 0; i < tiles->across * tiles->down; i++) {
        ScreenTile *const tile = &tiles->all[i];
        Area area = tiles->first;
        area.column = i % tiles->across * area.width;
        area.row = i / tiles->across * area.height;
        area = area_in_both(area, (Area){0, 0, grid->columns, grid->rows});
        const Hash wanted = tile->wanted != 0 ? stir_cells(tile->wanted, grid, area) : 0;
        const Hash image = wanted == tile->drawn ? tile->shown
                           : wanted != 0         ? redraw(tiles, grid, area)
                                                 : 0;
        if (image != tile->shown && image != 0) {
            send_image(tiles, area, FIRST_IMAGE + i, pack(tiles, area, image), pending);
        } else if (image != tile->shown) {
            buffer_print(pending, "\033_Ga=d,d=I,i=%d,q=2\033\\", FIRST_IMAGE + i);
        }
        *tile = (ScreenTile){0, wanted, image};
    }
}
