/* The search's model of flight: an arrow going a few units at a time, each step one piece of a
 * path. It keeps a margin from everything, in space and in time, so that what works here works by
 * the real rules too, and for a hand that is a little off. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_SEARCH_STEP_H
#define SWERVE_GAMES_ARROW_SOLVER_SEARCH_STEP_H

#include "games/arrow/solver/estimator.h"
#include "games/arrow/solver/other_arrows.h"

enum {
    HEADINGS = 32, /* in a full turn */
    NEARBY_TRAIL_MAX = 32,
};
#define SEARCH_STEP_LENGTH 5.0

/* An arrow at the end of a step. */
typedef struct {
    Vector at;
    Vector control; /* the step's control point; or, for a coast, where the line left off */
    double seconds;
    double ink;
    double cost; /* its length, and more for tight squeezes and turns */
    double rank; /* its cost, and an estimate of the rest */
    double lag;  /* of the arrow's eased heading behind its line, in headings */
    const TaskState *state;
    const Element *goal; /* that it is in, its task done; or NULL */
    int parent;          /* for the search */
    int heading;         /* from 0 to HEADINGS - 1 */
    int turn;            /* in this step, in headings */
    int gear;            /* as in Encounter */
    bool has_coasted;

} SearchStep;

/* What a search goes by. */
typedef struct {
    const CostMap *map; /* of a level with one arrow */
    Estimator *estimator;
    const OtherArrows *others;
    long work; /* left to spend, counted in distances measured */

    /* For a line that a shaky hand can follow: it runs straight into each coast, exactly on its
     * course, skirts none, and gives moving things a wider berth. */
    bool is_steady;
} SearchContext;

/* All that could matter in the next step from one place. */
typedef struct {
    int count;
    const Element *elements[LEVEL_ELEMENTS_MAX];
    int trail_count;
    Segment trail[NEARBY_TRAIL_MAX]; /* its own, where that may not be crossed */
} Nearby;

/* Fills in the elements near `step`, and empties the trail. */
void search_step_look(SearchContext *context, const SearchStep *step, Nearby *nearby);

/* Takes another step, turning by `turn` headings, and follows any coast that it starts to its
 * end. Returns false if that is unsafe or leads nowhere. */
bool search_step_take(SearchContext *context, const Nearby *nearby, int turn, SearchStep *step);

/* Appends the step's control points. */
void search_step_draw(const SearchStep *step, Path *path);

/* beam_search.c: a beam search for one arrow's path. Every step that is kept is followed by one for
 * each rate of turn, and the most promising of those are kept in their turn. Nothing in it knows
 * how to wait: where the way is shut, the arrows that survive are those that happened to go round.
 */

/* Keeps `width` steps at a time, until the context's work is spent. Replaces `path` if it finds a
 * way that works in the model. */
bool beam_search(SearchContext *context, int width, Path *path);

#endif
