/* A way through a draft, and the places and spots that lie on it or off it. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_ROUTE_H
#define SWERVE_GAMES_ARROW_GENERATOR_ROUTE_H

#include "games/arrow/flight/plan.h"
#include "games/arrow/generator/draft.h"

enum {
    ROUTE_STEPS_MAX = 250
};

/* Where every arrow's path goes, in short steps. */
typedef struct {
    int count;
    Segment steps[ROUTE_STEPS_MAX];
} Route;

void route_trace(Route *route, const Level *level, const Plan *plan);

/* The index of the step that ends nearest to `point`. */
int route_nearest(const Route *route, Vector point);

/* Claims one of `places` at random, from those that are at least `size` across, free of claims and
 * of the level's ends, and passed through after step `first`. Returns false if there is none. */
bool route_claim(const Route *route, Draft *draft, const Places *places, double size, int first,
                 Box *claimed);

/* Adds a gem or key at one of the draft's spots that is at least `detour` off the route, and beside
 * a step before `last`. Further off is likelier, and so is further from other things. */
bool route_add_pickup(const Route *route, Draft *draft, Element pickup, double detour, int last);

/* Adds a portal between two of the draft's spots, which cuts a long stretch out of the route.
 * Returns false if none saves `least` units. */
bool route_add_shortcut(const Route *route, Draft *draft, double least);

#endif
