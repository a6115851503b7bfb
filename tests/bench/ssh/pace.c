/* Frame rate, delay and quitting, on links of several kinds.
 *
 * The key that is timed is the one that shows or hides the line of link figures. Its delay runs
 * until the whole of the first frame that obeys it has been shown. It is timed in two ways, since a
 * command key that is pressed again within a second waits 100 ms, in case it is being held. A key
 * that follows another does not wait, and nor does one that steers. */
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "core/random.h"
#include "games/registry.h"

/* The game needs a few seconds to find what the link can bear. */
#define SETTLING (4 * ONE_SECOND)
#define STARTING (2 * ONE_SECOND)
#define COUNTING (8 * ONE_SECOND)
#define TIMING (18 * ONE_SECOND)
#define KEY_PATIENCE (10 * ONE_SECOND)

/* Keys come after a random pause of up to this, so that they fall anywhere between frames. */
#define PAUSE_MAX (50 * ONE_MILLISECOND)

enum {
    SEEDS = 3, /* from 1; the worst is reported */
    KEYS_MAX = 256,
    SECONDS_A_DAY = 24 * 60 * 60,
    NARROW = 256, /* kilobits a second */
    /* Between the medians of the first and last thirds. Unpaced, delay grows by many seconds. */
    GROWTH_MAX_MS = 50,
    QUIT_MAX_MS = 500,
};

typedef struct {
    const char *game;
    int seed;
    Route route;
    double fps;
    double delay_ms;       /* 95th percentile, of one key over and over */
    double fresh_delay_ms; /* of a key that follows another */
    double growth_ms;
    double quit_ms;
    double stray_bytes;
} Trial;

static double milliseconds_since(Microseconds start)
{
    return (double)(clock_now() - start) / ONE_MILLISECOND;
}

static double time_key(Client *client, const char *keys)
{
    const bool was_shown = shown_tick(client->emulator.vterm) >= 0;
    const Microseconds start = clock_now();
    client_type(client, keys);
    while ((shown_tick(client->emulator.vterm) >= 0) == was_shown) {
        if (!client_next_frame(client, start + KEY_PATIENCE)) {
            client_fail(client, "a key had no effect");
        }
    }
    return milliseconds_since(start);
}

/* Returns the 95th percentile. */
static double time_keys(Trial *trial, Client *client, const char *keys)
{
    double delays[KEYS_MAX];
    size_t count = 0;
    Random random = random_seeded(1);
    const Microseconds end = clock_now() + TIMING;
    while (count < KEYS_MAX && clock_now() < end) {
        client_watch(client, (Microseconds)random_between(&random, 0, PAUSE_MAX));
        delays[count++] = time_key(client, keys);
    }
    const size_t third = count / 3;
    const double growth =
        percentile(delays + count - third, third, 50) - percentile(delays, third, 50);
    trial->growth_ms = fmax(trial->growth_ms, growth);
    return percentile(delays, count, 95);
}

static void time_quitting(Trial *trial, Client *client)
{
    const Microseconds start = clock_now();
    client_type(client, "q");
    client_wait_for(client, "prompt>");
    trial->quit_ms = milliseconds_since(start);
    client_wait_for(client, " bytes");
    trial->stray_bytes = strtod(client_wait_for(client, "stray"), NULL);
}

static void play(void *context, Team *team)
{
    Trial *const trial = context;
    Client *const client = scene_start(team, trial->route, SIZE_USUAL, trial->game, trial->seed);
    scene_show_ticks(client);
    client_watch(client, SETTLING);
    const FrameRange range = client_watch(client, COUNTING);
    trial->delay_ms = time_keys(trial, client, "i");
    trial->fresh_delay_ms = time_keys(trial, client, "#i"); /* the first does nothing */
    time_quitting(trial, client);
    team_meet(team, NULL);
    trial->fps = recording_frame_rate(&client->recording, range);
    client_close(client);
}

static Trial worst_of(const Trial *trials, size_t count)
{
    Trial worst = trials[0];
    for (const Trial *trial = trials; trial < trials + count; trial++) {
        worst.fps = fmin(worst.fps, trial->fps);
        worst.delay_ms = fmax(worst.delay_ms, trial->delay_ms);
        worst.fresh_delay_ms = fmax(worst.fresh_delay_ms, trial->fresh_delay_ms);
        worst.growth_ms = fmax(worst.growth_ms, trial->growth_ms);
        worst.quit_ms = fmax(worst.quit_ms, trial->quit_ms);
        worst.stray_bytes = fmax(worst.stray_bytes, trial->stray_bytes);
    }
    return worst;
}

