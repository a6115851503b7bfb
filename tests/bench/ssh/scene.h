/* A game's demo, on a seed: the same pictures on every run. */
#ifndef SWERVE_BENCH_SSH_SCENE_H
#define SWERVE_BENCH_SSH_SCENE_H

#include "bench/ssh/team.h"

/* Connects, meets the team, and starts the demo. */
Client *scene_start(Team *team, Route route, Size size, const char *game, int seed);

/* Pauses the demo, and waits until nothing more is on its way. */
void scene_pause(Client *client);

/* Shows the line of link figures, whose tick makes every frame of a round differ from the last. */
void scene_show_ticks(Client *client);

#endif
