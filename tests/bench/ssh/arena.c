/* Eight players in one arena, each on a link of another length, and then each in an arena alone. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/text.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"

#define FOLDER "arena"
#define TURN (ONE_SECOND / 4) /* from one key to the next, which keeps a snake circling */
#define PATIENCE ONE_SECOND

enum {
    PLAYERS = 8,
    LAPS = 30,
};

static const int ROUND_TRIPS[PLAYERS] = {30, 60, 90, 120, 150, 180, 220, 250};

typedef struct {
    int number;
    bool is_together;
    double fps;
    size_t count;
    double delays[LAPS]; /* in milliseconds */
} Circler;

/* It is 0 while there is no living snake to steer. */
static long shown_length(Client *client)
{
    const char *const screen = emulator_text(&client->emulator);
    const char *const figure = strstr(screen, "Length ");
    return figure != NULL && strstr(screen, "Game over") == NULL
               ? strtol(figure + strlen("Length "), NULL, 10)
               : 0;
}

/* A burst takes the way that a turn does, and shows as a shorter length. */
static void time_burst(Circler *circler, Client *client)
{
    const long before = shown_length(client);
    const Microseconds start = clock_now();
    client_type(client, " ");
    while (shown_length(client) == before && client_next_frame(client, start + PATIENCE)) {
    }
    if (before > 2 && shown_length(client) == before - 2) {
        circler->delays[circler->count++] = (double)(clock_now() - start) / ONE_MILLISECOND;
    }
}

static void circle(void *context, Team *team)
{
    Circler *const circler = context;
    char command[96];
    text_format(command, sizeof command,
                "./swerve snake --mode arena --scores-dir " FOLDER " --name p%d %s",
                circler->number, circler->is_together ? "--together" : "");
    Client *const client =
        client_connect((Route){ROUTE_FAST, ROUND_TRIPS[circler->number], .compresses = false},
                       SIZE_USUAL, command);
    team_meet(team, client);
    client_begin(client);
    client_wait_for(client, circler->is_together ? "8 players" : "to start");
    scene_show_ticks(client);
    client_type(client, " ");
    client_watch(client, 5 * ONE_SECOND);
    const size_t first = client->recording.frame_count;
    for (int lap = 0; lap < LAPS; lap++) {
        for (const char *key = "kljh"; *key != '\0'; key++) {
            client_type(client, (char[]){*key, '\0'});
            client_watch(client, TURN);
        }
        time_burst(circler, client);
    }
    const FrameRange range = {first, client->recording.frame_count};
    team_meet(team, client);
    circler->fps = recording_frame_rate(&client->recording, range);
    client_close(client);
}

void measure_arena(Table *table)
{
    Circler circlers[2][PLAYERS];
    table_heading("Eight in one arena, beside eight who play it alone");
    mkdir(FOLDER, S_IRWXU);
    for (int is_together = 0; is_together <= 1; is_together++) {
        for (int i = 0; i < PLAYERS; i++) {
            circlers[is_together][i] = (Circler){.number = i, .is_together = is_together};
        }
        team_run(circle, circlers[is_together], PLAYERS, sizeof(Circler));
    }
    for (int i = 0; i < PLAYERS; i++) {
        Circler *const alone = &circlers[0][i];
        Circler *const together = &circlers[1][i];
        const double usual = percentile(alone->delays, alone->count, 50);
        table_row(table, AT_LEAST(55), together->fps, "%d ms away: frames a second",
                  ROUND_TRIPS[i]);
        table_row(table, AT_MOST(usual + 1000.0 / 60),
                  percentile(together->delays, together->count, 50),
                  "  ms from key to picture (alone: %.0f, give or take a frame)", usual);
    }
}
