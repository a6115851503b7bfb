/* Frame rate, delay and quitting, on links of several kinds.
 *
 * The key that is timed is the one that shows or hides the line of link figures. Its delay runs
 * until the whole of the first frame that obeys it has been shown. */
#include <stdlib.h>

#include "base/memory.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "core/random.h"
#include "games/registry.h"

/* The game needs a few seconds to find what the link can bear. */
#define SETTLING (4 * ONE_SECOND)
#define COUNTING (8 * ONE_SECOND)
#define TIMING (18 * ONE_SECOND)
#define KEY_PATIENCE (10 * ONE_SECOND)

/* Keys come after a random pause of up to this, so that they fall anywhere between frames. */
#define PAUSE_MAX (50 * ONE_MILLISECOND)

enum {
    KEYS_MAX = 256,
    NARROW = 256, /* kilobits a second */
    /* Between the medians of the first and last thirds. Unpaced, delay grows by many seconds. */
    GROWTH_MAX_MS = 50,
    QUIT_MAX_MS = 500,
};

typedef struct {
    const char *game;
    Route route;
    double fps;
    double delay_ms; /* 95th percentile */
    double growth_ms;
    double quit_ms;
    double stray_bytes;
} Trial;

static double milliseconds_since(Microseconds start)
{
    return (double)(terminal_now() - start) / ONE_MILLISECOND;
}

static double time_key(Client *client)
{
    const bool was_shown = client_tick(client) >= 0;
    const Microseconds start = terminal_now();
    client_type(client, "i");
    while ((client_tick(client) >= 0) == was_shown) {
        if (!client_next_frame(client, start + KEY_PATIENCE)) {
            client_fail(client, "a key had no effect");
        }
    }
    return milliseconds_since(start);
}

static void time_keys(Trial *trial, Client *client)
{
    double delays[KEYS_MAX];
    size_t count = 0;
    Random random = random_seeded(1);
    const Microseconds end = terminal_now() + TIMING;
    while (count < KEYS_MAX && terminal_now() < end) {
        client_watch(client, (Microseconds)random_between(&random, 0, PAUSE_MAX));
        delays[count++] = time_key(client);
    }
    const size_t third = count / 3;
    trial->growth_ms =
        percentile(delays + count - third, third, 50) - percentile(delays, third, 50);
    trial->delay_ms = percentile(delays, count, 95);
}

static void time_quitting(Trial *trial, Client *client)
{
    const Microseconds start = terminal_now();
    client_type(client, "q");
    client_wait_for(client, "prompt>");
    trial->quit_ms = milliseconds_since(start);
    client_wait_for(client, " bytes");
    trial->stray_bytes = strtod(client_wait_for(client, "stray"), NULL);
}

static void play(void *context, Team *team)
{
    Trial *const trial = context;
    Client *const client = scene_start(team, trial->route, SIZE_USUAL,
                                       (Script){trial->game, SETTLING + COUNTING + TIMING, NULL});
    scene_show_ticks(client);
    client_watch(client, SETTLING);
    trial->fps = (double)(client_watch(client, COUNTING).frames * ONE_SECOND) / COUNTING;
    time_keys(trial, client);
    time_quitting(trial, client);
    client_close(client);
}

static void report(Table *table, const Trial *trial, Goal fps, Goal delay)
{
    table_row(table, fps, trial->fps, "%s: frames a second", trial->game);
    table_row(table, delay, trial->delay_ms, "%s: delay, 95th percentile, ms", trial->game);
}

/* Returns a trial for each game. Release them with free(). */
static Trial *try_every_game(Table *table, Route route, Goal fps, Goal delay)
{
    Trial *const trials = memory_zeroed((size_t)registry_count(), sizeof *trials);
    for (int i = 0; i < registry_count(); i++) {
        trials[i] = (Trial){.game = registry_game(i)->name, .route = route};
    }
    team_run(play, trials, (size_t)registry_count(), sizeof *trials);
    for (int i = 0; i < registry_count(); i++) {
        report(table, &trials[i], fps, delay);
    }
    return trials;
}

void measure_thin_links(Table *table)
{
    Trial trials[] = {
        {.game = "arrow", .route = {128, 100, false}},
        {.game = "flap", .route = {512, 100, false}},
        {.game = "fish", .route = {1000, 100, false}},
    };
    table_heading("arrow at 128 kbit/s, flap at 512, fish at 1000");
    team_run(play, trials, COUNT_OF(trials), sizeof *trials);
    for (size_t i = 0; i < COUNT_OF(trials); i++) {
        report(table, &trials[i], AT_LEAST(58), AT_MOST(150));
    }
}

void measure_long_link(Table *table)
{
    table_heading("A fast link with a round trip of 200 ms");
    free(try_every_game(table, (Route){ROUTE_FAST, 200, false}, AT_LEAST(58), AT_MOST(230)));
}

void measure_narrow_link(Table *table)
{
    table_heading("256 kbit/s");
    Trial *const trials =
        try_every_game(table, (Route){NARROW, 100, false}, REPORTED, AT_MOST(450));
    Trial worst = trials[0];
    for (int i = 1; i < registry_count(); i++) {
        worst.growth_ms = fmax(worst.growth_ms, trials[i].growth_ms);
        worst.quit_ms = fmax(worst.quit_ms, trials[i].quit_ms);
        worst.stray_bytes = fmax(worst.stray_bytes, trials[i].stray_bytes);
    }
    table_row(table, AT_MOST(GROWTH_MAX_MS), worst.growth_ms, "worst game: growth of delay, ms");
    table_row(table, AT_MOST(QUIT_MAX_MS), worst.quit_ms, "worst game: from q to the prompt, ms");
    table_row(table, AT_MOST(0), worst.stray_bytes, "worst game: stray bytes on the prompt");
    free(trials);
}

void measure_compressed_link(Table *table)
{
    table_heading("256 kbit/s with ssh -C");
    free(try_every_game(table, (Route){NARROW, 100, true}, AT_LEAST(55), AT_MOST(220)));
}
