#include "games/arrow/overlay.h"

#include "core/angle.h"
#include "games/arrow/view.h"
#include "gfx/paint.h"

#define HINT_SHARE 0.35           /* of a solution that the first hint shows */
#define HINT_SPACING 2.0          /* dots */
#define HINT_POINTER_SPACING 36.0 /* units between the arrowheads that say which way it goes */
#define CHOSEN_RING_RADIUS 5.0

static const Role ROLE_HINT = {183, 91, HUE_MAGENTA, WEIGHT_NORMAL, ':'};
static const Role ROLE_OLD_CRASH = {131, 174, HUE_RED, WEIGHT_FAINT, 'x'};

/* Dots and arrowheads, so that it is never taken for a line that has been drawn. */
static void draw_guide(Canvas *canvas, const Path *path, double length)
{
    const double spacing = HINT_SPACING / canvas_scale(canvas);
    for (int i = 0; i * spacing < length; i++) {
        paint_point(canvas, path_point_at(path, i * spacing), brush_dots(&ROLE_HINT));
    }
    for (int i = 0; (i + 0.5) * HINT_POINTER_SPACING < length; i++) {
        const PathPlace place = path_place_at(path, (i + 0.5) * HINT_POINTER_SPACING);
        const Glyph glyph = glyph_arrow(steer_nearest_octant(angle_of(place.tangent)));
        canvas_symbol(canvas, place.at, glyph, (Style){&ROLE_HINT, NULL, 0});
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
        const double share = controls->hint == HINT_START ? HINT_SHARE : 1;
        draw_guide(canvas, path, share * path_length(path));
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
    } else if (controls->gesture != GESTURE_STROKE) {
        return;
    }
    canvas_label(canvas, vector_add(middle, (Vector){-4 - 16 * dot, 0}), "2  Drag round", style);
    canvas_label(canvas, vector_add(goal, (Vector){11 + 15 * dot, 0}), "3  Let go here", style);
}

static void draw_last_lines(const Controls *controls, const Level *level, Canvas *canvas)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        Path path;
        (void)sketch_trace(&controls->launched[arrow], level, &path);
        if (path.count > 1) {
            view_path(canvas, &path, 0, &ROLE_FAINT);
        }
    }
}

/* Marks where the other arrows will be when this one reaches the pen. */
static void draw_companion(Canvas *canvas, const Path *path, Moment moment, const Role *role)
{
    const double distance = moment.seconds * arrow_tuning(ARROW_RULES)->speed;
    if (distance > 0 && distance < path_length(path)) {
        paint_ring(canvas, path_point_at(path, distance), 3 * ARROW_RADIUS, brush_dots(role));
    }
}

/* Returns when the arrow would reach the end of its line. */
static Moment draw_line(const Level *level, int arrow, Path *path, Canvas *canvas)
{
    if (level->ink > 0 && path_length(path) > level->ink) {
        view_path(canvas, path, level->ink, &ROLE_OLD_CRASH);
        path_truncate(path, path_piece_at(path, level->ink) + 1);
        canvas_symbol(canvas, path->points[path->count - 1], U'×',
                      (Style){&ROLE_DANGER, NULL, ATTRIBUTE_BOLD});
    }
    Forecast forecast;
    forecast_make(&forecast, level, arrow, path);
    view_forecast(canvas, path, &forecast, view_line_role(level, arrow));
    return forecast.at_pen;
}

/* Returns the same for the present arrow. */
static Moment draw_lines(const Controls *controls, const Level *level, Canvas *canvas)
{
    const int arrows = level_count(level, ELEMENT_START);
    Moment at_pen = {0, 0};
    for (int i = 0; i < arrows; i++) {
        const int arrow = (controls->arrow + i) % arrows;
        Path path;
        if (controls_has_line(controls, arrow)) {
            (void)controls_trace(controls, level, arrow, &path);
            const Moment moment = draw_line(level, arrow, &path, canvas);
            if (i == 0) {
                at_pen = moment;
            }
        } else {
            (void)sketch_trace(&controls->launched[arrow], level, &path);
        }
        if (i > 0) {
            draw_companion(canvas, &path, at_pen, view_line_role(level, arrow));
        }
    }
    return at_pen;
}

static void draw_pins(const Controls *controls, const Level *level, Canvas *canvas)
{
    const Sketch *sketch = &controls->sketches[controls->arrow];
    if (sketch_is_blank(sketch) || controls->gesture == GESTURE_STROKE) {
        return;
    }
    const Role *role = view_line_role(level, controls->arrow);
    const Style held = {role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE};
    for (int i = 0; i < sketch->pins.count; i++) {
        canvas_symbol(canvas, sketch->pins.points[i], U'●', (Style){role, NULL, ATTRIBUTE_BOLD});
    }
    if (controls->picked != NO_PIN) {
        canvas_symbol(canvas, sketch->pins.points[controls->picked], U'●', held);
    } else {
        canvas_symbol(canvas, sketch->pen, '+', held);
    }
}

void overlay_draw(const Controls *controls, const Level *level, Canvas *canvas)
{
    view_ground(canvas, level);
    draw_last_lines(controls, level, canvas);
    draw_hint(controls, level, canvas);
    if (level_count(level, ELEMENT_START) > 1) {
        paint_dotted_ring(canvas, level_start(level, controls->arrow), CHOSEN_RING_RADIUS, 2,
                          brush_dots(view_line_role(level, controls->arrow)));
    }
    const Moment at_pen = draw_lines(controls, level, canvas);
    view_things(canvas, level, NULL);
    if (controls_has_line(controls, controls->arrow)) {
        view_ghosts(canvas, level, at_pen);
    }
    if (controls->has_crashed) {
        view_crash(canvas, controls->crash, &ROLE_OLD_CRASH);
    }
    if (is_teaching(controls)) {
        draw_lesson(controls, level, canvas);
    }
    draw_pins(controls, level, canvas);
    view_arrows(canvas, level, NULL);
}
