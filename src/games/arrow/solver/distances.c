#include "games/arrow/solver/distances.h"

#include <string.h>

enum {
    TENTHS = 10,
    SHORTEST_MOVE = LATTICE_SPACING * TENTHS,
    OUT_OF_REACH = UINT16_MAX,
};

/* Dijkstra's search, outward from the target. */
typedef struct {
    const CostMap *map;
    uint16_t *tenths;
    unsigned keys;
    int count;
    uint16_t frontier[LATTICE_NODES];
    bool is_listed[LATTICE_NODES];
} Flood;

void distances_clear(Distances *distances)
{
    memset(distances->from_node, 0xff, sizeof distances->from_node);
    memset(distances->is_reached_by, 0, sizeof distances->is_reached_by);
}

static inline void flood_reach(Flood *flood, int node, int tenths)
{
    if (tenths >= flood->tenths[node] || (flood->map->locks[node] & ~flood->keys) != 0) {
        return;
    }
    flood->tenths[node] = (uint16_t)tenths;
    if (!flood->is_listed[node]) {
        flood->is_listed[node] = true;
        flood->frontier[flood->count++] = (uint16_t)node;
    }
}

static void flood_link(Flood *flood, const CoastLink *link, int tenths_after)
{
    if ((link->locks & ~flood->keys) == 0) {
        flood_reach(flood, link->from, link->tenths + tenths_after);
    }
}

static void flood_from(Flood *flood, int node)
{
    const CostMap *const map = flood->map;
    const int here = flood->tenths[node];
    const int penalty = map->penalty[node];
    const unsigned entries = map->entries[node];
    for (int direction = 0; direction < LATTICE_DIRECTIONS; direction++) {
        if (entries >> direction & 1) {
            flood_reach(flood, node - lattice_offset(direction),
                        here + LATTICE_MOVES[direction].tenths * penalty / COST_MAP_PENALTY_UNIT);
        }
    }
    for (int link = map->arrivals[node]; link != 0; link = map->links[link - 1].next) {
        flood_link(flood, &map->links[link - 1], here);
    }
}

/* Nodes within the shortest move of each other cannot shorten each other's ways, so they can be
 * settled in any order, and no heap is needed. */
static void flood_fill(Flood *flood)
{
    for (int horizon = 0; flood->count > 0; horizon += SHORTEST_MOVE) {
        for (int i = flood->count - 1; i >= 0; i--) {
            const int node = flood->frontier[i];
            if (flood->tenths[node] <= horizon) {
                flood->frontier[i] = flood->frontier[--flood->count];
                flood_from(flood, node);
            }
        }
    }
}

static bool passes(const CostMap *map, int link, const Element *element)
{
    return map->links[link].passes[element - map->level->elements];
}

/* How far an element's edge is from its centre. */
static double depth_of(const Element *element)
{
    return -element_distance(element, element_position(element), (Moment){0});
}

/* How near to its edge a node must be to count as reaching `target`: a pickup must be entered. */
static double reach_of(const CostMap *map, const Element *target)
{
    return target->kind == ELEMENT_GOAL ? LATTICE_SPACING / 2.0 : -cost_map_inset(map);
}

void distances_measure(Distances *distances, const CostMap *map, const Element *target,
                       Letters keys)
{
    Flood flood = {.map = map, .tenths = distances->from_node, .keys = keys};
    flood.keys |= target->kind == ELEMENT_GOAL ? COST_MAP_LOCK_GOAL : 0;
    const double depth = depth_of(target);
    double distance = 0;
    for (int node = -1; lattice_next_near(target, reach_of(map, target), &node, &distance);) {
        if (cost_map_is_open(map, node) && level_takes_ink(map->level, lattice_point(node))) {
            flood_reach(&flood, node, real_round((depth + distance) * TENTHS));
        }
    }
    for (int link = 0; link < map->link_count; link++) {
        if (passes(map, link, target)) {
            distances->is_reached_by[link] = true;
            flood_link(&flood, &map->links[link], 0);
        }
    }
    flood_fill(&flood);
}

static double in_units(int tenths)
{
    return tenths == OUT_OF_REACH ? HUGE_VAL : (double)tenths / TENTHS;
}

double distances_at(const Distances *distances, Vector point)
{
    const Square square = square_at(point);
    int least = OUT_OF_REACH;
    for (int i = 0; i < 4; i++) {
        least = int_min(least, distances->from_node[square.corners[i]]);
    }
    if (least == OUT_OF_REACH) {
        return HUGE_VAL;
    }
    /* A corner that is in a wall, or beyond a one-way gate, says nothing about this side. */
    double tenths[4];
    for (int i = 0; i < 4; i++) {
        tenths[i] = int_min(distances->from_node[square.corners[i]], least + 2 * SHORTEST_MOVE);
    }
    return square_mix(&square, tenths) / TENTHS;
}

double distances_after(const Distances *distances, const CostMap *map, const Element *pickup)
{
    const double reach = reach_of(map, pickup);
    double least = HUGE_VAL;
    double distance = 0;
    for (int node = -1; lattice_next_near(pickup, reach, &node, &distance);) {
        least = real_min(least, in_units(distances->from_node[node]) + depth_of(pickup) + reach);
    }
    for (int link = 0; link < map->link_count; link++) {
        if (passes(map, link, pickup)) {
            const int onward = distances->from_node[map->links[link].to];
            least = real_min(least, distances->is_reached_by[link] ? 0 : in_units(onward));
        }
    }
    return least;
}

/* Moves `point` to the next node on its way to the target. Returns false if there is none. */
static bool descend(const Distances *distances, const CostMap *map, Vector *point)
{
    const uint16_t *const tenths = distances->from_node;
    const int node = lattice_nearest(*point);
    int best = node;
    int least = OUT_OF_REACH;
    for (int direction = 0; direction < LATTICE_DIRECTIONS; direction++) {
        const int next = node + lattice_offset(direction);
        if (next < 0 || next >= LATTICE_NODES || tenths[next] >= tenths[node]) {
            continue;
        }
        const bool is_allowed = !cost_map_is_open(map, node) || map->entries[next] >> direction & 1;
        if (is_allowed && tenths[next] + LATTICE_MOVES[direction].tenths < least) {
            best = next;
            least = tenths[next] + LATTICE_MOVES[direction].tenths;
        }
    }
    *point = lattice_point(best);
    return best != node;
}

bool distances_draw_taut(const Distances *distances, const CostMap *map, const Obstacles *obstacles,
                         Path *path)
{
    const double spare = (map->caution.margin + map->caution.comfort) / 2;
    Vector corner = path->points[path->count - 1];
    Vector seen = corner;
    for (Vector next = corner; descend(distances, map, &next); seen = next) {
        if (obstacles->room(obstacles->context, (Segment){corner, next}) < spare &&
            vector_distance(corner, seen) > 0) {
            corner = seen;
            path_add(path, corner);
            path_add(path, corner);
        }
    }
    path_add(path, seen);
    return distances_at(distances, seen) < HUGE_VAL;
}
