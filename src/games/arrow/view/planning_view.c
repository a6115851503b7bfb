#include "games/arrow/view/view.h"

#include <string.h>

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/elements/beat.h"
#include "games/arrow/elements/palette.h"
#include "games/arrow/input/aim.h"
#include "gfx/paint.h"
#include "gfx/words.h"

#define HANDLE_SPACING 32.0       /* units */
#define HINT_SHARE 0.35           /* of a solution that the first hint shows */
#define HINT_POINTER_SPACING 36.0 /* units between the arrowheads that say which way it goes */

static const Role ROLE_HINT = {183, 91, HUE_MAGENTA, WEIGHT_NORMAL, ':'};
static const Role ROLE_BEST_LINE = {136, 178, HUE_YELLOW, WEIGHT_FAINT, ':'};
static const Role ROLE_OLD_CRASH = {131, 174, HUE_RED, WEIGHT_FAINT, 'x'};

/* Dots and arrowheads, so that it is never taken for a line that has been drawn. */
static void draw_guide(Canvas *canvas, const Path *path, double length, const Role *role)
{
    course_draw_dotted(canvas, path, 0, length, role);
    for (int i = 0; (i + 0.5) * HINT_POINTER_SPACING < length; i++) {
        const PathPlace place = path_place_at(path, (i + 0.5) * HINT_POINTER_SPACING);
        const Glyph glyph = canvas_arrow(canvas, angle_of(place.tangent));
        canvas_symbol(canvas, place.at, glyph, (Style){role, NULL, 0});
    }
}

/* Where a hint's line sends the arrow once that has left it, without which it may make no sense. */
static void draw_hint_coasts(Canvas *canvas, const Level *level, const Plan *plan)
{
    Forecast forecast;
    forecast_make(&forecast, level, plan, HORIZON_NONE);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const ArrowForecast *const own = &forecast.arrows[arrow];
        for (int i = 0; i < own->count; i++) {
            if (own->marks[i].kind != MARK_LINE) {
                paint_point(canvas, own->marks[i].at, brush_dots(&ROLE_MUTED));
            }
        }
    }
}

/* The first level shows the way at first, and again after a crash, until it has been cleared. */
static bool is_teaching(const Controls *controls)
{
    return controls->is_first_level && controls->knows_solution && !controls->knows_best &&
           (controls->attempts == 0 || controls->has_crashed);
}

static void draw_hint(const Controls *controls, const Level *level, Canvas *canvas)
{
    if (controls->hint < HINT_START && !is_teaching(controls)) {
        return;
    }
    const double share = controls->hint == HINT_START ? HINT_SHARE : 1;
    if (controls->hint != HINT_START) {
        draw_hint_coasts(canvas, level, &controls->solution);
    }
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Path *path = &controls->solution.paths[arrow];
        const Role *role = palette_letter_role(level_arrow_letter(level, arrow), &ROLE_HINT);
        draw_guide(canvas, path, share * path_length(path), role);
    }
}

/* Writes a step of the lesson `units` east of `at`, or west if that is negative, and clear of it.
 */
static void draw_step(Canvas *canvas, Vector at, double units, const char *words)
{
    const Vector way = canvas_way(canvas, (Vector){copysign(1, units), 0});
    at.x += units;
    words_write(canvas, canvas_cells_from(canvas, at, way.x * (text_width(words) / 2.0 + 1), way.y),
                words, (Style){&ROLE_TEXT, NULL, ATTRIBUTE_BOLD});
}

static void draw_lesson(const Controls *controls, const Level *level, Canvas *canvas)
{
    const Path *way = &controls->solution.paths[0];
    if (!controls_has_line(controls, 0)) {
        draw_step(canvas, level_start(level, 0), 6, "1  Press here");
    } else if (controls->pointer.gesture != GESTURE_STROKE) {
        return;
    }
    draw_step(canvas, path_point_at(way, path_length(way) / 2), -4, "2  Drag round");
    draw_step(canvas, element_position(level_goal(level, 0)), 10, "3  Let go here");
}

static void draw_handles(Canvas *canvas, const Path *path, const Role *role)
{
    const int gaps = real_round(path_length(path) / HANDLE_SPACING);
    for (int i = 1; i < gaps; i++) {
        palette_mark(canvas, path_point_at(path, path_length(path) * i / gaps), U'□', role);
    }
}

/* The lines that can be taken hold of. Under a new line, the last or else the best stays as a faint
 * reminder. */
static void draw_old_lines(const Controls *controls, const Level *level, Canvas *canvas)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Path *const best = &controls->best.paths[arrow];
        const bool is_replaced = controls_has_line(controls, arrow);
        if (controls->knows_best && !is_replaced) {
            course_draw_dotted(canvas, best, 0, path_length(best), &ROLE_BEST_LINE);
        }
        Path last;
        (void)controls_trace_last(controls, level, arrow, &last);
        const bool has_last = last.count > 1;
        const Path *const held = has_last ? &last : best;
        if (is_replaced) {
            course_draw_dotted(canvas, held, 0, path_length(held), &ROLE_FAINT);
            continue;
        }
        if (has_last) {
            view_path(canvas, &last, 0, &ROLE_MUTED);
        }
        draw_handles(canvas, held, has_last ? &ROLE_MUTED : &ROLE_BEST_LINE);
    }
}

