/* How the arena looks, and how it stands in words. */
#ifndef SWERVE_GAMES_SNAKE_ARENA_VIEW_H
#define SWERVE_GAMES_SNAKE_ARENA_VIEW_H

#include "games/game.h"

/* As in the Game table. */
void arena_show(const Scene *scene, Canvas *canvas, Caption *caption);

#endif
