#include "games/arrow/palette.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/element.h"
#include "gfx/paint.h"

/* In dots to a unit. The smallest terminal gives 0.7, and 80x24 gives 1. */
#define DETAIL_SCALE 0.65
#define ROOMY_SCALE 1.6

#define PAD_RADIUS 4.5 /* units */

const Role ROLE_ROUTE = {131, 174, HUE_RED, WEIGHT_FAINT, ':'};
const Role ROLE_GHOST = {217, 125, HUE_MAGENTA, WEIGHT_NORMAL, 'x'};

/* Naming a paper keeps a solid of the same colour from turning reverse video into a hole. */
static const Role BARE = {0};

const Role *palette_letter_role(int letter, const Role *unlettered)
{
    static const Role LETTERS[ELEMENT_LETTERS] = {
        {214, 166, HUE_YELLOW, WEIGHT_BOLD, 'A'},  {81, 26, HUE_CYAN, WEIGHT_BOLD, 'B'},
        {213, 127, HUE_MAGENTA, WEIGHT_BOLD, 'C'}, {155, 64, HUE_GREEN, WEIGHT_BOLD, 'D'},
        {141, 55, HUE_BLUE, WEIGHT_BOLD, 'E'},     {223, 94, HUE_PLAIN, WEIGHT_BOLD, 'F'},
    };
    return letter > 0 ? &LETTERS[letter - 1] : unlettered;
}

Glyph palette_letter_glyph(int letter)
{
    return (Glyph)('A' + letter - 1);
}

bool palette_shows_detail(const Canvas *canvas)
{
    return canvas_scale(canvas) >= DETAIL_SCALE;
}

bool palette_is_roomy(const Canvas *canvas)
{
    return canvas_scale(canvas) >= ROOMY_SCALE;
}

Brush palette_fill(const Canvas *canvas, const Role *role)
{
    const bool is_fine = canvas_look(canvas)->glyphs == GLYPHS_BRAILLE;
    return is_fine && !palette_shows_detail(canvas) ? brush_dots(role) : brush_solid(role);
}

Vector palette_cell_centre(const Canvas *canvas, Vector point)
{
    const Vector dots = canvas_to_dots(canvas, point);
    const Vector centre = {(floor(dots.x / CELL_DOTS_ACROSS) + 0.5) * CELL_DOTS_ACROSS,
                           (floor(dots.y / CELL_DOTS_DOWN) + 0.5) * CELL_DOTS_DOWN};
    return vector_advance(point, vector_subtract(centre, dots), 1 / canvas_scale(canvas));
}

void palette_mark(Canvas *canvas, Vector at, Glyph glyph, const Role *role)
{
    if (palette_shows_detail(canvas)) {
        canvas_symbol(canvas, at, glyph, (Style){role, NULL, ATTRIBUTE_BOLD});
    }
}

void palette_badge(Canvas *canvas, Vector at, Glyph glyph, const Role *role)
{
    if (palette_shows_detail(canvas)) {
        canvas_symbol(canvas, at, glyph, (Style){role, &BARE, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    }
}

void palette_verdict(Canvas *canvas, Vector at, const char *words, bool is_open)
{
    const Vector margin = vector_scale(
        (Vector){(text_width(words) + 1) * CELL_DOTS_ACROSS / 2.0, 1}, 1 / canvas_scale(canvas));
    const Vector held = {real_clamp(at.x, margin.x, PLANE_WIDTH - margin.x),
                         real_clamp(at.y, margin.y, PLANE_HEIGHT - margin.y)};
    canvas_label(canvas, held, words,
                 (Style){is_open ? &ROLE_GOOD : &ROLE_GHOST, &BARE, ATTRIBUTE_REVERSE});
}

void palette_pad(Canvas *canvas, Vector at, const Role *role)
{
    /* Coarser glyphs would crowd the arrow. */
    if (canvas_look(canvas)->glyphs == GLYPHS_BRAILLE) {
        paint_ring(canvas, palette_cell_centre(canvas, at), PAD_RADIUS, brush_dots(role));
    }
}

static void draw_dart(Canvas *canvas, Vector at, double heading, const Role *role)
{
    static const Vector DART[] = {{3, 0}, {-2.6, 2.4}, {-1.4, 0}, {-2.6, -2.4}};
    Vector corners[COUNT_OF(DART)];
    for (size_t i = 0; i < COUNT_OF(DART); i++) {
        corners[i] = vector_place(at, angle_direction(heading), DART[i]);
    }
    paint_polygon(canvas, corners, COUNT_OF(DART), brush_solid(role));
}

void palette_arrow(Canvas *canvas, Vector at, double heading, Octant octant, int letter)
{
    const Role *const role = palette_letter_role(letter, &ROLE_PLAYER);
    if (!palette_shows_detail(canvas)) {
        canvas_symbol(canvas, at, glyph_arrow(octant), (Style){role, NULL, ATTRIBUTE_BOLD});
        return;
    }
    if (palette_is_roomy(canvas)) {
        draw_dart(canvas, at, heading, role);
    }
    palette_badge(canvas, at, glyph_arrow(octant), role);
    if (letter > 0) {
        const double cell = CELL_DOTS_ACROSS / canvas_scale(canvas);
        const Vector beside = {at.x < cell ? at.x + cell : at.x - cell, at.y};
        palette_badge(canvas, beside, palette_letter_glyph(letter), role);
    }
}
