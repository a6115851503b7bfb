/* Makes levels from seeds, the same on every machine.
 *
 * Each has a name, a par, a limit on ink and a stored solution that the real rules have flown for
 * three stars. A straight line clears none, and each is fair to the shaky hand. From middling
 * difficulty up, the naive player gets less than three stars, and on a puzzle less than two.
 *
 * Every daily is a puzzle, and so is every other level of a run from middling difficulty up. The
 * rest are layouts that populate.c fills with gems and hazards.
 *
 * The solver, the rules, the smoother and those two players decide which drafts are kept. So a
 * change to any of them can change what a request gives, and then GENERATOR_VERSION must be raised.
 * pinned_test notices. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_GENERATOR_H
#define SWERVE_GAMES_ARROW_GENERATOR_GENERATOR_H

#include "games/arrow/generator/draft.h"

void generator_make(Level *level, LevelRequest request);

/* Appends that level's text. This is the `generate` of the game's Levels. */
void generator_generate(LevelRequest request, Buffer *text);

/* The `could_be_generated` of the game's Levels. */
bool generator_could_have_made(const char *text);

/* recipe.c: chooses what a generated level is to be: its layout, its features and its name. */

enum {
    GENERATOR_VERSION = 3,
    GENERATOR_MIDDLING = 10, /* from this difficulty up, a level defeats the naive player */
    GENERATOR_HARDEST = 30,  /* levels beyond this difficulty are new, but no harder */
};

typedef struct {
    void (*layout)(Draft *draft);
    Feature lead;      /* what the level is about */
    Features features; /* the lead among them */
    double hardness;   /* as in Draft */
    Formation formation;
    bool is_short;
    bool is_puzzle;  /* its layout is the whole level, and it has no features */
    int naive_stars; /* the most that the naive player may get */
    char name[LEVEL_NAME_SIZE];
} Recipe;

/* The request alone decides the layout. Each easy difficulty brings in a feature, alone, which may
 * appear at any above it. Difficulty 0 is one that the seed chooses, from middling up. */
Recipe recipe_for(Random *random, LevelRequest request);

/* Empties `level`, names it, and draws the recipe's layout on it, one way round or another. */
Draft recipe_draft(const Recipe *recipe, Level *level, Plan *plan, Random *random);

#endif
