/* The fish other than the player: how they enter, wander, wrap round and leave. */
#ifndef SWERVE_GAMES_FISH_SHOAL_H
#define SWERVE_GAMES_FISH_SHOAL_H

#include "games/fish/pond.h"

/* Scatters the first fish over a new pond, clear of the player. */
void shoal_stock(Pond *pond);

/* Moves them all by one tick. Any that enters, wraps or leaves does so out of sight. */
void shoal_step(Pond *pond);

/* Takes one out of the pool; the last takes its place. */
void shoal_remove(Pond *pond, int index);

/* Keeps threats ahead of a player who is about to have this radius. Were they outgrown, each one
 * eaten would make prey of the next, and the player would reach full size in seconds. */
void shoal_feed_threats(Pond *pond, double player_radius);

/* Sets every threat shrinking into prey. */
void shoal_shrink_threats(Pond *pond);

/* Of a fish other than the player. */
double shoal_top_speed(const FishTuning *tuning, double radius);

/* The breed of a newcomer that is to be a threat, or is not. It is never one that is in the pond
 * already, except for BREED_COMMON, and draws no random number under rules that lack breeds. */
Breed breeds_choose(Pond *pond, bool is_threat);

/* Lets `fish` answer the player's nearness, for one tick. */
void breeds_react(const Pond *pond, Fish *fish);

#endif
