#include "games/arrow/elements/palette.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/element.h"
#include "gfx/paint.h"
#include "gfx/words.h"

/* In dots to a unit. The smallest terminal gives 0.5, and 80x24 gives 1. */
#define DETAIL_SCALE 0.49
#define ROOMY_SCALE 1.6

/* In units. */
#define PAD_RADIUS 8.0
#define OVERHANG 8.0

const Role ROLE_ALARM = {231, 16, HUE_PLAIN, WEIGHT_BOLD, '#'};
const Role ROLE_ROUTE = {131, 174, HUE_RED, WEIGHT_FAINT, ':'};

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

Glyph palette_slant_glyph(Octant octant)
{
    return U"=\\|/"[octant % 4];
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
    const bool is_fine =
        canvas_shows_dots(canvas) && !palette_shows_detail(canvas) && !canvas_shows_curves(canvas);
    return is_fine ? brush_dots(role) : brush_solid(role);
}

Vector palette_label_place(const Canvas *canvas, Vector at, const char *words)
{
    const Vector dots = canvas_to_dots(canvas, at);
    const Vector size = canvas_size(canvas);
    const Vector margin = {(text_width(words) + 1) * CELL_DOTS_ACROSS / 2.0, CELL_DOTS_DOWN / 4.0};
    return canvas_cells_from(
        canvas, at, (real_clamp(dots.x, margin.x, size.x - margin.x) - dots.x) / CELL_DOTS_ACROSS,
        (real_clamp(dots.y, margin.y, size.y - margin.y) - dots.y) / CELL_DOTS_DOWN);
}

/* Whether the cells of a label, and one more at each end, hold nothing but what is faint. */
static bool is_vacant(const Canvas *canvas, Vector middle, int width)
{
    for (int i = -1; i <= width; i++) {
        const Vector cell = canvas_cells_from(canvas, middle, i - (width - 1) / 2.0, 0);
        if (role_prominence(canvas_role_under(canvas, cell)) > role_prominence(&ROLE_FAINT)) {
            return false;
        }
    }
    return true;
}

void palette_label_near(Canvas *canvas, Vector at, const char *words, Style style)
{
    static const int ROWS[] = {-1, 1, -2, 2, 0, -3, 3, -4, 4, -5, 5};
    static const int SIDES[] = {0, -1, 1};
    const int width = text_width(words);
    for (size_t i = 0; i < COUNT_OF(ROWS) * COUNT_OF(SIDES); i++) {
        const int side = SIDES[i % COUNT_OF(SIDES)];
        const int row = ROWS[i / COUNT_OF(SIDES)];
        const Vector wanted =
            canvas_cells_from(canvas, canvas_snap(canvas, at), side * (width / 2.0 + 3), row);
        const Vector place = palette_label_place(canvas, wanted, words);
        if (is_vacant(canvas, place, width)) {
            words_write(canvas, place, words, style);
            return;
        }
    }
}

/* Moves the ends of one side, `*from` and `*length` beyond it, to whole numbers of `step`. */
static void tidy_side(double *from, double *length, double step, double edge)
{
    const double first = step * real_floor(*from / step + 0.5);
    const double last = real_max(step * real_floor((*from + *length) / step + 0.5), first + step);
    const double end = *from + *length >= edge ? edge + OVERHANG : last;
    *from = *from <= 0 ? -OVERHANG : first;
    *length = end - *from;
}

Box palette_tidy_box(const Canvas *canvas, Box box)
{
    const double fineness = canvas_fineness(canvas);
    const Vector step = canvas_cells_from(canvas, (Vector){0, 0}, 0.5 / fineness,
                                          (palette_shows_detail(canvas) ? 0.5 : 0.25) / fineness);
    tidy_side(&box.x, &box.width, fabs(step.x), PLANE_WIDTH);
    tidy_side(&box.y, &box.height, fabs(step.y), PLANE_HEIGHT);
    return box;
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

void palette_pad(Canvas *canvas, Vector at, const Role *role)
{
    /* Coarser glyphs would crowd the arrow. */
    if (canvas_shows_dots(canvas)) {
        paint_ring(canvas, canvas_snap(canvas, at), PAD_RADIUS, brush_dots(role));
    }
}

bool palette_shows_figures(const Canvas *canvas)
{
    return palette_is_roomy(canvas) && canvas_shows_dots(canvas);
}

void palette_figure(Canvas *canvas, const Quadrilateral *figure, Vector at, double heading,
                    const Role *role)
{
    if (palette_shows_figures(canvas)) {
        paint_shape(canvas, figure->corners, QUADRILATERAL_CORNERS, at, angle_direction(heading),
                    canvas_shows_curves(canvas) ? brush_solid(role) : brush_dots(role));
    }
}
