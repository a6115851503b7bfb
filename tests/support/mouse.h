/* The mouse of a Pty. The emulator makes the reports, so only those that were asked for are sent.
 */
#ifndef SWERVE_SUPPORT_MOUSE_H
#define SWERVE_SUPPORT_MOUSE_H

#include <stddef.h>

#include "core/vector.h"
#include "support/pty.h"

typedef enum {
    MOUSE_LEFT = 1,
    MOUSE_MIDDLE,
    MOUSE_RIGHT,
    MOUSE_WHEEL_UP,
    MOUSE_WHEEL_DOWN,
} MouseButton;

/* The cell that shows a point of the plane, at the terminal's present size. */
Spot mouse_spot(Pty *pty, Vector point);

/* Jumps to a cell, with or without a button down. */
void mouse_move(Pty *pty, Spot spot);

void mouse_press(Pty *pty, MouseButton button);

void mouse_release(Pty *pty, MouseButton button);

/* Moves, and presses and releases the left button. */
void mouse_click(Pty *pty, Spot spot);

/* Waits for `text` and clicks on it. */
void mouse_click_on(Pty *pty, const char *text);

/* Moves through every cell on the straight way between two. */
void mouse_sweep(Pty *pty, Spot from, Spot to);

/* Presses at the first of `count` points of the plane and sweeps through the rest. */
void mouse_hold(Pty *pty, const Vector *points, size_t count);

/* The same, and then releases. */
void mouse_drag(Pty *pty, const Vector *points, size_t count);

#endif
