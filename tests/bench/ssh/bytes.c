/* The mean size of a frame in which something changed, with all its decoration and its query. */
#include "base/memory.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "bench/ssh/usage.h"

#define SETTLING ONE_SECOND
#define WATCHING (15 * ONE_SECOND)

/* About 2, that is, nearer 2 than 3: one from ncurses to the game's own pipe, and one to the
 * terminal. */
#define WRITES_GOAL 2.5

typedef struct {
    const char *game;
    const char *mode;
    Size size;
    Goal goal;
    double bytes;
    double writes;
} Trial;

static void watch(void *context, Team *team)
{
    Trial *const trial = context;
    Client *const client = scene_start(team, ROUTE_USUAL, trial->size,
                                       (Script){trial->game, SETTLING + WATCHING, trial->mode});
    client->is_blind = true;
    client_watch(client, SETTLING);
    const Usage before = usage_of(client->program);
    const Traffic traffic = client_watch(client, WATCHING);
    trial->writes = (double)usage_since(client->program, before).writes / (double)traffic.frames;
    trial->bytes = (double)traffic.bytes / (double)traffic.frames;
    client_close(client);
}

void measure_bytes(Table *table)
{
    const Size large = {200, 60};
    Trial trials[] = {
        {.game = "arrow", .size = SIZE_USUAL, .goal = AT_MOST(120)},
        {.game = "flap", .size = SIZE_USUAL, .goal = AT_MOST(900)},
        {.game = "flap", .mode = "expert", .size = SIZE_USUAL, .goal = AT_MOST(900)},
        {.game = "fish", .size = SIZE_USUAL, .goal = AT_MOST(1700)},
        {.game = "snake", .size = SIZE_USUAL, .goal = REPORTED},
        {.game = "track", .size = SIZE_USUAL, .goal = REPORTED},
        {.game = "arrow", .size = large, .goal = AT_MOST(200)},
        {.game = "flap", .size = large, .goal = AT_MOST(4600)},
        {.game = "fish", .size = large, .goal = AT_MOST(4000)},
        {.game = "snake", .size = large, .goal = REPORTED},
        {.game = "track", .size = large, .goal = REPORTED},
    };
    table_heading("Bytes and writes a frame");
    team_run(watch, trials, COUNT_OF(trials), sizeof *trials);
    double writes[2] = {0};
    for (const Trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
        const bool has_mode = trial->mode != NULL;
        table_row(table, trial->goal, trial->bytes, "%s%s%s at %dx%d: bytes", trial->game,
                  has_mode ? " --mode " : "", has_mode ? trial->mode : "", trial->size.columns,
                  trial->size.rows);
        double *const most = &writes[trial->size.rows == large.rows];
        *most = fmax(*most, trial->writes);
    }
    table_row(table, UNDER(WRITES_GOAL), writes[0], "worst game at 80x24: writes");
    table_row(table, REPORTED, writes[1], "worst game at 200x60: writes");
}
