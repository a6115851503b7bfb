/* A line that may be crossed only the way that its arrows point. */
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

enum {
    ONEWAY_HEADING = 3
};
#define CHEVRON_SPACING 4.0

static const Quadrilateral CHEVRON = {{{1.8, 0}, {-1.4, 1.8}, {-1, 0}, {-1.4, -1.8}}};
static const Role ROLE_ONEWAY = {79, 30, HUE_GREEN, WEIGHT_BOLD, '+'};

static double heading_of(const Element *oneway)
{
    return oneway->values[ONEWAY_HEADING] * ANGLE_DEGREE;
}

static Segment threshold_of(const Element *oneway)
{
    const Vector centre = element_position(oneway);
    const Vector side = vector_perpendicular(angle_direction(heading_of(oneway)));
    return (Segment){vector_advance(centre, side, -shape_radius(oneway)),
                     vector_advance(centre, side, shape_radius(oneway))};
}

static double oneway_distance(const Element *oneway, Segment sweep, Moment moment)
{
    (void)moment;
    return segment_distance_to_segment(threshold_of(oneway), sweep);
}

static void oneway_meet(const Element *oneway, Encounter *encounter)
{
    const Segment sweep = encounter->sweep;
    const Vector way = vector_subtract(sweep.to, sweep.from);
    if (vector_dot(way, angle_direction(heading_of(oneway))) < 0 &&
        segment_crosses(sweep, threshold_of(oneway), NULL)) {
        encounter->crash = "went the wrong way through a gate";
    }
}

static void oneway_draw(const Element *oneway, Moment moment, Canvas *canvas)
{
    (void)moment;
    const Segment threshold = threshold_of(oneway);
    const Glyph glyph =
        U"▶↘▼↙◀↖▲↗"[canvas_octant(canvas, steer_nearest_octant(heading_of(oneway)))];
    const double spacing =
        palette_shows_figures(canvas) ? CHEVRON_SPACING : vector_most(canvas_cell_size(canvas));
    const int count = int_max(1, real_round(2 * shape_radius(oneway) / spacing));
    if (!palette_shows_detail(canvas)) {
        paint_line(canvas, threshold.from, threshold.to, brush_dots(&ROLE_ONEWAY));
        return;
    }
    const Vector side = vector_unit(vector_subtract(threshold.to, threshold.from));
    for (int i = 0; i < count; i++) {
        const Vector at =
            vector_advance(element_position(oneway), side, (i - (count - 1) / 2.0) * spacing);
        if (palette_shows_figures(canvas)) {
            palette_figure(canvas, &CHEVRON, at, heading_of(oneway), &ROLE_ONEWAY);
        } else {
            palette_mark(canvas, at, glyph, &ROLE_ONEWAY);
        }
    }
}

const ElementType ONEWAY_TYPE = {
    .keyword = "oneway",
    .summary = "A line that is deadly to cross backward",
    .legend = "Cross a row of arrowheads only the way it points.",
    .fields = {CIRCLE_FIELDS(1, 80, 8), ANGLE_FIELD("heading")},
    .depth = DEPTH_FLOOR,
    .distance = oneway_distance,
    .meet = oneway_meet,
    .draw = oneway_draw,
};
