/* The fish game: eat what is smaller, flee what is larger, and outgrow the pond. */
#ifndef SWERVE_GAMES_FISH_FISH_H
#define SWERVE_GAMES_FISH_FISH_H

#include "games/game.h"

extern const Game FISH_GAME;

#endif
