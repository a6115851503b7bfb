/* Arrows flying a plan through a level, tick by tick, with or without a screen.
 *
 * An arrow follows its line at a steady speed. A no-draw zone, a mirror or a portal takes it off
 * the line, and it coasts: straight on, along the nearest of the eight directions that its glyph
 * can show, until it comes close to a later part of its line and takes that up. What it skips does
 * not matter, so a stroke may be dragged across anything to the place where a coast comes out.
 *
 * In an echo level the line is a pattern rather than a place. It repeats from its own end, waits
 * while the arrow coasts through a no-draw zone, goes on from the far side of a portal, and is
 * reflected by a mirror. */
#ifndef SWERVE_GAMES_ARROW_FLIGHT_FLIGHT_H
#define SWERVE_GAMES_ARROW_FLIGHT_FLIGHT_H

#include "games/arrow/flight/flyer.h"
#include "games/arrow/flight/plan.h"
#include "games/arrow/flight/trail.h"

/* The elements that an arrow could touch from where it is, so that a tick need not ask them all. It
 * never changes what happens in a flight. It serves one level, and starts zeroed. */
typedef struct {
    Vector centre;
    double radius; /* the list holds for any sweep within this of the centre */
    int count;
    int elements[LEVEL_ELEMENTS_MAX]; /* their indices, in the level's order */
} Vicinity;

/* Makes sure that it lists every element that an arrow on `sweep` could touch at any moment. */
void vicinity_cover(Vicinity *vicinity, const Level *level, Segment sweep);

typedef struct {
    const Tuning *tuning;
    Phase phase;
    int ticks; /* since the launch */
    int arrow_count;
    Flyer arrows[LEVEL_ARROWS_MAX];
    bool is_taken[LEVEL_ELEMENTS_MAX]; /* by element: gems and keys */
    Letters keys;
    int gems;

    /* For asking what else would happen: arrows pass through all that they could meet at a better
     * moment. No real flight does. */
    bool ignores_timing;

    /* By arrow, as of its latest tick. Later ticks do not depend on them. */
    Vicinity vicinities[LEVEL_ARROWS_MAX];
    Encounter encounters[LEVEL_ARROWS_MAX];
    int arrivals[LEVEL_ARROWS_MAX]; /* the tick on which it came home */

    /* For the status line. They change a few times a second, which is as fast as can be read. */
    double shown_seconds;
    double shown_length;

    /* Once lost or void. */
    const char *reason; /* completes "The arrow ...", as in "hit a wall" */
    int culprit;        /* the arrow that it happened to; its `at` is the place */

    /* Last, as they are large and mostly unused, and so are not cleared with the rest. */
    Trail trails[LEVEL_ARROWS_MAX];
} Flight;

/* Puts the arrows at their starts, in PHASE_READY, under a version of the rules. */
void flight_begin(Flight *flight, const Level *level, int rules);

/* Runs one tick of a flight that is ready or playing. `effects` may be NULL. A crash or running
 * out of time gives PHASE_LOST, and a path that runs out PHASE_VOID. */
void flight_step(Flight *flight, const Level *level, const Plan *plan, Effects *effects);

/* Whether it depends on the moment if an arrow gets past `element`. A door is such a thing where
 * another arrow may fetch its key. */
bool flight_is_timed(const Flight *flight, const Element *element);

/* Takes an arrow out of the air as though it were home, so that the rest can be flown on. */
void flight_withdraw(Flight *flight, int arrow);

/* Flies `plan` from start to finish under the newest rules, which always takes a bounded time. */
Status flight_run(Flight *flight, const Level *level, const Plan *plan);

/* A star for finishing, a second for every gem, and a third for doing both within par. */
Status flight_status(const Flight *flight, const Level *level);

Moment flight_moment(const Flight *flight);

/* The distance that all its arrows have flown, in units. */
double flight_length(const Flight *flight);

/* A length as it is shown, stored and compared with par: in tenths of a unit. */
int flight_tenths(double length);

Hash hash_flight(Hash hash, const Flight *flight);

#endif
