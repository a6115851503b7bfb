/* The search's model of flight: an arrow going a few units at a time, each stride one piece of a
 * path. It gives everything a berth, in space and in time, so that what works here works by the
 * real rules too, and for a hand that is a little off. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_STRIDE_H
#define SWERVE_GAMES_ARROW_SOLVER_STRIDE_H

#include "games/arrow/solver/guide.h"
#include "games/arrow/solver/other_arrows.h"

enum {
    HEADINGS = 32, /* in a full turn */
    NEARBY_TRAIL_MAX = 32,
};
#define STRIDE_LENGTH 5.0

/* An arrow at the end of a stride. */
typedef struct {
    Vector at;
    Vector control; /* the stride's control point; or, for a coast, where the line left off */
    double seconds;
    double ink;
    double cost; /* its length, and more for tight squeezes and turns */
    double rank; /* its cost, and an estimate of the rest */
    double lag;  /* of the arrow's eased heading behind its line, in headings */
    const Stage *stage;
    const Element *goal; /* that it is in, its errand done; or NULL */
    int parent;          /* for the search */
    int heading;         /* from 0 to HEADINGS - 1 */
    int turn;            /* in this stride, in headings */
    int gear;            /* as in Encounter */
    bool has_coasted;

} Stride;

/* What a search goes by. */
typedef struct {
    const Chart *chart; /* of a level with one arrow */
    Guide *guide;
    const Traffic *traffic;
    long work; /* left to spend, counted in distances measured */
} Scout;

/* All that could matter in the next stride from one place. */
typedef struct {
    int count;
    const Element *elements[LEVEL_ELEMENTS_MAX];
    int trail_count;
    Segment trail[NEARBY_TRAIL_MAX]; /* its own, where that may not be crossed */
} Nearby;

/* Fills in the elements near `stride`, and empties the trail. */
void stride_look(Scout *scout, const Stride *stride, Nearby *nearby);

/* Takes another stride, turning by `turn` headings, and follows any coast that it starts to its
 * end. Returns false if that is unsafe or leads nowhere. */
bool stride_take(Scout *scout, const Nearby *nearby, int turn, Stride *stride);

/* Appends the stride's control points. */
void stride_draw(const Stride *stride, Path *path);

#endif
