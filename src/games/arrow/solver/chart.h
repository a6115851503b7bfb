/* The parts of a level that never move, sampled on the lattice: how much room there is at each
 * node, and where an arrow can go from it. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_CHART_H
#define SWERVE_GAMES_ARROW_SOLVER_CHART_H

#include "games/arrow/level/level.h"
#include "games/arrow/solver/lattice.h"

enum {
    CHART_RIDES_MAX = 2048,
    CHART_TOLL_UNIT = 16,
    CHART_LOCK_GOAL = 1 << (ELEMENT_LETTERS + 1), /* beside the Letters of doors */
    CHART_ALL_KEYS = CHART_LOCK_GOAL - 1,
};

/* How wide a berth to give things, in units. */
typedef struct {
    double margin;  /* less room than this is out of the question */
    double comfort; /* less room than this makes a way seem longer */
} Caution;

/* A whole coast, from the node where an arrow leaves its line. */
typedef struct {
    int from;
    int to;   /* the node where it is back on it; 0 if it ends in a goal */
    int next; /* another ride to the same node, counted from 1; or 0 */
    int tenths;
    Letters locks;
    bool passes[LEVEL_ELEMENTS_MAX]; /* the gems, keys and goal on its way */
} Ride;

typedef struct {
    const Level *level;
    Caution caution;
    float room[LATTICE_NODES];
    uint8_t locks[LATTICE_NODES];     /* what is needed to be there */
    uint8_t toll[LATTICE_NODES];      /* chart_toll there, times CHART_TOLL_UNIT */
    uint16_t entries[LATTICE_NODES];  /* a bit for each move that may end there */
    uint16_t arrivals[LATTICE_NODES]; /* the first ride to there, counted from 1; or 0 */
    int ride_count;
    Ride rides[CHART_RIDES_MAX];
} Chart;

/* Charts the walls of `level`, which must outlive the chart. */
void chart_begin(Chart *chart, const Level *level, Caution caution);

/* Adds a line that the arrow may not cross. */
void chart_block(Chart *chart, Segment line);

/* Works out the tolls, entries and rides. */
void chart_finish(Chart *chart);

/* As level_wall_clearance at a point, nearly, but never much more than the chart's comfort. */
double chart_room(const Chart *chart, Vector point);

/* How many times longer than it is a way with this much room should seem. */
double chart_toll(const Chart *chart, double room);

/* How far inside its edge to pass a gem, a key or the mouth of a portal. */
double chart_grip(const Chart *chart);

/* Whether a node has the margin of room. */
bool chart_is_open(const Chart *chart, int node);

#endif