/* What the arrow skips or never reaches is left dotted. */
static void draw_line(const Level *level, int arrow, const Plan *plan, const Forecast *forecast,
                      Canvas *canvas)
{
    const Path *const path = &plan->paths[arrow];
    const ArrowForecast *const own = &forecast->arrows[arrow];
    const Mark *const end = forecast_end(own);
    const double dashed = forecast_mark_at(own, forecast->horizon)->progress;
    course_draw_dotted(canvas, path, 0, dashed, &ROLE_MUTED);
    if (own->phase != PHASE_PLAYING) {
        course_draw_dotted(canvas, path, end->progress, path_length(path), &ROLE_MUTED);
    }
    if (level->ink > 0 && path_length(path) > level->ink) {
        view_path(canvas, path, level->ink, &ROLE_OLD_CRASH);
        palette_mark(canvas, path_point_at(path, level->ink), U'×', &ROLE_DANGER);
    }
    course_draw(canvas, plan, forecast, arrow, 0, view_line_role(level, arrow));
}

/* The moment that moving things are shown at. A crash is what needs explaining, unless it is
 * another arrow's and still to come; failing that, it is when the arrow reaches the grip or the
 * pen. */
static Moment moment_shown(const Controls *controls, const Plan *plan, const Forecast *forecast)
{
    const ArrowForecast *const own = &forecast->arrows[controls->arrow];
    const Path *const path = &plan->paths[controls->arrow];
    const int grip = controls->reshaping.grip;
    if (!controls_has_line(controls, controls->arrow)) {
        return (Moment){0};
    }
    Moment moment = own->phase == PHASE_LOST ? forecast_end(own)->moment
                    : grip > 0
                        ? forecast_mark_along(own, path_distance_to_control(path, grip))->moment
                        : own->at_pen;
    if (forecast->status.phase == PHASE_LOST) {
        const Moment crash = forecast_end(&forecast->arrows[forecast->culprit])->moment;
        moment = crash.seconds < moment.seconds ? crash : moment;
    }
    return moment;
}

/* Marks where each other arrow is at `moment`, and the room that it needs. */
static void draw_other_arrows(const Controls *controls, const Level *level,
                              const Forecast *forecast, Moment moment, Canvas *canvas)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const ArrowForecast *const own = &forecast->arrows[arrow];
        const Mark *const mark = forecast_mark_at(own, moment.seconds);
        const Role *const role = view_line_role(level, arrow);
        const int letter = level_arrow_letter(level, arrow);
        if (arrow != controls->arrow && mark->flown > 0 && mark != forecast_end(own)) {
            paint_ring(canvas, mark->at, arrow_tuning(ARROW_RULES)->arrow_gap, brush_dots(role));
            palette_badge(canvas, mark->at, letter > 0 ? letter_capital(letter) : U'●', role);
        }
    }
}

/* The eye cannot tell whether a line passes near enough to a gem or a key. */
static void draw_check_marks(const Level *level, const Forecast *forecast, Canvas *canvas)
{
    for (int i = 0; i < level->element_count; i++) {
        const Vector at = element_position(&level->elements[i]);
        if (forecast->is_taken[i] && palette_is_roomy(canvas)) {
            palette_badge(canvas, at, U'✓', &ROLE_GOOD);
        } else if (forecast->is_taken[i]) {
            palette_mark(canvas, at, U'✓', &ROLE_GOOD);
        }
    }
}

/* The crash that will end the flight has the only `!`. Any that would come later has a cross. */
static void draw_crashes(const Level *level, const Forecast *forecast, Canvas *canvas)
{
    const Box inside = box_grown(PLANE_BOX, -ARROW_RADIUS);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const ArrowForecast *const own = &forecast->arrows[arrow];
        if (own->phase == PHASE_LOST) {
            palette_badge(canvas, box_nearest(inside, forecast_end(own)->at), U'✕', &ROLE_DANGER);
        }
    }
    if (forecast->status.phase == PHASE_LOST) {
        const Vector at =
            box_nearest(inside, forecast_end(&forecast->arrows[forecast->culprit])->at);
        if (palette_is_roomy(canvas)) {
            paint_disc(canvas, canvas_snap(canvas, at), 2, brush_solid(&ROLE_ALARM));
        }
        palette_badge(canvas, at, '!', &ROLE_ALARM);
    }
}

static void draw_note_at(Canvas *canvas, Vector at, const char *words)
{
    beat_draw_note(canvas, (Segment){at, at}, &words, 1, STYLE_NOTE);
}

