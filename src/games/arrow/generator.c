#include "games/arrow/generator.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/flight.h"
#include "games/arrow/generator/furnish.h"
#include "games/arrow/generator/recipe.h"
#include "games/arrow/solver.h"

enum {
    DRAFTS_FOR_RECIPE = 12,
    RETIMINGS_MAX = 6,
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

typedef struct {
    Level *level;
    Random random;
    Plan plan;
    Flight flight;
} Studio;

static double round_up(double value, int step)
{
    return step * ceil(value / step);
}

/* Stores the studio's plan as the solution, and sets par and ink by it. */
static bool set_terms(Studio *studio, double heat)
{
    Level *const level = studio->level;
    const double flown = flight_run(&studio->flight, level, &studio->plan).length / 10.0;
    double drawn = 0;
    for (int arrow = 0; arrow < LEVEL_ARROWS_MAX; arrow++)
        drawn = real_max(drawn, path_length(&studio->plan.paths[arrow]));
    level->par = round_up(flown * real_mix(PAR_EASY, PAR_HARD, heat), PAR_STEP);
    /* An echo with ink to spare could be drawn out in full. */
    level->ink = round_up(drawn * real_mix(INK_EASY, INK_HARD, level->echoes ? 1 : heat), INK_STEP);
    return plan_to_solution(&studio->plan, level);
}

static bool is_sound(Studio *studio)
{
    const Level *const level = studio->level;
    Error error;
    plan_from_solution(&studio->plan, level);
    if (!level_validate(level, &error) ||
        flight_run(&studio->flight, level, &studio->plan).stars < 3)
        return false;
    plan_begin(&studio->plan, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++)
        path_add(&studio->plan.paths[arrow], element_position(level_goal(level, arrow)));
    return flight_run(&studio->flight, level, &studio->plan).phase != PHASE_WON;
}

static bool glance(Studio *studio)
{
    return solver_glance(studio->level, &studio->plan).phase == PHASE_WON;
}

/* Whether the studio's plan wins, needs every key, and flies no arrow further than `most` on
 * average. */
static bool is_worthy(Studio *studio, double most)
{
    const Flight *const flight = &studio->flight;
    const Status status = flight_run(&studio->flight, studio->level, &studio->plan);
    const Letters keys = (2U << level_count(studio->level, ELEMENT_KEY)) - 2;
    return status.phase == PHASE_WON && flight->keys == keys &&
           flight_length(flight) / flight->arrow_count <= most;
}

/* Shifts the timing of the elements from `first` on until they spoil the studio's plan. */
static bool unsettle(Studio *studio, int first)
{
    Level *const level = studio->level;
    for (int i = 0; i < RETIMINGS_MAX; i++) {
        if (flight_run(&studio->flight, level, &studio->plan).phase != PHASE_WON)
            return true;
        for (int element = first; element < level->element_count; element++)
            furnish_retime(&level->elements[element], &studio->random);
    }
    return false;
}

/* Furnishes a layout, and leaves a way through it in the studio's plan. */
static bool complete(Studio *studio, Draft *draft)
{
    const Level *const level = studio->level;
    Plan *const plan = &studio->plan;
    if (level_has_solution(level)) {
        plan_from_solution(plan, level);
        return true;
    }
    /* Walls alone do not tell the way where it leads through a portal or off a mirror. */
    const bool is_plain = draft->lead != FEATURE_PORTAL && draft->lead != FEATURE_COAST;
    if (!(is_plain ? solver_shortest(level, plan) : glance(studio)) ||
        !furnish_errands(draft, plan) || !glance(studio) || !is_worthy(studio, real_mix(LENGTH_EASY, LENGTH_HARD, draft->heat)))
        return false;

    const double direct = flight_length(&studio->flight) / studio->flight.arrow_count;
    const double wait = real_mix(WAIT_EASY, WAIT_HARD, draft->heat);

    const int count = level->element_count;
    if (!furnish_hazards(draft, plan))
        return false;
    /* Hazards that could be ignored would be mere decoration. */
    return level->element_count == count ||
           (unsettle(studio, count) && glance(studio) && is_worthy(studio, direct + wait));
}

static bool try_draft(Studio *studio, const Recipe *recipe)
{
    Draft draft = {.level = studio->level,
                   .random = &studio->random,
                   .lead = recipe->lead, .features = recipe->features,
                   .heat = recipe->heat};
    draft.flips_across = random_chance(&studio->random, 0.3);
    draft.flips_down = random_chance(&studio->random, 0.5);
    memset(studio->level, 0, sizeof *studio->level);
    memcpy(studio->level->name, recipe->name, sizeof recipe->name);
    recipe->layout(&draft);
    return complete(studio, &draft) && set_terms(studio, recipe->heat) &&
           is_sound(studio);
}

static bool follow_recipe(Studio *studio, const Recipe *recipe)
{
    for (int i = 0; i < DRAFTS_FOR_RECIPE; i++) {
        if (try_draft(studio, recipe))
            return true;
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
