/* The parts of a level that never move, sampled on a grid: how much room there is at each place,
 * and how far it is from there to somewhere else. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_CHART_H
#define SWERVE_GAMES_ARROW_SOLVER_CHART_H

#include "games/arrow/level.h"

enum {
    CHART_SPACING = 2, /* units */
    CHART_COLUMNS = (int)PLANE_WIDTH / CHART_SPACING + 1,
    CHART_ROWS = (int)PLANE_HEIGHT / CHART_SPACING + 1,
    CHART_NODES = CHART_COLUMNS * CHART_ROWS,
};

#define LETTERS_ALL ((1U << (ELEMENT_LETTERS + 1)) - 1)

/* How wide a berth to give things, in units. */
typedef struct {
    double margin;  /* less room than this is out of the question */
    double comfort; /* less room than this makes a way seem longer */
} Caution;

typedef struct {
    const Level *level;
    Caution caution;
    bool has_coasts; /* so some ways take less ink than they are long */
    float room[CHART_NODES];
    uint8_t locks[CHART_NODES];      /* the Letters needed to be there; more than all, at a goal */
    uint8_t toll[CHART_NODES];       /* chart_toll there, in sixteenths */
    uint16_t entries[CHART_NODES];   /* a bit for each direction from which it can be reached */
    uint16_t portal_to[CHART_NODES]; /* the node at the far side of a portal, or 0 */
} Chart;

/* The cost of getting from each node to one target, in tenths of a unit. */
typedef struct {
    uint16_t tenths[CHART_NODES];
} Distances;

/* Charts `level`, which must outlive the chart. Call chart_finish before measuring distances. */
void chart_begin(Chart *chart, const Level *level, Caution caution);

/* Adds a line that the arrow may not cross. */
void chart_block(Chart *chart, Segment line);

void chart_finish(Chart *chart);

/* As level_wall_clearance at a point, nearly, but never much more than the chart's comfort. */
double chart_room(const Chart *chart, Vector point);

/* How many times longer than it is a way with this much room should seem. */
double chart_toll(const Chart *chart, double room);

/* Makes `distances` out of reach everywhere. */
void distances_clear(Distances *distances);

/* Adds to `distances` the ways to within `reach` of `target` for an arrow that holds `keys`. They
 * keep out of goals, unless the target is in one. */
void chart_measure(const Chart *chart, Vector target, double reach, Letters keys,
                   Distances *distances);

/* In units; HUGE_VAL where the target is out of reach. */
double distances_at(const Distances *distances, Vector point);

/* The least of distances_at among the nodes within `reach` of `point`. */
double distances_near(const Distances *distances, Vector point, double reach);

/* Moves `point` to the next node on its way to the target. Returns false if there is none. */
bool chart_descend(const Chart *chart, const Distances *distances, Vector *point);

#endif
