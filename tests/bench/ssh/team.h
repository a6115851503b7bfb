/* Runs trials side by side, a process each, so that the benchmark takes minutes and not an hour. */
#ifndef SWERVE_BENCH_SSH_TEAM_H
#define SWERVE_BENCH_SSH_TEAM_H

#include <stddef.h>

#include "bench/ssh/client.h"

typedef struct Team Team;

/* Carries out `trial`, and writes into it what it finds. */
typedef void Work(void *trial, Team *team);

/* Does `work` on each of `count` trials of `size` bytes. If one fails, so does the benchmark. */
void team_run(Work *work, void *trials, size_t count, size_t size);

/* Waits, with `client` answering unless it is NULL, until every trial has made this call as often.
 * That keeps the work of setting one up out of another's figures. */
void team_meet(Team *team, Client *client);

#endif
