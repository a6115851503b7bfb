/* How long each score game lasts, and what it scores, for three players over 200 seeds: one who
 * starts a round and does nothing, a fair one (200 ms late, with some error), and a perfect one.
 * It exits 1 if a goal is missed. The goals apply to a game's first mode, unless they name another.
 *
 * usage: balance [GAME] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/fish/pond.h"
#include "games/registry.h"
#include "support/bot_round.h"

enum {
    SEEDS = 200,
    IDLE_LIMIT = 60 * TICKS_PER_SECOND,
    PLAY_LIMIT = 600 * TICKS_PER_SECOND,
    PERFECT_SCORE = 100,
    OPENING_SECONDS = 10,
};

/* What a game promises beyond the fair player's median. */
typedef struct {
    const char *game;
    bool ends_if_idle;
    bool pays_nothing_if_idle;
    bool is_always_possible;
    bool opens_safely; /* the perfect player outlives OPENING_SECONDS, in every mode */

    /* Whether a round has got past its first stage; NULL for a game without stages. */
    bool (*has_cleared_stage)(const void *state);

    const char *long_mode; /* in which the fair player lasts a minute or more; or NULL */
} Promises;

static bool has_cleared_fish_stage(const void *state)
{
    return ((const Pond *)state)->stage > 0;
}

static const Promises PROMISES[] = {
    {"snake", .ends_if_idle = true, .long_mode = "arena"},
    {"fish", .opens_safely = true, .has_cleared_stage = has_cleared_fish_stage},
    {"track", .pays_nothing_if_idle = true, .is_always_possible = true},
    {"flap", .ends_if_idle = true, .is_always_possible = true},
};

typedef struct {
    const char *name;
    Skill skill;
    void (*play)(BotRound *round);
} Player;

typedef struct {
    double least;
    double median;
    double most;
} Spread;

typedef struct {
    Spread seconds;
    Spread score;
} Record;

static void play_idly(BotRound *round)
{
    bot_round_idle_until(round, IDLE_LIMIT);
}

static void play_out(BotRound *round)
{
    bot_round_play_until(round, PLAY_LIMIT);
}

static void play_to_perfect_score(BotRound *round)
{
    for (Status status = bot_round_status(round);
         !phase_is_over(status.phase) && status.score < PERFECT_SCORE && round->ticks < PLAY_LIMIT;
         status = bot_round_status(round)) {
        bot_round_play(round);
    }
}

static int compare_reals(const void *a, const void *b)
{
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

static Spread spread_of(double values[SEEDS])
{
    qsort(values, SEEDS, sizeof values[0], compare_reals);
    return (Spread){values[0], (values[SEEDS / 2 - 1] + values[SEEDS / 2]) / 2, values[SEEDS - 1]};
}

static Record measure(const Game *game, int mode, Player player)
{
    double seconds[SEEDS];
    double scores[SEEDS];
    for (int i = 0; i < SEEDS; i++) {
        BotRound round = bot_round_begin(game, mode, (uint64_t)i + 1, player.skill);
        player.play(&round);
        seconds[i] = round.ticks * TICK_SECONDS;
        scores[i] = bot_round_status(&round).score;
        bot_round_end(&round);
    }
    const Record record = {spread_of(seconds), spread_of(scores)};
    printf("%-7s %-8s %-8s %7.1f %7.1f %7.1f %8.0f %7.0f %7.0f\n", game->name,
           game->modes[mode].name, player.name, record.seconds.least, record.seconds.median,
           record.seconds.most, record.score.least, record.score.median, record.score.most);
    return record;
}

static Promises promises_of(const Game *game)
{
    for (size_t i = 0; i < COUNT_OF(PROMISES); i++) {
        if (strcmp(PROMISES[i].game, game->name) == 0) {
            return PROMISES[i];
        }
    }
    return (Promises){.game = game->name};
}

/* Returns 1 for a miss, so that misses can be added up. */
static int judge(bool applies, bool is_met, const char *goal)
{
    if (applies) {
        printf("    %s: %s\n", is_met ? "met" : "MISSED", goal);
    }
    return applies && !is_met;
}

static int count_lost_openings(const Game *game, int mode, Skill skill)
{
    int count = 0;
    for (int i = 0; i < SEEDS; i++) {
        BotRound round = bot_round_begin(game, mode, (uint64_t)i + 1, skill);
        /* A second more, as a round may end a moment after it is lost. */
        bot_round_play_until(&round, (OPENING_SECONDS + 1) * TICKS_PER_SECOND);
        count += bot_round_status(&round).phase == PHASE_LOST;
        bot_round_end(&round);
    }
    return count;
}

static int count_idle_clears(const Game *game, int mode, Promises promises)
{
    int count = 0;
    for (int i = 0; i < SEEDS; i++) {
        BotRound round = bot_round_begin(game, mode, (uint64_t)i + 1, SKILL_PERFECT);
        play_idly(&round);
        count += promises.has_cleared_stage(round.state);
        bot_round_end(&round);
    }
    return count;
}

static int judge_openings(const Game *game, Promises promises)
{
    int lost = 0;
    int cleared = 0;
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        if (promises.opens_safely) {
            const int perfect = count_lost_openings(game, mode, SKILL_PERFECT);
            printf("    %s: the perfect bot loses %d openings, and the fair bot %d\n",
                   game->modes[mode].name, perfect, count_lost_openings(game, mode, SKILL_FAIR));
            lost += perfect;
        }
        if (promises.has_cleared_stage != NULL) {
            cleared += count_idle_clears(game, mode, promises);
        }
    }
    const int misses = judge(promises.opens_safely, lost == 0,
                             "the perfect bot outlives the first 10 s of every round");
    return misses +
           judge(promises.has_cleared_stage != NULL, cleared == 0, "doing nothing clears no stage");
}

