/* Where a draft's solution really takes the arrow, for a layout that flies first and builds round
 * the flight. Points are as the layout gives them, before any flip. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_TRACK_H
#define SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_TRACK_H

#include "games/arrow/generator/draft.h"

enum {
    TRACK_STEP = 2, /* units */
    TRACK_STEPS_MAX = 300,
};

typedef struct {
    int count;
    Vector at[TRACK_STEPS_MAX];
} Track;

/* Flies the draft's one arrow for so many steps. Returns false if the flight ends sooner. */
bool track_fly(Track *track, const Draft *draft, int steps);

/* From `point` to the nearest of its steps. */
double track_distance(const Track *track, Vector point);

/* How near to the sides of `box` the steps that are inside it come. */
double track_room(const Track *track, Box box);

/* Adds a goal at the last step. Returns false if the arrow would meet it sooner, or it would touch
 * anything else. */
bool track_end_in_goal(const Track *track, Draft *draft, double radius);

/* Adds a gem between two steps, if there is a place for it that is clear of other things. */
bool track_add_gem(const Track *track, Draft *draft, int first, int last);

/* Adds up to `count` discs in `area`, each `berth` from the track, and returns how many. */
int track_add_discs(const Track *track, Draft *draft, Box area, double berth, int count);

#endif
