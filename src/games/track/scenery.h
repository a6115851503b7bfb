/* What track shows besides the play: stars and a planet far behind it, and a map of the whole
 * arena. Both are drawn on the plane, with no camera set. */
#ifndef SWERVE_GAMES_TRACK_SCENERY_H
#define SWERVE_GAMES_TRACK_SCENERY_H

#include "games/track/rules.h"

void track_draw_sky(Canvas *canvas, Vector focus);

/* The map covers the top right corner, which a hop never reaches. */
void track_draw_map(Canvas *canvas, const Track *track);

#endif
