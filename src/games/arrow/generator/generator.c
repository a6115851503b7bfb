#include "games/arrow/generator/generator.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/angle.h"
#include "core/scalar.h"
#include "games/arrow/flight.h"
#include "games/arrow/generator/furnish.h"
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

/* Each pair runs from no heat to full heat. */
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
} Studio;

static double round_up(double value, int step)
{
    return step * real_ceil(value / step);
}

static bool wins(Studio *studio, const Plan *plan)
{
    return flight_run(&studio->flight, studio->level, plan).phase == PHASE_WON;
}

static double longest_path(const Plan *plan)
{
    double longest = 0;
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
        longest = real_max(longest, path_length(&plan->paths[arrow]));
    }
    return longest;
}

/* Stores the studio's plan as the solution, and sets par and ink by it. */
static bool set_terms(Studio *studio, double heat)
{
    Level *const level = studio->level;
    const double flown = flight_run(&studio->flight, level, &studio->plan).length / 10.0;
    const double drawn = longest_path(&studio->plan);
    level->par = round_up(flown * real_mix(PAR_EASY, PAR_HARD, heat), PAR_STEP);
    /* A player may trace a coast that the solver's line cuts short. But an echo with ink to spare
     * could be drawn out in full. */
    const double traced = real_max(drawn, flown / studio->flight.arrow_count);
    level->ink = round_up(
        level->echoes ? drawn * INK_HARD : traced * real_mix(INK_EASY, INK_HARD, heat), INK_STEP);
    return plan_to_solution(&studio->plan, level);
}

/* Moves each point after the start a little, to one side and another by turns. */
static void wobble(const Path *path, double angle, Path *wobbled)
{
    for (int i = 1; i < path->count; i++) {
        angle += vector_distance(path->points[i - 1], path->points[i]) / WOBBLE_LENGTH;
        path_add(wobbled, vector_advance(path->points[i], angle_direction(angle), WOBBLE_SIZE));
    }
}

/* Whether the studio's plan wins for a hand too, and not only for a machine. */
static bool is_forgiving(Studio *studio)
{
    int crashes = 0;
    for (int i = 0; i < WOBBLES && crashes <= 1; i++) {
        plan_begin(&studio->other, studio->level);
        for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++) {
            wobble(&studio->plan.paths[arrow], i * ANGLE_FULL_TURN / WOBBLES,
                   &studio->other.paths[arrow]);
        }
        crashes += !wins(studio, &studio->other);
    }
    return crashes <= 1;
}

static bool is_sound(Studio *studio)
{
    const Level *const level = studio->level;
    Error error;
    plan_from_solution(&studio->plan, level);
    if (!level_validate(level, &error) ||
        flight_run(&studio->flight, level, &studio->plan).stars < 3 || !is_forgiving(studio)) {
        return false;
    }
    plan_begin(&studio->plan, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        path_add(&studio->plan.paths[arrow], element_position(level_goal(level, arrow)));
    }
    return !wins(studio, &studio->plan);
}

/* Puts a way through in the studio's plan, drawn with no more than `ink`; 0 is no limit. A limit
 * also ends a hopeless search early. */
static bool find_way(Studio *studio, double ink)
{
    studio->level->ink = ink;
    return solver_glance(studio->level, &studio->plan).phase == PHASE_WON;
}

/* Whether the studio's plan needs every key, and flies no arrow further than `most` on average. */
static bool is_worthy(Studio *studio, double most)
{
    const Flight *const flight = &studio->flight;
    const Letters keys = (2U << level_count(studio->level, ELEMENT_KEY)) - 2;
    return wins(studio, &studio->plan) && flight->keys == keys &&
           flight_length(flight) / flight->arrow_count <= most;
}

static bool add_errands(Studio *studio, Draft *draft)
{
    /* Walls alone do not tell the way where it leads through a portal or off a mirror. */
    const bool coasts = draft->lead == FEATURE_PORTAL || draft->lead == FEATURE_COAST;
    if (!(coasts ? find_way(studio, 0) : solver_shortest(studio->level, &studio->plan)) ||
        !furnish_errands(draft, &studio->plan) || !find_way(studio, 0) ||
        !furnish_oneways(draft, &studio->plan)) {
        return false;
    }
    return (wins(studio, &studio->plan) || find_way(studio, 0)) &&
           is_worthy(studio, real_mix(LENGTH_EASY, LENGTH_HARD, draft->heat));
}

/* Hazards that could be ignored would be mere decoration, so they are timed to spoil the direct
 * way and yet leave another. */
static bool time_hazards(Studio *studio, double wait)
{
    Level *const level = studio->level;
    studio->other = studio->plan;
    for (int i = 0; wins(studio, &studio->other); i++) {
        if (i == RETIMINGS_MAX) {
            return false;
        }
        timing_shuffle(level, &studio->random);
    }
    if (!find_way(studio, longest_path(&studio->other) + wait) || !is_worthy(studio, HUGE_VAL)) {
        return false;
    }

    studio->uneased = *level;
    timing_ease(level, &studio->plan);
    if (wins(studio, &studio->other) || !wins(studio, &studio->plan)) {
        *level = studio->uneased;
    }
    return true;
}

/* Furnishes a layout, and leaves a way through it in the studio's plan. */
static bool complete(Studio *studio, Draft *draft)
{
    const Level *const level = studio->level;
    if (level_has_solution(level)) {
        plan_from_solution(&studio->plan, level);
        return true;
    }
    if (!add_errands(studio, draft)) {
        return false;
    }
    const int count = level->element_count;
    return furnish_hazards(draft, &studio->plan) &&
           (level->element_count == count ||
            time_hazards(studio, real_mix(WAIT_EASY, WAIT_HARD, draft->heat)));
}

static bool try_draft(Studio *studio, const Recipe *recipe)
{
    Draft draft = recipe_draft(recipe, studio->level, &studio->random);
    return complete(studio, &draft) && set_terms(studio, recipe->heat) && is_sound(studio);
}

static bool follow_recipe(Studio *studio, const Recipe *recipe)
{
    for (int i = 0; i < DRAFTS_FOR_RECIPE; i++) {
        if (try_draft(studio, recipe)) {
            return true;
        }
    }
    return false;
}

void generator_make(Level *level, uint64_t seed, int difficulty)
{
    Studio *const studio = memory_zeroed(1, sizeof *studio);
    studio->level = level;
    studio->random = random_seeded(hash_integer(hash_unsigned(HASH_START, seed), difficulty));
    /* Nearly every recipe works within a few drafts, so this ends soon. */
    Recipe recipe;
    do {
        recipe = recipe_choose(&studio->random, difficulty);
    } while (!follow_recipe(studio, &recipe));
    free(studio);
}

void generator_write(uint64_t seed, int difficulty, Buffer *text)
{
    Level *const level = memory_zeroed(1, sizeof *level);
    generator_make(level, seed, difficulty);
    level_write(level, text);
    free(level);
}
