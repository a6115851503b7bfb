/* The parts of a level that never move, sampled on the lattice: how much room there is at each
 * node, and where an arrow can go from it. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_COST_MAP_H
#define SWERVE_GAMES_ARROW_SOLVER_COST_MAP_H

#include "games/arrow/level/level.h"
#include "games/arrow/solver/lattice.h"

enum {
    COST_MAP_LINKS_MAX = 2048,
    COST_MAP_PENALTY_UNIT = 16,
    COST_MAP_LOCK_GOAL = 1 << (ELEMENT_LETTERS + 1), /* beside the Letters of doors */
    COST_MAP_ALL_KEYS = COST_MAP_LOCK_GOAL - 1,
};

/* How far to keep from things, in units. */
typedef struct {
    double margin;  /* less room than this is out of the question */
    double comfort; /* less room than this makes a way seem longer */
} Caution;

/* A whole coast, from the node where an arrow leaves its line. */
typedef struct {
    int from;
    int to;   /* the node where it is back on it; 0 if it ends in a goal */
    int next; /* another link to the same node, counted from 1; or 0 */
    int tenths;
    Letters locks;
    bool passes[LEVEL_ELEMENTS_MAX]; /* the gems, keys and goal on its way */
} CoastLink;

typedef struct {
    const Level *level;
    Caution caution;
    float room[LATTICE_NODES];
    uint8_t locks[LATTICE_NODES];     /* what is needed to be there */
    uint8_t penalty[LATTICE_NODES];   /* cost_map_penalty there, times COST_MAP_PENALTY_UNIT */
    uint16_t entries[LATTICE_NODES];  /* a bit for each move that may end there */
    uint16_t arrivals[LATTICE_NODES]; /* the first link to there, counted from 1; or 0 */
    int link_count;
    CoastLink links[COST_MAP_LINKS_MAX];
} CostMap;

/* Maps the walls of `level`, which must outlive the map. */
void cost_map_begin(CostMap *map, const Level *level, Caution caution);

/* Adds a line that the arrow may not cross. */
void cost_map_block(CostMap *map, Segment line);

/* Works out the penalties, entries and links. */
void cost_map_finish(CostMap *map);

/* As level_wall_clearance at a point, nearly, but never much more than the map's comfort. */
double cost_map_room(const CostMap *map, Vector point);

/* How many times longer than it is a way with this much room should seem. */
double cost_map_penalty(const CostMap *map, double room);

/* How far inside its edge to pass a gem, a key or the mouth of a portal. */
double cost_map_inset(const CostMap *map);

/* Whether a node has the margin of room. */
bool cost_map_is_open(const CostMap *map, int node);

#endif
