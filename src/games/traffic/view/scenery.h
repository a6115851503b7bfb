/* What stands on the ground or drifts over it: runways, ships, peaks and storms. */
#ifndef SWERVE_GAMES_TRAFFIC_VIEW_SCENERY_H
#define SWERVE_GAMES_TRAFFIC_VIEW_SCENERY_H

#include "games/traffic/sky.h"

/* Runways with their markings, and any ships that carry them. */
void traffic_draw_runways(Canvas *canvas, const Sky *sky);

/* Peaks and storms, each as large as it is to the rules. */
void traffic_draw_hazards(Canvas *canvas, const Sky *sky);

/* Says on each runway who lands there, and from which side. That of `picked`, which may be NULL,
 * stands out. */
void traffic_draw_signs(Canvas *canvas, const Sky *sky, const Aircraft *picked);

#endif
