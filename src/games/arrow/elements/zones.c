/* Boxes of ground that change how the arrow flies: faster, slower, or off its line. Each has a
 * border and a pattern of its own, and no fill, as only what kills is solid. */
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
static const Ground NODRAW_GROUND = {{242, 246, HUE_PLAIN, WEIGHT_FAINT, '/'}, U'╱'};

/* Staggered rows, spaced in dots so that they look alike at every size. */
static void scatter(Canvas *canvas, Box box, const Ground *ground)
{
    const Vector pitch = {10 / canvas_scale(canvas), 8 / canvas_scale(canvas)};
    const int columns = int_max(1, (int)(box.width / pitch.x));
    const int rows = int_max(1, (int)(box.height / pitch.y));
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

static void draw_ground(Canvas *canvas, Box box, const Ground *ground)
{
    if (!palette_shows_detail(canvas)) {
        paint_box(canvas, box, brush_stipple(&ground->pattern));
        return;
    }
    paint_frame(canvas, box, brush_dots(&ground->pattern));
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
