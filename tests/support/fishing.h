/* Ponds for tests of the fish game, arranged by hand. */
#ifndef SWERVE_SUPPORT_FISHING_H
#define SWERVE_SUPPORT_FISHING_H

#include "games/fish/rules.h"

Pond fishing_ready_pond(FishMode mode, uint64_t seed);

/* A round under way, with a player of `radius` at rest in the middle, facing east, in a pond that
 * is as wide as its rank has it. No other fish is there, and no prey or pick-up is due. */
Pond fishing_empty_pond(double radius);

/* Adds a fish that lies still, `distance` east of the player. */
Fish *fishing_add(Pond *pond, double radius, double distance);

/* Each runs the rules, for one tick with a command or for many with none, and returns the effects
 * of the last tick. */
Effects fishing_command(Pond *pond, Command command);
Effects fishing_wait(Pond *pond, int ticks);

#endif
