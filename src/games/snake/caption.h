/* How a round of classic or maze stands, in words. */
#ifndef SWERVE_GAMES_SNAKE_CAPTION_H
#define SWERVE_GAMES_SNAKE_CAPTION_H

#include "games/game.h"

/* As in the Game table. */
void snake_caption(const Scene *scene, Caption *caption);

#endif
