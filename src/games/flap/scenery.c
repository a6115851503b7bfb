#include "games/flap/scenery.h"

#include "base/memory.h"
#include "core/scalar.h"
#include "gfx/paint.h"

static const Role TOWER = {236, 253, HUE_PLAIN, WEIGHT_FAINT, ':'};
static const Role GRASS = {70, 70, HUE_GREEN, WEIGHT_NORMAL, '"'};
static const Role SOIL = {94, 180, HUE_YELLOW, WEIGHT_FAINT, '.'};

double flap_snap(const Canvas *canvas, double x)
{
    return floor(x * canvas_scale(canvas) + 0.5) / canvas_scale(canvas);
}

void flap_draw_backdrop(Canvas *canvas, double ground, double distance)
{
    static const double heights[] = {12, 24, 16, 8, 20, 28, 12, 16, 24, 8, 20, 16};
    for (size_t i = 0; i < COUNT_OF(heights); i++) {
        const double x = real_wrap(16.0 * (double)i - flap_snap(canvas, distance / 5), 192) - 16;
        paint_box(canvas, (Box){x, ground - heights[i], 14, heights[i]}, brush_solid(&TOWER));
    }
}

void flap_draw_ground(Canvas *canvas, double ground, double distance)
{
    (void)distance;
    paint_box(canvas, (Box){0, ground, PLANE_WIDTH, 8}, brush_solid(&SOIL));
    paint_box(canvas, (Box){0, ground, PLANE_WIDTH, 2}, brush_solid(&GRASS));
}
