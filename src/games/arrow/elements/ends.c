/* Where a flight begins and ends. Letters pair each arrow with its goal. */
#include "base/text.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

#define START_RADIUS 3.0
#define RIM_WIDTH 1.5 /* of a goal */

/* It is the fourth value of a start and of a goal. */
static int letter_of(const Element *end)
{
    return (int)end->values[3];
}

static double start_distance(const Element *start, Segment sweep, Moment moment)
{
    (void)moment;
    return segment_distance_to_point(sweep, element_position(start)) - START_RADIUS;
}

/* The view draws the body, which goes under the walls. */
static void start_draw(const Element *start, Moment moment, Canvas *canvas)
{
    (void)moment;
    const double heading = start->values[START_HEADING] * ANGLE_DEGREE;
    const Dart dart = {canvas_snap(canvas, element_position(start)), heading,
                       steer_nearest_octant(heading), letter_of(start)};
    dart_draw_glyph(canvas, dart);
}

const ElementType START_TYPE = {
    .keyword = "start",
    .summary = "An arrow, waiting to be launched",
    .fields = {POINT_FIELDS, ANGLE_FIELD("heading"), OPTIONAL_LETTER_FIELD},
    .depth = DEPTH_ARROW,
    .distance = start_distance,
    .draw = start_draw,
};

static void goal_meet(const Element *goal, Encounter *encounter)
{
    const int letter = letter_of(goal);
    if ((letter == 0 || letter == encounter->letter) &&
        shape_circle_distance(goal, encounter->sweep, (Moment){0}) <= 0) {
        encounter->is_home = true;
    }
}

static const Role *goal_role(const Element *goal)
{
    return palette_letter_role(letter_of(goal), &ROLE_GOOD);
}

/* The rings of a target, which lines are drawn over. A solid one would look like a round wall. */
static void goal_draw_rings(const Element *goal, Canvas *canvas)
{
    const Vector centre = element_position(goal);
    const double radius = shape_radius(goal);
    const double dot = 1 / canvas_scale(canvas);
    const Brush brush = brush_dots(goal_role(goal));
    const int rings = canvas_shows_dots(canvas) ? (int)real_ceil(2 * RIM_WIDTH / dot) : 1;
    for (int ring = 0; ring < rings; ring++) {
        paint_ring(canvas, centre, radius - ring * dot / 2, brush);
    }
    if (radius > 10 * dot) {
        paint_ring(canvas, centre, radius * 0.6, brush);
    }
}

static void goal_draw(const Element *goal, Moment moment, Canvas *canvas)
{
    (void)moment;
    const Vector centre = element_position(goal);
    const int letter = letter_of(goal);
    const Role *const role = goal_role(goal);
    if (!palette_shows_detail(canvas)) {
        canvas_symbol(canvas, centre, U'◎', (Style){role, NULL, ATTRIBUTE_BOLD});
        return;
    }
    /* Margins would break a small ring, and would cut into a solid dart that has come home. */
    char label[8] = "◎";
    if (shape_radius(goal) * canvas_scale(canvas) >= 3 * CELL_DOTS_ACROSS &&
        !canvas_shows_curves(canvas)) {
        text_format(label, sizeof label, " ◎ ");
    }
    if (letter > 0) {
        text_format(label, sizeof label, "◎ %c", letter_capital(letter));
    }
    canvas_label(canvas, centre, label, (Style){role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
}

const ElementType GOAL_TYPE = {
    .keyword = "goal",
    .summary = "Takes any arrow, or the one with its letter",
    .fields = {CIRCLE_FIELDS(1, 40, 7), OPTIONAL_LETTER_FIELD},
    .depth = DEPTH_TOKEN,
    .distance = shape_circle_distance,
    .meet = goal_meet,
    .draw = goal_draw,
    .draw_guide = goal_draw_rings,
};
