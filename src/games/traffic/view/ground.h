/* The ground of each map: sea, fields and woods, of which the rules know nothing. It is drawn in
 * dull solids and faint symbols, never in dots that could be taken for a route. */
#ifndef SWERVE_GAMES_TRAFFIC_VIEW_GROUND_H
#define SWERVE_GAMES_TRAFFIC_VIEW_GROUND_H

#include "games/traffic/tuning.h"
#include "gfx/canvas.h"

void traffic_draw_ground(Canvas *canvas, TrafficMode map);

#endif
