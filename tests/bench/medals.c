/* The scores that each mode's medals should ask for, from the bots' results, beside those that they
 * do. It exits 1 if any differs by more than a tenth.
 *
 * Gold is a fair bot's median round, and the author's medal is its best round in twenty. Silver is
 * half of gold, and bronze is 15% of it. In a game with levels, the sprint's bots play. The best
 * has one launch at each level of the map, where the author's medal is for every star. The next
 * best plays the runs, as the best knows most answers, and goes on for hundreds of levels.
 *
 * usage: medals [GAME] */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "round/autoplay.h"
#include "round/contest.h"
#include "store/results/unfinished.h"
#include "support/bot_round.h"

enum {
    SEEDS = 200,
    LEVEL_SEEDS = 40, /* as each takes many levels */
    PLAY_LIMIT = 600 * TICKS_PER_SECOND,
};

typedef int Scorer(const Game *game, int mode, uint64_t seed);

static int score_round(const Game *game, int mode, uint64_t seed)
{
    BotRound round = bot_round_begin(game, mode, seed, SKILL_FAIR);
    bot_round_play_until(&round, PLAY_LIMIT);
    const int score = bot_round_status(&round).score;
    bot_round_end(&round);
    return score;
}

/* The stars that one launch wins. */
static int fly(const Game *game, const char *level, int grade, uint64_t seed)
{
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    Buffer replay = {0};
    game->levels->imitate(level, grade, seed, launch);
    const Setup setup = {.rules = game->rules, .level = level};
    const Status status = autoplay_opening(game, &setup, launch, "bot", &replay);
    buffer_release(&replay);
    free(launch);
    return score_of(game, status).stars;
}

static int score_map(const Game *game, int mode, uint64_t seed)
{
    (void)mode;
    int stars = 0;
    for (int number = 1; number <= game_map(game)->count; number++) {
        stars += fly(game, pack_level(game_map(game), number), BOT_GRADES - 1,
                     hash_integer(seed, number));
    }
    return stars;
}

/* It wins no life back, or a run could go on for ever. */
static int score_run(const Game *game, int mode, uint64_t seed)
{
    (void)mode;
    const Contest run = contest_of(game, CONTEST_RUN, 0);
    int cleared = 0;
    for (int lives = RUN_LIVES; lives > 0;) {
        Buffer level = {0};
        contest_generate(&run, seed, cleared + 1, &level);
        while (lives > 0 && fly(game, level.bytes, BOT_GRADES - 2,
                                hash_integer(seed, cleared * 8 + lives)) == 0) {
            lives--;
        }
        cleared += lives > 0;
        buffer_release(&level);
    }
    return cleared;
}

static int compare_scores(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* To a figure that is easy to remember. */
static int round_off(int score)
{
    const int step = score < 20 ? 1 : score < 100 ? 5 : score < 500 ? 10 : 50;
    return int_max((score + step / 2) / step * step, 1);
}

/* Returns how many of the medals that are `set` are too far from what they should be. */
static int check(const Game *game, int mode, Scorer *scorer, const int *set)
{
    const int seeds = game->levels != NULL ? LEVEL_SEEDS : SEEDS;
    int scores[SEEDS];
    for (int i = 0; i < seeds; i++) {
        scores[i] = scorer(game, mode, (uint64_t)i + 1);
    }
    qsort(scores, (size_t)seeds, sizeof *scores, compare_scores);
    const int median = scores[seeds / 2];
    const int wanted[MEDAL_COUNT] = {round_off(median * 15 / 100), round_off(median / 2),
                                     round_off(median),
                                     scorer == score_map ? STARS_MAX * game_map(game)->count
                                                         : round_off(scores[seeds * 19 / 20])};
    int misses = 0;
    printf("%-8s %-9s", game->name, scorer == score_run ? "endless" : game->modes[mode].name);
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        const bool is_missed = 10 * abs(set[medal] - wanted[medal]) > wanted[medal];
        printf(" %6d (%4d)%c", wanted[medal], set[medal], is_missed ? '*' : ' ');
        misses += is_missed;
    }
    printf("\n");
    return misses;
}

static int check_game(const Game *game)
{
    if (game->levels != NULL) {
        const int misses = check(game, 0, score_map, game->medals[0]);
        return misses + check(game, 0, score_run, game->levels->run_medals);
    }
    int misses = 0;
    for (int mode = 0; mode < game_mode_count(game); mode++) {
        misses += check(game, mode, score_round, game->medals[mode]);
    }
    return misses;
}

int main(int argc, char **argv)
{
    const Game *const only = argc == 2 ? registry_find(argv[1]) : NULL;
    if (argc > 1 && only == NULL) {
        fputs("usage: medals [GAME]\n", stderr);
        return 2;
    }
    printf("%-18s %13s  %13s  %13s  %13s\n", "should be (is)", "bronze", "silver", "gold",
           "author's");
    int misses = 0;
    for (int i = 0; i < registry_count(); i++) {
        misses += only == NULL || only == registry_game(i) ? check_game(registry_game(i)) : 0;
    }
    return misses == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
