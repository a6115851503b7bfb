#include "games/arrow/generator/route.h"

#include "core/scalar.h"

enum {
    STEP_LENGTH = 4
};
#define DETOUR_IDEAL 22.0 /* further off the route than this is no better */
#define SPACING 18.0      /* from a pickup to another, or to an end */
#define PICKUP_ROOM 3.5
#define MOUTH_ROOM 7.0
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
        if (is_end(element) || element_is_pickup(element)) {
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

/* Where a portal's mouth could be, and how the route comes to it. */
typedef struct {
    Vector at;
    int step;
    double detour;
} Mouth;

static bool find_mouth(const Route *route, const Level *level, Vector spot, Mouth *mouth)
{
    *mouth = (Mouth){.at = spot, .step = route_nearest(route, spot)};
    const Segment approach = {route->steps[mouth->step].to, spot};
    mouth->detour = segment_length(approach);
    return level_clearance(level, (Segment){spot, spot}, (Moment){0}) >= MOUTH_ROOM &&
           level_wall_clearance(level, approach) >= 0 && solitude_of(level, spot) >= SPACING;
}

/* A gem deep in the stretch that a portal cuts out would make the portal useless. */
static void forget_spots(const Route *route, Draft *draft, int first, int last)
{
    const int fringe = (last - first) / 6;
    int kept = 0;
    for (int i = 0; i < draft->spot_count; i++) {
        const int step = route_nearest(route, draft->spots[i]);
        if (step <= first + fringe || step >= last - fringe) {
            draft->spots[kept++] = draft->spots[i];
        }
    }
    draft->spot_count = kept;
}

bool route_add_shortcut(const Route *route, Draft *draft, double least)
{
    Mouth mouths[SPOTS_MAX];
    int count = 0;
    for (int i = 0; i < draft->spot_count; i++) {
        count += find_mouth(route, draft->level, draft->spots[i], &mouths[count]);
    }
    Mouth in = {0};
    Mouth out = {0};
    int found = 0;
    for (int i = 0; i < count * count; i++) {
        const Mouth from = mouths[i / count];
        const Mouth to = mouths[i % count];
        const double saving = STEP_LENGTH * (to.step - from.step) - from.detour - to.detour;
        if (saving >= least && 3 * (to.step - from.step) <= 2 * route->count &&
            vector_distance(from.at, to.at) >= 2 * SPACING &&
            random_below(draft->random, ++found) == 0) {
            in = from;
            out = to;
        }
    }
    if (found > 0) {
        draft_add(draft, (Element){.kind = ELEMENT_PORTAL,
                                   .values = {in.at.x, in.at.y, out.at.x, out.at.y}});
        forget_spots(route, draft, in.step, out.step);
    }
    return found > 0;
}
