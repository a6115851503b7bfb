#include "games/fish/view/scenery.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/random.h"
#include "core/scalar.h"
#include "gfx/paint.h"

static const Role SHALLOWS = BACKDROP(19, 195);
static const Role MIDWATER = BACKDROP(18, 153);
static const Role DEEPS = BACKDROP(17, 117);
static const Role *const WATER[] = {&SHALLOWS, &MIDWATER, &MIDWATER, &MIDWATER, &DEEPS,
                                    &DEEPS,    &DEEPS,    &DEEPS,    &DEEPS,    &DEEPS};

static const Role ROLE_SURFACE = {39, 75, HUE_BLUE, WEIGHT_FAINT, '~'};
static const Role ROLE_SAND = {95, 223, HUE_YELLOW, WEIGHT_FAINT, ':'};
static const Role ROLE_ROCK = {60, 250, HUE_PLAIN, WEIGHT_SUBTLE, '.'};
static const Role ROLE_WEED = {29, 29, HUE_GREEN, WEIGHT_FAINT, ':'};

/* For where faint dots are too sparse to make a line. */
static const Role ROLE_THICK_WEED = {23, 151, HUE_GREEN, WEIGHT_NORMAL, ':'};

#define BED_STRETCH 4.0 /* plane units that are level */

enum {
    FROND_STEP = 2, /* units of rise that are straight */
    CLUMPS = 3,     /* to each side of the middle */
    FRONDS = 3,
};

static double bed_level(double x)
{
    const double along = x - PLANE_WIDTH / 2;
    return PLANE_HEIGHT - 1 - (2 + 1.5 * angle_sine(along / 17) + angle_sine(along / 7) / 2);
}

static void draw_surface(Canvas *canvas)
{
    const int width = (int)canvas_size(canvas).x;
    const double dot = 1 / canvas_scale(canvas);
    for (int column = 0; column < width; column++) {
        const int y = (int)((1.5 + angle_sine(column * dot / 2.5)) / dot);
        canvas_span(canvas, column, column, y, brush_dots(&ROLE_SURFACE));
    }
}

/* Half a cell is the finest step up that blocks can make cleanly. */
static void draw_bed(Canvas *canvas)
{
    const double step = 2 / canvas_scale(canvas);
    for (int stretch = 0; stretch * BED_STRETCH <= PLANE_WIDTH; stretch++) {
        const double x = stretch * BED_STRETCH;
        const double level = step * real_floor(bed_level(x + BED_STRETCH / 2) / step);
        paint_box(canvas, (Box){x, level, BED_STRETCH, PLANE_HEIGHT}, brush_solid(&ROLE_SAND));
    }
}

static void draw_frond(Canvas *canvas, Vector root, double height, double lean)
{
    const bool is_thick = !canvas_shows_faint_shapes(canvas) && canvas_shows_paint(canvas);
    const Brush brush = brush_dots(is_thick ? &ROLE_THICK_WEED : &ROLE_WEED);
    Vector from = root;
    for (int rise = FROND_STEP; rise <= height; rise += FROND_STEP) {
        const Vector to = {root.x + lean * rise + angle_sine(rise / 2.2 + 9 * lean), root.y - rise};
        paint_line(canvas, from, to, brush);
        from = to;
    }
}

/* Weeds, and a rock beside every third. Clumps are numbered from the middle. */
static void draw_clump(Canvas *canvas, int number)
{
    Random random = random_seeded((uint64_t)number);
    const double x = PLANE_WIDTH / 2 + 27 * (number + random_between(&random, 0, 0.7));
    if (number % 3 == 0) {
        paint_ellipse(canvas, (Vector){x + 13, PLANE_HEIGHT - 2}, (Vector){9, 8}, (Vector){1, 0},
                      brush_solid(&ROLE_ROCK));
    }
    for (int frond = 0; frond < FRONDS; frond++) {
        const double height = random_between(&random, 9, 24);
        draw_frond(canvas, (Vector){x + 2 * frond, PLANE_HEIGHT}, height, (frond - 1) * 0.2);
    }
}

void fish_draw_scenery(Canvas *canvas)
{
    if (!canvas_shows_scenery(canvas)) {
        canvas_flood(canvas, &DEEPS);
        return;
    }
    canvas_flood_bands(canvas, WATER, COUNT_OF(WATER));
    for (int number = -CLUMPS; number <= CLUMPS; number++) {
        draw_clump(canvas, number);
    }
    draw_bed(canvas);
    draw_surface(canvas);
}
