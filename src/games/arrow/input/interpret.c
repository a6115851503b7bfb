#include "games/arrow/input/controls.h"

#include "base/memory.h"
#include "games/arrow/input/aim.h"

enum {
    /* An Enter that bounces or repeats must not abort the flight that it has just launched. */
    LAUNCH_GUARD_TICKS = TICKS_PER_SECOND / 2
};

/* How far a press may be from an arrow and still mean it, in units. A drag from there always
 * starts afresh, although the last line begins there too. */
#define DRAG_REACH 7.0
#define CLICK_REACH 5.0

#define TWIN_REACH 12.0 /* the same, from the mouth that a line is to go on from */

/* Makes the last line flown the present one, if there is no other. Returns whether it did so after
 * a crash, whose place is then the one to mend. */
static bool resume_last_line(Controls *controls)
{
    Sketch *sketch = controls_sketch(controls);
    if (!sketch_is_blank(sketch) || controls->attempts == 0) {
        return false;
    }
    controls_take_last(controls);
    sketch_pin(sketch);
    return controls->has_crashed;
}

static void undo(Controls *controls)
{
    if (reshape_undo(controls)) {
        return;
    }
    const double limit = resume_last_line(controls) ? controls->crash_progress : HUGE_VAL;
    pen_undo(&controls->pen, controls_sketch(controls), limit);
}

/* Whether the present arrow's line, or else its last, has gone into a portal and stopped there. */
static bool find_twin(const Controls *controls, const Level *level, Vector *twin)
{
    Path path;
    (void)controls_trace_launch(controls, level, controls->arrow, &path);
    return aim_finds_twin(level, &path, twin);
}

/* The same, if the press was also near enough to `twin` to go on from there. */
static bool is_pressed_at_twin(const Controls *controls, const Level *level, Vector *twin)
{
    return find_twin(controls, level, twin) &&
           vector_distance(controls->pointer.pressed_at, *twin) <= TWIN_REACH;
}

/* Takes a line that is pinned in a portal across to the other mouth. That is left until the line
 * goes on, as one that ends in a portal lets the arrow coast. Returns whether it did. */
static bool pin_across(Controls *controls, const Level *level)
{
    Sketch *const sketch = controls_sketch(controls);
    Vector twin;
    if (controls->pen.picked != NO_PIN || sketch_is_blank(sketch) || !sketch_is_anchored(sketch) ||
        !find_twin(controls, level, &twin)) {
        return false;
    }
    sketch->pen = twin;
    sketch_pin(sketch);
    return true;
}

/* Moves a pen that is not yet pinned to within reach of whatever its cell shows. */
static void aim_pen(Controls *controls, const Level *level, Vector cell)
{
    Sketch *const sketch = controls_sketch(controls);
    if (!sketch_is_anchored(sketch)) {
        sketch->pen = aim_point(level, controls->arrow, sketch->pen, cell);
    }
}

/* Returns whether to launch. */
static bool take_key(Controls *controls, const Level *level, const Input *input)
{
    Sketch *sketch = controls_sketch(controls);
    if (reshape_take_key(controls, level, input)) {
        return false;
    }
    switch (input->action) {
    case ACTION_CONFIRM:
        aim_pen(controls, level, input->cell);
        if (controls_can_launch(controls, level)) {
            return true;
        }
        controls_turn_to(controls, controls_waiting_arrow(controls, level));
        break;
    case ACTION_MODE:
        controls_turn_to(controls, (controls->arrow + 1) % level_count(level, ELEMENT_START));
        break;
    case ACTION_CYCLE:
        if (resume_last_line(controls)) {
            controls->pen.picked = pins_nearest(&sketch->pins, controls->crash);
        } else {
            pen_pick_next(&controls->pen, sketch, input->is_shifted ? 1 : -1);
        }
        break;
    case ACTION_TAP:
        reshape_settle(controls, level);
        aim_pen(controls, level, input->cell);
        pen_pin(&controls->pen, sketch);
        break;
    case ACTION_UNDO:
        undo(controls);
        break;
    case ACTION_UP:
    case ACTION_DOWN:
    case ACTION_LEFT:
    case ACTION_RIGHT:
        reshape_settle(controls, level);
        (void)pin_across(controls, level);
        pen_move(&controls->pen, sketch, input);
        break;
    default:
        break;
    }
    return false;
}

