#include "games/kit/pointer.h"

#include "core/scalar.h"

#define PIN_REACH 2.5          /* units that a press may be from a pin and still mean it */
#define STROKE_PRECISION 100.0 /* a stroke's points count hundredths of a unit */

bool pointer_is_near_press(const Pointer *pointer, Vector point, Vector cell)
{
    const Vector offset = vector_subtract(point, pointer->pressed_at);
    return fabs(offset.x) < 1.5 * cell.x && fabs(offset.y) < 1.5 * cell.y;
}

static int pin_under(const Pins *pins, Vector point, Vector cell)
{
    const int pin = pins_nearest(pins, point);
    const bool is_meant = pin >= 0 && (vector_distance(pins->points[pin], point) <= PIN_REACH ||
                                       pins_share_cell(point, cell, pins->points[pin]));
    return is_meant ? pin : NO_PIN;
}

static void extend_stroke(Stroke *stroke, Vector point, Vector cell)
{
    /* A cell that holds the stroke's origin says nothing of the way that it sets out. */
    const Vector offset = vector_subtract(point, stroke->points[0]);
    if (stroke->count > 1 || fabs(offset.x) > cell.x / 2 || fabs(offset.y) > cell.y / 2) {
        const Vector rounded = {real_round(point.x * STROKE_PRECISION) / STROKE_PRECISION,
                                real_round(point.y * STROKE_PRECISION) / STROKE_PRECISION};
        (void)stroke_add(stroke, rounded, cell);
    }
}

static PointerRequest follow_drag(Pointer *pointer, SketchPen *pen, Sketch *sketch,
                                  const Input *input)
{
    const bool is_undecided =
        pointer->gesture == GESTURE_PRESSED || pointer->gesture == GESTURE_SPENT;
    if (is_undecided && vector_distance(pointer->pressed_at, input->at) > 0) {
        /* A lone pin is more often a stray click than a curve, and must not catch a stroke. */
        const bool has_curve = sketch->pins.count > 1;
        const int pin =
            has_curve ? pin_under(&sketch->pins, pointer->pressed_at, input->cell) : NO_PIN;
        if (pin == NO_PIN && pointer_is_near_press(pointer, input->at, input->cell)) {
            return POINTER_NUDGE;
        }
        pen->picked = pin;
        if (pin == NO_PIN) {
            return POINTER_STROKE_BEGIN;
        }
        pointer->gesture = GESTURE_PIN;
    }
    if (pointer->gesture == GESTURE_STROKE) {
        extend_stroke(&pointer->stroke, input->at, input->cell);
    } else if (pointer->gesture == GESTURE_PIN) {
        pen_place(pen, sketch, input->at);
    }
    return POINTER_DONE;
}

static PointerRequest click(SketchPen *pen, Sketch *sketch, Vector point, Vector cell)
{
    if (pen->picked != NO_PIN) {
        pen_place(pen, sketch, point);
        pen->picked = NO_PIN;
        return POINTER_DONE;
    }
    /* The second half of a double click must not pick up the pin that the first put down. */
    const int pin = pin_under(&sketch->pins, point, cell);
    pen->picked = pin < sketch->pins.count - 1 ? pin : NO_PIN;
    return pin == NO_PIN ? POINTER_CLICK : POINTER_DONE;
}

static PointerRequest release(Pointer *pointer, SketchPen *pen, Sketch *sketch, const Input *input)
{
    if (pointer->gesture == GESTURE_STROKE) {
        extend_stroke(&pointer->stroke, input->at, input->cell);
        return POINTER_STROKE_END;
    }
    const bool is_click = pointer->gesture == GESTURE_PRESSED;
    pointer_let_go(pointer, pen);
    if (is_click && !pointer_is_near_press(pointer, input->at, input->cell)) {
        pointer->missed_drag = true;
        pointer->pressed_at = input->at;
    }
    return is_click ? click(pen, sketch, pointer->pressed_at, input->cell) : POINTER_DONE;
}

PointerRequest pointer_interpret(Pointer *pointer, SketchPen *pen, Sketch *sketch,
                                 const Input *input)
{
    pointer->missed_drag = false;
    switch (input->kind) {
    case EVENT_PRESS:
        if (input->button == BUTTON_LEFT) {
            pointer->gesture = GESTURE_PRESSED;
            pointer->pressed_at = input->at;
        }
        return input->button == BUTTON_RIGHT ? POINTER_UNDO : POINTER_DONE;
    case EVENT_DRAG:
        return follow_drag(pointer, pen, sketch, input);
    case EVENT_RELEASE:
        return release(pointer, pen, sketch, input);
    default:
        return POINTER_DONE;
    }
}

void pointer_begin_stroke(Pointer *pointer, Vector from, Vector via, const Input *drag)
{
    pointer->gesture = GESTURE_STROKE;
    pointer->rubbing.depth = 0;
    stroke_clear(&pointer->stroke);
    (void)stroke_add(&pointer->stroke, from, drag->cell);
    extend_stroke(&pointer->stroke, via, drag->cell);
    extend_stroke(&pointer->stroke, drag->at, drag->cell);
}

bool pointer_trace(const Pointer *pointer, const Sketch *sketch, const Obstacles *obstacles,
                   Path *path)
{
    if (pointer->gesture != GESTURE_STROKE) {
        return sketch_trace(sketch, obstacles, path);
    }
    path_copy(path, &sketch->head);
    path_truncate(path, path->count - 1); /* the stroke brings that point again */
    return smooth_stroke(&pointer->stroke, obstacles, path) &&
           pointer->stroke.count < STROKE_POINTS_MAX;
}

void pointer_let_go(Pointer *pointer, SketchPen *pen)
{
    if (pointer->gesture == GESTURE_PIN) {
        pen->picked = NO_PIN;
    }
    pointer->gesture = GESTURE_NONE;
}
