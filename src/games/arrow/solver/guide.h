/* Estimates how far an arrow has yet to fly, by the best order in which to take what it needs. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_GUIDE_H
#define SWERVE_GAMES_ARROW_SOLVER_GUIDE_H

#include "games/arrow/solver/chart.h"

/* A set of the gems and keys in a level: the guide's own bit for each. */
typedef uint64_t Tokens;

/* What an arrow is to do besides taking every gem and reaching a goal. */
typedef struct {
    bool wants_keys; /* otherwise it takes a key only if that helps */
    Letters lent;    /* keys that other arrows will take */
} Errand;

typedef struct Guide Guide;

/* An errand with some of its tokens taken. */
typedef struct Stage Stage;

/* A guide for the one arrow in the chart's level. The chart must outlive it. */
Guide *guide_create(const Chart *chart, Errand errand);
void guide_destroy(Guide *guide);

/* The set that holds just `element`. It is empty unless that is one of the first 64 tokens. */
Tokens guide_token(const Guide *guide, const Element *element);

/* The stage at which `taken` are taken; NULL if the guide has no room for another. */
const Stage *guide_stage(Guide *guide, Tokens taken);

Tokens stage_taken(const Stage *stage);

/* Whether nothing is left to do but to reach a goal. */
bool stage_is_last(const Stage *stage);

/* The keys that the arrow has taken itself. */
Letters stage_keys(const Stage *stage);

/* The cost of finishing the errand from `point`, as the chart counts it; HUGE_VAL if it cannot be
 * finished. */
double stage_estimate(const Stage *stage, Vector point);

#endif
