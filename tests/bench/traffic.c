/* The traffic game's balance: how long each kind of player lasts on each map, its score, and
 * whether any arrival makes a crash that could not be avoided. It exits 1 if a goal is missed.
 *
 * usage: traffic [SEEDS [MAP]] */
#include <stdio.h>
#include <stdlib.h>

#include "core/scalar.h"
#include "games/traffic/traffic.h"
#include "support/air_traffic.h"

enum {
    SEEDS_MAX = 200,
    CENSUS_SEEDS = 20, /* for what is slow: trying every arrival, and the perfect bot */
    LIMIT = 1200 * TICKS_PER_SECOND,
};

#define SKILL_NOVICE ((Skill){24, 2})
#define SKILL_EXPERT ((Skill){6, 0.3})

typedef enum {
    HAND_NONE,
    HAND_MOUSE,
    HAND_KEYS,
    HAND_TAB_ENTER,
} Hand;

typedef enum {
    PLAYER_IDLE,
    PLAYER_TAB_ENTER,
    PLAYER_NOVICE,
    PLAYER_FAIR,
    PLAYER_KEYS,
    PLAYER_EXPERT,
    PLAYER_PERFECT,
    PLAYERS,
} TrafficPlayerKind;

typedef struct {
    const char *name;
    Hand hand;
    Skill skill;
} TrafficPlayer;

typedef struct {
    double seconds;
    double score;
} Shift;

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

static Shift play(int map, int seed, Hand hand, Skill skill, Census *census)
{
    BotRound round = bot_round_begin(&TRAFFIC_GAME, map, (uint64_t)seed, skill);
    Typist *const typist = typist_create(skill);
    bot_round_apply(&round, &(Command){TRAFFIC_PICK, NO_AIRCRAFT, 0, 0}, 1);
    while (round.ticks < LIMIT && bot_round_status(&round).phase == PHASE_PLAYING) {
        round.commands->count = 0;
        if (hand == HAND_MOUSE) {
            bot_play(round.bot, round.state, round.commands);
        } else if (hand == HAND_KEYS) {
            typist_play(typist, round.state, round.commands);
        } else if (hand == HAND_TAB_ENTER) {
            typist_play_blindly(typist, round.state, round.commands);
        }
        bot_round_apply(&round, round.commands->items, round.commands->count);
        if (seed <= CENSUS_SEEDS) {
            count_arrivals(census, round.state);
        }
    }
    const Shift shift = {round.ticks * TICK_SECONDS, bot_round_status(&round).score};
    free(typist);
    bot_round_end(&round);
    return shift;
}

static int compare_reals(const void *a, const void *b)
{
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

static double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, compare_reals);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static Shift median_shift(int map, int seeds, const TrafficPlayer *player, Census *census)
{
    double seconds[SEEDS_MAX];
    double scores[SEEDS_MAX];
    for (int i = 0; i < seeds; i++) {
        const Shift shift = play(map, i + 1, player->hand, player->skill, census);
        seconds[i] = shift.seconds;
        scores[i] = shift.score;
    }
    return (Shift){median(seconds, seeds), median(scores, seeds)};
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
    const TrafficPlayer players[PLAYERS] = {
        [PLAYER_IDLE] = {"idle", HAND_NONE, SKILL_FAIR},
        [PLAYER_TAB_ENTER] = {"Tab, Enter", HAND_TAB_ENTER, SKILL_FAIR},
        [PLAYER_NOVICE] = {"novice", HAND_MOUSE, SKILL_NOVICE},
        [PLAYER_FAIR] = {"fair", HAND_MOUSE, SKILL_FAIR},
        [PLAYER_KEYS] = {"fair, keys", HAND_KEYS, SKILL_FAIR},
        [PLAYER_EXPERT] = {"expert", HAND_MOUSE, SKILL_EXPERT},
        [PLAYER_PERFECT] = {"perfect", HAND_MOUSE, SKILL_PERFECT},
    };
    Census census = {0};
    double lasted[PLAYERS];
    printf("\n%-14s %7s %7s\n", TRAFFIC_GAME.modes[map].name, "seconds", "score");
    for (int i = 0; i < PLAYERS; i++) {
        const int played = i == PLAYER_PERFECT ? int_min(seeds, CENSUS_SEEDS) : seeds;
        const Shift shift = median_shift(map, played, &players[i], &census);
        printf("    %-10s %7.0f %7.0f\n", players[i].name, shift.seconds, shift.score);
        (void)fflush(stdout);
        lasted[i] = shift.seconds;
    }
    printf("    %d arrivals, %d of them trapped; at most %d aircraft up\n", census.arrivals,
           census.trapped, census.most_flying);

    const double fair = lasted[PLAYER_FAIR];
    int misses = judge(lasted[PLAYER_IDLE] < 60, "doing nothing lasts under 60 s");
    misses += judge(fair >= 150 && fair <= 300, "the fair bot lasts 150 to 300 s");
    misses += judge(lasted[PLAYER_TAB_ENTER] <= fair / 2, "Tab and Enter last half as long");
    misses += judge(lasted[PLAYER_EXPERT] >= 1.5 * fair, "the expert lasts 1.5 times as long");
    misses += judge(lasted[PLAYER_KEYS] >= 0.8 * fair, "keys last 80% as long as the mouse");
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
    printf("The median round over %ld seeds; the perfect bot and arrivals, of the first %d\n",
           seeds, CENSUS_SEEDS);
    int misses = 0;
    for (int map = only; map < (argc > 2 ? only + 1 : TRAFFIC_MAPS); map++) {
        misses += count_misses(map, (int)seeds);
    }
    return misses == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
