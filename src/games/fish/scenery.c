#include "games/fish/scenery.h"

#include "core/angle.h"
#include "core/random.h"
#include "gfx/paint.h"

static const Role ROLE_SURFACE = {24, 153, HUE_BLUE, WEIGHT_FAINT, '~'};
static const Role ROLE_SAND = {58, 223, HUE_YELLOW, WEIGHT_FAINT, '.'};
static const Role ROLE_WEED = {28, 114, HUE_GREEN, WEIGHT_FAINT, ':'};

enum {
    CLUMPS = 7, /* to each side of the middle, in the widest view */
    FRONDS = 3,
};

static double bed_level(double x, double size)
{
    const double along = (x - PLANE_WIDTH / 2) / sqrt(size);
    return PLANE_HEIGHT - 1 -
           sqrt(size) * (2 + 1.5 * angle_sine(along / 17) + angle_sine(along / 7) / 2);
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
    Vector from = root;
    for (int rise = 1; rise <= height; rise++) {
        const Vector to = {root.x + lean * rise + angle_sine(rise / 2.2 + 9 * lean), root.y - rise};
        paint_line(canvas, from, to, brush_dots(&ROLE_WEED));
        from = to;
    }
}

void fish_draw_scenery(Canvas *canvas, double size)
{
    Random random = random_seeded(3);
    for (int clump = -CLUMPS; clump <= CLUMPS; clump++) {
        const double x =
            PLANE_WIDTH / 2 + sqrt(size) * 27 * (clump + random_between(&random, 0, 0.7));
        for (int frond = 0; frond < FRONDS; frond++) {
            const double height = sqrt(size) * random_between(&random, 9, 24);
            draw_frond(canvas, (Vector){x + 2 * frond, PLANE_HEIGHT}, height, (frond - 1) * 0.2);
        }
    }
    draw_surface_and_bed(canvas, size);
}
