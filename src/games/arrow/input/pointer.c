#include "games/arrow/input/pointer.h"

#include "games/arrow/input/pen.h"

/* How far a press may be from a thing and still mean it, in units. A press by the arrow always
 * starts afresh, although the last line begins there too. */
#define ARROW_REACH 7.0
#define LINE_REACH 3.0
#define PIN_REACH 2.5

/* Whether two points are in the same cell or in cells that touch. */
static bool are_neighbours(Vector a, Vector b, Vector cell)
{
    return fabs(a.x - b.x) < 1.5 * cell.x && fabs(a.y - b.y) < 1.5 * cell.y;
}

static Sketch *present_sketch(Controls *controls)
{
    return &controls->sketches[controls->arrow];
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

static int pin_under(Controls *controls, Vector point)
{
    const Pins *pins = &present_sketch(controls)->pins;
    const int pin = pins_nearest(pins, point);
    return pin >= 0 && vector_distance(pins->points[pin], point) <= PIN_REACH ? pin : NO_PIN;
}

/* If an arrow's line passes under `point`, keeps it as far as there and turns to that arrow. */
static bool take_up_line(Controls *controls, const Level *level, int arrow, Vector point)
{
    Path path;
    (void)controls_trace_launch(controls, level, arrow, &path);
    const int nearest = path_nearest_control(&path, point);
    if (nearest == 0 || vector_distance(path.points[nearest], point) > LINE_REACH) {
        return false;
    }
    controls->arrow = arrow;
    sketch_settle(present_sketch(controls), &path, nearest + 1);
    return true;
}

/* Where lines run together, the present arrow's is the one that is meant. */
static bool take_up_any_line(Controls *controls, const Level *level, Vector point)
{
    const int arrows = level_count(level, ELEMENT_START);
    for (int i = 0; i < arrows; i++) {
        if (take_up_line(controls, level, (controls->arrow + i) % arrows, point)) {
            return true;
        }
    }
    return false;
}

static void extend_stroke(Controls *controls, Vector point, Vector cell)
{
    /* A cell that holds the stroke's origin says nothing of the way that it sets out. */
    Stroke *stroke = &controls->stroke;
    const Vector offset = vector_subtract(point, stroke->points[0]);
    if (stroke->count > 1 || fabs(offset.x) > cell.x / 2 || fabs(offset.y) > cell.y / 2) {
        (void)stroke_add(stroke, plan_round(point), cell);
    }
}

/* Decides which line a drag from the pressed point draws, and how much of it is kept. Away from
 * every arrow and line, a lead-in joins it to the nearest arrow that needs one. */
static void choose_origin(Controls *controls, const Level *level)
{
    const Vector point = controls->pressed_at;
    int arrow = arrow_near(controls, level, point, ARROW_REACH, false);
    if (arrow < 0 && take_up_any_line(controls, level, point)) {
        return;
    }
    if (arrow < 0) {
        arrow = arrow_near(controls, level, point, HUGE_VAL, true);
    }
    if (arrow >= 0) {
        controls->arrow = arrow;
    }
    sketch_begin(present_sketch(controls), level_start(level, controls->arrow));
}

static void begin_drag(Controls *controls, const Level *level, Vector cell)
{
    /* A lone pin is more often a stray click than a curve, and must not catch the next stroke. */
    const bool has_curve = present_sketch(controls)->pins.count > 1;
    controls->picked = has_curve ? pin_under(controls, controls->pressed_at) : NO_PIN;
    if (controls->picked != NO_PIN) {
        controls->gesture = GESTURE_PIN;
        return;
    }
    choose_origin(controls, level);
    sketch_open_stroke(present_sketch(controls), &controls->stroke);
    extend_stroke(controls, controls->pressed_at, cell);
    controls->gesture = GESTURE_STROKE;
}

static bool may_be_click(const Controls *controls)
{
    return controls->gesture == GESTURE_PRESSED || controls->gesture == GESTURE_ABORTING;
}

static void drag(Controls *controls, const Level *level, const Input *input)
{
    if (may_be_click(controls) && !are_neighbours(controls->pressed_at, input->at, input->cell)) {
        begin_drag(controls, level, input->cell);
    }
    if (controls->gesture == GESTURE_STROKE) {
        extend_stroke(controls, input->at, input->cell);
    }
    if (controls->gesture == GESTURE_PIN) {
        pen_place(controls, input->at);
    }
}

static void click(Controls *controls, const Level *level, Vector point)
{
    Sketch *sketch = present_sketch(controls);
    const int pin = pin_under(controls, point);
    const int arrow = arrow_near(controls, level, point, PIN_REACH * 2, false);
    if (controls->picked != NO_PIN) {
        pen_place(controls, point);
        controls->picked = NO_PIN;
    } else if (pin != NO_PIN) {
        /* The second half of a double click must not pick up the pin that the first put down. */
        controls->picked = pin < sketch->pins.count - 1 ? pin : NO_PIN;
    } else if (arrow >= 0 && (arrow != controls->arrow || sketch_is_blank(sketch))) {
        controls->arrow = arrow;
    } else if (!sketch_is_blank(sketch) || !take_up_line(controls, level, controls->arrow, point)) {
        pen_place(controls, point);
        pen_pin(controls);
    }
}

static void settle_stroke(Controls *controls, const Level *level)
{
    Path path;
    (void)controls_trace(controls, level, controls->arrow, &path);
    sketch_settle(present_sketch(controls), &path, path.count);
    controls->gesture = GESTURE_NONE;
}

/* Returns whether every arrow now has its line. */
static bool finish_stroke(Controls *controls, const Level *level, const Input *input)
{
    extend_stroke(controls, input->at, input->cell);
    settle_stroke(controls, level);
    const int waiting = controls_waiting_arrow(controls, level);
    if (waiting >= 0) {
        controls->arrow = waiting;
    }
    return waiting < 0;
}

static bool release(Controls *controls, const Level *level, const Input *input)
{
    if (controls->gesture == GESTURE_STROKE) {
        return finish_stroke(controls, level, input);
    }
    if (controls->gesture == GESTURE_PIN) {
        controls->picked = NO_PIN;
    }
    if (controls->gesture == GESTURE_PRESSED) {
        const bool has_moved = !are_neighbours(controls->pressed_at, input->at, input->cell);
        if (has_moved) {
            controls->notice = NOTICE_NO_DRAGS;
        }
        click(controls, level, has_moved ? input->at : controls->pressed_at);
    }
    controls->gesture = GESTURE_NONE;
    return false;
}

bool pointer_interpret(Controls *controls, const Level *level, const Input *input)
{
    if (input->kind == EVENT_PRESS && input->button == BUTTON_LEFT) {
        controls->gesture = GESTURE_PRESSED;
        controls->pressed_at = input->at;
    } else if (input->kind == EVENT_PRESS && input->button == BUTTON_RIGHT) {
        pen_undo(controls);
    } else if (input->kind == EVENT_DRAG) {
        drag(controls, level, input);
    }
    return input->kind == EVENT_RELEASE && release(controls, level, input);
}

void pointer_let_go(Controls *controls, const Level *level)
{
    if (controls->gesture == GESTURE_STROKE) {
        settle_stroke(controls, level);
        controls->notice = NOTICE_INTERRUPTED;
    }
    if (controls->gesture == GESTURE_PIN) {
        controls->picked = NO_PIN;
    }
    controls->gesture = GESTURE_NONE;
}
