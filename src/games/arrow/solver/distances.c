#include "games/arrow/solver/distances.h"

#include <string.h>

enum {
    TENTHS = 10,
    SHORTEST_MOVE = LATTICE_SPACING * TENTHS,
    OUT_OF_REACH = UINT16_MAX,
};

/* Dijkstra's search, outward from the target. */
typedef struct {
    const Chart *chart;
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
    if (tenths >= flood->tenths[node] || (flood->chart->locks[node] & ~flood->keys) != 0) {
        return;
    }
    flood->tenths[node] = (uint16_t)tenths;
    if (!flood->is_listed[node]) {
        flood->is_listed[node] = true;
        flood->frontier[flood->count++] = (uint16_t)node;
    }
}

static void flood_ride(Flood *flood, const Ride *ride, int tenths_after)
{
    if ((ride->locks & ~flood->keys) == 0) {
        flood_reach(flood, ride->from, ride->tenths + tenths_after);
    }
}

static void flood_from(Flood *flood, int node)
{
    const Chart *const chart = flood->chart;
    const int here = flood->tenths[node];
    const int toll = chart->toll[node];
    const unsigned entries = chart->entries[node];
    for (int direction = 0; direction < LATTICE_DIRECTIONS; direction++) {
        if (entries >> direction & 1) {
            flood_reach(flood, node - lattice_offset(direction),
                        here + LATTICE_MOVES[direction].tenths * toll / CHART_TOLL_UNIT);
        }
    }
    for (int ride = chart->arrivals[node]; ride != 0; ride = chart->rides[ride - 1].next) {
        flood_ride(flood, &chart->rides[ride - 1], here);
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

static bool passes(const Chart *chart, int ride, const Element *element)
{
    return chart->rides[ride].passes[element - chart->level->elements];
}

/* How far an element's edge is from its centre. */
static double depth_of(const Element *element)
{
    return -element_distance(element, element_position(element), (Moment){0});
}

/* How near to its edge a node must be to count as reaching `target`: a token wants a grip. */
static double reach_of(const Chart *chart, const Element *target)
{
    return target->kind == ELEMENT_GOAL ? LATTICE_SPACING / 2.0 : -chart_grip(chart);
}

void distances_measure(Distances *distances, const Chart *chart, const Element *target,
                       Letters keys)
{
    Flood flood = {.chart = chart, .tenths = distances->from_node, .keys = keys};
    flood.keys |= target->kind == ELEMENT_GOAL ? CHART_LOCK_GOAL : 0;
    const double depth = depth_of(target);
    double distance = 0;
    for (int node = -1; lattice_next_near(target, reach_of(chart, target), &node, &distance);) {
        if (chart_is_open(chart, node) && level_takes_ink(chart->level, lattice_point(node))) {
            flood_reach(&flood, node, real_round((depth + distance) * TENTHS));
        }
    }
    for (int ride = 0; ride < chart->ride_count; ride++) {
        if (passes(chart, ride, target)) {
            distances->is_reached_by[ride] = true;
            flood_ride(&flood, &chart->rides[ride], 0);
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

double distances_after(const Distances *distances, const Chart *chart, const Element *token)
{
    const double reach = reach_of(chart, token);
    double least = HUGE_VAL;
    double distance = 0;
    for (int node = -1; lattice_next_near(token, reach, &node, &distance);) {
        least = real_min(least, in_units(distances->from_node[node]) + depth_of(token) + reach);
    }
    for (int ride = 0; ride < chart->ride_count; ride++) {
        if (passes(chart, ride, token)) {
            const int onward = distances->from_node[chart->rides[ride].to];
            least = real_min(least, distances->is_reached_by[ride] ? 0 : in_units(onward));
        }
    }
    return least;
}

bool distances_descend(const Distances *distances, const Chart *chart, Vector *point)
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
        const bool is_allowed =
            !chart_is_open(chart, node) || chart->entries[next] >> direction & 1;
        if (is_allowed && tenths[next] + LATTICE_MOVES[direction].tenths < least) {
            best = next;
            least = tenths[next] + LATTICE_MOVES[direction].tenths;
        }
    }
    *point = lattice_point(best);
    return best != node;
}
