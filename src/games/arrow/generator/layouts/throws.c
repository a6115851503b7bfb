/* Puzzles in which the arrow is thrown over no-draw ground. The player works back from the goal and
 * the gems to the place and the direction of the throw. */
#include "games/arrow/generator/layouts/layouts.h"

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/generator/layouts/track.h"

enum {
    OCTANTS = 8,
    RAYS_MAX = 4,
    BANK = 36, /* the width of the ground that takes ink */
};
#define RUN_UP 20.0 /* straight, before a throw */
#define FOLLOW_THROUGH 12.0
#define POCKET_RADIUS 7.0
#define BERTH 6.0

static const Box ICE = {BANK, 0, PLANE_WIDTH - BANK, PLANE_HEIGHT};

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
    return (int)((path_length(&draft->plan->paths[0]) - FOLLOW_THROUGH) / TRACK_STEP);
}

/* Whether the track keeps away from the ends of every mirror, where a tremor would decide. */
static bool clears_mirror_ends(const Draft *draft, const Track *track)
{
    const Element *mirror = NULL;
    for (int i = 0; (mirror = level_find(draft->level, ELEMENT_MIRROR, i)) != NULL; i++) {
        for (int end = 0; end < 2; end++) {
            if (track_distance(track, draft_place(draft, element_point(mirror, 2 * end))) < BERTH) {
                return false;
            }
        }
    }
    return true;
}

/* The first stretch has no gem, as that would show where to throw from. */
static bool furnish_ice(Draft *draft, const Track *track, int first)
{
    const int gems = draft_scale(draft, 2, 3);
    const int share = (track->count - first) / (gems + 1);
    for (int i = first + 2; i < track->count; i++) {
        if (!box_contains(ICE, track->at[i])) {
            return false;
        }
    }
    bool is_furnished =
        clears_mirror_ends(draft, track) && track_end_in_goal(track, draft, POCKET_RADIUS);
    for (int i = 1; i <= gems && is_furnished; i++) {
        is_furnished = track_add_gem(track, draft, first + i * share, first + (i + 1) * share);
    }
    return is_furnished && track_add_discs(track, draft, ICE, BERTH, draft_scale(draft, 2, 4)) > 0;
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
    Track track;
    return track_fly(&track, draft, first + draft_scale(draft, 100, 160)) &&
           furnish_ice(draft, &track, first);
}

/* A table with mirrors for cushions, and one slanting shot that takes every gem. */
void layout_billiards(Draft *draft)
{
    while (!try_billiards(draft)) {
    }
}

/* A place on the ice for a mouth, away from the track and the other mouths. */
static bool find_mouth(Draft *draft, const Track *track, Vector *mouth)
{
    for (int tries = 0; tries < 20; tries++) {
        mouth->x = BANK + 13 + CELL_WIDTH * draft_pick(draft, 0, 50);
        mouth->y = 10 + CELL_HEIGHT * draft_pick(draft, 0, 17);
        if (track_distance(track, *mouth) >= 3 * MOUTH_RADIUS) {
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
    Track track;
    int steps = first + draft_pick(draft, 15, 40);
    for (int i = 0; i < portals; i++) {
        Vector twin;
        if (!track_fly(&track, draft, steps) || !find_mouth(draft, &track, &twin)) {
            return false;
        }
        const Vector mouth = draft_cell_centre(track.at[--track.count]);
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
    return track_fly(&track, draft, steps) && furnish_ice(draft, &track, first);
}

/* Portals that hand the arrow on, if it is thrown at the right one from the right side. */
void layout_relay(Draft *draft)
{
    const int octant = draft->hardness < 0.3 ? draft_pick(draft, 0, 1) : 1;
    const int portals = draft_scale(draft, 2, 3);
    while (!try_relay(draft, octant, portals)) {
    }
}

/* Goes round `mouth` from the octant `from`, the shorter way, and through it toward `octant`. */
static void draw_entry(Draft *draft, Vector mouth, int from, int octant)
{
    const int turn = int_wrap(octant - from, OCTANTS) - OCTANTS / 2;
    for (int i = 1; i < (turn > 0 ? turn : -turn); i++) {
        draft_bend(draft, vector_advance(mouth, octant_way(from + (turn > 0 ? i : -i)), RUN_UP));
    }
    draft_bend(draft, vector_advance(mouth, octant_way(octant), -RUN_UP - 4));
    draft_bend(draft, vector_advance(mouth, octant_way(octant), -RUN_UP + 6));
    draft_bend(draft, vector_advance(mouth, octant_way(octant), 14));
}

/* In octants: how far round the mouth the arrow goes, to take the rays in this order. */
static int count_turns(const int *rays, int count)
{
    int turns = 0;
    for (int i = 0; i < count; i++) {
        const int turn = int_wrap(rays[i] - (i > 0 ? rays[i - 1] : OCTANTS / 2), OCTANTS) - 4;
        turns += turn > 0 ? turn : -turn;
    }
    return turns;
}

/* Puts all but the last of the rays in their best order. */
static void order_rays(int *rays, int count)
{
    for (int round = 0; round < RAYS_MAX * RAYS_MAX * RAYS_MAX; round++) {
        int *const a = &rays[round % (count - 1)];
        int *const b = &rays[round / RAYS_MAX % (count - 1)];
        const int turns = count_turns(rays, count);
        const int were[] = {*a, *b};
        *a = were[1];
        *b = were[0];
        if (count_turns(rays, count) > turns) {
            *a = were[0];
            *b = were[1];
        }
    }
}

/* One portal, to be entered from several sides. Its twin stands among mirrors that send the arrow
 * back, and discs that do not. */
void layout_compass(Draft *draft)
{
    const Vector mouth = {35, 42 + CELL_HEIGHT * draft_pick(draft, -2, 3)};
    const Vector twin = {115, 42};
    const int count = draft_scale(draft, 3, RAYS_MAX);
    int rays[OCTANTS];
    do {
        draft_shuffle(draft, rays, OCTANTS);
        order_rays(rays, count);
    } while (count_turns(rays, count) < count); /* a straight line would pass for an answer */

    draft_wall(draft, (Box){68, 0, THIN, PLANE_HEIGHT});
    draft_box(draft, ELEMENT_NODRAW, (Box){72, 0, 88, PLANE_HEIGHT});
    draft_line(draft, ELEMENT_PORTAL, (Segment){mouth, twin}, 0);
    draft_start(draft, (Vector){5, mouth.y}, 0);
    for (int i = 0; i < OCTANTS; i++) {
        const Vector way = octant_way(rays[i]);
        const Vector far = vector_advance(twin, way, rays[i] % 2 == 0 ? 28 : 34);
        const Vector half = vector_scale(vector_perpendicular(way), 8);
        if (i < count - 1) {
            draft_gem(draft, vector_advance(twin, way, rays[i] % 2 == 0 ? 20 : 22.7));
            draft_mirror(draft, vector_subtract(far, half), vector_add(far, half));
        } else if (i == count - 1) {
            draft_goal(draft, far, GOAL_RADIUS, 0);
        } else {
            draft_disc(draft, far, 5);
        }
        if (i < count) {
            draw_entry(draft, mouth, i > 0 ? rays[i - 1] : OCTANTS / 2, rays[i]);
        }
    }
}
