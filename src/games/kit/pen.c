#include "games/kit/pen.h"

#include "core/scalar.h"

enum {
    SHIFT_STEPS = 4
};
#define NUDGE_STEP (PEN_STEP / 2)
#define ERASED_LENGTH 12.0 /* units taken at a time from a line that has no pins */

static Vector held_point(const SketchPen *pen, const Sketch *sketch)
{
    return pen->picked == NO_PIN ? sketch->pen : sketch->pins.points[pen->picked];
}

void pen_place(const SketchPen *pen, Sketch *sketch, Vector point)
{
    const Vector held = box_nearest(pen->bounds, point);
    if (pen->picked == NO_PIN) {
        sketch->pen = held;
        return;
    }
    Vector *pin = &sketch->pins.points[pen->picked];
    if (pen->picked == sketch->pins.count - 1 && sketch_is_anchored(sketch)) {
        sketch->pen = held;
    }
    *pin = held;
}

void pen_move(const SketchPen *pen, Sketch *sketch, const Input *key)
{
    const double step = pen->picked == NO_PIN ? PEN_STEP : NUDGE_STEP;
    const Vector way = action_direction(key->action);
    const double distance = key->is_shifted ? SHIFT_STEPS * step : step;
    if (vector_length(way) > 0) {
        pen_place(pen, sketch, vector_advance(held_point(pen, sketch), way, distance));
    }
}

void pen_pin(SketchPen *pen, Sketch *sketch)
{
    if (pen->picked == NO_PIN) {
        sketch_pin(sketch);
    }
    pen->picked = NO_PIN;
}

void pen_pick_next(SketchPen *pen, const Sketch *sketch, int way)
{
    pen->picked = int_wrap(pen->picked - NO_PIN + way, sketch->pins.count + 1) + NO_PIN;
}

void pen_undo(SketchPen *pen, Sketch *sketch, double limit)
{
    if (sketch->pins.count > 0) {
        pins_remove(&sketch->pins, pen->picked != NO_PIN ? pen->picked : sketch->pins.count - 1);
    } else if (sketch_is_anchored(sketch)) {
        const double kept = real_min(limit, path_length(&sketch->head)) - ERASED_LENGTH;
        sketch_settle(sketch, &sketch->head, path_piece_at(&sketch->head, kept));
    }
    sketch->pen = sketch_anchor(sketch);
    pen->picked = NO_PIN;
}

void pen_draw(const SketchPen *pen, const Sketch *sketch, const Role *role, Canvas *canvas)
{
    if (sketch_is_blank(sketch)) {
        return;
    }
    for (int i = 0; i < sketch->pins.count; i++) {
        canvas_symbol(canvas, sketch->pins.points[i], U'●', (Style){role, NULL, ATTRIBUTE_BOLD});
    }
    canvas_symbol(canvas, held_point(pen, sketch), pen->picked == NO_PIN ? U'+' : U'●',
                  (Style){role, NULL, ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
}
