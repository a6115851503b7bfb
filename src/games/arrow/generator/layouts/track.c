#include "games/arrow/generator/layouts/track.h"

#include "core/scalar.h"
#include "games/arrow/flight/flight.h"

enum {
    DISC_PITCH = 4 /* units between the places that are tried */
};
#define GAP 8.0 /* between a disc and anything else */
#define DISC_LEAST 4.0
#define DISC_MOST 10.0
#define GEM_ROOM 6.0

bool track_fly(Track *track, const Draft *draft, int steps)
{
    Flight flight;
    flight_begin(&flight, draft->level, ARROW_RULES);
    track->count = 0;
    while (track->count < int_min(steps, TRACK_STEPS_MAX) && !phase_is_over(flight.phase)) {
        if (flight.arrows[0].flown >= track->count * TRACK_STEP) {
            track->at[track->count++] = draft_place(draft, flight.arrows[0].at);
        }
        flight_step(&flight, draft->level, draft->plan, NULL);
    }
    return track->count == steps;
}

static double distance_before(const Track *track, int end, Vector point)
{
    double least = HUGE_VAL;
    for (int i = 0; i < end; i++) {
        const Vector gap = vector_subtract(track->at[i], point);
        least = real_min(least, vector_dot(gap, gap));
    }
    return sqrt(least);
}

double track_distance(const Track *track, Vector point)
{
    return distance_before(track, track->count, point);
}

static double depth_in(Box box, Vector point)
{
    return real_min(real_min(point.x - box.x, box.x + box.width - point.x),
                    real_min(point.y - box.y, box.y + box.height - point.y));
}

double track_room(const Track *track, Box box)
{
    double least = HUGE_VAL;
    for (int i = 0; i < track->count; i++) {
        if (box_contains(box, track->at[i])) {
            least = real_min(least, depth_in(box, track->at[i]));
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

bool track_end_in_goal(const Track *track, Draft *draft, double radius)
{
    const Vector last = track->at[track->count - 1];
    const Vector goal = {real_round(last.x), real_round(last.y)};
    const bool is_clear =
        solitude_of(draft, goal) >= radius + 1 &&
        distance_before(track, track->count - (int)radius - 2, goal) >= radius + 5;
    draft_goal(draft, goal, radius, 0);
    return is_clear;
}

/* A gem stands in the middle of a cell, so this takes the step that comes nearest to one. */
bool track_add_gem(const Track *track, Draft *draft, int first, int last)
{
    int best = -1;
    double least = HUGE_VAL;
    for (int i = first; i < int_min(last, track->count); i++) {
        const double miss = vector_distance(track->at[i], draft_cell_centre(track->at[i]));
        if (miss < least && solitude_of(draft, track->at[i]) >= GEM_ROOM) {
            least = miss;
            best = i;
        }
    }
    if (best >= 0) {
        draft_gem(draft, track->at[best]);
    }
    return best >= 0;
}

/* A disc is better for being large, and worse for standing further from the track than it must. */
static bool add_disc(const Track *track, Draft *draft, Box area, double berth)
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
            const double room = track_distance(track, at) - berth;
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

int track_add_discs(const Track *track, Draft *draft, Box area, double berth, int count)
{
    int added = 0;
    while (added < count && add_disc(track, draft, area, berth)) {
        added++;
    }
    return added;
}
