#include "bench/ssh/scene.h"

#include "base/memory.h"
#include "base/text.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "ui/course.h"

enum {
    LAPS = 8,
    SEEDS_MAX = 200,
};

static bool lasts_long_enough(const Game *game, int seed)
{
    char text[16];
    text_format(text, sizeof text, "%d", seed);
    Course course = course_seeded(game, text);
    const Setup setup = course_setup(&course);
    Error unused;
    Round *const round = round_create(game, &setup, &unused);
    autoplay(round, SKILL_FAIR);
    const bool lasts = round_clock(round) > SCENE_SECONDS * TICKS_PER_SECOND;
    round_destroy(round);
    course_release(&course);
    return lasts;
}

/* The first seed whose demonstration has no rest between rounds to flatter the figures. */
static int lasting_seed(const Game *game)
{
    int seed = 1;
    while (seed < SEEDS_MAX && !lasts_long_enough(game, seed)) {
        seed++;
    }
    return seed;
}

static void fly_laps(Client *client)
{
    static const Vector LAP[] = {{48, 66}, {48, 26}, {112, 26}, {112, 66}};
    Vector way[1 + LAPS * COUNT_OF(LAP)] = {{80, 80}};
    for (size_t i = 1; i < COUNT_OF(way); i++) {
        way[i] = LAP[(i - 1) % COUNT_OF(LAP)];
    }
    client_drag(client, way, COUNT_OF(way));
    client_wait_for(client, "fast-forward");
}

Client *scene_start(Team *team, Route route, Size size, const char *game)
{
    const Game *const rules = registry_find(game);
    char command[64];
    if (rules->levels != NULL) {
        text_format(command, sizeof command, "./swerve %s --level 1", game);
    } else {
        text_format(command, sizeof command, "./swerve %s --demo --seed %d", game,
                    lasting_seed(rules));
    }
    Client *const client = client_connect(route, size, command);
    team_meet(team, client);
    client_begin(client);
    client_wait_for(client, "quit");
    if (rules->levels != NULL) {
        fly_laps(client);
    }
    return client;
}

void scene_show_ticks(Client *client)
{
    client_type(client, "i");
    client_wait_for(client, "round trip");
}
