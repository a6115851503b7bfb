/* Drawing a sketch with the mouse: tells drags from clicks, gathers strokes and moves pins.
 *
 * Only a game knows which line a press means and where that starts, so the pointer asks it. */
#ifndef SWERVE_GAMES_KIT_POINTER_H
#define SWERVE_GAMES_KIT_POINTER_H

#include "games/kit/pen.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_PRESSED, /* the button is down, and this may yet be a click */
    GESTURE_SPENT,   /* the same, but the game has used the press, so only a drag does more */
    GESTURE_STROKE,
    GESTURE_PIN, /* the picked pin is being dragged */
} Gesture;

/* How a stroke is being rubbed out. A zeroed one is not. */
typedef struct {
    double depth; /* the furthest that the hand has come back, in units */
    Vector from;
    Vector to;
} Rubbing;

/* A zeroed pointer is at rest. */
typedef struct {
    Gesture gesture;
    Vector pressed_at;
    bool missed_drag; /* this input is a release, far from its press, with no drag between */
    Stroke stroke;
    Rubbing rubbing;
} Pointer;

/* What an input leaves the game to do. */
typedef enum {
    POINTER_DONE,
    POINTER_CLICK,        /* at `pressed_at`, and not on a pin */
    POINTER_NUDGE,        /* by one cell: it is still a click, unless the game begins a stroke */
    POINTER_STROKE_BEGIN, /* from `pressed_at`: choose a sketch, and call pointer_begin_stroke */
    POINTER_STROKE_END,   /* trace it, and call pointer_let_go */
    POINTER_UNDO,
} PointerRequest;

/* Takes a press, drag or release, and ignores anything else. */
PointerRequest pointer_interpret(Pointer *pointer, SketchPen *pen, Sketch *sketch,
                                 const Input *input);

/* Starts a stroke at `from`, where a sketch's head ends, and leads it through `via` to `drag`. */
void pointer_begin_stroke(Pointer *pointer, Vector from, Vector via, const Input *drag);

/* Whether `point` is in the cell that was pressed, or in one that touches it. */
bool pointer_is_near_press(const Pointer *pointer, Vector point, Vector cell);

/* rub_out.c: for a game that wants it, after each report of a stroke. If that has gone back along
 * the line, this removes what it went back over, from the stroke and then from the sketch's head.
 *
 * A hairpin stays if its legs are a row or two columns apart, or if it turns where it touches one
 * of the `landmarks`. The line is never made to touch `walls` where it did not. */
void pointer_rub_out(Pointer *pointer, Sketch *sketch, const Obstacles *walls,
                     const Obstacles *landmarks);

/* Whether the stroke's latest reports rubbed out more than a tremor would. */
bool pointer_is_rubbing(const Pointer *pointer);

/* As sketch_trace, but with any stroke in progress, which must be on this sketch. */
bool pointer_trace(const Pointer *pointer, const Sketch *sketch, const Obstacles *obstacles,
                   Path *path);

/* Ends any gesture, even one whose release may never come. Trace a stroke first, to keep it. */
void pointer_let_go(Pointer *pointer, SketchPen *pen);

#endif
