/* What a frame costs in each finish, on a terminal of the game's own that says it is kitty. */
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "bench/ssh/usage.h"
#include "term/output/tiles.h"

#define RESTARTING (100 * ONE_MILLISECOND) /* its first frame is a whole new picture */
#define WATCHING (8 * ONE_SECOND)

/* In the emulator's cells of 10 by 20 pixels. */
#define SIZE_FULL_HD ((Size){192, 54})

enum {
    SEEDS = 3, /* from 1 */
    GROWTH_MAX_PERCENT = 15,
};

static const char *const GAMES[] = {
    "arrow", "snake", "fish", "track", "flap", "traffic", "snake --mode arena"};

typedef struct {
    char command[64];
    Size size;
    int seed;
    double frames;
    double bytes;
    double milliseconds; /* of the processor */
} Trial;

static FrameRange watch_from_start(Client *client)
{
    client_type(client, "r");
    client_watch(client, RESTARTING);
    return client_watch(client, WATCHING);
}

/* Time is taken with the line of link figures showing, so that every frame drawn is counted. */
static void watch(void *context, Team *team)
{
    Trial *const trial = context;
    Client *const client =
        scene_start(team, (Route){.is_kitty = true}, trial->size, trial->command, trial->seed);
    const Recording *const recording = &client->recording;
    client->is_blind = true;
    scene_pause(client);
    team_meet(team, client);

    const FrameRange range = watch_from_start(client);
    trial->bytes = (double)(recording->frames[range.end - 1].offset -
                            recording->frames[range.first - 1].offset);
    client_type(client, "i");
    const Usage before = usage_of(client->program);
    const size_t first = recording->frame_count;
    trial->frames = (double)(watch_from_start(client).end - first);
    trial->milliseconds = (double)usage_since(client->program, before).processor / ONE_MILLISECOND;
    if (strstr(buffer_text(&recording->output), TILES_REMOVAL) != NULL) {
        client_fail(client, "the machine is so busy that the game gave up its pixels");
    }
    team_meet(team, client);
    client_close(client);
}

/* Sums the trials of a game on every seed. */
static Trial sum_of(const Trial *trials)
{
    Trial sum = {0};
    for (int i = 0; i < SEEDS; i++) {
        sum.frames += trials[i].frames;
        sum.bytes += trials[i].bytes;
        sum.milliseconds += trials[i].milliseconds;
    }
    return sum;
}

/* Tries every game in `finish`, and gives each one's sum. More trials at once would starve them. */
static void try_games(const char *finish, Size size, size_t games_at_once, Trial *sums)
{
    Trial trials[COUNT_OF(GAMES) * SEEDS];
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        trials[i] = (Trial){.size = size, .seed = 1 + (int)(i % SEEDS)};
        text_format(trials[i].command, sizeof trials[i].command, "%s --output compact --glyphs %s",
                    GAMES[i / SEEDS], finish);
    }
    for (size_t first = 0; first < COUNT_OF(GAMES); first += games_at_once) {
        const size_t left = COUNT_OF(GAMES) - first;
        team_run(watch, &trials[first * SEEDS],
                 (left < games_at_once ? left : games_at_once) * SEEDS, sizeof *trials);
    }
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        sums[game] = sum_of(&trials[game * SEEDS]);
    }
}

static void measure_mosaic(Table *table, Size size, size_t games_at_once, double goal)
{
    Trial blocks[COUNT_OF(GAMES)];
    Trial mosaic[COUNT_OF(GAMES)];
    table_heading("Mosaic at %dx%d", size.columns, size.rows);
    try_games("braille", size, games_at_once, blocks);
    try_games("mosaic", size, games_at_once, mosaic);
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        table_row(table, AT_MOST(goal), mosaic[i].milliseconds / mosaic[i].frames,
                  "%s: ms a frame (blocks %.2f)", GAMES[i],
                  blocks[i].milliseconds / blocks[i].frames);
        table_row(table, AT_MOST(GROWTH_MAX_PERCENT), 100 * (mosaic[i].bytes / blocks[i].bytes - 1),
                  "%s: bytes beyond those of blocks, %%", GAMES[i]);
    }
}

void measure_finishes(Table *table)
{
    measure_mosaic(table, SIZE_USUAL, 4, 0.4);
    measure_mosaic(table, (Size){200, 60}, 2, 2);

    Trial pixels[COUNT_OF(GAMES)];
    table_heading("Pixels in a window of 1920x1080");
    try_games("pixels", SIZE_FULL_HD, 1, pixels);
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        table_row(table, AT_MOST(4), pixels[i].milliseconds / pixels[i].frames,
                  "%s: ms a frame (%.0f kB a second)", GAMES[i],
                  pixels[i].bytes / SEEDS / (WATCHING / (double)ONE_MILLISECOND));
    }
}
