/* The mean size of a frame in which something changed, with all its decoration and its query,
 * beside the least that could show it; and the writes that it takes. */
#include "base/memory.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "bench/ssh/usage.h"

#define WATCHING (15 * ONE_SECOND)

enum {
    SEEDS = 5 /* from 1 */
};

/* More trials at once would starve the games, which would shed decoration and flatter the bytes. */
static const struct {
    Size size;
    size_t at_once;
} SCREENS[] = {{{80, 24}, 25}, {{200, 60}, 5}};

static const struct {
    const char *game;             /* with any options */
    int bytes[COUNT_OF(SCREENS)]; /* 0 where there is no goal */
} GOALS[] = {
    {"arrow", {178, 620}},  {"snake", {86, 322}},  {"fish", {494, 2242}},
    {"track", {460, 1495}}, {"flap", {391, 2012}}, {"snake --mode arena", {450, 0}},
};

typedef struct {
    const char *game;
    Size size;
    int seed;
    Cost cost;
    double writes; /* for each frame */
} Trial;

/* Writes are counted from one pause to another, when no frame is on its way. */
static void watch(void *context, Team *team)
{
    Trial *const trial = context;
    Client *const client = scene_start(team, ROUTE_USUAL, trial->size, trial->game, trial->seed);
    client->is_blind = true;
    scene_pause(client);
    team_meet(team, client);

    const Usage before = usage_of(client->program);
    client_type(client, "r");
    FrameRange range = client_watch(client, WATCHING);
    scene_pause(client);
    trial->writes = (double)usage_since(client->program, before).writes /
                    (double)(client->recording.frame_count - range.first);
    team_meet(team, client);

    range.first++; /* that frame only puts the round back to its start */
    trial->cost = recording_cost(&client->recording, range);
    client_close(client);
}

static void report_game(Table *table, const Trial trials[SEEDS], int goal)
{
    Cost sum = {0};
    double means[SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        const Cost cost = trials[i].cost;
        sum = (Cost){sum.frames + cost.frames, sum.bytes + cost.bytes, sum.floor + cost.floor};
        means[i] = (double)cost.bytes / (double)cost.frames;
    }
    const double least = percentile(means, SEEDS, 1);
    const double most = percentile(means, SEEDS, 100);
    table_row(table, goal > 0 ? AT_MOST(goal) : REPORTED, (double)sum.bytes / (double)sum.frames,
              "%s: bytes (floor %.0f; seeds %.0f to %.0f)", trials->game,
              (double)sum.floor / (double)sum.frames, least, most);
}

static void measure_screen(Table *table, size_t screen)
{
    Trial trials[COUNT_OF(GOALS) * SEEDS];
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        trials[i] = (Trial){.game = GOALS[i / SEEDS].game,
                            .size = SCREENS[screen].size,
                            .seed = 1 + (int)i % SEEDS};
    }
    table_heading("A frame at %dx%d, on seeds 1 to %d", SCREENS[screen].size.columns,
                  SCREENS[screen].size.rows, SEEDS);
    const size_t at_once = SCREENS[screen].at_once;
    for (size_t first = 0; first < COUNT_OF(trials); first += at_once) {
        const size_t left = COUNT_OF(trials) - first;
        team_run(watch, &trials[first], left < at_once ? left : at_once, sizeof *trials);
    }
    for (size_t game = 0; game < COUNT_OF(GOALS); game++) {
        report_game(table, &trials[game * SEEDS], GOALS[game].bytes[screen]);
    }
    double writes = 0;
    long frames = 0;
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        writes = fmax(writes, trials[i].writes);
        frames += trials[i].cost.frames;
    }
    table_row(table, AT_MOST(1), writes, "worst game: writes");
    table_row(table, REPORTED, (double)frames, "frames in all; a busy machine gets fewer");
}

void measure_bytes(Table *table)
{
    for (size_t screen = 0; screen < COUNT_OF(SCREENS); screen++) {
        measure_screen(table, screen);
    }
}