/* The arrow that starts nearest to `point` and within `reach` of it, or -1. */
static int arrow_near(const Controls *controls, const Level *level, Vector point, double reach,
                      bool must_be_waiting)
{
    int nearest = -1;
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const double distance = vector_distance(level_start(level, arrow), point);
        if (distance <= reach && !(must_be_waiting && controls_has_line(controls, arrow))) {
            reach = distance;
            nearest = arrow;
        }
    }
    return nearest;
}

/* If the present arrow's last line or its best passes under `point`, keeps it as far as there. */
static bool take_up_line(Controls *controls, const Level *level, Vector point)
{
    Path path;
    (void)controls_trace_last(controls, level, controls->arrow, &path);
    return sketch_take_up(controls_sketch(controls), &path, point) ||
           (controls->knows_best && sketch_take_up(controls_sketch(controls),
                                                   &controls->best.paths[controls->arrow], point));
}

/* Begins a stroke at `twin`, to which the line goes straight from the portal that it ends in. */
static void draw_on_from(Controls *controls, const Level *level, Vector twin, const Input *drag)
{
    Path path;
    (void)controls_trace_launch(controls, level, controls->arrow, &path);
    /* A point that is given twice is a corner, and the stroke brings the last one again. */
    (void)path_add(&path, path.points[path.count - 1]);
    (void)path_add(&path, twin);
    (void)path_add(&path, twin);
    controls_turn_to(controls, controls->arrow);
    sketch_settle(controls_sketch(controls), &path, path.count);
    const Vector pressed = controls->pointer.pressed_at;
    const bool is_in_mouth = vector_distance(pressed, twin) < MOUTH_RADIUS;
    pointer_begin_stroke(&controls->pointer, twin, is_in_mouth ? twin : pressed, drag);
}

/* A drag of one cell pulls a line, if it is on one. Otherwise it may be a click that slipped. */
static void nudge(Controls *controls, const Level *level, const Input *drag)
{
    const Vector point = controls->pointer.pressed_at;
    Vector twin;
    if (!is_pressed_at_twin(controls, level, &twin) &&
        arrow_near(controls, level, point, DRAG_REACH, false) < 0) {
        (void)reshape_begin_drag(controls, level, drag);
    }
}

/* Decides which line a drag draws or reshapes. Away from every arrow and line, a lead-in joins the
 * drag to the nearest arrow that needs one. */
static void begin_drag(Controls *controls, const Level *level, const Input *drag)
{
    const Vector point = controls->pointer.pressed_at;
    int arrow = arrow_near(controls, level, point, DRAG_REACH, false);
    Vector twin;
    if (arrow < 0 && is_pressed_at_twin(controls, level, &twin)) {
        draw_on_from(controls, level, twin, drag);
        return;
    }
    if (arrow < 0 && reshape_begin_drag(controls, level, drag)) {
        return;
    }
    if (arrow < 0) {
        arrow = arrow_near(controls, level, point, HUGE_VAL, true);
    }
    controls_turn_to(controls, arrow >= 0 ? arrow : controls->arrow);
    const Vector start = level_start(level, controls->arrow);
    sketch_begin(controls_sketch(controls), start);
    pointer_begin_stroke(&controls->pointer, start, point, drag);
}

/* Where a click puts its pin. A coarse cell stands for whatever in it is worth flying to, or else
 * for a part of it that is clear of the walls. */
