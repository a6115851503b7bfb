/* Each second for a minute, one of fifty players is killed, and comes back under a new name. They
 * all fly a campaign level over and over, as its table keeps every name's best. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "arcade/visitors.h"
#include "base/memory.h"
#include "base/text.h"
#include "bench/ssh/kept.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "core/random.h"
#include "games/game.h"

#define GLANCE (ONE_SECOND / 10)

#define FOLDER "killed"

enum {
    PLAYERS = 50,
    WATCHERS = 10, /* who turn to another player when theirs dies */
    KILLS = 60,
    SHOWN_MAX = 2 * KILLS * TICKS_PER_SECOND, /* ticks in one life */
};

typedef struct {
    int number;
    bool dies[KILLS];            /* in that second */
    int lives;                   /* that have ended */
    bool has_cleared[KILLS + 1]; /* in that life, as their screen said */
    double fps;
    Microseconds longest_gap; /* between two frames of a flight */
} Mortal;

static PlayerName name_of(const Mortal *mortal, int life)
{
    PlayerName name;
    text_format(name.text, sizeof name.text, "p%d-%d", mortal->number, life);
    return name;
}

static Client *arrive(const Mortal *mortal)
{
    char command[96];
    text_format(command, sizeof command, "./swerve %s --name %s --scores-dir " FOLDER,
                mortal->number < PLAYERS ? "arrow --level 1" : "watch",
                name_of(mortal, mortal->lives).text);
    Client *const client = client_connect(ROUTE_USUAL, SIZE_USUAL, command);
    client_begin(client);
    client_wait_for(client, "quit");
    scene_show_ticks(client);
    return client;
}

/* A game that ends before its time ends the benchmark, as its connection closes. */
static void fly_until(Mortal *mortal, Client *client, Microseconds deadline)
{
    static const Vector WAY[] = {{80, 80}, {58, 58}, {58, 30}, {80, 10}};
    bool has_drawn = false;
    for (Microseconds left = 0; (left = deadline - clock_now()) > 0;) {
        if (!has_drawn && mortal->number < PLAYERS && shown_tick(client->emulator.vterm) == 0) {
            client_drag(client, WAY, COUNT_OF(WAY));
            has_drawn = true;
        }
        client_watch(client, clock_earlier(left, GLANCE));
        if (has_drawn && strstr(emulator_text(&client->emulator), "Cleared") != NULL) {
            mortal->has_cleared[mortal->lives] = true;
            client_type(client, "r");
            has_drawn = false;
        }
    }
}

/* Each life's frames are studied at the end, when that can hold nobody up. */
static void study(Mortal *mortal, Recording *lives)
{
    TickShown *const ticks = memory_zeroed(SHOWN_MAX, sizeof *ticks);
    long frames = 0;
    Microseconds time = 0;
    for (int life = 0; life < mortal->lives; life++) {
        const size_t count = recording_ticks(&lives[life], (FrameRange){0, lives[life].frame_count},
                                             ticks, SHOWN_MAX);
        for (size_t i = 1; i < count; i++) {
            if (ticks[i - 1].tick > 0 && ticks[i].tick > ticks[i - 1].tick) {
                const Microseconds gap = ticks[i].time - ticks[i - 1].time;
                mortal->longest_gap = clock_later(mortal->longest_gap, gap);
                time += gap;
                frames++;
            }
        }
        recording_release(&lives[life]);
    }
    mortal->fps = time > 0 ? (double)(frames * ONE_SECOND) / (double)time : 0;
    free(ticks);
}

static void live(void *context, Team *team)
{
    Mortal *const mortal = context;
    Recording lives[KILLS + 1];
    Client *client = arrive(mortal);
    team_meet(team, client);
    const Microseconds start = clock_now();
    client_watch(client, 3 * ONE_SECOND * mortal->number / (PLAYERS + WATCHERS));
    for (int second = 0; second <= KILLS; second++) {
        if (second < KILLS && !mortal->dies[second]) {
            continue;
        }
        fly_until(mortal, client, start + (second + 1) * ONE_SECOND);
        kill(client->program, SIGKILL);
        lives[mortal->lives++] = client->recording;
        client->recording = (Recording){0};
        client_close(client);
        client = second < KILLS ? arrive(mortal) : NULL;
    }
    team_meet(team, NULL);
    study(mortal, lives);
}

void measure_kills(Table *table)
{
    Mortal mortals[PLAYERS + WATCHERS] = {0};
    Random random = random_seeded(1);
    for (int i = 0; i < PLAYERS + WATCHERS; i++) {
        mortals[i].number = i;
    }
    for (int second = 0; second < KILLS; second++) {
        mortals[random_below(&random, PLAYERS)].dies[second] = true;
    }
    table_heading("50 players and 10 watchers, with a player killed each second for a minute");
    mkdir(FOLDER, S_IRWXU);
    team_run(live, mortals, COUNT_OF(mortals), sizeof *mortals);

    double rates[PLAYERS];
    Microseconds longest_gap = 0;
    int cleared = 0;
    int kept = 0;
    for (int i = 0; i < PLAYERS; i++) {
        rates[i] = mortals[i].fps;
        longest_gap = clock_later(longest_gap, mortals[i].longest_gap);
        for (int life = 0; life < mortals[i].lives; life++) {
            cleared += mortals[i].has_cleared[life];
            kept += mortals[i].has_cleared[life] &&
                    kept_scores(FOLDER, name_of(&mortals[i], life).text) > 0;
        }
    }
    Visitors left = visitors_of(FOLDER);
    table_row(table, AT_LEAST(55), percentile(rates, PLAYERS, 1),
              "frames a second, slowest player");
    table_row(table, REPORTED, (double)longest_gap / ONE_MILLISECOND,
              "ms between frames, at worst");
    table_row(table, AT_MOST(0), cleared - kept, "scores lost of %d that were shown", cleared);
    table_row(table, AT_MOST(0), left.count, "players still listed after their death");
    visitors_release(&left);
}
