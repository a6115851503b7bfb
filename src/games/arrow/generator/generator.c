#include "games/arrow/generator/generator.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/flight.h"
#include "games/arrow/generator/populate.h"
#include "games/arrow/generator/recipe.h"
#include "games/arrow/generator/timing.h"
#include "games/arrow/solver/solver.h"

enum {
    DRAFTS_FOR_RECIPE = 12,
    RETIMINGS_MAX = 6,
    WOBBLES = 4,  /* of which one may crash */
    PAR_STEP = 5, /* par and ink are round numbers */
    INK_STEP = 10,
};

/* Each pair runs from no hardness to full hardness. */
#define PAR_EASY 1.10 /* times the length of the solution */
#define PAR_HARD 1.04
#define INK_EASY 1.50
#define INK_HARD 1.15
#define LENGTH_EASY 380.0 /* the longest solution that is not a chore to draw */
#define LENGTH_HARD 520.0
#define WAIT_EASY 50.0 /* what hazards may add to that */
#define WAIT_HARD 110.0

#define WOBBLE_SIZE 1.4   /* units */
#define WOBBLE_LENGTH 9.0 /* units along a line, for a radian of its cycle */

typedef struct {
    Level *level;
    Random random;
    Plan plan;  /* the best way through the level as it stands */
    Plan other; /* to compare with that */
    Level uneased;
    Flight flight;
} Generator;

static double round_up(double value, int step)
{
    return step * real_ceil(value / step);
}

static bool wins(Generator *generator, const Plan *plan)
{
    return flight_run(&generator->flight, generator->level, plan).phase == PHASE_WON;
}

static double longest_path(const Plan *plan)
{
    double longest = 0;
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        longest = real_max(longest, path_length(&plan->paths[arrow]));
    }
    return longest;
}

/* Stores the generator's plan as the solution, and sets par and ink by it. */
static bool set_terms(Generator *generator, double hardness)
{
    Level *const level = generator->level;
    const double flown = flight_run(&generator->flight, level, &generator->plan).length / 10.0;
    const double drawn = longest_path(&generator->plan);
    level->par = round_up(flown * real_mix(PAR_EASY, PAR_HARD, hardness), PAR_STEP);
    /* A player may trace a coast that the solver's line cuts short. But an echo with ink to spare
     * could be drawn out in full. */
    const double traced = real_max(drawn, flown / generator->flight.arrow_count);
    level->ink =
        round_up(level->echoes ? drawn * INK_HARD : traced * real_mix(INK_EASY, INK_HARD, hardness),
                 INK_STEP);
    return plan_to_solution(&generator->plan, level);
}

/* Moves each point after the start a little, to one side and another by turns. */
static void wobble(const Path *path, double angle, Path *wobbled)
{
    for (int i = 1; i < path->count; i++) {
        angle += vector_distance(path->points[i - 1], path->points[i]) / WOBBLE_LENGTH;
        path_add(wobbled, vector_advance(path->points[i], angle_direction(angle), WOBBLE_SIZE));
    }
}

/* Whether the generator's plan wins for a hand too, and not only for a machine. */
static bool is_forgiving(Generator *generator)
{
    int crashes = 0;
    for (int i = 0; i < WOBBLES && crashes <= 1; i++) {
        plan_begin(&generator->other, generator->level);
        for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
            wobble(&generator->plan.paths[arrow], i * ANGLE_FULL_TURN / WOBBLES,
                   &generator->other.paths[arrow]);
        }
        crashes += !wins(generator, &generator->other);
    }
    return crashes <= 1;
}

static bool is_sound(Generator *generator)
{
    const Level *const level = generator->level;
    Error error;
    plan_from_solution(&generator->plan, level);
    if (!level_validate(level, &error) ||
        flight_run(&generator->flight, level, &generator->plan).stars < 3 ||
        !is_forgiving(generator)) {
        return false;
    }
    plan_begin(&generator->plan, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        path_add(&generator->plan.paths[arrow], element_position(level_goal(level, arrow)));
    }
    return !wins(generator, &generator->plan);
}

