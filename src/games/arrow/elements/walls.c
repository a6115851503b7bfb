/* Fixed walls: boxes, discs and slanted bars. Each is a bright rim round a darker inside. */
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

enum {
    BAR_THICKNESS = 4
};
#define HOLLOW_LEAST 7.0 /* units */

/* In units. Block elements cannot show less than two dots. */
static double rim_width(const Canvas *canvas)
{
    return 2 / canvas_scale(canvas);
}

/* Whether a shape this far across has room for an inside. It is never less than HOLLOW_LEAST, so
 * that a level looks alike at every size. */
static bool is_hollow(const Canvas *canvas, double across)
{
    return palette_shows_detail(canvas) && canvas_shows_solids(canvas) &&
           across >= real_max(HOLLOW_LEAST, 3.5 * rim_width(canvas));
}

static void wall_draw_rim(const Element *wall, const Role *role, Canvas *canvas)
{
    paint_box(canvas, palette_tidy_box(canvas, shape_box(wall)), palette_fill(canvas, role));
}

static void wall_draw_inside(const Element *wall, const Role *role, Canvas *canvas)
{
    const Box box = shape_box(wall);
    if (is_hollow(canvas, box.width) && is_hollow(canvas, box.height)) {
        paint_box(canvas, box_grown(palette_tidy_box(canvas, box), -rim_width(canvas)),
                  brush_solid(role));
    }
}

const ElementType WALL_TYPE = {
    .keyword = "wall",
    .summary = "A solid box",
    .fields = {BOX_FIELDS(16, 16)},
    .hazard = HAZARD_FIXED,
    .crash = "hit a wall",
    .depth = DEPTH_SOLID,
    .distance = shape_box_distance,
    .draw_rim = wall_draw_rim,
    .draw_inside = wall_draw_inside,
};

static void disc_draw_rim(const Element *disc, const Role *role, Canvas *canvas)
{
    paint_disc(canvas, element_position(disc), shape_radius(disc), palette_fill(canvas, role));
}

static void disc_draw_inside(const Element *disc, const Role *role, Canvas *canvas)
{
    const double radius = shape_radius(disc);
    if (is_hollow(canvas, radius)) {
        paint_disc(canvas, element_position(disc), radius - 1.5 * rim_width(canvas),
                   brush_solid(role));
    }
}

const ElementType DISC_TYPE = {
    .keyword = "disc",
    .summary = "A solid circle",
    .fields = {CIRCLE_FIELDS(0.5, 80, 8)},
    .hazard = HAZARD_FIXED,
    .crash = "hit a wall",
    .depth = DEPTH_SOLID,
    .distance = shape_circle_distance,
    .draw_rim = disc_draw_rim,
    .draw_inside = disc_draw_inside,
};

static double bar_distance(const Element *bar, Segment sweep, Moment moment)
{
    return shape_line_distance(bar, sweep, moment) - bar->values[BAR_THICKNESS] / 2;
}

static void bar_draw_rim(const Element *bar, const Role *role, Canvas *canvas)
{
    paint_capsule(canvas, shape_line(bar), bar->values[BAR_THICKNESS] / 2,
                  palette_fill(canvas, role));
}

static void bar_draw_inside(const Element *bar, const Role *role, Canvas *canvas)
{
    const double radius = bar->values[BAR_THICKNESS] / 2;
    if (is_hollow(canvas, radius)) {
        paint_capsule(canvas, shape_line(bar), radius - 1.5 * rim_width(canvas), brush_solid(role));
    }
}

const ElementType BAR_TYPE = {
    .keyword = "bar",
    .summary = "A solid bar at any slant, with round ends",
    .fields = {LINE_FIELDS, {"thickness", FIELD_NUMBER, 0.1, 40, 3, true}},
    .hazard = HAZARD_FIXED,
    .crash = "hit a wall",
    .depth = DEPTH_SOLID,
    .distance = bar_distance,
    .draw_rim = bar_draw_rim,
    .draw_inside = bar_draw_inside,
};
