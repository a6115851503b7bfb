/* Puzzles in which the arrow is thrown over no-draw ground. The player works back from the goal and
 * the gems to the place and the direction of the throw. */
#include "games/arrow/generator/layouts/layouts.h"

#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/generator/layouts/trace.h"

enum {
    OCTANTS = 8,
    WALK_MAX = 8,
    BANK = 36, /* the width of the ground that takes ink */
};
#define RUN_UP 20.0 /* straight, before a throw */
#define FOLLOW_THROUGH 12.0
#define POCKET_RADIUS 7.0
#define BERTH 6.0

static const Box ICE = {BANK, 0, PLANE_WIDTH - BANK, PLANE_HEIGHT};
static const Box FAR_ICE = {2 * BANK, 0, PLANE_WIDTH - 2 * BANK, PLANE_HEIGHT};

static Vector octant_way(int octant)
{
    return angle_direction(int_wrap(octant, OCTANTS) * ANGLE_FULL_TURN / OCTANTS);
}

/* Begins the level with a throw from the bank, and returns its first step on the ice. */
static int draw_throw(Draft *draft, int octant)
{
    const Vector way = octant_way(octant);
    const Vector edge = {BANK, 42 + CELL_HEIGHT * draft_pick(draft, -5, 5)};
    draft_clear(draft);
    draft_box(draft, ELEMENT_NODRAW, ICE);
    draft_start(draft, (Vector){7, 42}, 0);
    draft_bend(draft, vector_advance(edge, way, -RUN_UP - 4));
    draft_bend(draft, vector_advance(edge, way, -RUN_UP + 8));
    draft_bend(draft, vector_advance(edge, way, FOLLOW_THROUGH));
    return (int)((path_length(&draft->plan->paths[0]) - FOLLOW_THROUGH) / TRACE_STEP);
}

/* Whether the trace keeps away from the ends of every mirror, where a tremor would decide. */
static bool clears_mirror_ends(const Draft *draft, const Trace *trace)
{
    const Element *mirror = NULL;
    for (int i = 0; (mirror = level_find(draft->level, ELEMENT_MIRROR, i)) != NULL; i++) {
        for (int end = 0; end < 2; end++) {
            if (trace_distance(trace, draft_place(draft, element_point(mirror, 2 * end))) < BERTH) {
                return false;
            }
        }
    }
    return true;
}

/* The first stretch has no gem, as that would show where to throw from. */
static bool furnish_ice(Draft *draft, const Trace *trace, int first)
{
    const int gems = draft_scale(draft, 2, 3);
    const int share = (trace->count - first) / (gems + 1);
    for (int i = first + 2; i < trace->count; i++) {
        if (!box_contains(ICE, trace->at[i])) {
            return false;
        }
    }
    bool is_furnished =
        clears_mirror_ends(draft, trace) && trace_end_in_goal(trace, draft, POCKET_RADIUS);
    for (int i = 1; i <= gems && is_furnished; i++) {
        is_furnished = trace_add_gem(trace, draft, first + i * share, first + (i + 1) * share);
    }
    return is_furnished &&
           trace_add_discs(trace, draft, FAR_ICE, BERTH, draft_scale(draft, 2, 4)) > 0;
}

static bool try_billiards(Draft *draft)
{
    const int first = draw_throw(draft, 1);
    const Vector corners[] = {{BANK, 2}, {157, 2}, {157, 86}, {BANK, 86}};
    for (int i = 0; i < 3; i++) {
        draft_mirror(draft, corners[i], corners[i + 1]);
    }
    const int baffles = draft_scale(draft, 0, 2);
    for (int i = 0; i < baffles; i++) {
        const double x = 65 + 46 * i + CELL_WIDTH * draft_pick(draft, 0, 8);
        const double y = 30 + CELL_HEIGHT * draft_pick(draft, 0, 7);
        const Vector half = random_chance(draft->random, 0.5) ? (Vector){14, 0} : (Vector){0, 14};
        draft_mirror(draft, (Vector){x - half.x, y - half.y}, (Vector){x + half.x, y + half.y});
    }
    Trace trace;
    return trace_fly(&trace, draft, first + draft_scale(draft, 100, 160)) &&
           furnish_ice(draft, &trace, first);
}

/* A table with mirrors for cushions, and one slanting shot that takes every gem. */
void layout_billiards(Draft *draft)
{
    while (!try_billiards(draft)) {
    }
}

/* A place on the ice for a mouth, away from the trace and the other mouths. */
static bool find_mouth(Draft *draft, const Trace *trace, Vector *mouth)
{
    for (int tries = 0; tries < 20; tries++) {
        mouth->x = BANK + 13 + CELL_WIDTH * draft_pick(draft, 0, 50);
        mouth->y = 10 + CELL_HEIGHT * draft_pick(draft, 0, 17);
        if (trace_distance(trace, *mouth) >= 3 * MOUTH_RADIUS) {
            return true;
        }
    }
    return false;
}

