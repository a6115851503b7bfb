/* The list of games. Nothing outside a game's own folder and this list needs to name it. */
#ifndef SWERVE_GAMES_REGISTRY_H
#define SWERVE_GAMES_REGISTRY_H

#include "games/game.h"

enum {
    REGISTRY_MAX = 8 /* games */
};

int registry_count(void);

/* The game at `index`, from 0, in the order of the menu. */
const Game *registry_game(int index);

/* The index of a game that is in the list. */
int registry_index(const Game *game);

/* The game called `name`, in any letter case, or NULL. */
const Game *registry_find(const char *name);

/* The first game that has levels: the one that commands about levels refer to. */
const Game *registry_game_with_levels(void);

#endif
