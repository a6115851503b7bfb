/* Skies to test the traffic game with, and a bot that plays it by the keyboard. */
#ifndef SWERVE_SUPPORT_AIR_TRAFFIC_H
#define SWERVE_SUPPORT_AIR_TRAFFIC_H

#include "games/traffic/sky.h"
#include "support/bot_round.h"

/* A round that has started, with no aircraft and none to come. */
Sky empty_sky(TrafficMode map);

/* Puts an aircraft with no route in the sky, and returns it. */
Aircraft *add_aircraft(Sky *sky, AircraftKind kind, Vector at, Vector way);

int sky_flying_count(const Sky *sky);

/* Runs that many ticks, or until the round is lost, with no commands. Returns the cues. */
CueSet run_sky(Sky *sky, int ticks);

/* Whether an aircraft that has just entered survives a second in which nobody does anything, and
 * then three more if it alone is turned one of eight ways, or not at all. One that is low on
 * fuel must also have enough to land, if it is sent straight in after three seconds. */
bool newcomer_can_be_saved(const Sky *sky, int index);

/* It chooses as the game's bot does, and takes as long to, but then has to press the keys: Tab
 * until it has the aircraft, the arrows, and Enter, one each reaction time. */
typedef struct Typist Typist;

/* Release it with free(). */
Typist *typist_create(Skill skill);

/* Adds the commands for the next tick of a round that has started. */
void typist_play(Typist *typist, const Sky *sky, Commands *commands);

/* The same for a player who never makes a detour, and only presses Tab and Enter in turn. */
void typist_play_blindly(Typist *typist, const Sky *sky, Commands *commands);

#endif
