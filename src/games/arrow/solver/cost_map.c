#include "games/arrow/solver/cost_map.h"

#include <stddef.h>
#include <string.h>

#include "games/arrow/solver/coast.h"

#define SQUEEZE_PENALTY 0.07 /* for the square of the room that is lacking for comfort */
#define INSET_SHARE 1.4 /* of the margin: any more, and a gem might have no node so deep in it */
#define LONGEST_MOVE 4.5

static void add_solid(CostMap *map, const Element *solid)
{
    const double reach = map->caution.comfort + LATTICE_SPACING + ARROW_RADIUS;
    double distance = 0;
    for (int node = -1; lattice_next_near(solid, reach, &node, &distance);) {
        map->room[node] = (float)real_min((double)map->room[node], distance - ARROW_RADIUS);
    }
}

static void add_lock(CostMap *map, const Element *element, double reach, unsigned lock)
{
    double distance = 0;
    for (int node = -1; lattice_next_near(element, reach, &node, &distance);) {
        map->locks[node] |= (uint8_t)lock;
    }
}

void cost_map_begin(CostMap *map, const Level *level, Caution caution)
{
    memset(map, 0, offsetof(CostMap, links));
    map->level = level;
    map->caution = caution;
    for (int node = 0; node < LATTICE_NODES; node++) {
        const Vector at = lattice_point(node);
        const double inset =
            real_min(real_min(at.x, PLANE_WIDTH - at.x), real_min(at.y, PLANE_HEIGHT - at.y));
        map->room[node] = (float)real_min(inset - ARROW_RADIUS, caution.comfort + LATTICE_SPACING);
    }
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (element_type(element->kind)->hazard == HAZARD_FIXED) {
            add_solid(map, element);
        } else if (element->kind == ELEMENT_DOOR) {
            add_lock(map, element, ARROW_RADIUS + caution.margin, 1U << element_letter(element));
        } else if (element->kind == ELEMENT_GOAL) {
            add_lock(map, element, ARROW_RADIUS, COST_MAP_LOCK_GOAL);
        }
    }
}

void cost_map_block(CostMap *map, Segment line)
{
    const Element bar = {.kind = ELEMENT_BAR,
                         .values = {line.from.x, line.from.y, line.to.x, line.to.y}};
    add_solid(map, &bar);
}

double cost_map_inset(const CostMap *map)
{
    return INSET_SHARE * map->caution.margin;
}

bool cost_map_is_open(const CostMap *map, int node)
{
    return (double)map->room[node] >= map->caution.margin;
}

/* The moves to the open `node` that start on an open node and pass only open ones. No node on the
 * edge is open, so looking at the nearer nodes first keeps this on the lattice. */
static uint16_t open_entries(const CostMap *map, int node)
{
    if ((double)map->room[node] >= map->caution.margin + LONGEST_MOVE) {
        return UINT16_MAX;
    }
    unsigned entries = 0;
    for (int direction = 0; direction < LATTICE_DIRECTIONS; direction++) {
        const LatticeMove move = LATTICE_MOVES[direction];
        const int part = move.down / 2 * LATTICE_COLUMNS + move.across / 2;
        const int whole = lattice_offset(direction);
        if (cost_map_is_open(map, node - (whole - part)) && cost_map_is_open(map, node - part) &&
            cost_map_is_open(map, node - whole)) {
            entries |= 1U << direction;
        }
    }
    return (uint16_t)entries;
}

/* Takes the link one sweep further. Returns false if it crashes. */
static bool follow_link(const CostMap *map, Coast *coast, CoastLink *link)
{
    Encounter encounter = {.sweep = coast_sweep(coast)};
    for (int i = 0; i < map->level->element_count; i++) {
        const Element *const element = &map->level->elements[i];
        if (element_is_pickup(element) || element->kind == ELEMENT_GOAL) {
            const double distance = element_distance(element, encounter.sweep.to, (Moment){0});
            link->passes[i] |= distance < -cost_map_inset(map);
            encounter.is_home |= link->passes[i] && element->kind == ELEMENT_GOAL;
        } else if (element_type(element->kind)->meet != NULL) {
            element_type(element->kind)->meet(element, &encounter);
        }
    }
    link->tenths += real_round(10 * segment_length(encounter.sweep));
    link->locks |= map->locks[lattice_nearest(encounter.sweep.to)];
    coast_advance(coast, &encounter);
    link->to = encounter.is_home ? 0 : lattice_nearest(coast->at);
    return encounter.crash == NULL && cost_map_room(map, encounter.sweep.to) >= map->caution.margin;
}

/* Adds the link that `move` begins, if it leads anywhere. */
static void add_link(CostMap *map, Segment move)
{
    if (map->link_count == COST_MAP_LINKS_MAX || !level_takes_ink(map->level, move.from)) {
        return;
    }
    Coast coast = {.at = move.from, .course = vector_unit(vector_subtract(move.to, move.from))};
    if (coast_grazes(map->level, move.to, coast.course, cost_map_inset(map))) {
        return;
    }
    CoastLink link = {.from = lattice_nearest(move.from)};
    do {
        if (!follow_link(map, &coast, &link) || coast_is_endless(&coast)) {
            return;
        }
    } while (link.to != 0 && !coast_is_over(&coast));
    link.next = map->arrivals[link.to];
    map->links[map->link_count++] = link;
    map->arrivals[link.to] = (uint16_t)map->link_count;
}

/* Closes the moves that `element` would end in a crash or a coast. Coasts go only a king's ways. */
static void divert_moves(CostMap *map, const Element *element)
{
    double distance = 0;
    for (int node = -1; lattice_next_near(element, LONGEST_MOVE, &node, &distance);) {
        for (int direction = 0; direction < LATTICE_DIRECTIONS; direction++) {
            if ((map->entries[node] >> direction & 1) == 0) {
                continue;
            }
            Encounter encounter = {
                .sweep = {lattice_point(node - lattice_offset(direction)), lattice_point(node)}};
            element_type(element->kind)->meet(element, &encounter);
            if (encounter.crash != NULL || coast_begins(&encounter)) {
                map->entries[node] &= (uint16_t) ~(1U << direction);
            }
            if (coast_begins(&encounter) && direction % 2 == 0) {
                add_link(map, encounter.sweep);
            }
        }
    }
}

void cost_map_finish(CostMap *map)
{
    for (int node = 0; node < LATTICE_NODES; node++) {
        if (cost_map_is_open(map, node)) {
            const double penalty = cost_map_penalty(map, (double)map->room[node]);
            map->penalty[node] = (uint8_t)(COST_MAP_PENALTY_UNIT * penalty);
            map->entries[node] = open_entries(map, node);
        }
    }
    for (int i = 0; i < map->level->element_count; i++) {
        const Element *const element = &map->level->elements[i];
        if (element->kind == ELEMENT_ONEWAY || coast_is_caused_by(element)) {
            divert_moves(map, element);
        }
    }
}

double cost_map_room(const CostMap *map, Vector point)
{
    const Square square = square_at(point);
    double rooms[4];
    for (int i = 0; i < 4; i++) {
        rooms[i] = (double)map->room[square.corners[i]];
    }
    return square_mix(&square, rooms);
}

double cost_map_penalty(const CostMap *map, double room)
{
    const double squeeze = real_max(map->caution.comfort - room, 0);
    return 1 + SQUEEZE_PENALTY * squeeze * squeeze;
}
