#include "games/arrow/generator/layouts/trace.h"

#include "core/scalar.h"
#include "games/arrow/flight/flight.h"

enum {
    DISC_PITCH = 4 /* units between the places that are tried */
};
#define GAP 8.0 /* between a disc and anything else */
#define DISC_LEAST 4.0
#define DISC_MOST 10.0
#define GEM_ROOM 6.0

bool trace_fly(Trace *trace, const Draft *draft, int steps)
{
    Flight flight;
    flight_begin(&flight, draft->level, ARROW_RULES);
    trace->count = 0;
    while (trace->count < int_min(steps, TRACE_STEPS_MAX) && !phase_is_over(flight.phase)) {
        if (flight.arrows[0].flown >= trace->count * TRACE_STEP) {
            trace->at[trace->count++] = draft_place(draft, flight.arrows[0].at);
        }
        flight_step(&flight, draft->level, draft->plan, NULL);
    }
    return trace->count == steps;
}

static double distance_before(const Trace *trace, int end, Vector point)
{
    double least = HUGE_VAL;
    for (int i = 0; i < end; i++) {
        const Vector gap = vector_subtract(trace->at[i], point);
        least = real_min(least, vector_dot(gap, gap));
    }
    return sqrt(least);
}

double trace_distance(const Trace *trace, Vector point)
{
    return distance_before(trace, trace->count, point);
}

static double depth_in(Box box, Vector point)
{
    return real_min(real_min(point.x - box.x, box.x + box.width - point.x),
                    real_min(point.y - box.y, box.y + box.height - point.y));
}

double trace_room(const Trace *trace, Box box)
{
    double least = HUGE_VAL;
    for (int i = 0; i < trace->count; i++) {
        if (box_contains(box, trace->at[i])) {
            least = real_min(least, depth_in(box, trace->at[i]));
        }
    }
    return least;
}

/* From `point` to the plane's edge, or the nearest element that is more than ground. */
static double solitude_of(const Draft *draft, Vector point)
{
    double least = depth_in(PLANE_BOX, point);
    for (int i = 0; i < draft->level->element_count; i++) {
        const Element *const element = &draft->level->elements[i];
        if (element->kind != ELEMENT_NODRAW) {
            least =
                real_min(least, element_distance(element, draft_place(draft, point), (Moment){0}));
        }
    }
    return least;
}

bool trace_end_in_goal(const Trace *trace, Draft *draft, double radius)
{
    const Vector last = trace->at[trace->count - 1];
    const Vector goal = {real_round(last.x), real_round(last.y)};
    const bool is_clear =
        solitude_of(draft, goal) >= radius + 1 &&
        distance_before(trace, trace->count - (int)radius - 2, goal) >= radius + 5;
    draft_goal(draft, goal, radius, 0);
    return is_clear;
}

/* A gem stands in the middle of a cell, so this takes the step that comes nearest to one. */
bool trace_add_gem(const Trace *trace, Draft *draft, int first, int last)
{
    int best = -1;
    double least = HUGE_VAL;
    for (int i = first; i < int_min(last, trace->count); i++) {
        const double miss = vector_distance(trace->at[i], draft_cell_centre(trace->at[i]));
        if (miss < least && solitude_of(draft, trace->at[i]) >= GEM_ROOM) {
            least = miss;
            best = i;
        }
    }
    if (best >= 0) {
        draft_gem(draft, trace->at[best]);
    }
    return best >= 0;
}

/* A disc is better for being large, and worse for standing further from the trace than it must. */
static bool add_disc(const Trace *trace, Draft *draft, Box area, double berth)
{
    Vector best = {0, 0};
    double best_radius = 0;
    double most = -HUGE_VAL;
    for (int y = (int)area.y + DISC_PITCH; y < area.y + area.height; y += DISC_PITCH) {
        for (int x = (int)area.x + DISC_PITCH; x < area.x + area.width; x += DISC_PITCH) {
            const Vector at = {x, y};
            const double fits = real_min(solitude_of(draft, at) - GAP, depth_in(area, at));
            if (fits < DISC_LEAST) {
                continue;
            }
            const double room = trace_distance(trace, at) - berth;
            const double radius = real_floor(real_min(real_min(fits, room), DISC_MOST));
            const double merit = radius - 2 * (room - radius);
            if (radius >= DISC_LEAST && merit > most) {
                most = merit;
                best = at;
                best_radius = radius;
            }
        }
    }
    if (best_radius > 0) {
        draft_disc(draft, best, best_radius);
    }
    return best_radius > 0;
}

int trace_add_discs(const Trace *trace, Draft *draft, Box area, double berth, int count)
{
    int added = 0;
    while (added < count && add_disc(trace, draft, area, berth)) {
        added++;
    }
    return added;
}
