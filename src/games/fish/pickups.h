/* The bubbles that rise through the pond, one at a time, and what catching one does. */
#ifndef SWERVE_GAMES_FISH_PICKUPS_H
#define SWERVE_GAMES_FISH_PICKUPS_H

#include "games/fish/pond.h"

/* Sets the wait for the next bubble, taking away any that there is. */
void pickups_schedule(Pond *pond);

/* Runs one tick: powers wear off, and the bubble appears, rises, or is caught. */
void pickups_step(Pond *pond, Effects *effects);

#endif