static Vector aim_pin(const Level *level, Vector point, Vector cell)
{
    static const ElementKind TARGETS[] = {ELEMENT_GEM, ELEMENT_KEY, ELEMENT_PORTAL, ELEMENT_GOAL};
    if (!pins_are_coarse(cell)) {
        return point;
    }
    for (size_t kind = 0; kind < COUNT_OF(TARGETS); kind++) {
        for (int i = 0; i < level_count(level, TARGETS[kind]); i++) {
            const Vector target = element_position(level_find(level, TARGETS[kind], i));
            if (pins_share_cell(point, cell, target)) {
                return target;
            }
        }
    }
    const Obstacles walls = level_walls(level);
    return pins_find_room(point, cell, &walls);
}

static void click(Controls *controls, const Level *level, Vector point, Vector cell)
{
    Sketch *sketch = controls_sketch(controls);
    const int arrow = arrow_near(controls, level, point, CLICK_REACH, false);
    if (arrow >= 0 && (arrow != controls->arrow || sketch_is_blank(sketch))) {
        controls_turn_to(controls, arrow);
    } else if (!sketch_is_blank(sketch) || !take_up_line(controls, level, point)) {
        reshape_settle(controls, level);
        if (pin_across(controls, level) && vector_distance(point, sketch->pen) < MOUTH_RADIUS) {
            return;
        }
        pen_place(&controls->pen, sketch, aim_pin(level, point, cell));
        aim_pen(controls, level, cell);
        pen_pin(&controls->pen, sketch);
    }
}

/* Ends any gesture. Returns whether it has only reshaped a line. */
static bool let_go(Controls *controls, const Level *level)
{
    controls->zigzag.turns = 0;
    if (reshape_end_drag(controls, level)) {
        return true;
    }
    Sketch *const sketch = controls_sketch(controls);
    if (controls->pointer.gesture == GESTURE_STROKE) {
        Path path;
        (void)aim_trace(level, controls->arrow, &controls->pointer.stroke, sketch, &path);
        sketch_settle(sketch, &path, path.count);
    }
    pointer_let_go(&controls->pointer, &controls->pen);
    return false;
}

static void follow_drag(Controls *controls, const Level *level, Vector at)
{
    reshape_follow_drag(controls, level, at);
    if (controls->pointer.gesture == GESTURE_STROKE && !controls->reshaping.is_pulling) {
        const Obstacles walls = level_walls(level);
        const Obstacles landmarks = aim_landmarks(level);
        zigzag_rub_out(&controls->zigzag, &controls->pointer, controls_sketch(controls), &walls,
                       &landmarks);
    }
}

/* Forecasts only what the player has been shown, so that no refusal gives anything away. */
static void foresee(const Controls *controls, const Level *level, Plan *plan, Forecast *forecast)
{
    (void)controls_trace_plan(controls, level, plan);
    forecast_make(forecast, level, plan, controls_horizon(controls));
}

static bool is_known_to_fail(const Controls *controls, const Level *level)
{
    Plan plan;
    Forecast forecast;
    foresee(controls, level, &plan, &forecast);
    return forecast.status.phase == PHASE_LOST || forecast.status.phase == PHASE_VOID;
}

/* Whether the present line stops in a portal or just short of the goal, and is not known to win. */
static bool has_loose_end(const Controls *controls, const Level *level)
{
    Plan plan;
    Forecast forecast;
    foresee(controls, level, &plan, &forecast);
    const Path *const path = &plan.paths[controls->arrow];
    Vector twin;
    return forecast.arrows[controls->arrow].phase != PHASE_WON &&
           (aim_finds_twin(level, path, &twin) ||
            aim_stops_short(level, controls->arrow, path, &forecast));
}

/* Ends a stroke. Returns whether it has finished a line, rather than left it to be gone on with. */
static bool end_stroke(Controls *controls, const Level *level, Vector at)
{
    const bool was_rubbing =
        pointer_is_rubbing(&controls->pointer) &&
        element_distance(level_goal(level, controls->arrow), at, (Moment){0}) > 0;
    return !let_go(controls, level) && !was_rubbing && !has_loose_end(controls, level);
}

