/* What a plan would come to, finished or not: for showing while it is drawn.
 *
 * It knows no rule of its own. It flies the plan with flight_step and takes notes, so it cannot
 * disagree with the launch. Where a flight would end with one arrow's failure, it withdraws that
 * arrow and flies the others on, so that each line can be judged before the rest are right.
 *
 * It tells everything only up to a horizon, which the player earns by flying. Past that it tells
 * what stands still: arrows pass through whatever is timed, and one that leaves its line is
 * followed no further. So a failure that it tells is certain, though something unseen may come
 * first. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_FORECAST_H
#define SWERVE_GAMES_ARROW_FLIGHT_FORECAST_H

#include "games/arrow/flight/flight.h"

enum {
    FORECAST_MARKS_MAX = 1024,

    /* Horizons, in ticks. */
    HORIZON_LEAST = 2 * TICKS_PER_SECOND,
    HORIZON_NONE = INT32_MAX,
};

typedef enum {
    MARK_LINE, /* on the line as drawn */
    MARK_COAST,
    MARK_ECHO,
} MarkKind;

typedef struct {
    Vector at;
    Moment moment;
    double progress; /* along the path */
    double flown;
    MarkKind kind;     /* of the way on from here */
    bool follows_jump; /* it is not joined to the mark before */
} Mark;

typedef struct {
    Phase phase; /* for its own part: ready if it has no line, playing if its end is unknown */
    const char *reason; /* as in Flight, if it is lost or void */
    Moment at_pen;      /* when it reaches the path's end, coasts nearest to it, or stops short */
    bool strays;        /* some mark is not MARK_LINE */
    int count;
    Mark marks[FORECAST_MARKS_MAX]; /* a few units apart, from its start to where it stops */
} ArrowForecast;

/* It is large: mind the stack. */
typedef struct {
    double horizon; /* in seconds; HUGE_VAL if it has none, or the level holds no surprise */
    Status status;  /* leaving out any arrow that has no line; playing if the end is unknown */
    int culprit;    /* the arrow that ends it, if it is lost or void */
    bool is_taken[LEVEL_ELEMENTS_MAX]; /* by element: gems and keys */
    Moment met[LEVEL_ELEMENTS_MAX];    /* by barrier: when it kills, or is last passed; or zero */
    ArrowForecast arrows[LEVEL_ARROWS_MAX];
} Forecast;

/* Works it out under the newest rules. tests/bench/forecast times it. */
void forecast_make(Forecast *forecast, const Level *level, const Plan *plan, int horizon);

/* Whether a level has anything that moves, counting a second arrow. */
bool forecast_needs_timing(const Level *level);

/* Whether a level holds anything that a horizon would hide. */
bool forecast_has_horizon(const Level *level);

/* Where an arrow stops: in its goal, in a crash, at the end of its line, or out of sight. */
const Mark *forecast_end(const ArrowForecast *arrow);

/* Whether it runs out because a coast takes up the very end of its line, past much of the rest. */
bool forecast_skips_to_end(const ArrowForecast *arrow);

/* The last mark that it has passed, `seconds` after the launch. */
const Mark *forecast_mark_at(const ArrowForecast *arrow, double seconds);

/* The first mark at which it is `progress` units along its path, or else its end. */
const Mark *forecast_mark_along(const ArrowForecast *arrow, double progress);

#endif
