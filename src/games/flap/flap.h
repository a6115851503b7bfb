/* Flap: tap to keep a bird in the air, and thread it through the gaps in a row of pipes. */
#ifndef SWERVE_GAMES_FLAP_FLAP_H
#define SWERVE_GAMES_FLAP_FLAP_H

#include "games/game.h"

extern const Game FLAP_GAME;

#endif
