/* The rules of traffic: commands, landings, crashes and the weather. */
#ifndef SWERVE_GAMES_TRAFFIC_RULES_H
#define SWERVE_GAMES_TRAFFIC_RULES_H

#include "games/traffic/sky.h"

/* The kinds of command. Any command starts a round. Replays hold these values. */
enum {
    TRAFFIC_PICK = 1,  /* x: the aircraft that the next two apply to, or NO_AIRCRAFT */
    TRAFFIC_KEEP = 2,  /* x: how many of its waypoints to keep */
    TRAFFIC_POINT = 3, /* x, y: a Waypoint to add */
};

/* As in the Game table. */
bool traffic_create(void *state, const Setup *setup, Error *error);
void traffic_step(void *state, const Command *commands, size_t count, Effects *effects);

#endif
