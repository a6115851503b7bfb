#include "games/arrow/view/planning_view.h"

#include "core/angle.h"
#include "games/arrow/view/palette.h"
#include "games/arrow/view/view.h"
#include "gfx/paint.h"

#define HINT_SHARE 0.35           /* of a solution that the first hint shows */
#define HINT_SPACING 2.0          /* dots */
#define HINT_POINTER_SPACING 36.0 /* units between the arrowheads that say which way it goes */

static const Role ROLE_HINT = {183, 91, HUE_MAGENTA, WEIGHT_NORMAL, ':'};
static const Role ROLE_OLD_CRASH = {131, 174, HUE_RED, WEIGHT_FAINT, 'x'};

/* Dots and arrowheads, so that it is never taken for a line that has been drawn. */
static void draw_guide(Canvas *canvas, const Path *path, double length, const Role *role)
{
    const double spacing =
        (canvas_shows_dots(canvas) ? 1 : 2) * HINT_SPACING / canvas_scale(canvas);
    for (int i = 0; i * spacing < length; i++) {
        paint_point(canvas, path_point_at(path, i * spacing), brush_dots(role));
    }
    for (int i = 0; (i + 0.5) * HINT_POINTER_SPACING < length; i++) {
        const PathPlace place = path_place_at(path, (i + 0.5) * HINT_POINTER_SPACING);
        const Glyph glyph = glyph_arrow(steer_nearest_octant(angle_of(place.tangent)));
        canvas_symbol(canvas, place.at, glyph, (Style){role, NULL, 0});
    }
}

/* Where a hint's line sends the arrow once that has left it, without which it may make no sense. */
static void draw_hint_coasts(Canvas *canvas, const Level *level, int arrow, const Path *path)
{
    Forecast forecast;
    forecast_make(&forecast, level, arrow, path);
    for (int i = 0; i < forecast.count; i++) {
        if (forecast.marks[i].kind != MARK_LINE) {
            paint_point(canvas, forecast.marks[i].at, brush_dots(&ROLE_MUTED));
        }
    }
}

/* The first level shows the way at first, and again after a crash. */
static bool is_teaching(const Controls *controls)
{
    return controls->is_first_level && controls->knows_solution &&
           (controls->attempts == 0 || controls->has_crashed);
}

static void draw_hint(const Controls *controls, const Level *level, Canvas *canvas)
{
    if (controls->hint == HINT_NONE && !is_teaching(controls)) {
        return;
    }
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Path *path = &controls->solution.paths[arrow];
        const Role *role = palette_letter_role(level_arrow_letter(level, arrow), &ROLE_HINT);
        if (controls->hint == HINT_START) {
            draw_guide(canvas, path, HINT_SHARE * path_length(path), role);
        } else {
            draw_hint_coasts(canvas, level, arrow, path);
            draw_guide(canvas, path, path_length(path), role);
        }
    }
}

static void draw_lesson(const Controls *controls, const Level *level, Canvas *canvas)
{
    const Style style = {&ROLE_TEXT, NULL, ATTRIBUTE_BOLD};
    const Path *way = &controls->solution.paths[0];
    const Vector start = level_start(level, 0);
    const Vector middle = path_point_at(way, path_length(way) / 2);
    const Vector goal = element_position(level_goal(level, 0));
    /* Labels keep their size in cells, so their offsets are in dots. */
    const double dot = 1 / canvas_scale(canvas);
    if (!controls_has_line(controls, 0)) {
        canvas_label(canvas, vector_add(start, (Vector){6 + 14 * dot, 0}), "1  Press here", style);
    } else if (controls->pointer.gesture != GESTURE_STROKE) {
        return;
    }
    canvas_label(canvas, vector_add(middle, (Vector){-4 - 16 * dot, 0}), "2  Drag round", style);
    canvas_label(canvas, vector_add(goal, (Vector){11 + 15 * dot, 0}), "3  Let go here", style);
}

static void draw_last_lines(const Controls *controls, const Level *level, Canvas *canvas)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        Path path;
        (void)controls_trace_last(controls, level, arrow, &path);
        if (path.count > 1) {
            view_path(canvas, &path, 0, &ROLE_FAINT);
        }
    }
}