/* Puts a way through in the generator's plan, drawn with no more than `ink`; 0 is no limit. A limit
 * also ends a hopeless search early. */
static bool find_way(Generator *generator, double ink)
{
    generator->level->ink = ink;
    return solver_quick_search(generator->level, &generator->plan).phase == PHASE_WON;
}

/* Whether the plan needs every key, and flies no arrow further than `most` on average. */
static bool is_worthy(Generator *generator, double most)
{
    const Flight *const flight = &generator->flight;
    const Letters keys = (2U << level_count(generator->level, ELEMENT_KEY)) - 2;
    return wins(generator, &generator->plan) && flight->keys == keys &&
           flight_length(flight) / flight->arrow_count <= most;
}

static bool add_pickups(Generator *generator, Draft *draft)
{
    /* Walls alone do not tell the way where it leads through a portal or off a mirror. */
    const bool coasts = draft->lead == FEATURE_PORTAL || draft->lead == FEATURE_COAST;
    if (!(coasts ? find_way(generator, 0) : solver_shortest(generator->level, &generator->plan)) ||
        !populate_pickups(draft, &generator->plan) || !find_way(generator, 0) ||
        !populate_oneways(draft, &generator->plan)) {
        return false;
    }
    return (wins(generator, &generator->plan) || find_way(generator, 0)) &&
           is_worthy(generator, real_mix(LENGTH_EASY, LENGTH_HARD, draft->hardness));
}

/* Hazards that could be ignored would be mere decoration, so they are timed to spoil the direct
 * way and yet leave another. */
static bool time_hazards(Generator *generator, double wait)
{
    Level *const level = generator->level;
    generator->other = generator->plan;
    for (int i = 0; wins(generator, &generator->other); i++) {
        if (i == RETIMINGS_MAX) {
            return false;
        }
        timing_shuffle(level, &generator->random);
    }
    if (!find_way(generator, longest_path(&generator->other) + wait) ||
        !is_worthy(generator, HUGE_VAL)) {
        return false;
    }

    generator->uneased = *level;
    timing_ease(level, &generator->plan);
    if (wins(generator, &generator->other) || !wins(generator, &generator->plan)) {
        *level = generator->uneased;
    }
    return true;
}

/* Populates a layout, and leaves a way through it in the generator's plan. */
static bool complete(Generator *generator, Draft *draft)
{
    const Level *const level = generator->level;
    if (level_has_solution(level)) {
        plan_from_solution(&generator->plan, level);
        return true;
    }
    if (!add_pickups(generator, draft)) {
        return false;
    }
    const int count = level->element_count;
    return populate_hazards(draft, &generator->plan) &&
           (level->element_count == count ||
            time_hazards(generator, real_mix(WAIT_EASY, WAIT_HARD, draft->hardness)));
}

static bool follow_recipe(Generator *generator, const Recipe *recipe)
{
    for (int i = 0; i < DRAFTS_FOR_RECIPE; i++) {
        Draft draft = recipe_draft(recipe, generator->level, &generator->random);
        if (complete(generator, &draft) && set_terms(generator, recipe->hardness) &&
            is_sound(generator)) {
            return true;
        }
    }
    return false;
}

void generator_make(Level *level, LevelRequest request)
{
    Generator *const generator = memory_zeroed(1, sizeof *generator);
    generator->level = level;
    generator->random =
        random_seeded(hash_integer(hash_unsigned(HASH_START, request.seed), request.difficulty));
    /* Nearly every recipe works within a few drafts, so this ends soon. */
    Recipe recipe;
    do {
        recipe = recipe_choose(&generator->random, request.difficulty);
    } while (!follow_recipe(generator, &recipe));
    free(generator);
}

void generator_generate(LevelRequest request, Buffer *text)
{
    Level *const level = memory_zeroed(1, sizeof *level);
    generator_make(level, request);
    level_write(level, text);
    free(level);
}

void generator_write(uint64_t seed, int difficulty, Buffer *text)
{
    generator_generate((LevelRequest){.version = 1, .seed = seed, .difficulty = difficulty}, text);
}
