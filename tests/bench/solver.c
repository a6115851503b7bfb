/* Times the level generator, and tries the solver on the campaign without its stored solutions.
 * Times are of the processor, so a busy machine changes them little.
 *
 * usage: solver [SEEDS] */
#include "games/arrow/solver.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "games/arrow/arrow.h"
#include "games/arrow/generator.h"

enum {
    USUAL_SEEDS = 500,
    SEEDS_MAX = 1000000,
};

static double milliseconds_since(clock_t start)
{
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

static int compare_times(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

static void print_times(double *times, size_t count)
{
    qsort(times, count, sizeof *times, compare_times);
    printf("median %.1f ms, 99%% within %.1f ms, worst %.1f ms\n", times[count / 2],
           times[count * 99 / 100], times[count - 1]);
}

static void time_generator(Level *level, size_t seeds, int difficulty)
{
    double *const times = memory_zeroed(seeds, sizeof *times);
    for (size_t seed = 0; seed < seeds; seed++) {
        const clock_t start = clock();
        generator_make(level, seed, difficulty);
        times[seed] = milliseconds_since(start);
    }
    printf("generator, difficulty %2d, %zu seeds: ", difficulty, seeds);
    print_times(times, seeds);
    free(times);
}

static void try_campaign(Level *level, Plan *plan)
{
    const Levels *const levels = ARROW_GAME.levels;
    double *const times = memory_zeroed((size_t)levels->count, sizeof *times);
    int by_stars[4] = {0};
    for (int number = 1; number <= levels->count; number++) {
        Error error;
        if (!level_parse(level, levels->text(number), &error)) {
            printf("level %d is invalid: %s\n", number, error.cause);
            continue;
        }
        const clock_t start = clock();
        const int stars = solver_search(level, plan).stars;
        times[number - 1] = milliseconds_since(start);
        by_stars[stars]++;
        if (stars < 3)
            printf("  level %2d, %s: %d of 3 stars\n", number, level->name, stars);
    }
    printf("solver: cleared %d of %d campaign levels, %d with every gem, %d with three stars\n",
           by_stars[1] + by_stars[2] + by_stars[3], levels->count, by_stars[2] + by_stars[3],
           by_stars[3]);
    printf("solver: ");
    print_times(times, (size_t)levels->count);
    free(times);
}

int main(int count, char **arguments)
{
    static const int DIFFICULTIES[] = {0, 1, 10, 20, 40};
    const long seeds = count > 1 ? strtol(arguments[1], NULL, 10) : USUAL_SEEDS;
    if (count > 2 || seeds < 1 || seeds > SEEDS_MAX) {
        fprintf(stderr, "usage: solver [SEEDS], from 1 to %d\n", SEEDS_MAX);
        return 2;
    }
    Level *const level = memory_zeroed(1, sizeof *level);
    Plan *const plan = memory_zeroed(1, sizeof *plan);
    for (size_t i = 0; i < COUNT_OF(DIFFICULTIES); i++)
        time_generator(level, (size_t)seeds, DIFFICULTIES[i]);
    try_campaign(level, plan);
    free(plan);
    free(level);
    return 0;
}
