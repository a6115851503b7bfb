/* Two mouths: an arrow that enters either comes out at the centre of the other. */
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

enum {
    MOUTHS = 2,
    PORTAL_LETTER = 4,
};

static const Role ROLE_PORTAL = {177, 91, HUE_MAGENTA, WEIGHT_BOLD, '%'};

static Vector mouth_of(const Element *portal, int mouth)
{
    return element_point(portal, 2 * mouth);
}

static double portal_distance(const Element *portal, Segment sweep, Moment moment)
{
    (void)moment;
    return real_min(segment_distance_to_point(sweep, mouth_of(portal, 0)),
                    segment_distance_to_point(sweep, mouth_of(portal, 1))) -
           MOUTH_RADIUS;
}

/* Only crossing the rim inward counts, so an arrow that has just arrived is free to leave. */
static void portal_meet(const Element *portal, Encounter *encounter)
{
    for (int mouth = 0; mouth < MOUTHS; mouth++) {
        const Vector centre = mouth_of(portal, mouth);
        if (vector_distance(encounter->sweep.to, centre) < MOUTH_RADIUS &&
            vector_distance(encounter->sweep.from, centre) >= MOUTH_RADIUS) {
            encounter->is_carried = true;
            encounter->exit = mouth_of(portal, MOUTHS - 1 - mouth);
        }
    }
}

static const Role *portal_role(const Element *portal)
{
    return palette_letter_role((int)portal->values[PORTAL_LETTER], &ROLE_PORTAL);
}

/* A whirl, where a goal has rings. */
static void draw_whirl(Canvas *canvas, Vector centre, Brush brush)
{
    const int arms = palette_is_roomy(canvas) ? 5 : 3 * canvas_shows_dots(canvas);
    for (int arm = 0; arm < arms; arm++) {
        const double angle = arm * ANGLE_FULL_TURN / arms;
        const Vector pivot = vector_advance(centre, angle_direction(angle), MOUTH_RADIUS * 0.4);
        paint_arc(canvas, pivot, MOUTH_RADIUS * 0.6, angle, 0.4 * ANGLE_FULL_TURN, brush);
    }
    paint_ring(canvas, centre, MOUTH_RADIUS, brush);
}

static void portal_draw_mouths(const Element *portal, Canvas *canvas)
{
    for (int mouth = 0; mouth < MOUTHS; mouth++) {
        draw_whirl(canvas, mouth_of(portal, mouth), brush_dots(portal_role(portal)));
    }
}

static void portal_draw(const Element *portal, Moment moment, Canvas *canvas)
{
    (void)moment;
    const int letter = (int)portal->values[PORTAL_LETTER];
    const Glyph glyph = letter > 0 ? (Glyph)('a' + letter - 1) : '@';
    for (int mouth = 0; mouth < MOUTHS; mouth++) {
        const Vector centre = mouth_of(portal, mouth);
        if (palette_shows_detail(canvas)) {
            palette_badge(canvas, centre, glyph, portal_role(portal));
        } else {
            canvas_symbol(canvas, centre, '@', (Style){.ink = portal_role(portal)});
        }
    }
}

const ElementType PORTAL_TYPE = {
    .keyword = "portal",
    .summary = "In at one mouth and out at the other",
    .legend = "A whirl is a portal, which leads to its twin.",
    .fields = {LINE_FIELDS, OPTIONAL_LETTER_FIELD},
    .depth = DEPTH_TOKEN,
    .distance = portal_distance,
    .meet = portal_meet,
    .draw = portal_draw,
    .draw_guide = portal_draw_mouths,
};
