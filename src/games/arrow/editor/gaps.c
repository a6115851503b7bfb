#include "games/arrow/editor/editor.h"

#include "base/memory.h"

enum {
    CROSSINGS_MAX = 12
};
#define PROBE 0.001    /* the step that shows which way a wall lies */
#define TOLERANCE 0.05 /* half the precision of a level */

static const Element EDGES[] = {
    {.kind = ELEMENT_WALL, .values = {-1, 0, 1, PLANE_HEIGHT}},
    {.kind = ELEMENT_WALL, .values = {PLANE_WIDTH, 0, 1, PLANE_HEIGHT}},
    {.kind = ELEMENT_WALL, .values = {0, -1, PLANE_WIDTH, 1}},
    {.kind = ELEMENT_WALL, .values = {0, PLANE_HEIGHT, PLANE_WIDTH, 1}},
};

static double distance_to(const Element *wall, Vector point)
{
    return element_distance(wall, point, (Moment){0});
}

static Vector nearest_point(const Element *wall, Vector point)
{
    const double distance = distance_to(wall, point);
    if (distance <= 0) {
        return point;
    }
    const Vector slope = {distance_to(wall, (Vector){point.x + PROBE, point.y}) - distance,
                          distance_to(wall, (Vector){point.x, point.y + PROBE}) - distance};
    return vector_advance(point, slope, -distance / PROBE);
}

/* Walls are convex, so crossing from each to the nearest point of the other closes in on their gap.
 * If that does not settle, it is the corner where they meet, and no gap. */
static Segment gap_between(const Element *a, const Element *b)
{
    Segment gap = {element_position(a), nearest_point(b, element_position(a))};
    for (int i = 0; i < CROSSINGS_MAX; i++) {
        const double width = segment_length(gap);
        gap.from = nearest_point(a, gap.to);
        gap.to = nearest_point(b, gap.from);
        if (width - segment_length(gap) < TOLERANCE / 5) {
            return gap;
        }
    }
    return (Segment){0};
}

static bool is_passage(const Level *level, const Flight *flight, Segment gap)
{
    const Vector middle = vector_mix(gap.from, gap.to, 0.5);
    bool is_taken = flight == NULL;
    for (int arrow = 0; !is_taken && arrow < flight->arrow_count; arrow++) {
        is_taken = trail_is_crossed(&flight->trails[arrow], gap, 0);
    }
    return is_taken && level_wall_clearance(level, (Segment){middle, middle}) > 0;
}

Segment gap_find_narrowest(const Level *level, const Flight *flight)
{
    const Element *walls[LEVEL_ELEMENTS_MAX + COUNT_OF(EDGES)];
    size_t count = 0;
    for (; count < COUNT_OF(EDGES); count++) {
        walls[count] = &EDGES[count];
    }
    Segment narrowest = {0};
    double least = GAP_FAIR - TOLERANCE;
    for (int i = 0; i < level->element_count; i++) {
        const Element *const wall = &level->elements[i];
        if (element_type(wall->kind)->hazard != HAZARD_FIXED) {
            continue;
        }
        for (size_t other = 0; other < count; other++) {
            const Segment gap = gap_between(wall, walls[other]);
            const double width = segment_length(gap);
            if (width > 2 * ARROW_RADIUS + TOLERANCE && width < least &&
                is_passage(level, flight, gap)) {
                narrowest = gap;
                least = width;
            }
        }
        walls[count++] = wall;
    }
    return narrowest;
}
