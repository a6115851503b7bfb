/* The arrow game played through its Game table with no screen, as on an 80x24 terminal. */
#ifndef SWERVE_SUPPORT_DESK_H
#define SWERVE_SUPPORT_DESK_H

#include "games/arrow/input/controls.h"

#define DESK_CELL ((Vector){2, 4})

typedef struct {
    const char *text; /* the level's */
    ArrowState state;
    Controls controls;
    Commands commands;
} Desk;

/* Starts a first round on a valid level, whose text must outlive the desk. Release with free(). */
Desk *desk_create(const char *text);

/* Starts the next round, as the play screen does. */
void desk_retry(Desk *desk);

/* The centre of the cell that holds `point`, or of the nearest on the plane. */
Vector desk_cell_centre(Vector point);

/* Gives one input, and runs a tick if that makes any command. */
void desk_give(Desk *desk, Input input);

/* These give a press, drag or release of the left button in the cell that holds `point`. */
void desk_point(Desk *desk, EventKind kind, Vector point);
void desk_click(Desk *desk, Vector point);

/* Presses at the first point and drags through every cell on the way to each of the rest. */
void desk_hold(Desk *desk, const Vector *points, size_t count);

/* The same, and then releases. */
void desk_drag(Desk *desk, const Vector *points, size_t count);

/* Types hjkl or their capitals, space, \r, \b, \t, c and m, under the default bindings. */
void desk_type(Desk *desk, const char *keys);

/* Runs any flight to its end, and returns how the round stands. */
Status desk_finish(Desk *desk);

Caption desk_caption(const Desk *desk);

#endif
