/* One arrow's line while it can still be changed: a settled head, then a curve through pins. */
#ifndef SWERVE_GAMES_ARROW_INPUT_SKETCH_H
#define SWERVE_GAMES_ARROW_INPUT_SKETCH_H

#include "games/arrow/level/level.h"
#include "games/kit/pins.h"

#define PEN_STEP 4.0 /* units that a key moves the pen: half of the narrowest gap */

typedef struct {
    Path head; /* begins at the arrow's start, and may hold nothing more */
    Pins pins;
    Vector pen; /* the line ends here, whether or not it is pinned */
} Sketch;

/* The fixed walls of `level`, which must outlive the result. */
Obstacles sketch_obstacles(const Level *level);

/* Makes a sketch that has no line. */
void sketch_begin(Sketch *sketch, Vector start);

bool sketch_is_blank(const Sketch *sketch);

/* The last pin, or else the end of the head. */
Vector sketch_anchor(const Sketch *sketch);

/* Pins the pen's place, unless that is the anchor already or no pin is left. */
void sketch_pin(Sketch *sketch);

/* Removes a pin, and brings the pen back to the anchor. */
void sketch_unpin(Sketch *sketch, int index);

/* Replaces `path` with the whole line. Returns false if it is too long and ends early. */
bool sketch_trace(const Sketch *sketch, const Level *level, Path *path);

/* Makes the first `count` control points of `path`, at least one, the whole of the sketch. */
void sketch_settle(Sketch *sketch, const Path *path, int count);

/* Starts `stroke` at the end of the head. */
void sketch_open_stroke(const Sketch *sketch, Stroke *stroke);

/* Replaces `path` with the head, carried on by that stroke. Returns as sketch_trace does. */
bool sketch_trace_stroke(const Sketch *sketch, const Stroke *stroke, const Level *level,
                         Path *path);

#endif
