#include "games/arrow/solver/chart.h"

#include <string.h>

#include "core/scalar.h"
#include "games/arrow/elements/types.h"

enum {
    DIRECTIONS = 16,
    TOLL_UNIT = 16,
    TENTHS = 10,
    OUT_OF_REACH = UINT16_MAX,
    LOCK_GOAL = 1 << (ELEMENT_LETTERS + 1),
};

/* A knight's moves as well as a king's, which brings distances within 3% of the truth. */
static const struct {
    int across;
    int down;
    int tenths;
} MOVES[DIRECTIONS] = {
    {1, 0, 20},  {2, 1, 45},  {1, 1, 28},  {1, 2, 45},   {0, 1, 20},   {-1, 2, 45},
    {-1, 1, 28}, {-2, 1, 45}, {-1, 0, 20}, {-2, -1, 45}, {-1, -1, 28}, {-1, -2, 45},
    {0, -1, 20}, {1, -2, 45}, {1, -1, 28}, {2, -1, 45},
};

static int move_offset(int direction)
{
    return MOVES[direction].down * CHART_COLUMNS + MOVES[direction].across;
}

static Vector node_point(int node)
{
    const int row = node / CHART_COLUMNS;
    return (Vector){node % CHART_COLUMNS * CHART_SPACING, row * CHART_SPACING};
}

static int node_nearest(Vector point)
{
    const int column = int_clamp(real_round(point.x / CHART_SPACING), 0, CHART_COLUMNS - 1);
    const int row = int_clamp(real_round(point.y / CHART_SPACING), 0, CHART_ROWS - 1);
    return row * CHART_COLUMNS + column;
}

/* Moves `node` on to the next that is within `reach` of `element`, starting from -1, and gives its
 * distance. Returns false after the last. */
static bool next_node_near(const Element *element, double reach, int *node, double *distance)
{
    for (++*node; *node < CHART_NODES; ++*node) {
        *distance = element_distance(element, node_point(*node), (Moment){0});
        if (*distance < reach)
            return true;
        /* No node in this row can be in reach before the excess has been crossed. */
        const int row_left = CHART_COLUMNS - 1 - *node % CHART_COLUMNS;
        *node += (int)real_min((*distance - reach) / CHART_SPACING, row_left);
    }
    return false;
}

static void chart_solid(Chart *chart, const Element *solid)
{
    const double reach = chart->caution.comfort + CHART_SPACING + ARROW_RADIUS;
    double distance = 0;
    for (int node = -1; next_node_near(solid, reach, &node, &distance);)
        chart->room[node] = (float)real_min((double)chart->room[node], distance - ARROW_RADIUS);
}

static void chart_lock(Chart *chart, const Element *element, double reach, unsigned lock)
{
    double distance = 0;
    for (int node = -1; next_node_near(element, reach, &node, &distance);)
        chart->locks[node] |= (uint8_t)lock;
}

static void chart_portal(Chart *chart, const Element *portal)
{
    const int one = node_nearest(element_position(portal));
    const int other = node_nearest(shape_line(portal).to);
    chart->portal_to[one] = (uint16_t)other;
    chart->portal_to[other] = (uint16_t)one;
}

void chart_begin(Chart *chart, const Level *level, Caution caution)
{
    memset(chart, 0, sizeof *chart);
    chart->level = level;
    chart->caution = caution;
    chart->has_coasts = level_count(level, ELEMENT_NODRAW) > 0;
    for (int node = 0; node < CHART_NODES; node++) {
        const Vector at = node_point(node);
        const double inset =
            real_min(real_min(at.x, PLANE_WIDTH - at.x), real_min(at.y, PLANE_HEIGHT - at.y));
        chart->room[node] =
            (float)(real_min(inset, caution.comfort + CHART_SPACING) - ARROW_RADIUS);
    }
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (element_type(element->kind)->hazard == HAZARD_FIXED)
            chart_solid(chart, element);
        else if (element->kind == ELEMENT_DOOR)
            chart_lock(chart, element, ARROW_RADIUS + caution.margin,
                       1U << element_letter(element));
        else if (element->kind == ELEMENT_GOAL)
            chart_lock(chart, element, ARROW_RADIUS, LOCK_GOAL);
        else if (element->kind == ELEMENT_PORTAL)
            chart_portal(chart, element);
    }
}