/* Tries each of `games` on every seed, and reports it. Returns the worst figures of all. */
static Trial try_games(Table *table, const Trial *games, size_t count, TableGoal fps,
                       TableGoal delay)
{
    Trial *const trials = memory_zeroed(count * SEEDS, sizeof *trials);
    for (size_t i = 0; i < count * SEEDS; i++) {
        trials[i] = games[i / SEEDS];
        trials[i].seed = 1 + (int)i % SEEDS;
    }
    team_run(play, trials, count * SEEDS, sizeof *trials);
    for (size_t i = 0; i < count; i++) {
        const Trial worst = worst_of(&trials[i * SEEDS], SEEDS);
        table_row(table, fps, worst.fps, "%s: frames a second", worst.game);
        table_row(table, delay, worst.fresh_delay_ms, "%s: delay of a new key, ms", worst.game);
        table_row(table, delay, worst.delay_ms, "%s: delay of one command key again, ms",
                  worst.game);
    }
    const Trial worst = worst_of(trials, count * SEEDS);
    free(trials);
    return worst;
}

static Trial try_every_game(Table *table, Route route, TableGoal fps, TableGoal delay)
{
    Trial *const games = memory_zeroed((size_t)registry_count(), sizeof *games);
    for (int i = 0; i < registry_count(); i++) {
        games[i] = (Trial){.game = registry_game(i)->name, .route = route};
    }
    const Trial worst = try_games(table, games, (size_t)registry_count(), fps, delay);
    free(games);
    return worst;
}

static void start_thinly(void *context, Team *team)
{
    Trial *const trial = context;
    Client *const client = scene_start(team, trial->route, SIZE_USUAL, trial->game, trial->seed);
    client_type(client, "i");
    client_watch(client, STARTING);
    const FrameRange range = client_watch(client, COUNTING);
    team_meet(team, NULL);
    trial->fps = recording_frame_rate(&client->recording, range);
    client_close(client);
}

/* The seeds are the day's, so that nothing can be tuned to them. */
void measure_start(Table *table)
{
    const int first_seed = (int)(time(NULL) / SECONDS_A_DAY) * SEEDS;
    const size_t count = (size_t)registry_count() * SEEDS;
    Trial *const trials = memory_zeroed(count, sizeof *trials);
    for (size_t i = 0; i < count; i++) {
        trials[i] = (Trial){registry_game((int)i / SEEDS)->name, first_seed + (int)i % SEEDS,
                            .route = {.kilobits = 128, .round_trip_ms = 100, .is_kitty = true}};
    }
    table_heading("128 kbit/s, from 2 s after the start, on seeds from %d", first_seed);
    team_run(start_thinly, trials, count, sizeof *trials);
    for (size_t i = 0; i < count; i += SEEDS) {
        table_row(table, AT_LEAST(55), worst_of(&trials[i], SEEDS).fps, "%s: frames a second",
                  trials[i].game);
    }
    free(trials);
}

void measure_thin_links(Table *table)
{
    const Trial games[] = {
        {.game = "arrow", .route = {128, 100, .compresses = false}},
        {.game = "flap", .route = {512, 100, .compresses = false}},
        {.game = "fish", .route = {1000, 100, .compresses = false}},
    };
    table_heading("arrow at 128 kbit/s, flap at 512, fish at 1000");
    try_games(table, games, COUNT_OF(games), AT_LEAST(58), AT_MOST(150));
}

void measure_long_link(Table *table)
{
    table_heading("A fast link with a round trip of 200 ms");
    try_every_game(table, (Route){ROUTE_FAST, 200, .compresses = false}, AT_LEAST(58),
                   AT_MOST(230));
}

void measure_narrow_link(Table *table)
{
    table_heading("256 kbit/s without compression");
    const Trial worst = try_every_game(table, (Route){NARROW, 100, .compresses = false},
                                       AT_LEAST(57), AT_MOST(200));
    table_row(table, AT_MOST(GROWTH_MAX_MS), worst.growth_ms, "worst game: growth of delay, ms");
    table_row(table, AT_MOST(QUIT_MAX_MS), worst.quit_ms, "worst game: from q to the prompt, ms");
    table_row(table, AT_MOST(0), worst.stray_bytes, "worst game: stray bytes on the prompt");
}

void measure_compressed_link(Table *table)
{
    table_heading("256 kbit/s with ssh -C");
    try_every_game(table, (Route){NARROW, 100, .compresses = true}, AT_LEAST(55), AT_MOST(220));
}
