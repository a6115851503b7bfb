#include "games/arrow/palette.h"

#include "base/memory.h"
#include "core/angle.h"
#include "games/arrow/element.h"
#include "gfx/paint.h"

/* In dots to a unit. The smallest terminal gives 0.7, and 80x24 gives 1. */
#define DETAIL_SCALE 0.5
#define ROOMY_SCALE 1.6

const Role ROLE_ROUTE = {131, 174, HUE_RED, WEIGHT_FAINT, ':'};
const Role ROLE_GHOST = {217, 125, HUE_MAGENTA, WEIGHT_NORMAL, 'x'};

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

void palette_mark(Canvas *canvas, Vector at, Glyph glyph, const Role *role)
{
    if (palette_shows_detail(canvas)) {
        canvas_symbol(canvas, at, glyph, (Style){role, NULL, ATTRIBUTE_BOLD});
    }
}

void palette_badge(Canvas *canvas, Vector at, Glyph glyph, const Role *role)
{
    /* Naming a paper keeps a solid of the same colour from turning the badge into a hole. */
    static const Role BARE = {0};
    if (palette_shows_detail(canvas)) {
        canvas_symbol(canvas, at, glyph, (Style){role, &BARE, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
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
