/* Where a path, finished or not, would take one arrow: for showing coasts and echoes while it is
 * drawn, and for timing what moves. Only fixed walls are foreseen, and they end only a coast or an
 * echo; missing everything else is left to the player. */
#ifndef SWERVE_GAMES_ARROW_FORECAST_H
#define SWERVE_GAMES_ARROW_FORECAST_H

#include "games/arrow/flyer.h"

enum {
    FORECAST_MARKS_MAX = 1024
};

typedef enum {
    MARK_LINE, /* on the line as drawn */
    MARK_COAST,
    MARK_ECHO,
} MarkKind;

typedef struct {
    Vector at;
    MarkKind kind;
    Moment moment;   /* with the keys that this arrow has taken */
    double progress; /* along the path */
    double flown;
    bool follows_jump; /* it is not joined to the mark before */
} Mark;

typedef struct {
    Moment at_pen;   /* when the arrow reaches the path's end, or coasts nearest to it */
    bool strays;     /* some mark is not MARK_LINE */
    bool arrives;    /* it enters its goal */
    bool is_blocked; /* it hits a fixed wall or the edge before that */
    Vector block;    /* where it first does */
    double length;   /* flown, no further than the goal: what par judges */
    double seconds;  /* that this takes */
    bool is_taken[LEVEL_ELEMENTS_MAX]; /* by element: the gems and keys on its way there */
    int count;
    Mark marks[FORECAST_MARKS_MAX]; /* about two units apart, from the start, as many as fit */
} Forecast;

/* Works it out under the newest rules, in a millisecond at most for a line of a usual length. */
void forecast_make(Forecast *forecast, const Level *level, int arrow, const Path *path);

/* The last mark that the arrow has passed, `seconds` after the launch. */
const Mark *forecast_mark_at(const Forecast *forecast, double seconds);

#endif
