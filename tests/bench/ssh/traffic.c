/* Traffic with fifteen aircraft up, which a demo takes minutes to reach. So a bot's round on each
 * map is saved, and its replay is watched from the first stretch that is so busy. */
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "games/traffic/sky.h"
#include "games/traffic/traffic.h"
#include "round/autoplay.h"
#include "round/replay.h"
#include "store/file.h"

enum {
    AIRCRAFT = 15,                       /* in flight, on average */
    STRIDE_TICKS = 5 * TICKS_PER_SECOND, /* by which a key seeks in a replay */
    STRIDES_WATCHED = 2,
    WATCHED_TICKS = STRIDES_WATCHED * STRIDE_TICKS,
};
#define WATCHING (WATCHED_TICKS * ONE_SECOND / TICKS_PER_SECOND)

typedef struct {
    const char *map; /* also the name of its replay */
    int strides;     /* to the busy stretch */
    double aircraft;
    Cost cost;
    double fps;
} Trial;

static void find_busy_stretch(Trial *trial, const Record *record)
{
    Error error;
    Sky *const sky = record_first_state(record, &error);
    int earlier = 0;
    int later = 0;
    for (Tick tick = 0; tick < record->ticks && trial->aircraft < AIRCRAFT; tick++) {
        Effects effects;
        record_run_tick(record, tick, sky, &effects);
        for (int index = 0; index < AIRCRAFT_MAX; index++) {
            later += sky_is_flying(sky, index);
        }
        if ((tick + 1) % STRIDE_TICKS == 0) {
            trial->strides = (tick + 1) / STRIDE_TICKS - STRIDES_WATCHED;
            trial->aircraft = (double)(earlier + later) / WATCHED_TICKS;
            earlier = later;
            later = 0;
        }
    }
    free(sky);
}

static Trial prepare(int map)
{
    Trial trial = {.map = TRAFFIC_GAME.modes[map].name};
    Error error;
    Buffer text = {0};
    Round *const round =
        round_create(&TRAFFIC_GAME, &(Setup){TRAFFIC_RULES, map, 1, NULL, false}, &error);
    autoplay(round, SKILL_PERFECT);
    find_busy_stretch(&trial, round_record(round));
    replay_write(round_record(round), "bot", &text);
    if (!file_write(trial.map, FILE_NAMED, buffer_text(&text), &error)) {
        fprintf(stderr, "%s: %s\n", trial.map, error.cause);
        exit(EXIT_FAILURE);
    }
    buffer_release(&text);
    round_destroy(round);
    return trial;
}

/* The replay is paused before and after. */
static FrameRange watch_stretch(Client *client, Team *team, const Trial *trial)
{
    client_type(client, "rp");
    for (int i = 0; i < trial->strides; i++) {
        client_type(client, "l");
    }
    client_watch(client, 4 * ONE_SECOND);
    team_meet(team, client);
    client_type(client, "p");
    FrameRange range = client_watch(client, WATCHING);
    scene_pause(client);
    range.first++; /* the time before that frame is the pause */
    return range;
}

static void watch(void *context, Team *team)
{
    Trial *const trial = context;
    char command[64];
    text_format(command, sizeof command, "./swerve replay %s", trial->map);
    Client *const client =
        client_connect((Route){128, 100, .compresses = false}, SIZE_USUAL, command);
    client_begin(client);
    client_wait_for(client, "quit");
    const FrameRange plain = watch_stretch(client, team, trial);
    scene_show_ticks(client);
    const FrameRange counted = watch_stretch(client, team, trial);
    team_meet(team, NULL);
    trial->cost = recording_cost(&client->recording, plain);
    trial->fps = recording_frame_rate(&client->recording, counted);
    client_close(client);
}

void measure_traffic(Table *table)
{
    Trial trials[TRAFFIC_MAPS];
    for (int map = 0; map < TRAFFIC_MAPS; map++) {
        trials[map] = prepare(map);
    }
    table_heading("traffic with %d aircraft, at 128 kbit/s", AIRCRAFT);
    team_run(watch, trials, TRAFFIC_MAPS, sizeof *trials);
    for (const Trial *trial = trials; trial < trials + TRAFFIC_MAPS; trial++) {
        table_row(table, AT_LEAST(AIRCRAFT), trial->aircraft, "%s: aircraft", trial->map);
        table_row(table, AT_MOST(200), (double)trial->cost.bytes / (double)trial->cost.frames,
                  "%s: bytes, in %ld frames that changed", trial->map, trial->cost.frames);
        table_row(table, AT_LEAST(58), trial->fps, "%s: frames a second", trial->map);
    }
}
