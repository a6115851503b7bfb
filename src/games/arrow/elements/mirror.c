/* A line that the arrow bounces off, from either side. */
#include "games/arrow/elements/shapes.h"
#include "games/arrow/view/palette.h"
#include "gfx/paint.h"

#define FACE_RADIUS 1.0 /* as drawn; to the rules it is a line */

static const Role ROLE_MIRROR = {231, 236, HUE_PLAIN, WEIGHT_BOLD, '='};

static void mirror_meet(const Element *mirror, Encounter *encounter)
{
    const Segment face = shape_line(mirror);
    if (segment_crosses(encounter->sweep, face, NULL)) {
        encounter->is_bounced = true;
        encounter->mirror = vector_unit(vector_subtract(face.to, face.from));
    }
}

static void mirror_draw(const Element *mirror, Moment moment, Canvas *canvas)
{
    (void)moment;
    const double radius = canvas_shows_dots(canvas) ? FACE_RADIUS : 0;
    paint_capsule(canvas, shape_line(mirror), radius, brush_dots(&ROLE_MIRROR));
}

const ElementType MIRROR_TYPE = {
    .keyword = "mirror",
    .summary = "The arrow bounces off it and coasts",
    .legend = "A bright strip is a mirror: bounce off, and coast.",
    .fields = {LINE_FIELDS},
    .depth = DEPTH_MOVING,
    .distance = shape_line_distance,
    .meet = mirror_meet,
    .draw = mirror_draw,
};