/* Says what the `!` stands for, as in "caught by a patrol". */
static void explain_crash(const Forecast *forecast, Canvas *canvas)
{
    static const char VERB[] = "was ";
    if (forecast->status.phase == PHASE_LOST) {
        const ArrowForecast *const own = &forecast->arrows[forecast->culprit];
        const bool has_verb = strncmp(own->reason, VERB, strlen(VERB)) == 0;
        draw_note_at(canvas, forecast_end(own)->at, own->reason + (has_verb ? strlen(VERB) : 0));
    }
}

static void draw_grip_or_pen(const Controls *controls, const Level *level, const Plan *plan,
                             Canvas *canvas)
{
    const Sketch *const sketch = &controls->sketches[controls->arrow];
    const Role *const role = view_line_role(level, controls->arrow);
    if (controls->reshaping.grip > 0) {
        const Vector at = plan->paths[controls->arrow].points[controls->reshaping.grip];
        canvas_label(canvas, palette_label_place(canvas, at, "[●]"), "[●]",
                     (Style){role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
    } else if (controls->pointer.gesture != GESTURE_STROKE && sketch->bends.count == 0) {
        pen_draw(&controls->pen, sketch, role, canvas);
    }
}

/* Says so where the present line ends just short of the goal, or is to go on from a portal. */
static void draw_loose_end(const Controls *controls, const Level *level, const PlanPreview *preview,
                           Canvas *canvas)
{
    const Path *const path = &preview->plan.paths[controls->arrow];
    Vector twin;
    if (aim_finds_twin(level, path, &twin)) {
        palette_label_near(
            canvas, twin, "go on here",
            (Style){view_line_role(level, controls->arrow), NULL, ATTRIBUTE_REVERSE});
    } else if (aim_stops_short(level, controls->arrow, path, &preview->forecast)) {
        palette_label_near(canvas, path->points[path->count - 1], "short",
                           (Style){&ROLE_DANGER, NULL, ATTRIBUTE_BOLD});
    }
}

static void planning_draw(const Scene *scene, const PlanPreview *preview, Canvas *canvas)
{
    const Controls *const controls = scene->controls;
    const Level *const level = &((const ArrowState *)scene->state)->level;
    const int arrows = level_count(level, ELEMENT_START);
    const bool has_lines = controls_line_count(controls, level) > 0;
    const Plan *const plan = &preview->plan;
    const Forecast *const forecast = &preview->forecast;
    const Moment wanted = moment_shown(controls, plan, forecast);
    const LevelInstant instant = {
        .scenery = scenery_choose(level, scene->chapter),
        .moment = {real_min(wanted.seconds, forecast->horizon), wanted.keys},
        .met = has_lines ? forecast->met : NULL,
    };

    scenery_draw(instant.scenery, level, canvas);
    view_ground(canvas, level);
    draw_old_lines(controls, level, canvas);
    draw_hint(controls, level, canvas);
    if (!has_lines) {
        ghost_draw_waiting(scene, canvas);
    }
    if (arrows > 1) {
        palette_pad(canvas, level_start(level, controls->arrow),
                    view_line_role(level, controls->arrow));
    }
    for (int i = 1; i <= arrows; i++) {
        const int arrow = (controls->arrow + i) % arrows;
        draw_line(level, arrow, plan, forecast, canvas);
    }
    view_instant(canvas, level, instant);
    if (controls->has_crashed && !has_lines) {
        view_crash(canvas, controls->crash, &ROLE_OLD_CRASH);
    }
    if (is_teaching(controls)) {
        draw_lesson(controls, level, canvas);
    }
    for (int arrow = 0; arrow < arrows; arrow++) {
        course_draw_joins(canvas, &forecast->arrows[arrow], view_line_role(level, arrow));
    }
    draw_check_marks(level, forecast, canvas);
    draw_other_arrows(controls, level, forecast, instant.moment, canvas);
    draw_grip_or_pen(controls, level, plan, canvas);
    draw_crashes(level, forecast, canvas);
    for (int arrow = 0; forecast_needs_timing(level) && arrow < arrows; arrow++) {
        course_draw_beads(canvas, &forecast->arrows[arrow], view_line_role(level, arrow));
    }
    explain_crash(forecast, canvas);
    view_timing(canvas, level, instant, forecast, controls->arrow);
    if (controls->mistiming != 0 && (!has_lines || controls->reshaping.grip > 0)) {
        draw_note_at(canvas, controls->crash, caption_timing(controls->mistiming).text);
    }
    draw_loose_end(controls, level, preview, canvas);
}

void planning_show(const Scene *scene, Canvas *canvas, Caption *caption)
{
    const ArrowState *const state = scene->state;
    PlanPreview preview;
    preview.has_room = controls_trace_plan(scene->controls, &state->level, &preview.plan);
    forecast_make(&preview.forecast, &state->level, &preview.plan,
                  controls_horizon(scene->controls));
    planning_draw(scene, &preview, canvas);
    arrow_caption(scene, &preview, caption);
}
