#include "games/arrow/generator/generator.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/arrow/flight/flight.h"
#include "games/arrow/generator/populate.h"
#include "games/arrow/players/players.h"
#include "games/arrow/solver/solver.h"

enum {
    DRAFTS = 3,   /* to try, before another recipe is chosen */
    PAR_STEP = 5, /* par and ink are round numbers */
    INK_STEP = 10,

    /* Of the shaky hand. */
    DRAGS_LEAST = 38,
    DRAGS_FOR_CRASH = 20, /* each crash adds so many */
    DRAG_CRASHES_MOST = 3,
    DRAGS_BETWEEN_CRASHES = 16, /* on average: a level that begins worse is given up at once */
};
#define SHAKE_HARSH (1.3 * SHAKE_USUAL)

/* Each pair runs from no hardness to full hardness. */
#define PAR_EASY 1.10 /* times the length of the solution */
#define PAR_HARD 1.04
#define INK_EASY 1.50
#define INK_HARD 1.15
#define LENGTH_EASY 380.0 /* the longest solution that is not a chore to draw */
#define LENGTH_HARD 480.0
#define WAIT_EASY 50.0 /* what hazards may add to that */
#define WAIT_HARD 110.0

/* Of a short level, in units. */
#define SHORT_WAY_MOST 240.0
#define SHORT_WAIT 30.0
#define SAFE_WAY_MOST 320.0
#define SAFE_WAY_EXCESS 15.0 /* over the short way, at least: so that the risk is worth taking */

typedef struct {
    Level *level;
    Random random;
    Recipe recipe;
    Plan plan;     /* the best way through the level as it stands */
    Plan other;    /* to compare with that */
    Level variant; /* of the level, to try something on or to go back to */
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
static bool set_par_and_ink(Generator *generator, double hardness)
{
    Level *const level = generator->level;
    const double flown = flight_run(&generator->flight, level, &generator->plan).length / 10.0;
    const double drawn = longest_path(&generator->plan);
    level->par = round_up(flown * real_mix(PAR_EASY, PAR_HARD, hardness), PAR_STEP);
    /* A player may trace a coast that the solver's line cuts short. But an echo with ink to spare
     * could be drawn out in full. */
    const double traced = real_max(drawn, flown / generator->flight.arrow_count);
    /* In a puzzle, a worse answer should still be worth a star or two. */
    const double spare = real_mix(INK_EASY, INK_HARD, generator->recipe.is_puzzle ? 0 : hardness);
    level->ink = round_up(level->echoes ? drawn * INK_HARD : traced * spare, INK_STEP);
    return plan_to_solution(&generator->plan, level);
}

static bool straight_line_wins(Generator *generator)
{
    const Level *const level = generator->level;
    plan_begin(&generator->other, level);
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        path_add(&generator->other.paths[arrow], element_position(level_goal(level, arrow)));
    }
    return wins(generator, &generator->other);
}

/* Whether the shaky hand clears the level nearly every time. Hundreds of usual drags would take too
 * long. A harsher shake makes crashes several times as common, so a few dozen tell as much. The
 * level alone decides the noise, so the answer is the same on every machine. */
static bool suits_hand(const Level *level, const Plan *plan)
{
    ShakyHand *const hand = shaky_hand_create(level, plan);
    Random random = random_seeded(level_hash_as_written(level));
    int crashes = 0;
    bool is_fair = true;
    for (int i = 0; i < DRAGS_LEAST + crashes * DRAGS_FOR_CRASH && is_fair; i++) {
        crashes += !shaky_hand_clears(hand, SHAKE_HARSH, &random);
        is_fair = crashes <= int_min(1 + i / DRAGS_BETWEEN_CRASHES, DRAG_CRASHES_MOST);
    }
    shaky_hand_destroy(hand);
    return is_fair;
}

/* The cheaper questions come first. */
static bool is_sound(Generator *generator, const Recipe *recipe)
{
    const Level *const level = generator->level;
    Error error;
    plan_from_solution(&generator->plan, level);
    return level_validate(level, &error) &&
           flight_run(&generator->flight, level, &generator->plan).stars == 3 &&
           !straight_line_wins(generator) &&
           (recipe->naive_stars == 3 || naive_player_try(level).stars <= recipe->naive_stars) &&
           suits_hand(level, &generator->plan);
}

/* Puts a way through in the generator's plan, drawn with no more than `ink`; 0 is no limit. A limit
 * also ends a hopeless search early. */
static bool find_way(Generator *generator, double ink)
{
    generator->level->ink = ink;
    return solver_steady_search(generator->level, &generator->plan).phase == PHASE_WON;
}

/* Whether the plan needs every key, and flies no arrow further than `most` on average. */
static bool is_good_plan(Generator *generator, double most)
{
    const Flight *const flight = &generator->flight;
    const Letters keys = (2U << level_count(generator->level, ELEMENT_KEY)) - 2;
    return wins(generator, &generator->plan) && flight->keys == keys &&
           flight_length(flight) / flight->arrow_count <= most;
}

static bool add_shortcut(Generator *generator, Draft *draft)
{
    return solver_shortest(generator->level, &generator->plan) &&
           populate_shortcut(draft, &generator->plan);
}

/* A short cut that the best way does not take would be mere decoration. */
static bool takes_portal(const Level *level, const Path *path)
{
    const Element *const portal = level_find(level, ELEMENT_PORTAL, 0);
    for (int along = 0; along < path_length(path); along += 2) {
        if (element_distance(portal, path_point_at(path, along), (Moment){0}) < 0) {
            return true;
        }
    }
    return false;
}

