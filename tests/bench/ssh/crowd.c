/* Many players on one host, each with a connection of their own. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "base/text.h"
#include "bench/ssh/kept.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "bench/ssh/usage.h"
#include "games/registry.h"

#define SETTLING (3 * ONE_SECOND)
#define PLAYING (10 * ONE_SECOND)

#define SCORES_FOLDER "scores"

enum {
    PLAYERS = 50,
    GLANCE_MS = 50,
};

typedef struct {
    int number;
    double fps;
    Usage game;
    Usage server;
} Player;

static void play(void *context, Team *team)
{
    Player *const player = context;
    const char *const game = registry_game(player->number % registry_count())->name;
    Client *const client =
        scene_start(team, ROUTE_USUAL, SIZE_USUAL, game, 1 + player->number / registry_count());
    scene_show_ticks(client);
    client->is_blind = true;
    team_meet(team, client);
    client_watch(client, SETTLING);
    const Usage game_before = usage_of(client->program);
    const Usage server_before = usage_of(client->server);
    const FrameRange range = client_watch(client, PLAYING);
    player->game = usage_since(client->program, game_before);
    player->server = usage_since(client->server, server_before);
    team_meet(team, client);
    scene_pause(client);
    player->fps = recording_frame_rate(&client->recording, range);
    client_close(client);
}

static void report_cost(Table *table, const Player *players)
{
    double rates[PLAYERS];
    double game_share = 0;
    double server_share = 0;
    double game_memory = 0;
    double server_memory = 0;
    for (int i = 0; i < PLAYERS; i++) {
        rates[i] = players[i].fps;
        game_share += 100.0 * (double)players[i].game.processor / PLAYING;
        server_share += 100.0 * (double)players[i].server.processor / PLAYING;
        game_memory += (double)players[i].game.private_kilobytes / 1024;
        server_memory += (double)players[i].server.private_kilobytes / 1024;
    }
    table_row(table, REPORTED, percentile(rates, PLAYERS, 50), "frames a second, median player");
    table_row(table, REPORTED, percentile(rates, PLAYERS, 1), "frames a second, slowest player");
    table_row(table, REPORTED, game_share, "CPU of all the games, %% of one core");
    table_row(table, REPORTED, server_share, "CPU of all their sshds, %% of one core");
    table_row(table, REPORTED, game_memory, "private memory of all the games, MB");
    table_row(table, REPORTED, server_memory, "private memory of all their sshds, MB");
}

/* A campaign level keeps every player's best, where a top ten would rightly drop forty. All fly
 * the same way at the same moment, so they all come to save at once. */
static void clear_level(void *context, Team *team)
{
    static const Vector WAY[] = {{80, 80}, {58, 58}, {58, 30}, {80, 10}};
    const Player *const player = context;
    Client *const client = client_connect(
        ROUTE_USUAL, SIZE_USUAL, "./swerve arrow --level 1 --kiosk --scores-dir " SCORES_FOLDER);
    char name[32];
    text_format(name, sizeof name, "bot%d", player->number);
    client_begin(client);
    client_wait_for(client, "What name");
    client_type(client, name);
    client_type(client, "\r");
    client_wait_for(client, "First bend");
    team_meet(team, client);
    client_drag(client, WAY, COUNT_OF(WAY));
    client_wait_for(client, "Cleared");
    /* A save that had to wait for the lock is made on the way out, after the connection drops. */
    const pid_t game = client->program;
    client_close(client);
    while (kill(game, 0) == 0) {
        poll(NULL, 0, GLANCE_MS);
    }
}

void measure_crowd(Table *table)
{
    Player players[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        players[i] = (Player){.number = i};
    }
    table_heading("50 bots at once, ten to a game");
    team_run(play, players, PLAYERS, sizeof *players);
    report_cost(table, players);

    mkdir(SCORES_FOLDER, S_IRWXU);
    team_run(clear_level, players, PLAYERS, sizeof *players);
    table_row(table, AT_LEAST(PLAYERS), kept_scores(SCORES_FOLDER, NULL),
              "scores kept of 50 saved at once, with replays");
}