/* What the lines come to, as they stand. */
typedef struct {
    Moment at_pen; /* of the present arrow, with the keys that any arrow has by then */
    bool is_taken[LEVEL_ELEMENTS_MAX];
    int block_count;
    Vector blocks[LEVEL_ARROWS_MAX]; /* where new lines run into walls */
} LinesOutcome;

static void draw_line(const Level *level, int arrow, Path *path, const Forecast *forecast,
                      Canvas *canvas)
{
    if (level->ink > 0 && path_length(path) > level->ink) {
        view_path(canvas, path, level->ink, &ROLE_OLD_CRASH);
        path_truncate(path, path_piece_at(path, level->ink) + 1);
        palette_mark(canvas, path->points[path->count - 1], U'×', &ROLE_DANGER);
    }
    view_forecast(canvas, path, forecast, view_line_role(level, arrow));
}

/* Marks where another arrow will be when the present one reaches the pen. */
static void draw_companion(const Level *level, int arrow, const Mark *mark, Canvas *canvas)
{
    const Role *role = view_line_role(level, arrow);
    paint_ring(canvas, mark->at, arrow_tuning(ARROW_RULES)->arrow_gap, brush_dots(role));
    palette_mark(canvas, mark->at, palette_letter_glyph(level_arrow_letter(level, arrow)), role);
}

static LinesOutcome draw_lines(const Controls *controls, const Level *level, Canvas *canvas)
{
    const int arrows = level_count(level, ELEMENT_START);
    const bool is_drawing = controls_has_line(controls, controls->arrow);
    LinesOutcome outcome = {0};
    for (int i = 0; i < arrows; i++) {
        const int arrow = (controls->arrow + i) % arrows;
        const bool is_new = controls_has_line(controls, arrow);
        if (!is_new && !is_drawing) {
            continue;
        }
        Path path;
        Forecast forecast;
        (void)controls_trace_launch(controls, level, arrow, &path);
        forecast_make(&forecast, level, arrow, &path);
        if (is_new) {
            draw_line(level, arrow, &path, &forecast, canvas);
        }
        if (is_new && forecast.is_blocked) {
            outcome.blocks[outcome.block_count++] = forecast.block;
        }
        for (int element = 0; element < level->element_count; element++) {
            outcome.is_taken[element] |= forecast.is_taken[element];
        }

        const Mark *mark = forecast_mark_at(&forecast, outcome.at_pen.seconds);
        if (i == 0) {
            outcome.at_pen = forecast.at_pen;
        } else if (mark->flown > 0 && mark->flown < forecast.length) {
            draw_companion(level, arrow, mark, canvas);
        }
        outcome.at_pen.keys |= mark->moment.keys;
    }
    return outcome;
}

/* The eye cannot tell whether a line passes near enough to a gem, or too near to a wall. */
static void draw_outcome(const LinesOutcome *outcome, const Level *level, Canvas *canvas)
{
    for (int i = 0; i < level->element_count; i++) {
        if (outcome->is_taken[i]) {
            palette_badge(canvas, element_position(&level->elements[i]), U'✓', &ROLE_GOOD);
        }
    }
    for (int i = 0; i < outcome->block_count; i++) {
        palette_badge(canvas, box_nearest(box_grown(PLANE_BOX, -ARROW_RADIUS), outcome->blocks[i]),
                      '!', &ROLE_DANGER);
    }
}

void planning_draw(const Controls *controls, const Level *level, Canvas *canvas)
{
    view_ground(canvas, level);
    draw_last_lines(controls, level, canvas);
    draw_hint(controls, level, canvas);
    palette_pad(canvas, level_start(level, controls->arrow),
                view_line_role(level, controls->arrow));
    const LinesOutcome outcome = draw_lines(controls, level, canvas);
    view_things(canvas, level, NULL);
    if (controls->has_crashed) {
        view_crash(canvas, controls->crash, &ROLE_OLD_CRASH);
    }
    draw_outcome(&outcome, level, canvas);
    if (controls_has_line(controls, controls->arrow)) {
        view_forecasts(canvas, level, outcome.at_pen);
    }
    if (is_teaching(controls)) {
        draw_lesson(controls, level, canvas);
    }
    if (controls->pointer.gesture != GESTURE_STROKE) {
        pen_draw(&controls->pen, &controls->sketches[controls->arrow],
                 view_line_role(level, controls->arrow), canvas);
    }
    view_arrows(canvas, level, NULL);
}