static bool try_relay(Draft *draft, int octant, int portals)
{
    int letters[ELEMENT_LETTERS];
    draft_shuffle(draft, letters, portals);
    const int first = draw_throw(draft, octant);
    Trace trace;
    int steps = first + draft_pick(draft, 15, 40);
    for (int i = 0; i < portals; i++) {
        Vector twin;
        if (!trace_fly(&trace, draft, steps) || !find_mouth(draft, &trace, &twin)) {
            return false;
        }
        const Vector mouth = draft_cell_centre(trace.at[--trace.count]);
        if (!box_contains(box_grown(ICE, -MOUTH_RADIUS - 2), mouth)) {
            return false;
        }
        for (int earlier = 0; earlier < i; earlier++) {
            const Element *const other = level_find(draft->level, ELEMENT_PORTAL, earlier);
            if (element_distance(other, draft_place(draft, mouth), (Moment){0}) < 10) {
                return false;
            }
        }
        draft_line(draft, ELEMENT_PORTAL, (Segment){mouth, twin}, letters[i] + 1);
        steps += draft_pick(draft, 12, 22);
    }
    return trace_fly(&trace, draft, steps) && furnish_ice(draft, &trace, first);
}

/* Portals that hand the arrow on, if it is thrown at the right one from the right side. */
void layout_relay(Draft *draft)
{
    const int octant = draft->hardness < 0.3 ? draft_pick(draft, 0, 1) : 1;
    const int portals = draft_scale(draft, 2, 4);
    while (!try_relay(draft, octant, portals)) {
    }
}

static Vector star_point(Vector square)
{
    return vector_advance((Vector){115, 42}, square, 28);
}

static void draw_facet(Draft *draft, Vector square, Vector along)
{
    const Vector at = star_point(square);
    draft_mirror(draft, vector_advance(at, along, -8), vector_advance(at, along, 8));
}

/* Fills `walk` with the middle square of nine and then `legs` others, each next to the last. */
static bool try_walk(Draft *draft, Vector *walk, int legs)
{
    walk[0] = (Vector){0, 0};
    for (int i = 1; i <= legs; i++) {
        walk[i].x = draft_pick(draft, -1, 1);
        walk[i].y = draft_pick(draft, -1, 1);
        for (int earlier = 0; earlier < i; earlier++) {
            const double distance = vector_distance(walk[i], walk[earlier]);
            if (distance == 0 || (earlier == i - 1 && distance >= 2)) {
                return false;
            }
        }
    }
    return walk[1].x < 1 ||
           walk[1].y != 0; /* so that the mouth is never entered straight from the start */
}

/* Goes round `mouth`, and in along `way`. */
static void draw_entry(Draft *draft, Vector mouth, Vector way)
{
    if (way.x < 0) {
        draft_bend(draft, (Vector){mouth.x - 4, mouth.y + (way.y > 0 ? -RUN_UP : RUN_UP) * 1.3});
    }
    draft_bend(draft, vector_advance(mouth, way, -RUN_UP - 10));
    draft_bend(draft, vector_advance(mouth, way, -RUN_UP + 2));
    draft_bend(draft, vector_advance(mouth, way, FOLLOW_THROUGH));
}

/* A portal whose twin stands in a ring of mirrors. Only one way into it leads round to the goal. */
void layout_compass(Draft *draft)
{
    const Vector mouth = {35, 42};
    const int legs = draft_scale(draft, 3, WALK_MAX - 1);
    Vector walk[WALK_MAX] = {0};
    while (!try_walk(draft, walk, legs)) {
    }
    draft_wall(draft, (Box){68, 0, THIN, PLANE_HEIGHT});
    draft_box(draft, ELEMENT_NODRAW, (Box){72, 0, 88, PLANE_HEIGHT});
    draft_line(draft, ELEMENT_PORTAL, (Segment){mouth, star_point(walk[0])}, 0);
    draft_start(draft, (Vector){7, 42}, 0);
    draft_goal(draft, star_point(walk[legs]), GOAL_RADIUS, 0);
    draw_entry(draft, mouth, vector_unit(walk[1]));
    for (int square = 0; square < 9; square++) {
        const int row = square / 3;
        const Vector here = {square % 3 - 1, row - 1};
        int i = 0;
        while (i <= legs && vector_distance(walk[i], here) > 0) {
            i++;
        }
        if (i > legs) {
            draw_facet(draft, here,
                       angle_direction(draft_pick(draft, 0, 7) * ANGLE_FULL_TURN / 16));
        } else if (i > 0 && i < legs) {
            const Vector in = vector_unit(vector_subtract(here, walk[i - 1]));
            const Vector out = vector_unit(vector_subtract(walk[i + 1], here));
            if (vector_distance(in, out) > 0) {
                draw_facet(draft, here, vector_unit(vector_add(in, out)));
            }
            if ((legs - i) % 2 == 1) {
                draft_gem(draft, star_point(vector_mix(here, walk[i + 1], 0.5)));
            }
        }
    }
}
