/* Where a draft's solution really takes the arrow, for a layout that flies first and builds round
 * the flight. Points are as the layout gives them, before any flip. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_TRACE_H
#define SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_TRACE_H

#include "games/arrow/generator/draft.h"

enum {
    TRACE_STEP = 2, /* units */
    TRACE_STEPS_MAX = 300,
};

typedef struct {
    int count;
    Vector at[TRACE_STEPS_MAX];
} Trace;

/* Flies the draft's one arrow for so many steps. Returns false if the flight ends sooner. */
bool trace_fly(Trace *trace, const Draft *draft, int steps);

/* From `point` to the nearest of its steps. */
double trace_distance(const Trace *trace, Vector point);

/* How near to the sides of `box` the steps that are inside it come. */
double trace_room(const Trace *trace, Box box);

/* Adds a goal at the last step. Returns false if the arrow would meet it sooner, or it would touch
 * anything else. */
bool trace_end_in_goal(const Trace *trace, Draft *draft, double radius);

/* Adds a gem between two steps, if there is a place for it that is clear of other things. */
bool trace_add_gem(const Trace *trace, Draft *draft, int first, int last);

/* Adds up to `count` discs in `area`, each `berth` from the trace, and returns how many. */
int trace_add_discs(const Trace *trace, Draft *draft, Box area, double berth, int count);

#endif
