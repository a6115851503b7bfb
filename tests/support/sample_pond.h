/* Ponds for tests of the fish game, arranged by hand. */
#ifndef SWERVE_SUPPORT_SAMPLE_POND_H
#define SWERVE_SUPPORT_SAMPLE_POND_H

#include "games/fish/rules.h"

Pond sample_pond_ready(FishMode mode, uint64_t seed);

/* A round past its opening, with a player of `radius` at rest but awake in the middle, facing
 * east, in a pond that is as wide as its rank has it. No other fish is there, and no prey or
 * pick-up is due. */
Pond sample_pond_empty(double radius);

/* The same under a version of the rules that need not be the newest. */
Pond sample_pond_under(int rules, double radius);

/* Adds a fish that lies still, `distance` east of the player. */
Fish *sample_pond_add(Pond *pond, double radius, double distance);

/* Each runs the rules, for one tick with a command or for many with none, and returns the effects
 * of the last tick. */
Effects sample_pond_command(Pond *pond, Command command);
Effects sample_pond_wait(Pond *pond, int ticks);

#endif
