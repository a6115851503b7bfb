/* Watching: fifty players who each have a watcher, and coming late to a long round. */
#include <stdlib.h>
#include <sys/stat.h>

#include "arcade/presence.h"
#include "base/memory.h"
#include "base/text.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "bench/ssh/usage.h"
#include "games/bot.h"
#include "games/registry.h"
#include "round/round_log.h"

#define SETTLING (3 * ONE_SECOND)
#define PLAYING (10 * ONE_SECOND)
#define BEAT (ONE_SECOND / 2)

#define FOLDER "watched"

enum {
    PAIRS = 50,
    TICKS_MAX = 1024, /* that one screen shows while it is measured */
    LONG_ROUND_TICKS = 10 * 60 * TICKS_PER_SECOND,
    SEEDS_TRIED = 5,
};

/* Keys that keep a round going for a while and then start the next, one to a beat. */
static const struct {
    const char *game;
    const char *keys[4];
} HABITS[] = {
    {"flap", {" ", " ", " ", " "}},  {"snake", {"k", "l", "j", "h"}},
    {"fish", {"k", "l ", "j", "h"}}, {"track", {" ", "", "", ""}},
    {"traffic", {" ", "", "", ""}},
};

/* Each player is followed by their watcher. */
typedef struct {
    int number;
    Route route;
    double fps;
    Usage usage;
    size_t count;
    TickShown ticks[TICKS_MAX];
} Attendee;

static FrameRange keep_to_habit(Client *client, const char *const *keys, Microseconds duration)
{
    const size_t first = client->recording.frame_count;
    for (Microseconds beat = 0; beat < duration / BEAT; beat++) {
        client_type(client, keys != NULL ? keys[beat % 4] : "");
        client_watch(client, BEAT);
    }
    return (FrameRange){first, client->recording.frame_count};
}

static void attend(void *context, Team *team)
{
    Attendee *const attendee = context;
    const int pair = attendee->number / 2;
    const size_t habit = (size_t)pair % COUNT_OF(HABITS);
    const bool plays = attendee->number % 2 == 0;
    const char *const *const keys = plays ? HABITS[habit].keys : NULL;
    char command[96];
    text_format(command, sizeof command, "./swerve --scores-dir " FOLDER " %s %s player%d",
                plays ? HABITS[habit].game : "--name fan watch", plays ? "--name" : "", pair);
    Client *const client = client_connect(attendee->route, SIZE_USUAL, command);
    team_meet(team, client);
    client_begin(client);
    client_wait_for(client, plays ? "watching" : "is about to start");
    scene_show_ticks(client);
    client->is_blind = true;
    team_meet(team, client);
    client_watch(client, BEAT * pair / PAIRS);
    FrameRange range = keep_to_habit(client, keys, SETTLING);
    const Usage before = usage_of(client->program);
    const FrameRange measured = keep_to_habit(client, keys, PLAYING);
    attendee->usage = usage_since(client->program, before);
    team_meet(team, client);

    /* Studying the frames takes long, and the game is not to be played meanwhile. */
    Recording recording = client->recording;
    client->recording = (Recording){0};
    client_close(client);
    range = plays ? (FrameRange){range.first, recording.frame_count} : measured;
    attendee->fps = recording_frame_rate(&recording, measured);
    attendee->count = recording_ticks(&recording, range, attendee->ticks, TICKS_MAX);
    recording_release(&recording);
}

/* For each tick that the watcher saw, the milliseconds since the player's screen last came to it or
 * passed it. */
static size_t list_lags(const Attendee *player, const Attendee *watcher, double *lags)
{
    size_t count = 0;
    for (const TickShown *seen = watcher->ticks; seen < watcher->ticks + watcher->count; seen++) {
        const TickShown *played = NULL;
        for (size_t i = 1; i < player->count && player->ticks[i].time <= seen->time; i++) {
            const int tick = player->ticks[i].tick;
            const int before = player->ticks[i - 1].tick < tick ? player->ticks[i - 1].tick : 0;
            if (before < seen->tick && tick >= seen->tick) {
                played = &player->ticks[i];
            }
        }
        if (played != NULL && seen->tick > 0) {
            lags[count++] = (double)(seen->time - played->time) / ONE_MILLISECOND;
        }
    }
    return count;
}

static void report_rates(Table *table, const Attendee *first, const char *who)
{
    double rates[PAIRS];
    double share = 0;
    for (size_t i = 0; i < PAIRS; i++) {
        rates[i] = first[2 * i].fps;
        share += 100.0 * (double)first[2 * i].usage.processor / PLAYING;
    }
    table_row(table, REPORTED, percentile(rates, PAIRS, 50), "frames a second, median %s", who);
    table_row(table, AT_LEAST(55), percentile(rates, PAIRS, 1), "frames a second, slowest %s", who);
    table_row(table, REPORTED, share, "CPU of every %s's game, %% of one core", who);
}

