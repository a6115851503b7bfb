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

#define START_FACTOR 1.25

enum {
    LOCAL_STARTS = 21,
    REMOTE_STARTS = 5,
};

typedef struct {
    const char *command;
    const char *landmark; /* at the foot of its first screen */
    const char *start_key;
} Program;

static const Program SWERVE = {"./swerve", "quit", ""};
static const Program NSNAKE = {"./nsnake", "Quit", "\r"};
static const Program NINVADERS = {"./ninvaders", "SPACE", " "};

typedef struct {
    const Program *peer; /* or NULL, for one of swerve's games */
    const char *game;
    Usage usage;
    long updates;
} Trial;

static double time_start(const Program *program, Route route)
{
    Client *const client = client_connect(route, SIZE_USUAL, program->command);
    const Microseconds start = terminal_now();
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
    table_row(table, AT_MOST(START_FACTOR * peer), percentile(ours, count, 50),
              "swerve: first frame %s, ms", where);
}

static Client *open_program(const Program *program)
{
    Client *const client = client_connect(ROUTE_USUAL, SIZE_USUAL, program->command);
    client_begin(client);
    client_wait_for(client, program->landmark);
    return client;
}

static double idle_wake_ups(const Program *program)
{
    Client *const client = open_program(program);
    client_watch(client, RESTING);
    const Usage before = usage_of(client->program);
    client_watch(client, RESTING);
    const long wake_ups = usage_since(client->program, before).wake_ups;
    client_close(client);
    return (double)(wake_ups * ONE_SECOND) / RESTING;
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
        client = scene_start(team, ROUTE_USUAL, SIZE_USUAL,
                             (Script){trial->game, SETTLING + PLAYING, NULL});
    }
    client->is_blind = true;
    client_watch(client, SETTLING);
    const Usage before = usage_of(client->program);
    const Traffic traffic = client_watch(client, PLAYING);
    trial->usage = usage_since(client->program, before);
    trial->updates = trial->peer != NULL ? traffic.bursts : traffic.frames;
    client_close(client);
}

static double time_an_update(const Trial *trial)
{
    return (double)trial->usage.processor / (double)trial->updates;
}

static void compare_play(Table *table)
{
    const size_t count = 2 + (size_t)registry_count();
    Trial *const trials = memory_zeroed(count, sizeof *trials);
    Trial *const nsnake = &trials[0];
    Trial *const ninvaders = &trials[1];
    Trial *const games = &trials[2];
    nsnake->peer = &NSNAKE;
    ninvaders->peer = &NINVADERS;
    for (int i = 0; i < registry_count(); i++) {
        games[i].game = registry_game(i)->name;
    }
    team_run(play, trials, count, sizeof *trials);

    const double memory = (double)nsnake->usage.peak_kilobytes;
    table_row(table, REPORTED, memory, "nsnake: peak memory in play, kB");
    for (const Trial *trial = games; trial < trials + count; trial++) {
        table_row(table, UNDER(memory), (double)trial->usage.peak_kilobytes,
                  "%s: peak memory in play, kB", trial->game);
    }
    table_row(table, REPORTED, time_an_update(ninvaders), "ninvaders: CPU a screen update, us");
    for (const Trial *trial = games; trial < trials + count; trial++) {
        table_row(table, UNDER(time_an_update(ninvaders)), time_an_update(trial),
                  "%s: CPU a screen update, us", trial->game);
    }
    free(trials);
}

void measure_peers(Table *table)
{
    table_heading("Beside nsnake and ninvaders");
    compare_starts(table, ROUTE_LOCAL, LOCAL_STARTS, "locally");
    compare_starts(table, ROUTE_USUAL, REMOTE_STARTS, "over SSH");
    compare_play(table);
    table_row(table, REPORTED, idle_wake_ups(&NSNAKE), "nsnake: wake-ups a second in its menu");
    table_row(table, AT_MOST(0), idle_wake_ups(&SWERVE), "swerve: wake-ups a second in its menu");
}
