#include "games/snake/scenery.h"

#include "base/memory.h"
#include "core/random.h"
#include "games/snake/garden.h"
#include "gfx/paint.h"

enum {
    BOARDS_A_SCENERY = 4,
    ORNAMENT_EVERY = 5, /* marks, on average */
};

/* clang-format off */
#define LITTER(dark, light) {dark, light, HUE_PLAIN, WEIGHT_FAINT, '.'}
#define WALL(hue, dark, light) {dark, light, hue, WEIGHT_FAINT, '#'}

/* No wall is bright green or red, as the snake and its fruit are, nor the colour of a gate. */
static const GardenScenery SCENERIES[] = {
    /* A lawn */
    {BACKDROP(22, 194), LITTER(28, 151), '"', WALL(HUE_YELLOW, 94, 180), WALL(HUE_YELLOW, 130, 137)},
    /* The shore */
    {BACKDROP(17, 195), LITTER(25, 152), '~', WALL(HUE_CYAN, 137, 222), WALL(HUE_CYAN, 180, 179)},
    /* A cave */
    {BACKDROP(233, 254), LITTER(239, 249), '^', WALL(HUE_MAGENTA, 54, 140), WALL(HUE_MAGENTA, 97, 183)},
    /* A brick yard */
    {BACKDROP(236, 230), LITTER(241, 187), '_', WALL(HUE_RED, 88, 173), WALL(HUE_RED, 131, 216)},
    /* An orchard at dusk */
    {BACKDROP(53, 225), LITTER(96, 182), ',', WALL(HUE_GREEN, 101, 143), WALL(HUE_GREEN, 144, 101)},
    /* Ice */
    {BACKDROP(23, 231), LITTER(30, 153), U'°', WALL(HUE_BLUE, 32, 117), WALL(HUE_BLUE, 74, 75)},
};
/* clang-format on */

const GardenScenery *garden_scenery(int board)
{
    return &SCENERIES[(size_t)(board / BOARDS_A_SCENERY) % COUNT_OF(SCENERIES)];
}

/* Every other tile has a mark, which shows where the lanes run. */
void garden_draw_floor(Canvas *canvas, const GardenScenery *scenery)
{
    if (!canvas_shows_scenery(canvas)) {
        return;
    }
    /* Walls of letters would be lost on a colour. */
    if (canvas_shows_solids(canvas)) {
        canvas_flood(canvas, &scenery->floor);
    }
    Random random = random_seeded(scenery->ornament);
    for (int tile = 0; tile < BOARD_TILES && canvas_scale(canvas) >= 1; tile += 2) {
        const Vector at = tile_centre((Tile)tile);
        if (canvas_shows_paint(canvas) && random_below(&random, ORNAMENT_EVERY) == 0) {
            canvas_symbol(canvas, at, scenery->ornament, (Style){.ink = &scenery->litter});
        } else {
            paint_point(canvas, at, brush_dots(&scenery->litter));
        }
    }
}
