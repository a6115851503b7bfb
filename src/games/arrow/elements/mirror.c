/* A line that the arrow bounces off, from either side. */
#include "core/angle.h"
#include "games/arrow/elements/element.h"
#include "games/arrow/elements/palette.h"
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
    const Segment face = shape_line(mirror);
    if (canvas_shows_paint(canvas) || !palette_shows_detail(canvas)) {
        const double radius = canvas_shows_dots(canvas) ? FACE_RADIUS : 0;
        paint_capsule(canvas, face, radius, brush_dots(&ROLE_MIRROR));
        return;
    }

    /* Without paint, a line of dots looks like any other. This is a strip that shows its slant. */
    const Vector way = vector_subtract(face.to, face.from);
    const Glyph slant =
        palette_slant_glyph(canvas_octant(canvas, steer_nearest_octant(angle_of(way))));
    const int steps = 1 + (int)(vector_length(way) * canvas_scale(canvas));
    for (int i = 0; i < steps; i++) {
        palette_badge(canvas, vector_mix(face.from, face.to, (i + 0.5) / steps), slant,
                      &ROLE_MIRROR);
    }
}

const ElementType MIRROR_TYPE = {
    .keyword = "mirror",
    .summary = "The arrow bounces off it and coasts",
    .legend = "A bright strip is a mirror: the arrow bounces off.",
    .fields = {LINE_FIELDS},
    .depth = DEPTH_MOVING,
    .distance = shape_line_distance,
    .meet = mirror_meet,
    .draw = mirror_draw,
};
