/* How flap looks: pipes and a bird in front of the scenery. */
#ifndef SWERVE_GAMES_FLAP_VIEW_H
#define SWERVE_GAMES_FLAP_VIEW_H

#include "games/game.h"

/* These are the hooks of the same names in Game. */
void flap_draw(const Scene *scene, Canvas *canvas);
void flap_picture(Canvas *canvas);

#endif