static bool add_pickups(Generator *generator, Draft *draft)
{
    /* Walls alone do not tell the way where it leads through a portal. */
    const bool coasts = level_has_coasts(draft->level);
    if (!(coasts ? find_way(generator, 0) : solver_shortest(generator->level, &generator->plan)) ||
        !populate_pickups(draft, &generator->plan) || !find_way(generator, 0) ||
        (draft->lead == FEATURE_SHORTCUT &&
         !takes_portal(draft->level, &generator->plan.paths[0])) ||
        !populate_oneways(draft, &generator->plan)) {
        return false;
    }
    return (wins(generator, &generator->plan) || find_way(generator, 0)) &&
           is_good_plan(generator, real_mix(LENGTH_EASY, LENGTH_HARD, draft->hardness));
}

/* Hazards that could be ignored would be mere decoration, so the earliest is timed to spoil the
 * direct way, and a search finds another. The rest are timed to let that one by, which needs no
 * search. */
static bool add_hazards(Generator *generator, Draft *draft)
{
    Level *const level = generator->level;
    if (!populate_hazards(draft, &generator->plan)) {
        return false;
    }
    const int count = level->element_count;
    int trap = 0;
    while (trap < count && element_type(level->elements[trap].kind)->hazard != HAZARD_TIMED) {
        trap++;
    }
    if (trap == count) {
        return true;
    }
    const double wait =
        draft->is_short ? SHORT_WAIT : real_mix(WAIT_EASY, WAIT_HARD, draft->hardness);
    generator->other = generator->plan;
    timing_put_earliest_first(level, trap, &generator->other);
    level->element_count = trap + 1;
    timing_catch(level, trap, &generator->other);
    if (wins(generator, &generator->other) ||
        !find_way(generator, longest_path(&generator->other) + wait) ||
        !is_good_plan(generator, HUGE_VAL)) {
        return false;
    }

    /* A search finds the first moment at which a way is open, and a hand needs the middle one. */
    const Element unspared = level->elements[trap];
    if (timing_spare(level, trap, &generator->plan) == 0 || wins(generator, &generator->other)) {
        level->elements[trap] = unspared;
    }
    level->element_count = count;
    /* A short level keeps them all, as its safe way is measured round their places. */
    return timing_spare(level, trap + 1, &generator->plan) == count - trap - 1 || !draft->is_short;
}

static bool complete_puzzle(Generator *generator)
{
    Level *const level = generator->level;
    const int last = level->element_count - 1;
    if (generator->plan.paths[0].count < 2 && !find_way(generator, 0)) {
        return false;
    }
    populate_headings(level, &generator->plan);
    /* A layout adds a rotor last, and leaves its angle to be set. */
    return level->elements[last].kind != ELEMENT_ROTOR ||
           timing_spare(level, last, &generator->plan) > 0;
}

/* Populates a layout, and leaves a way through it in the generator's plan. */
static bool complete(Generator *generator, Draft *draft)
{
    if (generator->recipe.is_puzzle) {
        return complete_puzzle(generator);
    }
    if ((draft->lead == FEATURE_SHORTCUT && !add_shortcut(generator, draft)) ||
        !add_pickups(generator, draft)) {
        return false;
    }
    return add_hazards(generator, draft);
}

/* Whether the solution is short, and a longer way takes every gem without passing a hazard. If so,
 * it gives the level ink enough for that. */
static bool offers_choice(Generator *generator, const Draft *draft)
{
    Level *const level = generator->level;
    Level *const closed = &generator->variant;
    *closed = *level;
    closed->ink = SAFE_WAY_MOST;
    for (int i = 0; i < draft->claimed.count; i++) {
        const Box box = draft->claimed.boxes[i];
        level_add(closed, &(Element){.kind = ELEMENT_WALL,
                                     .values = {box.x, box.y, box.width, box.height}});
    }
    level_remove(closed, element_kinds(HAZARD_TIMED));
    const double short_way = longest_path(&generator->plan);
    if (short_way > SHORT_WAY_MOST ||
        solver_steady_search(closed, &generator->other).phase != PHASE_WON) {
        return false;
    }
    const double safe_way = longest_path(&generator->other);
    level->ink = round_up(safe_way * INK_HARD, INK_STEP);
    return safe_way >= short_way + SAFE_WAY_EXCESS && wins(generator, &generator->other);
}

static bool follow_recipe(Generator *generator)
{
    const Recipe *const recipe = &generator->recipe;
    for (int i = 0; i < DRAFTS; i++) {
        Draft draft = recipe_draft(recipe, generator->level, &generator->plan, &generator->random);
        if (complete(generator, &draft) && set_par_and_ink(generator, recipe->hardness) &&
            (!recipe->is_short || offers_choice(generator, &draft)) &&
            is_sound(generator, recipe)) {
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
    do {
        generator->recipe = recipe_for(&generator->random, request);
    } while (!follow_recipe(generator));
    free(generator);
}

void generator_generate(LevelRequest request, Buffer *text)
{
    Level level;
    generator_make(&level, request);
    level_write(&level, text);
}

bool generator_could_have_made(const char *text)
{
    Generator *const generator = memory_zeroed(1, sizeof *generator);
    Level *const level = generator->level = &generator->variant;
    level_parse_valid(level, text);
    plan_from_solution(&generator->plan, level);
    const bool could = level->par > 0 && level->ink > 0 && level_count(level, ELEMENT_GEM) > 0 &&
                       flight_run(&generator->flight, level, &generator->plan).stars == 3 &&
                       !straight_line_wins(generator);
    free(generator);
    return could;
}
