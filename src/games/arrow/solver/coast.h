/* An arrow that is off its line, as the solver models it. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_COAST_H
#define SWERVE_GAMES_ARROW_SOLVER_COAST_H

#include "games/arrow/level/level.h"

typedef struct {
    Vector at;
    Vector course; /* a unit vector */
    int steps;
    int clear_steps; /* since it last met anything that keeps it off its line */
} Coast;

/* Whether `element` is a thing that takes an arrow off its line. */
bool coast_is_caused_by(const Element *element);

/* Whether `encounter` has done so. */
bool coast_begins(const Encounter *encounter);

/* Whether an arrow that is `at` a portal is on a course that goes less than `depth` into it. */
bool coast_grazes(const Level *level, Vector at, Vector course, double depth);

/* The next short sweep. */
Segment coast_sweep(const Coast *coast);

/* Moves to the end of the encounter's sweep, or to wherever that sends it. */
void coast_advance(Coast *coast, const Encounter *encounter);

/* Whether it has gone far enough over open ground to be back on a line that is drawn there. */
bool coast_is_over(const Coast *coast);

/* Whether it has gone on so long that it may be caught between mirrors. */
bool coast_is_endless(const Coast *coast);

#endif
