/* The other arrows, as the one that is being planned must reckon with them. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_OTHER_ARROWS_H
#define SWERVE_GAMES_ARROW_SOLVER_OTHER_ARROWS_H

#include "games/arrow/flight/plan.h"
#include "games/arrow/solver/cost_map.h"

enum {
    TIMELINE_TICKS_MAX = 40 * TICKS_PER_SECOND
};

/* Where one arrow goes, tick by tick. */
typedef struct {
    int ticks;
    Vector at[TIMELINE_TICKS_MAX];
    Letters keys[TIMELINE_TICKS_MAX]; /* those that it has taken */
} Timeline;

typedef struct {
    int count;
    const Timeline *timelines[LEVEL_ARROWS_MAX];
} OtherArrows;

/* Stands in for an arrow that has no path yet: it lingers at `start`, and already holds `keys`. */
void timeline_presume(Timeline *timeline, Vector start, Letters keys);

/* Records the one arrow of `level` flying `plan` by the real rules, as if it held `keys`. */
void timeline_record(Timeline *timeline, const Level *level, const Plan *plan, Letters keys);

/* The keys that the others hold by then. */
Letters other_arrows_keys(const OtherArrows *others, double seconds);

/* How much nearer `point` could be to another arrow, at any time within `slack` of `seconds`. */
double other_arrows_room(const OtherArrows *others, Vector point, double seconds, double slack);

/* Blocks the map along their trails. */
void other_arrows_block(const OtherArrows *others, CostMap *map);

#endif
