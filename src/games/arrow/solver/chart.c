#include "games/arrow/solver/chart.h"

#include <stddef.h>
#include <string.h>

#include "games/arrow/solver/coast.h"
#include "games/arrow/solver/token.h"

#define SQUEEZE_TOLL 0.07 /* for the square of the room that is lacking for comfort */
#define GRIP_SHARE 1.4 /* of the margin: any more, and a gem might have no node that deep in it */
#define LONGEST_MOVE 4.5

static void chart_solid(Chart *chart, const Element *solid)
{
    const double reach = chart->caution.comfort + LATTICE_SPACING + ARROW_RADIUS;
    double distance = 0;
    for (int node = -1; lattice_next_near(solid, reach, &node, &distance);) {
        chart->room[node] = (float)real_min((double)chart->room[node], distance - ARROW_RADIUS);
    }
}

static void chart_lock(Chart *chart, const Element *element, double reach, unsigned lock)
{
    double distance = 0;
    for (int node = -1; lattice_next_near(element, reach, &node, &distance);) {
        chart->locks[node] |= (uint8_t)lock;
    }
}

void chart_begin(Chart *chart, const Level *level, Caution caution)
{
    memset(chart, 0, offsetof(Chart, rides));
    chart->level = level;
    chart->caution = caution;
    for (int node = 0; node < LATTICE_NODES; node++) {
        const Vector at = lattice_point(node);
        const double inset =
            real_min(real_min(at.x, PLANE_WIDTH - at.x), real_min(at.y, PLANE_HEIGHT - at.y));
        chart->room[node] =
            (float)real_min(inset - ARROW_RADIUS, caution.comfort + LATTICE_SPACING);
    }
    for (int i = 0; i < level->element_count; i++) {
        const Element *const element = &level->elements[i];
        if (element_type(element->kind)->hazard == HAZARD_FIXED) {
            chart_solid(chart, element);
        } else if (element->kind == ELEMENT_DOOR) {
            chart_lock(chart, element, ARROW_RADIUS + caution.margin,
                       1U << element_letter(element));
        } else if (element->kind == ELEMENT_GOAL) {
            chart_lock(chart, element, ARROW_RADIUS, CHART_LOCK_GOAL);
        }
    }
}

void chart_block(Chart *chart, Segment line)
{
    const Element bar = {.kind = ELEMENT_BAR,
                         .values = {line.from.x, line.from.y, line.to.x, line.to.y}};
    chart_solid(chart, &bar);
}

double chart_grip(const Chart *chart)
{
    return GRIP_SHARE * chart->caution.margin;
}

bool chart_is_open(const Chart *chart, int node)
{
    return (double)chart->room[node] >= chart->caution.margin;
}

/* The moves to the open `node` that start on an open node and pass only open ones. No node on the
 * edge is open, so looking at the nearer nodes first keeps this on the lattice. */
static uint16_t open_entries(const Chart *chart, int node)
{
    if ((double)chart->room[node] >= chart->caution.margin + LONGEST_MOVE) {
        return UINT16_MAX;
    }
    unsigned entries = 0;
    for (int direction = 0; direction < LATTICE_DIRECTIONS; direction++) {
        const LatticeMove move = LATTICE_MOVES[direction];
        const int part = move.down / 2 * LATTICE_COLUMNS + move.across / 2;
        const int whole = lattice_offset(direction);
        if (chart_is_open(chart, node - (whole - part)) && chart_is_open(chart, node - part) &&
            chart_is_open(chart, node - whole)) {
            entries |= 1U << direction;
        }
    }
    return (uint16_t)entries;
}

/* Takes the ride one sweep further. Returns false if it crashes. */
static bool ride_on(const Chart *chart, Coast *coast, Ride *ride)
{
    Encounter encounter = {.sweep = coast_sweep(coast)};
    for (int i = 0; i < chart->level->element_count; i++) {
        const Element *const element = &chart->level->elements[i];
        if (is_token(element) || element->kind == ELEMENT_GOAL) {
            const double distance = element_distance(element, encounter.sweep.to, (Moment){0});
            ride->passes[i] |= distance < -chart_grip(chart);
            encounter.is_home |= ride->passes[i] && element->kind == ELEMENT_GOAL;
        } else if (element_type(element->kind)->meet != NULL) {
            element_type(element->kind)->meet(element, &encounter);
        }
    }
    ride->tenths += real_round(10 * vector_distance(encounter.sweep.from, encounter.sweep.to));
    ride->locks |= chart->locks[lattice_nearest(encounter.sweep.to)];
    coast_advance(coast, &encounter);
    ride->to = encounter.is_home ? 0 : lattice_nearest(coast->at);
    return encounter.crash == NULL &&
           chart_room(chart, encounter.sweep.to) >= chart->caution.margin;
}

/* Adds the ride that `move` begins, if it leads anywhere. */
static void chart_ride(Chart *chart, Segment move)
{
    if (chart->ride_count == CHART_RIDES_MAX || !level_takes_ink(chart->level, move.from)) {
        return;
    }
    Coast coast = {.at = move.from, .course = vector_unit(vector_subtract(move.to, move.from))};
    if (coast_grazes(chart->level, move.to, coast.course, chart_grip(chart))) {
        return;
    }
    Ride ride = {.from = lattice_nearest(move.from)};
    do {
        if (!ride_on(chart, &coast, &ride) || coast_is_endless(&coast)) {
            return;
        }
    } while (ride.to != 0 && !coast_is_over(&coast));
    ride.next = chart->arrivals[ride.to];
    chart->rides[chart->ride_count++] = ride;
    chart->arrivals[ride.to] = (uint16_t)chart->ride_count;
}

/* Closes the moves that `element` would end in a crash or a coast. Coasts go only a king's ways. */
static void chart_diversion(Chart *chart, const Element *element)
{
    double distance = 0;
    for (int node = -1; lattice_next_near(element, LONGEST_MOVE, &node, &distance);) {
        for (int direction = 0; direction < LATTICE_DIRECTIONS; direction++) {
            if ((chart->entries[node] >> direction & 1) == 0) {
                continue;
            }
            Encounter encounter = {
                .sweep = {lattice_point(node - lattice_offset(direction)), lattice_point(node)}};
            element_type(element->kind)->meet(element, &encounter);
            if (encounter.crash != NULL || coast_begins(&encounter)) {
                chart->entries[node] &= (uint16_t) ~(1U << direction);
            }
            if (coast_begins(&encounter) && direction % 2 == 0) {
                chart_ride(chart, encounter.sweep);
            }
        }
    }
}

void chart_finish(Chart *chart)
{
    for (int node = 0; node < LATTICE_NODES; node++) {
        if (chart_is_open(chart, node)) {
            const double toll = chart_toll(chart, (double)chart->room[node]);
            chart->toll[node] = (uint8_t)(CHART_TOLL_UNIT * toll);
            chart->entries[node] = open_entries(chart, node);
        }
    }
    for (int i = 0; i < chart->level->element_count; i++) {
        const Element *const element = &chart->level->elements[i];
        if (element->kind == ELEMENT_ONEWAY || coast_is_caused_by(element)) {
            chart_diversion(chart, element);
        }
    }
}

double chart_room(const Chart *chart, Vector point)
{
    const Square square = square_at(point);
    double rooms[4];
    for (int i = 0; i < 4; i++) {
        rooms[i] = (double)chart->room[square.corners[i]];
    }
    return square_mix(&square, rooms);
}

double chart_toll(const Chart *chart, double room)
{
    const double squeeze = real_max(chart->caution.comfort - room, 0);
    return 1 + SQUEEZE_TOLL * squeeze * squeeze;
}
