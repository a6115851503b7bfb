/* A line while it can still be changed: a settled head, then a curve through pins, and any bends
 * in the two. */
#ifndef SWERVE_GAMES_KIT_SKETCH_H
#define SWERVE_GAMES_KIT_SKETCH_H

#include "games/kit/pins.h"

enum {
    BENDS_MAX = 128
};

/* A bend pulls one place aside, and its neighbours less and less. The line underneath is kept, so
 * that any number of bends can be taken back exactly. */
typedef struct {
    int point; /* the index of the control point that is pulled; never the first */
    Vector offset;
} Bend;

typedef struct {
    int count;
    Bend items[BENDS_MAX];
} Bends;

/* Moves the control points of `path`, within the plane. Their number stays, and so does the first.
 * The last moves only if it is itself pulled. A longer pull bends a longer part. */
void bends_apply(const Bends *bends, Path *path);

typedef struct {
    Path head; /* begins at the line's start, and may hold nothing more */
    Pins pins;
    Vector pen;  /* the line ends here, whether or not it is pinned */
    Bends bends; /* while there are any, settle it before changing the rest */
} Sketch;

/* Makes a sketch that has no line. */
void sketch_begin(Sketch *sketch, Vector start);

/* As path_copy. */
void sketch_copy(Sketch *copy, const Sketch *sketch);

bool sketch_is_blank(const Sketch *sketch);

/* The last pin, or else the end of the head. */
Vector sketch_anchor(const Sketch *sketch);

/* Whether the pen is there. */
bool sketch_is_anchored(const Sketch *sketch);

/* Pins the pen's place, unless that is the anchor already or no pin is left. */
void sketch_pin(Sketch *sketch);

/* Replaces `path` with the whole line, which keeps clear of `obstacles` as pins_trace does.
 * Returns false if it is too long and ends early. */
bool sketch_trace(const Sketch *sketch, const Obstacles *obstacles, Path *path);

/* Makes the first `count` control points of `path`, at least one, the whole of the sketch. */
void sketch_settle(Sketch *sketch, const Path *path, int count);

/* The control point of `path`, other than its first, that a press means, in a cell of size
 * `cell` round `point`; or 0. */
int sketch_point_under(const Path *path, Vector point, Vector cell);

/* If `path` passes under `point`, makes it as far as there the whole of the sketch. */
bool sketch_take_up(Sketch *sketch, const Path *path, Vector point);

#endif
