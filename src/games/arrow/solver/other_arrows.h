/* The other arrows, as the one that is being planned must reckon with them. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_OTHER_ARROWS_H
#define SWERVE_GAMES_ARROW_SOLVER_OTHER_ARROWS_H

#include "games/arrow/plan.h"
#include "games/arrow/solver/chart.h"

enum {
    COURSE_TICKS_MAX = 40 * TICKS_PER_SECOND
};

/* Where one arrow goes, tick by tick. */
typedef struct {
    int ticks;
    Vector at[COURSE_TICKS_MAX];
    Letters keys[COURSE_TICKS_MAX]; /* those that it has taken */
} Course;

typedef struct {
    int count;
    const Course *courses[LEVEL_ARROWS_MAX];
} Traffic;

/* Stands in for an arrow that has no path yet: it lingers at `start`, and already holds `keys`. */
void course_presume(Course *course, Vector start, Letters keys);

/* Records the one arrow of `level` flying `plan` by the real rules, as if it held `keys`. */
void course_record(Course *course, const Level *level, const Plan *plan, Letters keys);

/* The keys that the others hold by then. */
Letters traffic_keys(const Traffic *traffic, double seconds);

/* How much nearer `point` could be to another arrow, at any time within `slack` of `seconds`. */
double traffic_room(const Traffic *traffic, Vector point, double seconds, double slack);

/* Blocks the chart along their trails. */
void traffic_block(const Traffic *traffic, Chart *chart);

#endif
