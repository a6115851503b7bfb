/* A game in steady motion for as long as a trial needs it: the same pictures on every run. */
#ifndef SWERVE_BENCH_SSH_SCENE_H
#define SWERVE_BENCH_SSH_SCENE_H

#include "bench/ssh/team.h"

typedef struct {
    const char *game;
    Microseconds duration; /* of the motion, at least */
    const char *mode;      /* NULL for the game's first */
} Script;

/* Connects, meets the team, and sets the game moving. The arrow flies laps of level 1, drawn with
 * the mouse; in the other games the demonstration's bot plays. */
Client *scene_start(Team *team, Route route, Size size, Script script);

/* Shows the line of link figures, whose tick makes every frame differ from the last. */
void scene_show_ticks(Client *client);

#endif
