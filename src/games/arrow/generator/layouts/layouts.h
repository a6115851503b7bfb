/* The compositions that generated levels are built on. Each draws walls, a start and a goal on an
 * empty draft, leaving no gap under 8 units. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_LAYOUTS_H
#define SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_LAYOUTS_H

#include "games/arrow/generator/draft.h"

#define MIDDLE ((Vector){PLANE_WIDTH / 2, PLANE_HEIGHT / 2})

/* corridors.c: one way through, from side to side. */
void layout_slalom(Draft *draft);
void layout_switchback(Draft *draft);
void layout_canyon(Draft *draft);
void layout_sluices(Draft *draft);
void layout_chevrons(Draft *draft);

/* open_ground.c: open ground, with things to go round on either side. */
void layout_pillars(Draft *draft);
void layout_blocks(Draft *draft);
void layout_islands(Draft *draft);
void layout_fishbone(Draft *draft);
void layout_arena(Draft *draft);

/* buildings.c: walls with doorways. */
void layout_rooms(Draft *draft);
void layout_maze(Draft *draft);
void layout_keep(Draft *draft);

/* coasts.c: the way leads through portals, or over no-draw ground. */
void layout_vaults(Draft *draft);
void layout_quarters(Draft *draft);
void layout_pens(Draft *draft);
void layout_wedges(Draft *draft);
void layout_moats(Draft *draft);
void layout_rink(Draft *draft);

/* figures.c: one figure, turned, slanted or tiled. */
void layout_pinwheel(Draft *draft);
void layout_terraces(Draft *draft);
void layout_cups(Draft *draft);
void layout_honeycomb(Draft *draft);
void layout_hourglass(Draft *draft);
void layout_saltires(Draft *draft);
void layout_roundabout(Draft *draft);

/* forks.c: a short way with places for hazards, and a long way with none. */
void layout_hurdles(Draft *draft);
void layout_mill(Draft *draft);
void layout_straits(Draft *draft);
void layout_crossroads(Draft *draft);
void layout_hairpin(Draft *draft);

/* echoes.c: a complete level, with its gems and a solution. */
void layout_echo(Draft *draft);

#endif
