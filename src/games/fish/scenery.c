#include "games/fish/scenery.h"

#include "core/angle.h"
#include "core/random.h"
#include "gfx/paint.h"

static const Role ROLE_SURFACE = {32, 117, HUE_BLUE, WEIGHT_FAINT, '~'};
static const Role ROLE_SAND = {137, 223, HUE_YELLOW, WEIGHT_FAINT, ':'};
static const Role ROLE_ROCK = {60, 250, HUE_PLAIN, WEIGHT_SUBTLE, '.'};
static const Role ROLE_WEED = {29, 114, HUE_GREEN, WEIGHT_FAINT, ':'};

/* Among blocks, faint dots are too sparse to make a line. */
static const Role ROLE_THICK_WEED = {23, 151, HUE_GREEN, WEIGHT_NORMAL, ':'};

enum {
    CLUMPS = 7, /* to each side of the middle, in the widest view */
    FRONDS = 3,
    BED_SEED = 3, /* of a pattern that leaves no bare stretch */
};

static double bed_level(double x, double size)
{
    const double along = (x - PLANE_WIDTH / 2) / size;
    return PLANE_HEIGHT - 1 - size * (2 + 1.5 * angle_sine(along / 17) + angle_sine(along / 7) / 2);
}

static void draw_surface_and_bed(Canvas *canvas, double size)
{
    const double dot = 1 / canvas_scale(canvas);
    for (int column = 0; column < canvas_size(canvas).x; column++) {
        const double x = (column + 0.5) * dot;
        /* Half a cell is the finest step that blocks can make cleanly. */
        const double bed = 2 * dot * floor(bed_level(x, size) / (2 * dot));
        paint_point(canvas, (Vector){x, 1.5 + angle_sine(x / 2.5)}, brush_dots(&ROLE_SURFACE));
        paint_box(canvas, (Box){x - dot / 2, bed, dot, PLANE_HEIGHT}, brush_solid(&ROLE_SAND));
    }
}

static void draw_frond(Canvas *canvas, Vector root, double height, double lean)
{
    const Look *const look = canvas_look(canvas);
    const bool is_thick = look->glyphs == GLYPHS_BLOCKS && look->has_palette;
    const Brush brush = brush_dots(is_thick ? &ROLE_THICK_WEED : &ROLE_WEED);
    Vector from = root;
    for (int rise = 1; rise <= height; rise++) {
        const Vector to = {root.x + lean * rise + angle_sine(rise / 2.2 + 9 * lean), root.y - rise};
        paint_line(canvas, from, to, brush);
        from = to;
    }
}

static void draw_clump(Canvas *canvas, Random *random, double x, double size)
{
    for (int frond = 0; frond < FRONDS; frond++) {
        const double height = size * random_between(random, 9, 24);
        draw_frond(canvas, (Vector){x + 2 * frond, PLANE_HEIGHT}, height, (frond - 1) * 0.2);
    }
}

void fish_draw_scenery(Canvas *canvas, double zoom)
{
    /* It shrinks more slowly than the fish, or it would soon be too small to make out. */
    const double size = sqrt(zoom);
    Random random = random_seeded(BED_SEED);
    for (int clump = -CLUMPS; clump <= CLUMPS; clump++) {
        const double x = PLANE_WIDTH / 2 + size * 27 * (clump + random_between(&random, 0, 0.7));
        if (clump % 3 == 0) {
            const Vector rock = {x + size * 13, PLANE_HEIGHT - 2};
            paint_ellipse(canvas, rock, (Vector){size * 9, size * 8}, (Vector){1, 0},
                          brush_solid(&ROLE_ROCK));
        }
        draw_clump(canvas, &random, x, size);
    }
    draw_surface_and_bed(canvas, size);
}
