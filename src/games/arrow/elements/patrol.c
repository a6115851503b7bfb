/* A deadly disc that walks its route at a steady speed: round and round if the route ends where it
 * began, and otherwise there and back. */
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

typedef struct {
    Vector at;
    Vector way; /* of any length */
} PatrolPlace;

static Segment leg_of(const Element *patrol, int index)
{
    return (Segment){index > 0 ? patrol->route[index - 1] : element_position(patrol),
                     patrol->route[index]};
}

static double leg_length(const Element *patrol, int index)
{
    return segment_length(leg_of(patrol, index));
}

static PatrolPlace place_along(const Element *patrol, double distance)
{
    int index = 0;
    while (index < patrol->route_count - 1 && distance >= leg_length(patrol, index)) {
        distance -= leg_length(patrol, index++);
    }
    const Segment leg = leg_of(patrol, index);
    const Vector way = vector_unit(vector_subtract(leg.to, leg.from));
    return (PatrolPlace){vector_advance(leg.from, way, distance), way};
}

static PatrolPlace place_at(const Element *patrol, double seconds)
{
    const Vector home = element_position(patrol);
    double length = 0;
    for (int i = 0; i < patrol->route_count; i++) {
        length += leg_length(patrol, i);
    }
    if (length == 0) {
        return (PatrolPlace){home, {0, 0}};
    }

    const bool is_loop = vector_distance(patrol->route[patrol->route_count - 1], home) == 0;
    const double cycle = is_loop ? length : 2 * length;
    const double lead = cycle * patrol->values[PATROL_PHASE] / 100;
    const double walked = real_wrap(lead + seconds * patrol->values[PATROL_SPEED], cycle);
    if (walked < length) {
        return place_along(patrol, walked);
    }
    const PatrolPlace outward = place_along(patrol, cycle - walked);
    return (PatrolPlace){outward.at, vector_scale(outward.way, -1)};
}

static double patrol_distance(const Element *patrol, Segment sweep, Moment moment)
{
    const Vector centre = place_at(patrol, moment.seconds).at;
    return segment_distance_to_point(sweep, centre) - shape_radius(patrol);
}

static double patrol_range(const Element *patrol, Segment sweep)
{
    double least = segment_distance_to_point(sweep, element_position(patrol));
    for (int i = 0; i < patrol->route_count; i++) {
        least = real_min(least, segment_distance_to_segment(leg_of(patrol, i), sweep));
    }
    return least - shape_radius(patrol);
}

static Glyph place_glyph(PatrolPlace place)
{
    return glyph_arrow(steer_nearest_octant(angle_of(place.way)));
}

static void patrol_draw(const Element *patrol, Moment moment, Canvas *canvas)
{
    const PatrolPlace place = place_at(patrol, moment.seconds);
    paint_disc(canvas, place.at, shape_radius(patrol), palette_fill(canvas, &ROLE_DANGER));
    palette_badge(canvas, place.at, place_glyph(place), &ROLE_DANGER);
}

static void patrol_draw_route(const Element *patrol, Canvas *canvas)
{
    for (int i = 0; i < patrol->route_count; i++) {
        const Segment leg = leg_of(patrol, i);
        paint_dotted_line(canvas, leg.from, leg.to, 2, brush_dots(&ROLE_ROUTE));
    }
}

/* At its smallest and fastest it still cannot step over an arrow within a tick. */
const ElementType PATROL_TYPE = {
    .keyword = "patrol",
    .summary = "A deadly disc that walks a route",
    .legend = "Red discs patrol, keeping time with your line.",
    .fields = {CIRCLE_FIELDS(2, 30, 4),
               {"speed", FIELD_NUMBER, 1, 120, 20, false},
               {"phase", FIELD_NUMBER, 0, 100, 0, false}},
    .has_route = true,
    .hazard = HAZARD_TIMED,
    .crash = "was caught by a patrol",
    .depth = DEPTH_MOVING,
    .distance = patrol_distance,
    .range = patrol_range,
    .draw = patrol_draw,
    .draw_guide = patrol_draw_route,
};