void chart_block(Chart *chart, Segment line)
{
    const Element bar = {.kind = ELEMENT_BAR,
                         .values = {line.from.x, line.from.y, line.to.x, line.to.y}};
    chart_solid(chart, &bar);
}

/* No node on the plane's edge is open, so every open node has all eight neighbours. */
static bool is_open(const Chart *chart, int node)
{
    return (double)chart->room[node] >= chart->caution.margin;
}

/* Whether a move to the open `node` starts on an open node and passes only open ones. */
static bool can_enter(const Chart *chart, int node, int direction)
{
    const int across = MOVES[direction].across;
    const int down = MOVES[direction].down;
    const int part = down / 2 * CHART_COLUMNS + across / 2;
    const int whole = move_offset(direction);
    return is_open(chart, node - (whole - part)) && is_open(chart, node - part) &&
           is_open(chart, node - whole);
}

/* Closes the moves that would pass through a one-way gate against it. */
static void chart_oneway(Chart *chart, const Element *oneway)
{
    double distance = 0;
    for (int node = -1; next_node_near(oneway, 3 * CHART_SPACING, &node, &distance);) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            if ((chart->entries[node] >> direction & 1) == 0)
                continue;
            Encounter encounter = {
                .sweep = {node_point(node - move_offset(direction)), node_point(node)}};
            element_type(oneway->kind)->meet(oneway, &encounter);
            if (encounter.crash != NULL)
                chart->entries[node] &= (uint16_t) ~(1U << direction);
        }
    }
}

void chart_finish(Chart *chart)
{
    for (int node = 0; node < CHART_NODES; node++) {
        if (!is_open(chart, node))
            continue;
        const double room = (double)chart->room[node];
        chart->toll[node] = (uint8_t)real_round(TOLL_UNIT * chart_toll(chart, room));
        for (int direction = 0; direction < DIRECTIONS; direction++)
            chart->entries[node] |= (uint16_t)(can_enter(chart, node, direction) << direction);
    }
    for (int i = 0; i < chart->level->element_count; i++) {
        if (chart->level->elements[i].kind == ELEMENT_ONEWAY)
            chart_oneway(chart, &chart->level->elements[i]);
    }
}

/* The square of the grid that a point lies in. */
typedef struct {
    int corners[4];
    Vector share; /* of the way across it and down it */
} Square;

static Square square_at(Vector point)
{
    const Vector scaled = vector_scale(point, 1.0 / CHART_SPACING);
    const int column = int_clamp((int)scaled.x, 0, CHART_COLUMNS - 2);
    const int row = int_clamp((int)scaled.y, 0, CHART_ROWS - 2);
    const int node = row * CHART_COLUMNS + column;
    return (Square){{node, node + 1, node + CHART_COLUMNS, node + CHART_COLUMNS + 1},
                    {real_clamp(scaled.x - column, 0, 1), real_clamp(scaled.y - row, 0, 1)}};
}

static double square_mix(const Square *square, const double values[4])
{
    return real_mix(real_mix(values[0], values[1], square->share.x),
                    real_mix(values[2], values[3], square->share.x), square->share.y);
}

double chart_room(const Chart *chart, Vector point)
{
    const Square square = square_at(point);
    double rooms[4];
    for (int i = 0; i < 4; i++)
        rooms[i] = (double)chart->room[square.corners[i]];
    return square_mix(&square, rooms);
}

double chart_toll(const Chart *chart, double room)
{
    const double squeeze = real_max(chart->caution.comfort - room, 0);
    return 1 + 0.07 * squeeze * squeeze;
}

void distances_clear(Distances *distances)
{
    memset(distances->tenths, 0xff, sizeof distances->tenths);
}

