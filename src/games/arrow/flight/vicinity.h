/* The elements that an arrow could touch from where it is, so that a tick need not ask them all.
 * It never changes what happens in a flight, only how soon that is known. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_VICINITY_H
#define SWERVE_GAMES_ARROW_FLIGHT_VICINITY_H

#include "games/arrow/level/level.h"

/* A zeroed one knows of no place yet. It serves one level. */
typedef struct {
    Vector centre;
    double radius; /* the list holds for any sweep within this of the centre */
    int count;
    int elements[LEVEL_ELEMENTS_MAX]; /* their indices, in the level's order */
} Vicinity;

/* Makes sure that it lists every element that an arrow on `sweep` could touch at any moment. */
void vicinity_cover(Vicinity *vicinity, const Level *level, Segment sweep);

#endif