static void measure_pairs(Table *table, Route route)
{
    Attendee *const attendees = memory_zeroed((size_t)2 * PAIRS, sizeof *attendees);
    double *const lags = memory_zeroed((size_t)PAIRS * TICKS_MAX, sizeof *lags);
    for (int i = 0; i < 2 * PAIRS; i++) {
        attendees[i].number = i;
        attendees[i].route = route;
    }
    mkdir(FOLDER, S_IRWXU);
    team_run(attend, attendees, (size_t)2 * PAIRS, sizeof *attendees);
    report_rates(table, attendees, "player");
    report_rates(table, attendees + 1, "watcher");
    size_t count = 0;
    for (size_t i = 0; i < PAIRS; i++) {
        count += list_lags(&attendees[2 * i], &attendees[2 * i + 1], lags + count);
    }
    table_row(table, REPORTED, percentile(lags, count, 50), "ms behind the player, median frame");
    table_row(table, REPORTED, percentile(lags, count, 99), "ms behind, 99th percentile");
    table_row(table, AT_MOST(400), percentile(lags, count, 100), "ms behind, worst frame");
    free(lags);
    free(attendees);
}

void measure_watchers(Table *table)
{
    table_heading("50 players, ten to a game, and a watcher for each");
    measure_pairs(table, ROUTE_USUAL);
}

void measure_local_watchers(Table *table)
{
    table_heading("The same on local terminals");
    measure_pairs(table, ROUTE_LOCAL);
}

/* Writes the longest round that the bot plays on a few seeds, up to ten minutes of it, and returns
 * the ticks that a watcher is told of. */
static Tick write_long_round(const Game *game, int mode, Buffer *lines)
{
    Commands *const commands = memory_zeroed(1, sizeof *commands);
    RoundLog log = {0};
    for (uint64_t seed = 1; seed <= SEEDS_TRIED && log.ticks < LONG_ROUND_TICKS; seed++) {
        Error error;
        Round *const round =
            round_create(game, &(Setup){game->rules, mode, seed, NULL, false}, &error);
        Bot *const bot = bot_create(game, mode, SKILL_PERFECT, seed);
        for (Tick tick = 0; tick < LONG_ROUND_TICKS + ROUND_REWIND_MAX && !round_is_final(round);
             tick++) {
            Effects unseen;
            bot_play(bot, round_state(round), commands);
            round_tick_at_once(round, commands, &unseen);
        }
        if (round_record(round)->ticks > log.ticks) {
            log = (RoundLog){0};
            buffer_clear(lines);
            round_log_begin(round_record(round), 0, lines);
            round_log_extend(&log, round, false, lines);
        }
        bot_destroy(bot);
        round_destroy(round);
    }
    free(commands);
    return log.ticks;
}

/* From the key that turns to the player until their latest tick is on the screen, with no link. */
static void join(Table *table, const Game *game, int mode)
{
    Notices notices = {0};
    Buffer lines = {0};
    const Tick ticks = write_long_round(game, mode, &lines);
    Presence *const presence = presence_open(FOLDER, "veteran", &notices);
    const Occupation occupation = {.doing = DOING_ROUND, .title = "a long round"};
    presence_append(presence, presence_announce(presence, "veteran", occupation), &lines);

    Client *const client =
        client_connect(ROUTE_LOCAL, SIZE_USUAL, "./swerve watch nobody --scores-dir " FOLDER);
    client_begin(client);
    client_wait_for(client, "is not here");
    scene_show_ticks(client);
    const Microseconds start = clock_now();
    client_type(client, "l");
    while (shown_tick(client->emulator.vterm) < ticks - ROUND_REWIND_MAX) {
        if (!client_next_frame(client, start + 30 * ONE_SECOND)) {
            client_fail(client, "the watcher never catches up");
        }
    }
    table_row(table, AT_MOST(300), (double)(clock_now() - start) / ONE_MILLISECOND,
              "ms to join %s %s after %.1f minutes", game->name, game->modes[mode].name,
              (double)ticks / (60 * TICKS_PER_SECOND));
    client_close(client);
    presence_close(presence);
    buffer_release(&lines);
    notices_release(&notices);
}

void measure_joining(Table *table)
{
    table_heading("Joining a round of ten minutes, or as long as the bot lasts");
    mkdir(FOLDER, S_IRWXU);
    for (int i = 0; i < registry_count(); i++) {
        const Game *const game = registry_game(i);
        for (int mode = 0; mode < MODES_MAX && game->modes[mode].name != NULL; mode++) {
            if (!game->traits.is_planned) {
                join(table, game, mode);
            }
        }
    }
}
