/* The compositions that generated levels are built on. Each draws walls, a start and a goal on an
 * empty draft, leaving no gap under 8 units. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_LAYOUTS_H
#define SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_LAYOUTS_H

#include "games/arrow/generator/draft.h"

#define MIDDLE ((Vector){PLANE_WIDTH / 2, PLANE_HEIGHT / 2})

/* corridors.c: one way through, from side to side. */
void layout_slalom(Draft *draft);
void layout_switchback(Draft *draft);
void layout_sluices(Draft *draft);
void layout_chevrons(Draft *draft);

/* open_ground.c: open ground, with things to go round on either side. */
void layout_pillars(Draft *draft);
void layout_blocks(Draft *draft);
void layout_islands(Draft *draft);
void layout_fishbone(Draft *draft);
void layout_arena(Draft *draft);

/* figures.c: one figure, turned, slanted or tiled. */
void layout_pinwheel(Draft *draft);
void layout_keep(Draft *draft);
void layout_terraces(Draft *draft);
void layout_hourglass(Draft *draft);
void layout_pens(Draft *draft);
void layout_cups(Draft *draft);
void layout_honeycomb(Draft *draft);
void layout_saltires(Draft *draft);
void layout_roundabout(Draft *draft);

/* forks.c: a short way with places for hazards, and a long way with none. */
void layout_hurdles(Draft *draft);
void layout_mill(Draft *draft);
void layout_straits(Draft *draft);
void layout_crossroads(Draft *draft);
void layout_hairpin(Draft *draft);

/* The rest are puzzles: complete levels, each built round an idea and its solution. One
 * that draws no solution leaves it to the solver. */

/* echoes.c: one short line has to serve for every lap. */
void layout_waves(Draft *draft);
void layout_rebound(Draft *draft);
void layout_reprise(Draft *draft);

/* lanes.c: a grid of mirrors on no-draw ground, whose lanes have to be traced. */
void layout_rink(Draft *draft);
void layout_prism(Draft *draft);

/* throws.c: where and which way the arrow leaves its line decides the rest. */
void layout_billiards(Draft *draft);
void layout_relay(Draft *draft);
void layout_compass(Draft *draft);

/* orders.c: rooms that can be visited in only a few orders. */
void layout_turnstiles(Draft *draft);
void layout_locks(Draft *draft);
void layout_curfew(Draft *draft);
void layout_warren(Draft *draft);

/* meetings.c: the arrow has to fit in with other arrows, or with a rotor. */
void layout_doormen(Draft *draft);
void layout_braid(Draft *draft);
void layout_carousel(Draft *draft);

#endif
