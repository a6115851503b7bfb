/* Boxes of ground that change how the arrow flies: faster, slower, or off its line. Each has a
 * border and a pattern of its own, and no fill, as only what kills is solid. */
#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "games/arrow/elements/palette.h"
#include "gfx/paint.h"

typedef struct {
    Role pattern;
    Glyph glyph; /* scattered over it */
} Ground;

static const Ground FAST_GROUND = {{43, 35, HUE_GREEN, WEIGHT_FAINT, '>'}, U'»'};
static const Ground SLOW_GROUND = {{69, 27, HUE_BLUE, WEIGHT_FAINT, '~'}, U'≈'};
static const Ground NODRAW_GROUND = {{67, 74, HUE_PLAIN, WEIGHT_FAINT, '/'}, U'╱'};

enum {
    SCATTER_LEAST = 3 /* rows and columns, so that a thing in the middle cannot hide them all */
};
#define BORDER_SPACING 3.0 /* dots */

/* How many glyphs go along a side of so many `dots`: one to a `pitch`, or closer on a short side.
 */
static int count_along(double dots, double pitch)
{
    return int_max((int)(dots / pitch), int_clamp((int)(dots / CELL_DOTS_DOWN), 1, SCATTER_LEAST));
}

/* Staggered rows, spaced in dots so that they look alike at every size. */
static void scatter(Canvas *canvas, Box box, const Ground *ground)
{
    const int columns = count_along(box.width * canvas_scale(canvas), 10);
    const int rows = count_along(box.height * canvas_scale(canvas), 8);
    const Vector pitch = {box.width / columns, box.height / rows};
    const Vector centre = box_centre(box);
    for (int row = 0; row < rows; row++) {
        const int count = row % 2 == 1 && columns > 1 ? columns - 1 : columns;
        for (int column = 0; column < count; column++) {
            const Vector at = {centre.x + (column - (count - 1) / 2.0) * pitch.x,
                               centre.y + (row - (rows - 1) / 2.0) * pitch.y};
            canvas_symbol(canvas, at, ground->glyph, (Style){.ink = &ground->pattern});
        }
    }
}

/* Its dots lie apart, as an unbroken line is a mirror or the player's. */
static void draw_border(Canvas *canvas, Box box, const Role *role)
{
    const Box inner = box_grown(box, -0.5 / canvas_scale(canvas));
    const Vector far = {inner.x + inner.width, inner.y + inner.height};
    const Vector corners[] = {{inner.x, inner.y}, {far.x, inner.y}, far, {inner.x, far.y}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        paint_dotted_line(canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], BORDER_SPACING,
                          brush_dots(role));
    }
}

static void draw_ground(Canvas *canvas, Box box, const Ground *ground)
{
    if (!palette_shows_detail(canvas)) {
        paint_box(canvas, box, brush_stipple(&ground->pattern));
        return;
    }
    draw_border(canvas, box, &ground->pattern);
    scatter(canvas, box, ground);
}

static bool is_over(const Element *zone, const Encounter *encounter)
{
    return box_contains(shape_box(zone), encounter->sweep.to);
}

static void fast_meet(const Element *zone, Encounter *encounter)
{
    encounter->gear += is_over(zone, encounter);
}

static void fast_draw(const Element *zone, Canvas *canvas)
{
    draw_ground(canvas, shape_box(zone), &FAST_GROUND);
}

const ElementType FAST_TYPE = {
    .keyword = "fast",
    .summary = "The arrow flies twice as fast here",
    .legend = "Ground marked » doubles your speed.",
    .fields = {BOX_FIELDS(32, 24)},
    .distance = shape_box_distance,
    .meet = fast_meet,
    .draw_guide = fast_draw,
};

static void slow_meet(const Element *zone, Encounter *encounter)
{
    encounter->gear -= is_over(zone, encounter);
}

static void slow_draw(const Element *zone, Canvas *canvas)
{
    draw_ground(canvas, shape_box(zone), &SLOW_GROUND);
}

const ElementType SLOW_TYPE = {
    .keyword = "slow",
    .summary = "The arrow flies half as fast here",
    .legend = "Ground marked ≈ halves your speed.",
    .fields = {BOX_FIELDS(32, 24)},
    .distance = shape_box_distance,
    .meet = slow_meet,
    .draw_guide = slow_draw,
};

static void nodraw_meet(const Element *zone, Encounter *encounter)
{
    encounter->is_adrift |= is_over(zone, encounter);
}

static void nodraw_draw(const Element *zone, Canvas *canvas)
{
    draw_ground(canvas, shape_box(zone), &NODRAW_GROUND);
}

const ElementType NODRAW_TYPE = {
    .keyword = "nodraw",
    .summary = "No line holds here: the arrow coasts straight",
    .legend = "Hatched ground is ice: it coasts, in one of 8 ways.",
    .fields = {BOX_FIELDS(32, 24)},
    .distance = shape_box_distance,
    .meet = nodraw_meet,
    .draw_guide = nodraw_draw,
};
