/* How far it is over a map, penalties included, from everywhere to a gem, a key or a goal. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_DISTANCES_H
#define SWERVE_GAMES_ARROW_SOLVER_DISTANCES_H

#include "core/path.h"
#include "games/arrow/solver/cost_map.h"

/* In tenths of a unit. */
typedef struct {
    uint16_t from_node[LATTICE_NODES];
    bool is_reached_by[COST_MAP_LINKS_MAX];
} Distances;

/* Makes `distances` out of reach everywhere. */
void distances_clear(Distances *distances);

/* Adds the ways to `target`, an element of the map's level, for an arrow that holds `keys`. They
 * keep out of goals, unless the target is one. */
void distances_measure(Distances *distances, const CostMap *map, const Element *target,
                       Letters keys);

/* In units; HUGE_VAL where the target is out of reach. */
double distances_at(const Distances *distances, Vector point);

/* The same for an arrow that has just taken `pickup`, which it may have done while coasting. */
double distances_after(const Distances *distances, const CostMap *map, const Element *pickup);

/* Extends `path` to the target, pulled taut: a corner goes in only where going straight to the
 * next node would leave less room than halfway from the map's margin to its comfort. Returns false
 * if there is no way. */
bool distances_draw_taut(const Distances *distances, const CostMap *map, const Obstacles *obstacles,
                         Path *path);

#endif
