/* swerve beside two small terminal games that Debian packages, all measured in the same way. */
#include <stdlib.h>

#include "base/memory.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "bench/ssh/usage.h"
#include "games/registry.h"

#define SETTLING ONE_SECOND
#define PLAYING (6 * ONE_SECOND)
#define RESTING (2 * ONE_SECOND)

enum {
    LOCAL_STARTS = 21,
    REMOTE_STARTS = 5,
    MEMORY_MAX_KB = 6 * 1024,
    SEED = 1,
};

typedef struct {
    const char *name;
    const char *command;
    const char *landmark; /* at the foot of its first screen */
    const char *start_key;
} Program;

static const Program SWERVE = {"swerve", "./swerve", "quit", ""};
static const Program NSNAKE = {"nsnake", "./nsnake", "Quit", "\r"};
static const Program NINVADERS = {"ninvaders", "./ninvaders", "SPACE", " "};

typedef struct {
    const Program *peer; /* or NULL, for one of swerve's games */
    const char *name;
    Usage usage;
    double paused_wake_ups; /* a second, for a game of ours */
} Trial;

static double time_start(const Program *program, Route route)
{
    Client *const client = client_connect(route, SIZE_USUAL, program->command);
    const Microseconds start = clock_now();
    client_begin(client);
    client_wait_for(client, program->landmark);
    const Microseconds elapsed = client->heard_at - start;
    client_close(client);
    return (double)elapsed / ONE_MILLISECOND;
}

/* The two take turns, so that whatever else the machine is doing weighs on both. */
static void compare_starts(Table *table, Route route, size_t count, const char *where)
{
    double ours[LOCAL_STARTS];
    double theirs[LOCAL_STARTS];
    for (size_t i = 0; i < count; i++) {
        ours[i] = time_start(&SWERVE, route);
        theirs[i] = time_start(&NSNAKE, route);
    }
    const double peer = percentile(theirs, count, 50);
    table_row(table, REPORTED, peer, "nsnake: first frame %s, ms", where);
    table_row(table, AT_MOST(peer), percentile(ours, count, 50), "swerve: first frame %s, ms",
              where);
}

static Client *open_program(const Program *program)
{
    Client *const client = client_connect(ROUTE_USUAL, SIZE_USUAL, program->command);
    client_begin(client);
    client_wait_for(client, program->landmark);
    return client;
}

/* A second. */
static double wake_ups(Client *client)
{
    const Usage before = usage_of(client->program);
    client_watch(client, RESTING);
    return (double)(usage_since(client->program, before).wake_ups * ONE_SECOND) / RESTING;
}

static double menu_wake_ups(const Program *program)
{
    Client *const client = open_program(program);
    client_watch(client, RESTING);
    const double rate = wake_ups(client);
    client_close(client);
    return rate;
}

static void play(void *context, Team *team)
{
    Trial *const trial = context;
    Client *client = NULL;
    if (trial->peer != NULL) {
        client = open_program(trial->peer);
        team_meet(team, client);
        client_type(client, trial->peer->start_key);
    } else {
        client = scene_start(team, ROUTE_USUAL, SIZE_USUAL, trial->name, SEED);
    }
    client->is_blind = true;
    client_watch(client, SETTLING);
    const Usage before = usage_of(client->program);
    client_watch(client, PLAYING);
    trial->usage = usage_since(client->program, before);
    if (trial->peer == NULL) {
        scene_pause(client);
        client_watch(client, RESTING);
        trial->paused_wake_ups = wake_ups(client);
    }
    client_close(client);
}

static void compare_play(Table *table)
{
    static const Program *const PEERS[] = {&NSNAKE, &NINVADERS};
    const size_t count = COUNT_OF(PEERS) + (size_t)registry_count();
    Trial *const trials = memory_zeroed(count, sizeof *trials);
    for (size_t i = 0; i < count; i++) {
        trials[i] = i < COUNT_OF(PEERS)
                        ? (Trial){.peer = PEERS[i], .name = PEERS[i]->name}
                        : (Trial){.name = registry_game((int)(i - COUNT_OF(PEERS)))->name};
    }
    team_run(play, trials, count, sizeof *trials);

    for (const Trial *trial = trials; trial < trials + count; trial++) {
        table_row(table, trial->peer != NULL ? REPORTED : UNDER(MEMORY_MAX_KB),
                  (double)trial->usage.peak_kilobytes, "%s: peak memory in play, kB", trial->name);
    }
    double paused_wake_ups = 0;
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        const double share = (double)trial->usage.processor / PLAYING;
        table_row(table, REPORTED, share * ONE_SECOND / ONE_MILLISECOND,
                  "%s: CPU for a second of play, ms", trial->name);
        paused_wake_ups = fmax(paused_wake_ups, trial->paused_wake_ups);
    }
    table_row(table, AT_MOST(0), paused_wake_ups, "worst game: wake-ups a second while paused");
    free(trials);
}

void measure_peers(Table *table)
{
    table_heading("Beside nsnake and ninvaders");
    compare_starts(table, ROUTE_LOCAL, LOCAL_STARTS, "locally");
    compare_starts(table, ROUTE_USUAL, REMOTE_STARTS, "over SSH");
    compare_play(table);
    table_row(table, REPORTED, menu_wake_ups(&NSNAKE), "nsnake: wake-ups a second in its menu");
    table_row(table, AT_MOST(0), menu_wake_ups(&SWERVE), "swerve: wake-ups a second in its menu");
}
