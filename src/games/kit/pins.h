/* A curve drawn by pinning points, for players who have no mouse or no drag reports. */
#ifndef SWERVE_GAMES_KIT_PINS_H
#define SWERVE_GAMES_KIT_PINS_H

#include "core/smooth.h"

enum {
    PINS_MAX = 64
};

typedef struct {
    int count;
    Vector points[PINS_MAX];
} Pins;

/* Returns false, changing nothing, if there is no room. */
bool pins_add(Pins *pins, Vector point);

void pins_remove(Pins *pins, int index);

/* The index of the pin nearest to `point`, or -1 if there is none. */
int pins_nearest(const Pins *pins, Vector point);

/* Whether cells of this size are too large to aim with, being larger than at 80x24. */
bool pins_are_coarse(Vector cell);

/* Whether `point` is in the cell of that size round `centre`. */
bool pins_share_cell(Vector centre, Vector cell, Vector point);

/* The place that a tap on a coarse cell means: its centre if that is well clear of `obstacles`,
 * and otherwise the nearest part of it that is, or else the clearest. */
Vector pins_find_room(Vector centre, Vector cell, const Obstacles *obstacles);

/* Extends `path`, which must not be empty, by a curve through the pins. It is fair as the smoother
 * is: between pins whose straight line clears the obstacles, it tightens until it does too.
 * `obstacles` may be NULL. Returns false if the path filled up and so ends early. */
bool pins_trace(const Pins *pins, const Obstacles *obstacles, Path *path);

#endif
