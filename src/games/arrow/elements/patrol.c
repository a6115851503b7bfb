/* A deadly disc that walks its route at a steady speed: round and round if the route ends where it
 * began, and otherwise there and back. */
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/beat.h"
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

static double route_length(const Element *patrol)
{
    double length = 0;
    for (int i = 0; i < patrol->route_count; i++) {
        length += leg_length(patrol, i);
    }
    return length;
}

/* How far it walks before it repeats itself, on a route of that `length`. */
static double cycle_length(const Element *patrol, double length)
{
    const Vector last = patrol->route[patrol->route_count - 1];
    return vector_distance(last, element_position(patrol)) == 0 ? length : 2 * length;
}

static PatrolPlace place_at(const Element *patrol, double seconds)
{
    const double length = route_length(patrol);
    if (length == 0) {
        return (PatrolPlace){element_position(patrol), {0, 0}};
    }

    const double cycle = cycle_length(patrol, length);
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

static void patrol_draw(const Element *patrol, Moment moment, Canvas *canvas)
{
    const PatrolPlace place = place_at(patrol, moment.seconds);
    paint_disc(canvas, place.at, shape_radius(patrol), palette_fill(canvas, &ROLE_DANGER));
    palette_badge(canvas, place.at, canvas_arrow(canvas, angle_of(place.way)), &ROLE_DANGER);
}

static void patrol_draw_route(const Element *patrol, Canvas *canvas)
{
    for (int i = 0; i < patrol->route_count; i++) {
        const Segment leg = leg_of(patrol, i);
        paint_dotted_line(canvas, leg.from, leg.to, 2, brush_dots(&ROLE_ROUTE));
    }
}

/* Beads keep to its right, so that those of the way out and of the way back do not mix. */
static BeatPlace bead_at(const Element *patrol, double seconds)
{
    const PatrolPlace place = place_at(patrol, seconds);
    return (BeatPlace){place.at, vector_perpendicular(place.way)};
}

static void patrol_draw_beat(const Element *patrol, Beats beats, Canvas *canvas)
{
    const double speed = patrol->values[PATROL_SPEED];
    const double lap = cycle_length(patrol, route_length(patrol)) / speed;
    if (lap >= 1) {
        const Vector middle = place_at(patrol, beats.moment.seconds).at;
        beat_draw_beads(canvas, patrol, (Motion){bead_at, middle, speed, lap}, beats);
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
    .draw_beat = patrol_draw_beat,
};
