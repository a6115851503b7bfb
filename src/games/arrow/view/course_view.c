#include "games/arrow/view/view.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/palette.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

#define DASH_SHARE 0.4
#define DOT_SPACING 2.5        /* dots */
#define ARROWHEAD_SPACING 14.0 /* dots */

/* The mark at which the run that follows the line from mark `first` ends. */
static int end_of_run(const ArrowForecast *forecast, int first)
{
    int last = first;
    while (last + 1 < forecast->count && forecast->marks[last].kind == MARK_LINE &&
           !forecast->marks[last + 1].follows_jump) {
        last++;
    }
    return last;
}

/* A mark that begins a coast is further along the line than the arrow ever follows it. */
static void draw_run(Canvas *canvas, const Path *path, const Mark *first, const Mark *last,
                     const Role *role)
{
    path_view_draw_bold(canvas, path, first->progress, first->progress + last->flown - first->flown,
                        role);
}

static Glyph arrowhead(const Mark *from, const Mark *to)
{
    return glyph_arrow(steer_nearest_octant(angle_of(vector_subtract(to->at, from->at))));
}

/* One step of a coast or an echo. */
static void draw_off_line(Canvas *canvas, const Mark *from, const Mark *to, const Role *role)
{
    const double spacing = ARROWHEAD_SPACING / sqrt(canvas_scale(canvas));
    if ((int)(from->flown / spacing) != (int)(to->flown / spacing) &&
        vector_distance(from->at, to->at) > 0) {
        palette_mark(canvas, to->at, arrowhead(from, to), role);
    } else if (palette_is_roomy(canvas)) {
        paint_line(canvas, from->at, vector_mix(from->at, to->at, DASH_SHARE), brush_dots(role));
    } else {
        paint_point(canvas, to->at, brush_dots(role));
    }
}

void course_draw(Canvas *canvas, const Path *path, const ArrowForecast *forecast, double flown,
                 const Role *role)
{
    const Mark *const marks = forecast->marks;
    int first = 0;
    while (first < forecast->count && marks[first].flown < flown) {
        first++;
    }
    for (int i = first; i + 1 < forecast->count;) {
        const int last = end_of_run(forecast, i);
        if (last > i) {
            draw_run(canvas, path, &marks[i], &marks[last], role);
        } else if (!marks[i + 1].follows_jump) {
            draw_off_line(canvas, &marks[i], &marks[i + 1], role);
        }
        i = int_max(last, i + 1);
    }
}

void course_draw_joins(Canvas *canvas, const ArrowForecast *forecast, const Role *role)
{
    const Mark *const marks = forecast->marks;
    for (int i = 1; i < forecast->count; i++) {
        const bool was_coasting = marks[i - 1].kind == MARK_COAST;
        if (was_coasting && marks[i].kind != MARK_COAST) {
            palette_badge(canvas, marks[i].at, U'○', role);
        } else if (!was_coasting && marks[i].kind == MARK_COAST && !marks[i].follows_jump &&
                   i + 1 < forecast->count) {
            palette_badge(canvas, marks[i].at, arrowhead(&marks[i], &marks[i + 1]), role);
        }
    }
}

void course_draw_dotted(Canvas *canvas, const Path *path, double length, const Role *role)
{
    const double spacing = (canvas_shows_dots(canvas) ? 1 : 2) * DOT_SPACING / canvas_scale(canvas);
    for (int i = 0; i * spacing < length; i++) {
        paint_point(canvas, path_point_at(path, i * spacing), brush_dots(role));
    }
}
