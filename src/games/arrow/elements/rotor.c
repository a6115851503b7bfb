/* Deadly arms that turn about a hub. */
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/beat.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

enum {
    ROTOR_ANGLE = 3,
    ROTOR_SPIN,
};
#define ARM_RADIUS 1.5

static int arm_count(const Element *rotor)
{
    return (int)rotor->values[ROTOR_ARMS];
}

static double arm_angle(const Element *rotor, double arm, double seconds)
{
    const double degrees = rotor->values[ROTOR_ANGLE] + rotor->values[ROTOR_SPIN] * seconds;
    return degrees * ANGLE_DEGREE + ANGLE_FULL_TURN * arm / arm_count(rotor);
}

static Segment spoke_at(const Element *rotor, double angle)
{
    const Vector hub = element_position(rotor);
    return (Segment){hub, vector_advance(hub, angle_direction(angle), shape_radius(rotor))};
}

static Segment arm_at(const Element *rotor, int arm, Moment moment)
{
    return spoke_at(rotor, arm_angle(rotor, arm, moment.seconds));
}

static double rotor_distance(const Element *rotor, Segment sweep, Moment moment)
{
    double least = HUGE_VAL;
    for (int arm = 0; arm < arm_count(rotor); arm++) {
        least = real_min(least, segment_distance_to_segment(arm_at(rotor, arm, moment), sweep));
    }
    return least - ARM_RADIUS;
}

static double rotor_range(const Element *rotor, Segment sweep)
{
    return shape_circle_distance(rotor, sweep, (Moment){0}) - ARM_RADIUS;
}

static void rotor_draw(const Element *rotor, Moment moment, Canvas *canvas)
{
    for (int arm = 0; arm < arm_count(rotor); arm++) {
        paint_capsule(canvas, arm_at(rotor, arm, moment), ARM_RADIUS,
                      palette_fill(canvas, &ROLE_DANGER));
    }
}

/* The circle that it sweeps, with an arrow between each pair of arms to show which way. */
static void rotor_draw_sweep(const Element *rotor, Canvas *canvas)
{
    paint_dotted_ring(canvas, element_position(rotor), shape_radius(rotor), 3,
                      brush_dots(&ROLE_ROUTE));
    const double spin = rotor->values[ROTOR_SPIN];
    for (int arm = 0; spin != 0 && arm < arm_count(rotor); arm++) {
        const double angle = arm_angle(rotor, arm + 0.5, 0);
        const double way = spin > 0 ? angle + ANGLE_QUARTER_TURN : angle - ANGLE_QUARTER_TURN;
        palette_mark(canvas, spoke_at(rotor, angle).to, canvas_arrow(canvas, way), &ROLE_DANGER);
    }
}

/* Beads lie inside its circle, so that those of rotors that mesh do not mix. */
static BeatPlace first_tip_at(const Element *rotor, double seconds)
{
    const Segment arm = spoke_at(rotor, arm_angle(rotor, 0, seconds));
    return (BeatPlace){arm.to, vector_unit(vector_subtract(arm.from, arm.to))};
}

/* Its arms are alike, so it is enough to follow one until it has taken the place of the next.
 * That one bears the tag. */
static void rotor_draw_beat(const Element *rotor, Beats beats, Canvas *canvas)
{
    const double spin = fabs(rotor->values[ROTOR_SPIN]);
    if (spin > 0) {
        const Motion motion = {first_tip_at, first_tip_at(rotor, beats.moment.seconds).at,
                               spin * ANGLE_DEGREE * shape_radius(rotor),
                               360 / spin / arm_count(rotor)};
        beat_draw_beads(canvas, rotor, motion, beats);
    }
}

/* At its longest and fastest an arm still cannot step over an arrow within a tick. */
const ElementType ROTOR_TYPE = {
    .keyword = "rotor",
    .summary = "Deadly arms that turn about a hub",
    .legend = "Red arms turn, keeping time with your line.",
    .fields = {CIRCLE_FIELDS(4, 60, 16),
               ANGLE_FIELD("angle"),
               {"spin", FIELD_NUMBER, -180, 180, 60, false},
               {"arms", FIELD_COUNT, 1, 6, 2, true}},
    .hazard = HAZARD_TIMED,
    .crash = "was struck by a rotor",
    .depth = DEPTH_MOVING,
    .distance = rotor_distance,
    .range = rotor_range,
    .draw = rotor_draw,
    .draw_guide = rotor_draw_sweep,
    .draw_beat = rotor_draw_beat,
};
