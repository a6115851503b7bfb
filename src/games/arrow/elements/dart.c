#include "games/arrow/elements/palette.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "gfx/paint.h"

/* The fewest dots to a unit of its outline that still show the shape. */
#define LEAST_DOTS 1.3
#define TINY_DOTS 1.1 /* on a screen that is smaller than 80x24 */

/* A solid one with smooth edges is smaller, but must still hold its glyph. */
#define FINE_SIZE 0.8
#define FINE_DOTS 1.05

static const Vector OUTLINE[] = {{5, 0}, {-4, 3.4}, {-2.2, 0}, {-4, -3.4}};

/* On a light screen, any warm colour that can be seen is too like what kills. */
static const Role ROLE_DART = {220, 20, HUE_YELLOW, WEIGHT_BOLD, '@'};

const Role *dart_role(int letter)
{
    return palette_letter_role(letter, &ROLE_DART);
}

void dart_paint(Canvas *canvas, Vector at, Vector forward, const Role *role)
{
    paint_shape(canvas, OUTLINE, COUNT_OF(OUTLINE), at, forward, brush_solid(role));
}

static Vector cell_step(Octant octant)
{
    const Vector direction = steer_direction(octant);
    return (Vector){real_round(direction.x), real_round(direction.y)};
}

/* Letters make no shape that small, so there the glyph has a shaft. */
static void draw_shaft(Canvas *canvas, Vector at, Octant octant, const Role *role)
{
    const Vector way = cell_step(octant);
    for (int behind = 1; behind <= (way.y == 0 ? 2 : 1); behind++) {
        palette_badge(canvas, canvas_cells_from(canvas, at, -behind * way.x, -behind * way.y),
                      palette_slant_glyph(octant), role);
    }
}

void dart_draw_body(Canvas *canvas, Dart dart)
{
    const Role *const role = dart_role(dart.letter);
    if (!palette_shows_detail(canvas)) {
        return;
    }
    if (!canvas_shows_solids(canvas)) {
        draw_shaft(canvas, dart.at, canvas_octant(canvas, dart.octant), role);
        return;
    }
    /* A small one keeps to whole cells and eight headings. Otherwise it would shimmer, and cost
     * bytes in every frame. */
    const double scale = canvas_scale(canvas);
    const bool is_roomy = palette_is_roomy(canvas);
    if (canvas_shows_curves(canvas)) {
        const double fine_size = real_max(FINE_SIZE, FINE_DOTS / scale);
        dart_paint(canvas, is_roomy ? dart.at : canvas_snap(canvas, dart.at),
                   vector_scale(angle_direction(dart.heading), fine_size), role);
        return;
    }
    const double size = real_max(1, (scale < 1 ? TINY_DOTS : LEAST_DOTS) / scale);
    const Vector way = is_roomy ? angle_direction(dart.heading) : steer_direction(dart.octant);
    paint_shape(canvas, OUTLINE, COUNT_OF(OUTLINE),
                is_roomy ? dart.at : canvas_snap(canvas, dart.at), vector_scale(way, size),
                brush_dots(role));

    /* Blocks cannot come to a point along the middle of a row. */
    const Vector step = cell_step(canvas_octant(canvas, dart.octant));
    if (!canvas_shows_dots(canvas) && !is_roomy && step.y == 0) {
        palette_mark(canvas, canvas_cells_from(canvas, dart.at, 2 * step.x, 0),
                     step.x > 0 ? U'▶' : U'◀', role);
    }
}

void dart_draw_glyph(Canvas *canvas, Dart dart)
{
    const Role *const role = dart_role(dart.letter);
    const Vector at = dart.at;
    const Octant octant = canvas_octant(canvas, dart.octant);
    if (!palette_shows_detail(canvas)) {
        canvas_symbol(canvas, at, glyph_arrow(octant), (Style){role, NULL, ATTRIBUTE_BOLD});
        return;
    }
    palette_badge(canvas, at, glyph_arrow(octant), role);
    if (dart.letter > 0) {
        const bool is_right =
            canvas_to_dots(canvas, at).x < CELL_DOTS_ACROSS || cell_step(octant).x < 0;
        palette_badge(canvas, canvas_cells_from(canvas, at, is_right ? 1 : -1, 0),
                      letter_capital(dart.letter), role);
    }
}
