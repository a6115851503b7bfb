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

/* Extends `path`, which must not be empty, by a curve through the pins. It is fair as the smoother
 * is: between pins whose straight line clears the obstacles, it tightens until it does too.
 * `obstacles` may be NULL. Returns false if the path filled up and so ends early. */
bool pins_trace(const Pins *pins, const Obstacles *obstacles, Path *path);

#endif
