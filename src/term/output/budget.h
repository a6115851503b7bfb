/* Decides how much decoration a link can afford, from how long frames queue on it.
 *
 * It gives up a step quickly and takes one back slowly, and more slowly each time that doing so
 * proves a mistake, so that the picture does not flicker between two looks. */
#ifndef SWERVE_TERM_OUTPUT_BUDGET_H
#define SWERVE_TERM_OUTPUT_BUDGET_H

#include "base/microseconds.h"
#include "gfx/look.h"

/* A zeroed Budget affords everything. */
typedef struct {
    Cutback cutback;
    Microseconds period_start;
    int answers; /* in this period */
    int delayed;
    int prompt;
    int held_back;
    int busy_periods;  /* since the last step or lull */
    int lull_periods;  /* of calm still needed to forget those */
    int credit;        /* toward taking a step back */
    int trial_periods; /* left before the step last taken back counts as affordable */
    int relapses;
} Budget;

/* Notes a frame, answered at `now`, that took `queueing` longer than the least round trip.
 * `filled_link` if the next had to wait for it: few frames may also mean that little is moving. */
void budget_note(Budget *budget, Microseconds now, Microseconds queueing, bool filled_link);

#endif
