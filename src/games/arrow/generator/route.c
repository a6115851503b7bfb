#include "games/arrow/generator/route.h"

#include "core/scalar.h"
#include "games/arrow/solver/pickup.h"

enum {
    STEP_LENGTH = 4
};
#define DETOUR_IDEAL 22.0 /* further off the route than this is no better */
#define SPACING 18.0      /* from a pickup to another, or to an end */
#define PICKUP_ROOM 3.5
#define END_ROOM 4.0 /* from an end to a place that is claimed */

void route_trace(Route *route, const Level *level, const Plan *plan)
{
    route->count = 0;
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Path *const path = &plan->paths[arrow];
        Segment step = {path->points[0], path->points[0]};
        for (int along = 0; along < path_length(path) && route->count < ROUTE_STEPS_MAX;) {
            along += STEP_LENGTH;
            step = (Segment){step.to, path_point_at(path, along)};
            route->steps[route->count++] = step;
        }
    }
}

int route_nearest(const Route *route, Vector point)
{
    int nearest = 0;
    double least = HUGE_VAL;
    for (int i = 0; i < route->count; i++) {
        const Vector gap = vector_subtract(route->steps[i].to, point);
        if (vector_dot(gap, gap) < least) {
            least = vector_dot(gap, gap);
            nearest = i;
        }
    }
    return nearest;
}

static bool passes_through(const Route *route, int first, Box box)
{
    for (int i = first; i < route->count; i++) {
        if (box_contains(box_grown(box, STEP_LENGTH / 2.0), route->steps[i].to)) {
            return true;
        }
    }
    return false;
}

static bool is_end(const Element *element)
{
    return element->kind == ELEMENT_START || element->kind == ELEMENT_GOAL ||
           element->kind == ELEMENT_PORTAL;
}

static bool is_free(const Draft *draft, Box box)
{
    for (int i = 0; i < draft->level->element_count; i++) {
        const Element *const element = &draft->level->elements[i];
        if (is_end(element) && box_contains(box_grown(box, END_ROOM), element_position(element))) {
            return false;
        }
    }
    for (int i = 0; i < draft->claimed.count; i++) {
        if (box_overlaps(box, draft->claimed.boxes[i])) {
            return false;
        }
    }
    return draft->claimed.count < PLACES_MAX;
}

bool route_claim(const Route *route, Draft *draft, const Places *places, double size, int first,
                 Box *claimed)
{
    int found = 0;
    for (int i = 0; i < places->count; i++) {
        const Box place = places->boxes[i];
        if (real_min(place.width, place.height) >= size && passes_through(route, first, place) &&
            is_free(draft, place) && random_below(draft->random, ++found) == 0) {
            *claimed = place;
        }
    }
    if (found > 0) {
        draft->claimed.boxes[draft->claimed.count++] = *claimed;
    }
    return found > 0;
}

/* From `spot` to the nearest end or pickup, as far as that matters. */
static double solitude_of(const Level *level, Vector spot)
{
    double least = 3 * SPACING;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (is_end(element) || is_pickup(element)) {
            least = real_min(least, element_distance(element, spot, (Moment){0}) + PICKUP_ROOM);
        }
    }
    return least;
}

bool route_add_pickup(const Route *route, Draft *draft, Element pickup, double detour, int last)
{
    double most = 0;
    for (int i = 0; i < draft->spot_count; i++) {
        const Vector spot = draft->spots[i];
        const int step = route_nearest(route, spot);
        const double distance = vector_distance(route->steps[step].to, spot);
        const double solitude = solitude_of(draft->level, spot);
        const double luck = random_between(draft->random, 1, 2);
        const double merit = luck * (real_min(distance, DETOUR_IDEAL) + solitude / 2);
        if (merit > most && step < last && distance >= detour && solitude >= SPACING &&
            level_clearance(draft->level, (Segment){spot, spot}, (Moment){0}) >= PICKUP_ROOM) {
            most = merit;
            pickup.values[0] = spot.x;
            pickup.values[1] = spot.y;
        }
    }
    if (most > 0) {
        draft_add(draft, pickup);
    }
    return most > 0;
}
