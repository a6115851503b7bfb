#include "games/arrow/elements/palette.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

#define TINY_SCALE 0.8 /* dots to a unit */

/* On a light screen, any warm colour that can be seen is too like what kills. */
static const Role ROLE_DART = {220, 20, HUE_YELLOW, WEIGHT_BOLD, '@'};

const Role *dart_role(int letter)
{
    return palette_letter_role(letter, &ROLE_DART);
}

void dart_paint(Canvas *canvas, Vector at, Vector forward, const Role *role)
{
    static const Vector SHAPE[] = {{5, 0}, {-4, 3.4}, {-2.4, 0}, {-4, -3.4}};
    paint_shape(canvas, SHAPE, COUNT_OF(SHAPE), at, forward, brush_solid(role));
}

/* Letters make no shape that small, so there the glyph has a shaft. */
static void draw_shaft(Canvas *canvas, Vector at, Vector way, Octant octant, const Role *role)
{
    for (int behind = 1; behind <= (way.y == 0 ? 2 : 1); behind++) {
        palette_badge(canvas, canvas_cells_from(canvas, at, -behind * way.x, -behind * way.y),
                      palette_slant_glyph(octant), role);
    }
}

void dart_draw_in(Canvas *canvas, Vector at, double heading, Octant octant, int letter,
                  const Role *role)
{
    if (!palette_shows_detail(canvas)) {
        canvas_symbol(canvas, at, glyph_arrow(octant), (Style){role, NULL, ATTRIBUTE_BOLD});
        return;
    }
    const Vector direction = steer_direction(octant);
    const Vector way = {real_round(direction.x), real_round(direction.y)};
    if (!canvas_shows_solids(canvas)) {
        draw_shaft(canvas, at, way, octant, role);
    } else if (palette_is_roomy(canvas)) {
        dart_paint(canvas, at, angle_direction(heading), role);
    } else {
        dart_sprite_paint(canvas, at, octant, canvas_scale(canvas) < TINY_SCALE, role);
    }
    palette_badge(canvas, at, glyph_arrow(octant), role);
    if (letter > 0) {
        const double cell = canvas_cell_size(canvas).x;
        const Vector beside = {at.x < cell || way.x < 0 ? at.x + cell : at.x - cell, at.y};
        palette_badge(canvas, beside, letter_capital(letter), role);
    }
}

void dart_draw(Canvas *canvas, Vector at, double heading, Octant octant, int letter)
{
    dart_draw_in(canvas, at, heading, octant, letter, dart_role(letter));
}
