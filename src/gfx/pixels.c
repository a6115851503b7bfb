#include "gfx/pixels.h"

#include <string.h>

/* The standard palette: sixteen named colours, a cube of six levels, and a ramp of greys. */
enum {
    FIRST_OF_CUBE = 16,
    FIRST_GREY = 232,
};

static uint8_t cube_level(int step)
{
    return (uint8_t)(step == 0 ? 0 : 55 + 40 * step);
}

/* A terminal has its own idea of the named colours. These are a little softer than xterm's. */
static Pixel named_colour(int colour)
{
    const uint8_t on = colour < 8 ? 175 : 235;
    const uint8_t off = colour < 8 ? 0 : 60;
    return (Pixel){colour & 1 ? on : off, colour & 2 ? on : off, colour & 4 ? on : off, UINT8_MAX};
}

static Pixel pixel_of(const Role *role, const Look *look)
{
    int colour = role_colour(role, look);
    if (colour == COLOUR_DEFAULT) {
        colour = look->theme == THEME_LIGHT ? COLOUR_BLACK : COLOUR_WHITE;
    }
    if (colour < FIRST_OF_CUBE) {
        return named_colour(colour);
    }
    if (colour >= FIRST_GREY) {
        const uint8_t grey = (uint8_t)(8 + 10 * (colour - FIRST_GREY));
        return (Pixel){grey, grey, grey, UINT8_MAX};
    }
    const int place = colour - FIRST_OF_CUBE;
    return (Pixel){cube_level(place / 36), cube_level(place / 6 % 6), cube_level(place % 6),
                   UINT8_MAX};
}

void pixels_choose_colours(const Grid *grid, Pixel *colours)
{
    colours[0] = (Pixel){0};
    for (int slot = 1; slot < grid->artwork->role_count; slot++) {
        colours[slot] = pixel_of(grid->artwork->roles[slot], &grid->look);
    }
}

/* The mean of a pixel's samples, whose rows are `stride` apart. */
static Pixel blend(const RoleSlot *samples, size_t stride, const Pixel *colours)
{
    unsigned red = 0;
    unsigned green = 0;
    unsigned blue = 0;
    unsigned count = 0;
    for (size_t y = 0; y < PIXEL_SAMPLES_DOWN; y++) {
        for (size_t x = 0; x < PIXEL_SAMPLES_ACROSS; x++) {
            const Pixel colour = colours[samples[y * stride + x]];
            red += colour.red;
            green += colour.green;
            blue += colour.blue;
            count += colour.alpha != 0;
        }
    }
    return count == 0
               ? (Pixel){0}
               : (Pixel){(uint8_t)(red / count), (uint8_t)(green / count), (uint8_t)(blue / count),
                         (uint8_t)(count * UINT8_MAX / PIXEL_SAMPLES)};
}

/* Draws a row of pixels across `count` cells. Returns whether anything shows. */
static bool draw_row(const Cell *cells, int count, int cell_width, const RoleSlot *samples,
                     const Pixel *colours, Pixel *pixels)
{
    const size_t stride = (size_t)count * (size_t)cell_width * PIXEL_SAMPLES_ACROSS;
    unsigned opacity = 0;
    for (int column = 0; column < count; column++) {
        const bool is_shown = cells[column].shows_artwork;
        for (int x = 0; x < cell_width; x++, samples += PIXEL_SAMPLES_ACROSS) {
            const Pixel pixel = !is_shown ? (Pixel){0}
                                : artwork_is_plain(samples, stride, PIXEL_SAMPLES_DOWN)
                                    ? colours[*samples]
                                    : blend(samples, stride, colours);
            opacity |= pixel.alpha;
            *pixels++ = pixel;
        }
    }
    return opacity != 0;
}

bool pixels_draw(const Grid *grid, const Pixel *colours, Area area, CellSize cell,
                 RoleSlot *samples, Pixel *pixels)
{
    artwork_sample(grid->artwork, area, cell.width * PIXEL_SAMPLES_ACROSS,
                   cell.height * PIXEL_SAMPLES_DOWN, samples);
    const size_t width = (size_t)area.width * (size_t)cell.width;
    const size_t row_samples = width * PIXEL_SAMPLES;
    bool shows = false;
    for (int y = 0; y < area.height * cell.height; y++, samples += row_samples, pixels += width) {
        if (y % cell.height > 0 && memcmp(samples, samples - row_samples, row_samples) == 0) {
            memcpy(pixels, pixels - width, width * sizeof *pixels);
        } else {
            shows |= draw_row(grid_cell(grid, area.column, area.row + y / cell.height), area.width,
                              cell.width, samples, colours, pixels);
        }
    }
    return shows;
}
