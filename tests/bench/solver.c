/* Measures the level generator and the solver. Times are of the processor, so a busy machine
 * changes them little.
 *
 * usage: solver times [SEEDS]     how long a level takes to generate, by difficulty and weekday
 *        solver digest [SEEDS]    how many levels are winnable, and a hash of them all that every
 *                                 compiler and machine must agree on
 *        solver campaign          what the solver makes of the campaign, unaided */
#include "games/arrow/solver/solver.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/calendar.h"
#include "base/memory.h"
#include "games/arrow/arrow.h"
#include "games/arrow/flight/flight.h"
#include "games/arrow/generator/generator.h"
#include "games/arrow/levels/built_in.h"

enum {
    TIMED_SEEDS = 300,
    DIGESTED_SEEDS = 200,
    SHORT_EVERY = 8,
    SEEDS_MAX = 1000000,
};

typedef struct {
    Level level;
    Plan plan;
    Flight flight;
} Bench;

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

static void print_times(double *times, int count)
{
    qsort(times, (size_t)count, sizeof *times, compare_times);
    printf("median %5.1f ms, 95th percentile %5.1f ms, worst %5.1f ms\n", times[count / 2],
           times[count * 95 / 100], times[count - 1]);
}

static void time_generator(Bench *bench, int seeds, LevelRequest request, int band)
{
    const int first = request.difficulty;
    double *const times = memory_zeroed((size_t)seeds, sizeof *times);
    double pars = 0;
    for (int seed = 0; seed < seeds; seed++) {
        const clock_t start = clock();
        request.seed = random_stir((uint64_t)seed);
        request.day += request.day > 0 ? WEEK_DAYS : 0;
        request.difficulty = first + seed % band;
        generator_make(&bench->level, request);
        times[seed] = milliseconds_since(start);
        pars += bench->level.par;
    }
    if (request.day > 0) {
        printf("daily on weekday %d: ", 1 + calendar_weekday(request.day));
    } else {
        printf("%-10s %2d to %2d: ", request.is_short ? "short" : "difficulty", first,
               first + band - 1);
    }
    printf("mean par %3.0f, ", pars / seeds);
    print_times(times, seeds);
    free(times);
}

static void time_difficulties(Bench *bench, int seeds)
{
    enum {
        BAND = 6,
        MONDAY = 20822,
    };
    time_generator(bench, seeds, (LevelRequest){0}, 1);
    for (int first = 1; first <= GENERATOR_HARDEST + 1; first += BAND) {
        time_generator(bench, seeds, (LevelRequest){.difficulty = first}, BAND);
    }
    time_generator(bench, seeds, (LevelRequest){.difficulty = 1, .is_short = true},
                   GENERATOR_HARDEST);
    for (Day day = MONDAY; day < MONDAY + WEEK_DAYS; day++) {
        const int difficulty = ARROW_GAME.levels->week[calendar_weekday(day)];
        time_generator(bench, seeds, (LevelRequest){.difficulty = difficulty, .day = day}, 1);
    }
}

/* Takes every difficulty in turn, with a daily or a short level now and then. */
static LevelRequest sample_request(int seed)
{
    return (LevelRequest){.seed = (uint64_t)seed,
                          .difficulty = seed % (GENERATOR_HARDEST + 1),
                          .day = seed % SHORT_EVERY == 1 ? seed : 0,
                          .is_short = seed % SHORT_EVERY == 0};
}

static bool is_winnable(Bench *bench, const char *text)
{
    Error error;
    if (!level_parse(&bench->level, text, &error)) {
        return false;
    }
    plan_from_solution(&bench->plan, &bench->level);
    return flight_run(&bench->flight, &bench->level, &bench->plan).stars == 3;
}

static bool digest(Bench *bench, int seeds)
{
    Buffer text = {0};
    Hash hash = HASH_START;
    int winnable = 0;
    for (int seed = 0; seed < seeds; seed++) {
        buffer_clear(&text);
        generator_generate(sample_request(seed), &text);
        hash = hash_text(hash, buffer_text(&text));
        winnable += is_winnable(bench, buffer_text(&text));
    }
    buffer_release(&text);
    printf("version %d: %d seeds, %d winnable with three stars, digest %016" PRIx64 "\n",
           GENERATOR_VERSION, seeds, winnable, hash);
    return winnable == seeds;
}

static bool try_campaign(Bench *bench)
{
    double times[CAMPAIGN_LEVELS];
    int by_stars[4] = {0};
    for (int number = 1; number <= CAMPAIGN_LEVELS; number++) {
        Error error;
        if (!level_parse(&bench->level, campaign_text(number), &error)) {
            printf("level %d is invalid: %s\n", number, error.cause);
            return false;
        }
        memset(bench->level.solutions, 0, sizeof bench->level.solutions);
        const clock_t start = clock();
        const int stars = solver_search(&bench->level, &bench->plan).stars;
        times[number - 1] = milliseconds_since(start);
        by_stars[stars]++;
        if (stars < 3) {
            printf("level %2d, %s: %d of 3 stars\n", number, bench->level.name, stars);
        }
    }
    printf("cleared %d of %d levels, %d with every gem, %d with three stars\n",
           CAMPAIGN_LEVELS - by_stars[0], CAMPAIGN_LEVELS, by_stars[2] + by_stars[3], by_stars[3]);
    print_times(times, CAMPAIGN_LEVELS);
    return true;
}

/* Returns the exit status. */
static int run(Bench *bench, int count, char **arguments)
{
    const char *const job = count == 2 || count == 3 ? arguments[1] : "";
    const bool is_digest = strcmp(job, "digest") == 0;
    const long usual = is_digest ? DIGESTED_SEEDS : TIMED_SEEDS;
    const long seeds = count == 3 ? strtol(arguments[2], NULL, 10) : usual;
    const bool is_in_range = seeds >= 1 && seeds <= SEEDS_MAX;
    if (strcmp(job, "campaign") == 0 && count == 2) {
        return try_campaign(bench) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (is_digest && is_in_range) {
        return digest(bench, (int)seeds) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    if (strcmp(job, "times") == 0 && is_in_range) {
        time_difficulties(bench, (int)seeds);
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "usage: solver times [SEEDS] | digest [SEEDS] | campaign\n");
    return 2;
}

int main(int count, char **arguments)
{
    Bench *const bench = memory_zeroed(1, sizeof *bench);
    const int status = run(bench, count, arguments);
    free(bench);
    return status;
}
