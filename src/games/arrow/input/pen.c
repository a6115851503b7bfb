#include "games/arrow/input/pen.h"

#include "core/scalar.h"

enum {
    SHIFT_STEPS = 4
};
#define NUDGE_STEP (PEN_STEP / 2)
#define EDGE_MARGIN (2 * ARROW_RADIUS)
#define ERASED_LENGTH 12.0 /* units taken at a time from a line that has no pins */

/* The point that the direction keys move. */
static Vector held_point(const Controls *controls)
{
    const Sketch *sketch = &controls->sketches[controls->arrow];
    return controls->picked == NO_PIN ? sketch->pen : sketch->pins.points[controls->picked];
}

void pen_place(Controls *controls, Vector point)
{
    Sketch *sketch = &controls->sketches[controls->arrow];
    const Vector held = box_nearest(box_grown(PLANE_BOX, -EDGE_MARGIN), point);
    if (controls->picked == NO_PIN) {
        sketch->pen = held;
        return;
    }
    Vector *pin = &sketch->pins.points[controls->picked];
    if (controls->picked == sketch->pins.count - 1 && vector_distance(*pin, sketch->pen) == 0) {
        sketch->pen = held;
    }
    *pin = held;
}

void pen_pin(Controls *controls)
{
    if (controls->picked != NO_PIN) {
        controls->picked = NO_PIN;
    } else {
        sketch_pin(&controls->sketches[controls->arrow]);
    }
}

/* Makes the last line flown the present one, if there is no other. Returns whether it did. */
static bool recall(Controls *controls)
{
    Sketch *sketch = &controls->sketches[controls->arrow];
    if (!sketch_is_blank(sketch) || controls->attempts == 0) {
        return false;
    }
    *sketch = controls->launched[controls->arrow];
    sketch_pin(sketch);
    return true;
}

static void erase_before(Sketch *sketch, double distance)
{
    sketch_settle(sketch, &sketch->head, path_piece_at(&sketch->head, distance - ERASED_LENGTH));
}

void pen_undo(Controls *controls)
{
    const bool is_recalled = recall(controls);
    Sketch *sketch = &controls->sketches[controls->arrow];
    if (controls->picked != NO_PIN) {
        sketch_unpin(sketch, controls->picked);
    } else if (sketch->pins.count > 0) {
        sketch_unpin(sketch, sketch->pins.count - 1);
    } else if (vector_distance(sketch->pen, sketch_anchor(sketch)) > 0) {
        sketch->pen = sketch_anchor(sketch);
    } else if (is_recalled && controls->has_crashed) {
        erase_before(sketch, real_min(controls->crash_progress, path_length(&sketch->head)));
    } else {
        erase_before(sketch, path_length(&sketch->head));
    }
    controls->picked = NO_PIN;
}

/* Goes back through the pins from the pen, or forward. After a crash it starts where that was. */
static void pick_another(Controls *controls, bool goes_forward)
{
    const Pins *pins = &controls->sketches[controls->arrow].pins;
    if (recall(controls) && controls->has_crashed) {
        controls->picked = pins_nearest(pins, controls->crash);
        return;
    }
    const int place = controls->picked - NO_PIN + (goes_forward ? 1 : -1);
    controls->picked = int_wrap(place, pins->count + 1) + NO_PIN;
}

static void turn_to(Controls *controls, int arrow)
{
    controls->arrow = arrow;
    controls->picked = NO_PIN;
}

static bool confirm(Controls *controls, const Level *level)
{
    if (controls_can_launch(controls, level)) {
        return true;
    }
    turn_to(controls, controls_waiting_arrow(controls, level));
    return false;
}

static void move(Controls *controls, const Input *input)
{
    const double step = controls->picked == NO_PIN ? PEN_STEP : NUDGE_STEP;
    const Vector way = action_direction(input->action);
    const double distance = input->is_shifted ? SHIFT_STEPS * step : step;
    if (vector_length(way) > 0) {
        pen_place(controls, vector_advance(held_point(controls), way, distance));
    }
}

bool pen_interpret(Controls *controls, const Level *level, const Input *input)
{
    switch (input->action) {
    case ACTION_CONFIRM:
        return confirm(controls, level);
    case ACTION_TAP:
        pen_pin(controls);
        break;
    case ACTION_UNDO:
        pen_undo(controls);
        break;
    case ACTION_CYCLE:
        pick_another(controls, input->is_shifted);
        break;
    case ACTION_MODE:
        turn_to(controls, (controls->arrow + 1) % level_count(level, ELEMENT_START));
        break;
    default:
        move(controls, input);
        break;
    }
    return false;
}