/* Returns whether to launch, as a stroke has given the last arrow its line. */
static bool take_pointer(Controls *controls, const Level *level, const Input *input)
{
    Pointer *pointer = &controls->pointer;
    switch (pointer_interpret(pointer, &controls->pen, controls_sketch(controls), input)) {
    case POINTER_CLICK:
        if (!reshape_take_click(controls, level, pointer->pressed_at, input->cell)) {
            click(controls, level, pointer->pressed_at, input->cell);
        }
        break;
    case POINTER_NUDGE:
        nudge(controls, level, input);
        break;
    case POINTER_STROKE_BEGIN:
        begin_drag(controls, level, input);
        break;
    case POINTER_STROKE_END:
        follow_drag(controls, level, input->at);
        if (!end_stroke(controls, level, input->at)) {
            break;
        }
        if (controls_waiting_arrow(controls, level) < 0) {
            return true;
        }
        controls_turn_to(controls, controls_waiting_arrow(controls, level));
        break;
    case POINTER_UNDO:
        undo(controls);
        break;
    case POINTER_DONE:
        follow_drag(controls, level, input->at);
        break;
    }
    if (pointer->missed_drag) {
        controls->notice = NOTICE_NO_DRAGS;
    }
    return false;
}

static void copy_sketches(Sketch *to, const Sketch *from, const Level *level)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        sketch_copy(&to[arrow], &from[arrow]);
    }
}

/* Keeps the lines until a drag begins to change them, and puts them back if that is called off. */
static void guard_lines(Controls *controls, const Level *level, EventKind kind)
{
    BeforeDrag *const before = &controls->before_drag;
    const Gesture gesture = controls->pointer.gesture;
    if (kind == EVENT_DRAG && (gesture == GESTURE_PRESSED || gesture == GESTURE_SPENT)) {
        before->arrow = controls->arrow;
        copy_sketches(before->sketches, controls->sketches, level);
    } else if (kind == EVENT_CANCEL && (gesture == GESTURE_STROKE || gesture == GESTURE_PIN)) {
        controls_turn_to(controls, before->arrow);
        copy_sketches(controls->sketches, before->sketches, level);
        controls->pointer.gesture = GESTURE_NONE;
    }
}

static bool aborts(const Input *input, const Flight *flight)
{
    if (input->kind != EVENT_KEY) {
        return input->kind == EVENT_PRESS;
    }
    if (input->action == ACTION_CONFIRM) {
        return flight->ticks >= LAUNCH_GUARD_TICKS;
    }
    return input->action != ACTION_HURRY;
}

static void abort_flight(Controls *controls, const Input *input, Commands *commands)
{
    commands_add(commands, ARROW_COMMAND_ABORT, 0, 0);
    controls->was_aborted = true;
    if (input->kind == EVENT_PRESS && input->button == BUTTON_LEFT) {
        controls->pointer.gesture = GESTURE_SPENT;
        controls->pointer.pressed_at = input->at;
    }
}

void arrow_interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    Controls *const self = controls;
    const ArrowState *const round = state;
    const Level *level = &round->level;
    if (round->flight.phase == PHASE_PLAYING && !self->was_aborted) {
        if (aborts(input, &round->flight)) {
            abort_flight(self, input, commands);
        }
        return;
    }

    const bool was_warned = self->notice == NOTICE_WILL_FAIL && input->kind == EVENT_KEY;
    guard_lines(self, level, input->kind);
    if (input->kind != EVENT_DRAG && input->kind != EVENT_RELEASE) {
        if (self->pointer.gesture == GESTURE_STROKE) {
            self->notice = NOTICE_INTERRUPTED;
        }
        (void)let_go(self, level);
    }
    if (input->kind == EVENT_KEY || input->kind == EVENT_PRESS) {
        self->notice = NOTICE_NONE;
    }

    const bool wants_launch =
        input->kind == EVENT_KEY ? take_key(self, level, input) : take_pointer(self, level, input);

    /* Until an abort has taken effect, the line waits. */
    if (!wants_launch || round->flight.phase != PHASE_READY) {
        return;
    }
    if (self->briefing.is_costly && !was_warned && is_known_to_fail(self, level)) {
        self->notice = NOTICE_WILL_FAIL;
    } else {
        controls_launch(self, level, commands);
    }
}
