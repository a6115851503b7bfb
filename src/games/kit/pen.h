/* Drawing a sketch point by point: a pen that keys or clicks move, and that pins its place. */
#ifndef SWERVE_GAMES_KIT_PEN_H
#define SWERVE_GAMES_KIT_PEN_H

#include "games/game.h"
#include "games/kit/sketch.h"

enum {
    NO_PIN = -1
};
#define PEN_STEP 4.0 /* units that a key moves the pen: half of the narrowest gap */

/* One pen serves any number of sketches. Put its pin down before turning to another. */
typedef struct {
    Box bounds; /* that it stays within */
    int picked; /* the pin that it holds, and moves in place of the line's end; or NO_PIN */
} SketchPen;

/* Moves the picked pin, or else the line's end, to `point` or as near as the bounds allow. */
void pen_place(const SketchPen *pen, Sketch *sketch, Vector point);

/* The same by a step, or four with Shift, if `key` is a direction. A pin takes half steps. */
void pen_move(const SketchPen *pen, Sketch *sketch, const Input *key);

/* Puts down the picked pin, or else pins the line's end. */
void pen_pin(SketchPen *pen, Sketch *sketch);

/* Picks the next pin, or for a `way` of -1 the one before. The line's end comes after the last. */
void pen_pick_next(SketchPen *pen, const Sketch *sketch, int way);

/* Takes back the picked pin, the last pin, an unpinned end or a stretch of the head, whichever
 * there first is. No more of the head than `limit` units counts; HUGE_VAL counts it all. */
void pen_undo(SketchPen *pen, Sketch *sketch, double limit);

/* Marks the pins and what the pen holds, unless the sketch is blank. */
void pen_draw(const SketchPen *pen, const Sketch *sketch, const Role *role, Canvas *canvas);

#endif
