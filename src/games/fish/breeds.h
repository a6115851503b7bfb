/* What sets the breeds apart: which of them enters next, and how the shy ones take fright. */
#ifndef SWERVE_GAMES_FISH_BREEDS_H
#define SWERVE_GAMES_FISH_BREEDS_H

#include "games/fish/pond.h"

/* The breed of a newcomer that is to be a threat, or is not. It is never one that is in the pond
 * already, except for BREED_COMMON, and draws no random number under rules that lack breeds. */
Breed breeds_choose(Pond *pond, bool is_threat);

/* Lets `fish` answer the player's nearness, for one tick. */
void breeds_react(const Pond *pond, Fish *fish);

#endif