/* Dijkstra's search, outward from the target. */
typedef struct {
    const Chart *chart;
    Distances *distances;
    unsigned keys;
    int count;
    uint16_t frontier[CHART_NODES];
    bool is_listed[CHART_NODES];
} Flood;

static void flood_reach(Flood *flood, int node, int tenths)
{
    if (tenths >= flood->distances->tenths[node] || (flood->chart->locks[node] & ~flood->keys) != 0)
        return;
    flood->distances->tenths[node] = (uint16_t)tenths;
    if (!flood->is_listed[node]) {
        flood->is_listed[node] = true;
        flood->frontier[flood->count++] = (uint16_t)node;
    }
}

static void flood_from(Flood *flood, int node)
{
    const Chart *const chart = flood->chart;
    const int here = flood->distances->tenths[node];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (chart->entries[node] >> direction & 1)
            flood_reach(flood, node - move_offset(direction),
                        here + MOVES[direction].tenths * chart->toll[node] / TOLL_UNIT);
    }
    if (chart->portal_to[node] != 0)
        flood_reach(flood, chart->portal_to[node], here + MOVES[0].tenths);
}

void chart_measure(const Chart *chart, Vector target, double reach, Letters keys,
                   Distances *distances)
{
    Flood flood = {.chart = chart, .distances = distances, .keys = keys};
    flood.keys |= chart->locks[node_nearest(target)] & LOCK_GOAL;
    const Element disc = {.kind = ELEMENT_DISC, .values = {target.x, target.y}};
    double distance = 0;
    for (int node = -1; next_node_near(&disc, reach, &node, &distance);) {
        if (is_open(chart, node))
            flood_reach(&flood, node, real_round(distance * TENTHS));
    }
    /* Nodes within the shortest move of each other cannot shorten each other's ways, so they can
     * be settled in any order, and no heap is needed. */
    for (int horizon = 0; flood.count > 0; horizon += MOVES[0].tenths) {
        for (int i = flood.count - 1; i >= 0; i--) {
            const int node = flood.frontier[i];
            if (distances->tenths[node] <= horizon) {
                flood.frontier[i] = flood.frontier[--flood.count];
                flood_from(&flood, node);
            }
        }
    }
}

static double in_units(int tenths)
{
    return tenths == OUT_OF_REACH ? HUGE_VAL : (double)tenths / TENTHS;
}

double distances_at(const Distances *distances, Vector point)
{
    const Square square = square_at(point);
    int least = OUT_OF_REACH;
    for (int i = 0; i < 4; i++)
        least = int_min(least, distances->tenths[square.corners[i]]);
    if (least == OUT_OF_REACH)
        return HUGE_VAL;
    /* A corner that is in a wall, or beyond a one-way gate, says nothing about this side. */
    double tenths[4];
    for (int i = 0; i < 4; i++)
        tenths[i] = int_min(distances->tenths[square.corners[i]], least + 2 * MOVES[0].tenths);
    return square_mix(&square, tenths) / TENTHS;
}

double distances_near(const Distances *distances, Vector point, double reach)
{
    const Element disc = {.kind = ELEMENT_DISC, .values = {point.x, point.y}};
    double least = HUGE_VAL;
    double distance = 0;
    for (int node = -1; next_node_near(&disc, reach, &node, &distance);)
        least = real_min(least, in_units(distances->tenths[node]));
    return least;
}

bool chart_descend(const Chart *chart, const Distances *distances, Vector *point)
{
    const int node = node_nearest(*point);
    int best = node;
    int best_tenths = OUT_OF_REACH;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int next = node + move_offset(direction);
        if (next < 0 || next >= CHART_NODES || distances->tenths[next] >= distances->tenths[node])
            continue;
        const int tenths = distances->tenths[next] + MOVES[direction].tenths;
        const bool is_allowed = !is_open(chart, node) || chart->entries[next] >> direction & 1;
        if (is_allowed && tenths < best_tenths) {
            best = next;
            best_tenths = tenths;
        }
    }
    *point = node_point(best);
    return best != node;
}
