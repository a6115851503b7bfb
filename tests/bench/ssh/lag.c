/* What a round trip costs a player who times keys by the frames received.
 *
 * The player is the game's own bot, without errors. It cannot read a picture, so it runs the same
 * seeded round beside the game, and takes that only as far as the tick shown by the last frame
 * received. When it wants to tap, it presses the key. It makes no allowance for lag, and believes
 * that each key took effect on the tick that it saw. Its score is not taken from that belief but
 * from the replay that the game records. */
#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "bench/ssh/scene.h"
#include "bench/ssh/sections.h"
#include "games/bot.h"
#include "games/registry.h"
#include "play/course.h"
#include "round/replay.h"
#include "round/round.h"
#include "store/file.h"

#define FRAME_PATIENCE (5 * ONE_SECOND)
#define CLICK "\033[<0;5;12M\033[<0;5;12m"

enum {
    ROUND_TICKS = 25 * TICKS_PER_SECOND,
    SEEDS = 2,
    TAPS_MAX = 512,
};

typedef enum {
    CONDITION_LOCAL,
    CONDITION_COMPENSATED,
    CONDITION_UNCOMPENSATED,
    CONDITION_COUNT,
} Condition;

static const char *const GAMES[] = {"track", "flap"};

typedef struct {
    const Game *game;
    int seed;
    Condition condition;
    char path[32];       /* of the replay */
    Tick aims[TAPS_MAX]; /* the tick on the screen at each tap */
    size_t taps;
    int score;    /* after ROUND_TICKS */
    int landings; /* taps that the game recorded, after the one that starts the round */
    int lateness; /* of those together, in ticks */
} Trial;

/* The bot and the round that it believes it is playing. */
typedef struct {
    Round *round;
    Bot *bot;
    Commands commands;
} Player;

/* Lets the player see every tick up to `shown`. Returns whether they tap. */
static bool wants_tap(Player *player, Tick shown)
{
    while (round_clock(player->round) <= shown && !round_is_final(player->round)) {
        Effects unused;
        bot_play(player->bot, round_state(player->round), &player->commands);
        const bool taps = player->commands.count > 0;
        /* If the frame of the right tick never came, the tap is late, and the player knows it. */
        while (taps && round_clock(player->round) < shown && round_is_running(player->round)) {
            round_tick(player->round, shown, &unused);
        }
        round_tick_at_once(player->round, &player->commands, &unused);
        if (taps) {
            return true;
        }
    }
    return false;
}

static void play_round(Trial *trial, Client *client, const Setup *setup)
{
    Error unused;
    Player *const player = memory_zeroed(1, sizeof *player);
    player->round = round_create(trial->game, setup, &unused);
    player->bot = bot_create(trial->game, setup->mode, SKILL_PERFECT, setup->seed);
    do {
        const Tick shown = shown_tick(client->emulator.vterm);
        if (shown > ROUND_TICKS) {
            /* Only a finished round is recorded, and clicking blindly soon finishes one. A key that
             * came as often would count as held. */
            client_type(client, CLICK);
        } else if (wants_tap(player, shown) && trial->taps < TAPS_MAX) {
            trial->aims[trial->taps++] = shown;
            client_type(client, " ");
        }
    } while (access(trial->path, F_OK) != 0 &&
             client_next_frame(client, clock_now() + FRAME_PATIENCE));
    bot_destroy(player->bot);
    round_destroy(player->round);
    free(player);
}

static void judge(Trial *trial, const Record *record)
{
    Error unused;
    void *const state = record_first_state(record, &unused);
    for (Tick tick = 0; tick < record->ticks && tick < ROUND_TICKS; tick++) {
        Effects effects;
        record_run_tick(record, tick, state, &effects);
    }
    trial->score = record_mode(record)->status(state).score;
    free(state);
    for (size_t i = 1; i < trial->taps && i < record->command_count; i++) {
        trial->landings++;
        trial->lateness += record->command_ticks[i] - trial->aims[i];
    }
}

static void run(void *context, Team *team)
{
    Trial *const trial = context;
    char seed[16];
    char command[128];
    text_format(seed, sizeof seed, "%d", trial->seed);
    text_format(trial->path, sizeof trial->path, "replay-%ld", (long)getpid());
    text_format(command, sizeof command, "env SWERVE_REWIND=%d ./swerve %s --seed %s --record %s",
                trial->condition != CONDITION_UNCOMPENSATED, trial->game->name, seed, trial->path);
    const Route remote = {ROUTE_FAST, 150, .compresses = false};
    Client *const client = client_connect(
        trial->condition == CONDITION_LOCAL ? ROUTE_LOCAL : remote, SIZE_USUAL, command);
    team_meet(team, client);
    client_begin(client);
    client_wait_for(client, "quit");
    scene_show_ticks(client);
    client_watch(client, ONE_SECOND);

    Course course = course_of(contest_of_seed(trial->game, CONTEST_SEED, seed));
    const Setup setup = course_setup(&course);
    play_round(trial, client, &setup);
    course_release(&course);

    Buffer text = {0};
    Replay replay;
    Error error;
    if (file_read(trial->path, FILE_NAMED, REPLAY_TEXT_MAX, &text, &error) != FILE_READ ||
        !replay_open(&replay, buffer_text(&text), &error)) {
        client_fail(client, error.cause);
    }
    judge(trial, &replay.record);
    replay_release(&replay);
    buffer_release(&text);
    client_close(client);
}

static void report(Table *table, const char *game, Trial trials[CONDITION_COUNT][SEEDS])
{
    double scores[CONDITION_COUNT] = {0};
    double lateness[CONDITION_COUNT] = {0};
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        int landings = 0;
        for (const Trial *trial = trials[condition]; trial < trials[condition] + SEEDS; trial++) {
            scores[condition] += trial->score;
            lateness[condition] += trial->lateness;
            landings += trial->landings;
        }
        lateness[condition] *= 1000 * TICK_SECONDS / landings;
    }
    const double local = scores[CONDITION_LOCAL];
    table_row(table, REPORTED, local, "%s: local score", game);
    table_row(table, AT_LEAST(90), 100 * scores[CONDITION_COMPENSATED] / local,
              "%s: %% of that, with compensation", game);
    table_row(table, REPORTED, 100 * scores[CONDITION_UNCOMPENSATED] / local,
              "%s: %% of that, without", game);
    table_row(table, REPORTED, lateness[CONDITION_COMPENSATED],
              "%s: mean lateness of a key, ms, with", game);
    table_row(table, REPORTED, lateness[CONDITION_UNCOMPENSATED],
              "%s: mean lateness of a key, ms, without", game);
}

void measure_lag(Table *table)
{
    table_heading("A bot that plays by the screen, 150 ms away");
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        Trial trials[CONDITION_COUNT][SEEDS];
        for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
            for (int seed = 0; seed < SEEDS; seed++) {
                trials[condition][seed] = (Trial){
                    .game = registry_find(GAMES[i]), .seed = seed + 1, .condition = condition};
            }
        }
        team_run(run, trials, sizeof trials / sizeof(Trial), sizeof(Trial));
        report(table, GAMES[i], trials);
    }
}
