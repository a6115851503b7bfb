#include "bench/ssh/scene.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "games/arrow/tuning.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "ui/play/round_source.h"

/* Smoothing cuts the corners of a flight, and starting takes a moment. */
#define MARGIN 1.1
#define SPARE_SECONDS 1

enum {
    CORNERS_MAX = 64,
    SEEDS_MAX = 200,
};

static bool lasts_long_enough(const Game *game, int mode, int seed, double seconds)
{
    char text[16];
    text_format(text, sizeof text, "%d", seed);
    RoundSource source = source_seeded(game, text);
    source.mode = mode;
    const Setup setup = source_setup(&source);
    Error unused;
    Round *const round = round_create(game, &setup, &unused);
    autoplay(round, SKILL_FAIR);
    const bool lasts = round_clock(round) > seconds * TICKS_PER_SECOND;
    round_destroy(round);
    source_release(&source);
    return lasts;
}

/* The first seed whose demonstration has no rest between rounds to flatter the figures. */
static int lasting_seed(const Game *game, int mode, double seconds)
{
    for (int seed = 1; seed <= SEEDS_MAX; seed++) {
        if (lasts_long_enough(game, mode, seed, seconds)) {
            return seed;
        }
    }
    fprintf(stderr, "bench: the bot of %s never lasts %.0f seconds\n", game->name, seconds);
    exit(EXIT_FAILURE);
}

/* Laps of three sizes, so that the arrow does not run along a line that stays on the screen. */
static Vector corner_of_laps(size_t index)
{
    static const Vector CORNERS[] = {{-1, 1}, {-1, -1}, {1, -1}, {1, 1}};
    const Vector corner = CORNERS[index % COUNT_OF(CORNERS)];
    const size_t lap = index / COUNT_OF(CORNERS) % 3;
    return (Vector){80 + corner.x * (40 + 14 * (double)lap),
                    46 + corner.y * (17 + 4 * (double)lap)};
}

static void fly_laps(Client *client, double seconds)
{
    Vector way[CORNERS_MAX] = {{80, 80}};
    size_t count = 1;
    double length = 0;
    for (; count < CORNERS_MAX && length < seconds * arrow_tuning(ARROW_RULES)->speed; count++) {
        way[count] = corner_of_laps(count - 1);
        length += vector_distance(way[count - 1], way[count]);
    }
    client_drag(client, way, count);
    client_wait_for(client, "fast-forward");
}

Client *scene_start(Team *team, Route route, Size size, Script script)
{
    const double seconds = SPARE_SECONDS + MARGIN * (double)script.duration / ONE_SECOND;
    const Game *const game = registry_find(script.game);
    const int mode = script.mode != NULL ? game_find_mode(game, script.mode) : 0;
    char command[96];
    if (game->levels != NULL) {
        text_format(command, sizeof command, "./swerve %s --level 1", game->name);
    } else {
        text_format(command, sizeof command, "./swerve %s --demo --mode %s --seed %d", game->name,
                    game->modes[mode], lasting_seed(game, mode, seconds));
    }
    Client *const client = client_connect(route, size, command);
    team_meet(team, client);
    client_begin(client);
    client_wait_for(client, "quit");
    if (game->levels != NULL) {
        fly_laps(client, seconds);
    }
    return client;
}

void scene_show_ticks(Client *client)
{
    client_type(client, "i");
    client_wait_for(client, "round trip");
}
