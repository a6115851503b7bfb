#include "games/arrow/view/view.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/beat.h"
#include "games/arrow/elements/palette.h"
#include "games/kit/shared_view.h"
#include "gfx/paint.h"

#define DASH_SHARE 0.4 /* of a step of a coast */
#define LINE_DASH_SHARE 0.45
#define DASH_PITCH 8.0         /* dots */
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

/* The dashes lie in the same places whatever the range, so that they never crawl. */
static void draw_dashed(Canvas *canvas, const Path *path, double from, double to, const Role *role)
{
    const double pitch = (canvas_shows_dots(canvas) ? 1 : 2) * DASH_PITCH / canvas_scale(canvas);
    for (int dash = (int)(from / pitch); dash * pitch < to; dash++) {
        path_view_draw_bold(canvas, path, real_max(dash * pitch, from),
                            real_min((dash + LINE_DASH_SHARE) * pitch, to), role);
    }
}

/* A mark that begins a coast is further along the line than the arrow ever follows it. */
static double progress_of(const Mark *mark, const Mark *first_of_run)
{
    return first_of_run->progress + mark->flown - first_of_run->flown;
}

static void draw_run(Canvas *canvas, const Path *path, const Mark *first, const Mark *last,
                     double horizon, const Role *role)
{
    const Mark *told = last;
    while (told > first && told[-1].moment.seconds >= horizon) {
        told--;
    }
    path_view_draw_bold(canvas, path, first->progress, progress_of(told, first), role);
    draw_dashed(canvas, path, progress_of(told, first), progress_of(last, first), role);
}

static Glyph arrowhead(const Canvas *canvas, const Mark *from, const Mark *to)
{
    return canvas_arrow(canvas, angle_of(vector_subtract(to->at, from->at)));
}

/* One step of a coast or an echo. */
static void draw_off_line(Canvas *canvas, const Mark *from, const Mark *to, const Role *role)
{
    const double spacing = ARROWHEAD_SPACING / sqrt(canvas_scale(canvas));
    if ((int)(from->flown / spacing) != (int)(to->flown / spacing) &&
        vector_distance(from->at, to->at) > 0) {
        palette_mark(canvas, to->at, arrowhead(canvas, from, to), role);
    } else if (palette_is_roomy(canvas)) {
        paint_line(canvas, from->at, vector_mix(from->at, to->at, DASH_SHARE), brush_dots(role));
    } else {
        paint_point(canvas, to->at, brush_dots(role));
    }
}

void course_draw(Canvas *canvas, const Plan *plan, const Forecast *forecast, int arrow,
                 double flown, const Role *role)
{
    const Path *const path = &plan->paths[arrow];
    const ArrowForecast *const own = &forecast->arrows[arrow];
    const Mark *const marks = own->marks;
    int first = 0;
    while (first < own->count && marks[first].flown < flown) {
        first++;
    }
    for (int i = first; i + 1 < own->count;) {
        const int last = end_of_run(own, i);
        if (last > i) {
            draw_run(canvas, path, &marks[i], &marks[last], forecast->horizon, role);
        } else if (!marks[i + 1].follows_jump) {
            draw_off_line(canvas, &marks[i], &marks[i + 1], role);
        }
        i = int_max(last, i + 1);
    }
    if (own->phase == PHASE_PLAYING) {
        course_draw_dotted(canvas, path, forecast_end(own)->progress, path_length(path), role);
    }
}

void course_draw_beads(Canvas *canvas, const ArrowForecast *forecast, const Role *role)
{
    const Mark *const marks = forecast->marks;
    for (int i = 1; i < forecast->count; i++) {
        const double before = marks[i - 1].moment.seconds;
        const double after = marks[i].moment.seconds;
        if ((int)before < (int)after) {
            const double share =
                marks[i].follows_jump ? 1 : ((int)after - before) / (after - before);
            beat_draw_bead(canvas, vector_mix(marks[i - 1].at, marks[i].at, share), (int)after,
                           role);
        }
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
            palette_badge(canvas, marks[i].at, arrowhead(canvas, &marks[i], &marks[i + 1]), role);
        }
    }
    if (forecast->phase == PHASE_PLAYING) {
        palette_badge(canvas, forecast_end(forecast)->at, '?', role);
    }
}

void course_draw_dotted(Canvas *canvas, const Path *path, double from, double to, const Role *role)
{
    const double spacing = (canvas_shows_dots(canvas) ? 1 : 2) * DOT_SPACING / canvas_scale(canvas);
    for (int i = (int)real_ceil(from / spacing); i * spacing < to; i++) {
        paint_point(canvas, path_point_at(path, i * spacing), brush_dots(role));
    }
}
