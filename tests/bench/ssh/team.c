#include "bench/ssh/team.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"

#define GLANCE (10 * ONE_MILLISECOND)

enum {
    TRIAL_SECONDS_MAX = 150
};

/* It is in memory that all the processes share. */
struct Team {
    pid_t leader;
    size_t count;
    atomic_size_t arrivals; /* at all the meetings so far */
    _Alignas(max_align_t) char trials[];
};

/* The first to fail has said why. The others are ended, as they would only say it again. */
static void await_members(pid_t *members, size_t count)
{
    int status = 0;
    for (size_t ended = 0; ended < count && status == 0; ended++) {
        const pid_t member = wait(&status);
        status = member < 0 ? EXIT_FAILURE : status;
        for (size_t i = 0; i < count; i++) {
            members[i] = members[i] == member ? 0 : members[i];
        }
    }
    if (status != 0) {
        for (size_t i = 0; i < count; i++) {
            if (members[i] > 0) {
                kill(members[i], SIGTERM);
            }
        }
        fputs("bench: a trial could not be carried out\n", stderr);
        exit(EXIT_FAILURE);
    }
}

void team_run(Work *work, void *trials, size_t count, size_t size)
{
    const size_t length = sizeof(Team) + count * size;
    Team *const team =
        mmap(NULL, length, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (team == MAP_FAILED) {
        perror("bench");
        exit(EXIT_FAILURE);
    }
    team->leader = getpid();
    team->count = count;
    memcpy(team->trials, trials, count * size);
    pid_t *const members = memory_zeroed(count, sizeof *members);
    for (size_t i = 0; i < count; i++) {
        members[i] = fork();
        if (members[i] == 0) {
            alarm(TRIAL_SECONDS_MAX);
            work(team->trials + i * size, team);
            _exit(EXIT_SUCCESS);
        }
    }
    await_members(members, count);
    free(members);
    memcpy(trials, team->trials, count * size);
    munmap(team, length);
}

void team_meet(Team *team, Client *client)
{
    const size_t meeting = atomic_fetch_add(&team->arrivals, 1) / team->count;
    while (team->arrivals < (meeting + 1) * team->count) {
        if (getppid() != team->leader) {
            _exit(EXIT_FAILURE);
        }
        client_watch(client, GLANCE);
    }
}
