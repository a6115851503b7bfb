#include "bench/ssh/team.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#define GLANCE (10 * ONE_MILLISECOND)

enum {
    TRIAL_SECONDS_MAX = 150
};

/* It is in memory that all the processes share. */
struct Team {
    size_t count;
    atomic_size_t arrivals; /* at all the meetings so far */
    _Alignas(max_align_t) char trials[];
};

void team_run(Work *work, void *trials, size_t count, size_t size)
{
    const size_t length = sizeof(Team) + count * size;
    Team *const team =
        mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (team == MAP_FAILED) {
        perror("bench");
        exit(EXIT_FAILURE);
    }
    team->count = count;
    memcpy(team->trials, trials, count * size);
    for (size_t i = 0; i < count; i++) {
        if (fork() == 0) {
            prctl(PR_SET_PDEATHSIG, SIGTERM); /* however the benchmark ends, its trials do */
            alarm(TRIAL_SECONDS_MAX);
            work(team->trials + i * size, team);
            _exit(EXIT_SUCCESS);
        }
    }
    for (size_t i = 0; i < count; i++) {
        int status = 0;
        if (wait(&status) < 0 || status != 0) {
            fputs("bench: a trial could not be carried out\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
    memcpy(trials, team->trials, count * size);
    munmap(team, length);
}

void team_meet(Team *team, Client *client)
{
    const size_t meeting = atomic_fetch_add(&team->arrivals, 1) / team->count;
    while (team->arrivals < (meeting + 1) * team->count) {
        if (client != NULL) {
            client_watch(client, GLANCE);
        } else {
            const struct timespec glance = clock_timespec(GLANCE);
            nanosleep(&glance, NULL);
        }
    }
}