static int count_misses(const Game *game)
{
    const Player fair_player = {"fair", SKILL_FAIR, play_out};
    const Promises promises = promises_of(game);
    const Record idle = measure(game, 0, (Player){"idle", SKILL_PERFECT, play_idly});
    const Record fair = measure(game, 0, fair_player);
    const Record perfect =
        measure(game, 0, (Player){"perfect", SKILL_PERFECT, play_to_perfect_score});
    int misses = 0;
    for (int mode = 1; mode < game_mode_count(game); mode++) {
        const double median = measure(game, mode, fair_player).seconds.median;
        misses +=
            judge(promises.long_mode != NULL && mode == game_find_mode(game, promises.long_mode),
                  median >= 60 && median <= 300, "in that mode it lasts a median of 1 to 5 min");
    }

    misses += judge(promises.ends_if_idle, idle.seconds.most <= 10,
                    "doing nothing ends every round within 10 s");
    misses +=
        judge(promises.pays_nothing_if_idle, idle.score.most == 0, "doing nothing never scores");
    misses += judge(true, fair.seconds.median >= 30 && fair.seconds.median <= 300,
                    "the fair bot lasts a median of 30 s to 5 min");
    misses += judge(promises.is_always_possible, perfect.score.least >= PERFECT_SCORE,
                    "the perfect bot reaches 100 points in every round");
    return misses + judge_openings(game, promises);
}

int main(int argc, char **argv)
{
    const Game *const only = argc == 2 ? registry_find(argv[1]) : NULL;
    if (argc > 1 && (only == NULL || only->levels != NULL)) {
        fputs("usage: balance [GAME], where GAME is played for a score\n", stderr);
        return 2;
    }
    printf("%d seeds. Idle stops at %d s, fair at %d s, perfect at %d points.\n\n", SEEDS,
           IDLE_LIMIT / TICKS_PER_SECOND, PLAY_LIMIT / TICKS_PER_SECOND, PERFECT_SCORE);
    printf("%25s %23s %24s\n", "", "------- seconds -------", "-------- score --------");
    printf("%-7s %-8s %-8s %7s %7s %7s %8s %7s %7s\n", "game", "mode", "player", "least", "median",
           "most", "least", "median", "most");
    int misses = 0;
    for (int i = 0; i < registry_count(); i++) {
        const Game *const game = registry_game(i);
        if (game->levels == NULL && (only == NULL || only == game)) {
            misses += count_misses(game);
        }
    }
    return misses == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
