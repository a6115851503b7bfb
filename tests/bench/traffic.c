/* The traffic game's balance: how long each kind of player lasts on each map, and whether any
 * arrival makes a crash that could not be avoided. It exits 1 if a goal is missed.
 *
 * usage: traffic [SEEDS [MAP]] */
#include <stdio.h>
#include <stdlib.h>

#include "games/traffic/traffic.h"
#include "support/air_traffic.h"

enum {
    SEEDS_MAX = 200,
    CENSUS_SEEDS = 20, /* trying every arrival takes longer than the round itself */
    LIMIT = 1200 * TICKS_PER_SECOND,
};

#define SKILL_NOVICE ((Skill){24, 2})
#define SKILL_EXPERT ((Skill){6, 0.3})

typedef enum {
    HAND_NONE,
    HAND_MOUSE,
    HAND_KEYS,
} Hand;

typedef struct {
    int arrivals;
    int trapped; /* of those */
    int most_flying;
} Census;

static void count_arrivals(Census *census, const Sky *sky)
{
    for (int i = 0; i < AIRCRAFT_MAX; i++) {
        if (sky_is_flying(sky, i) && sky->aircraft[i].since == sky->tick) {
            census->arrivals++;
            census->trapped += !newcomer_can_be_saved(sky, i);
        }
    }
    if (sky_flying_count(sky) > census->most_flying) {
        census->most_flying = sky_flying_count(sky);
    }
}

static double play(int map, int seed, Hand hand, Skill skill, Census *census)
{
    BotRound round = bot_round_begin(&TRAFFIC_GAME, map, (uint64_t)seed, skill);
    Typist *const typist = typist_create(skill);
    bot_round_apply(&round, &(Command){TRAFFIC_PICK, NO_AIRCRAFT, 0}, 1);
    while (round.ticks < LIMIT && bot_round_status(&round).phase == PHASE_PLAYING) {
        round.commands->count = 0;
        if (hand == HAND_MOUSE) {
            bot_play(round.bot, round.state, round.commands);
        } else if (hand == HAND_KEYS) {
            typist_play(typist, round.state, round.commands);
        }
        bot_round_apply(&round, round.commands->items, round.commands->count);
        if (seed <= CENSUS_SEEDS) {
            count_arrivals(census, round.state);
        }
    }
    const double seconds = round.ticks * TICK_SECONDS;
    free(typist);
    bot_round_end(&round);
    return seconds;
}

static int compare_reals(const void *a, const void *b)
{
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

static double median(int map, int seeds, Hand hand, Skill skill, Census *census)
{
    double seconds[SEEDS_MAX];
    for (int i = 0; i < seeds; i++) {
        seconds[i] = play(map, i + 1, hand, skill, census);
    }
    qsort(seconds, (size_t)seeds, sizeof *seconds, compare_reals);
    return (seconds[(seeds - 1) / 2] + seconds[seeds / 2]) / 2;
}

/* Returns 1 for a miss, so that misses can be added up. */
static int judge(bool is_met, const char *goal)
{
    if (!is_met) {
        printf("    MISSED: %s\n", goal);
    }
    return !is_met;
}

static int count_misses(int map, int seeds)
{
    Census census = {0};
    const double idle = median(map, seeds, HAND_NONE, SKILL_FAIR, &census);
    const double novice = median(map, seeds, HAND_MOUSE, SKILL_NOVICE, &census);
    const double fair = median(map, seeds, HAND_MOUSE, SKILL_FAIR, &census);
    const double keys = median(map, seeds, HAND_KEYS, SKILL_FAIR, &census);
    const double expert = median(map, seeds, HAND_MOUSE, SKILL_EXPERT, &census);
    printf("%-9s %6.0f %6.0f %6.0f %6.0f %6.0f %9d %8d %8d\n", TRAFFIC_GAME.modes[map].name, idle,
           novice, fair, keys, expert, census.arrivals, census.trapped, census.most_flying);
    (void)fflush(stdout);

    int misses = judge(idle < 60, "doing nothing lasts under 60 s");
    misses += judge(fair >= 150 && fair <= 300, "the fair bot lasts 150 to 300 s");
    misses += judge(expert >= 1.5 * fair, "the expert lasts 1.5 times as long");
    misses += judge(keys >= 0.8 * fair, "keys last 80% as long as the mouse");
    misses += judge(census.trapped == 0, "every arrival can be saved");
    return misses;
}

int main(int argc, char **argv)
{
    const long seeds = argc > 1 ? strtol(argv[1], NULL, 10) : SEEDS_MAX;
    const int only = argc > 2 ? game_find_mode(&TRAFFIC_GAME, argv[2]) : 0;
    if (argc > 3 || seeds < 1 || seeds > SEEDS_MAX || only < 0) {
        fprintf(stderr, "usage: traffic [SEEDS [MAP]], with at most %d seeds\n", SEEDS_MAX);
        return 2;
    }
    printf("The median round in seconds, over %ld seeds; and the arrivals of the first %d\n\n",
           seeds, CENSUS_SEEDS);
    printf("%-9s %6s %6s %6s %6s %6s %9s %8s %8s\n", "map", "idle", "novice", "fair", "keys",
           "expert", "arrivals", "trapped", "most up");
    int misses = 0;
    for (int map = only; map < (argc > 2 ? only + 1 : TRAFFIC_MAPS); map++) {
        misses += count_misses(map, (int)seeds);
    }
    return misses == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
