/* Makes levels from seeds, the same on every machine.
 *
 * Each has a name, a par, a limit on ink and a stored solution that the real rules have flown for
 * three stars. A straight line clears none, and each is fair to the shaky hand. From middling
 * difficulty up, the naive player gets less than three stars.
 *
 * The solver, the rules, the smoother and those two players decide which drafts are kept. So a
 * change to any of them can change what a request gives, and then GENERATOR_VERSION must be raised.
 * version_2_test notices. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_GENERATOR_H
#define SWERVE_GAMES_ARROW_GENERATOR_GENERATOR_H

#include "games/arrow/generator/draft.h"

void generator_make(Level *level, LevelRequest request);

/* Appends that level's text. This is the `generate` of the game's Levels. */
void generator_generate(LevelRequest request, Buffer *text);

/* recipe.c: chooses what a generated level is to be: its layout, its features and its name. */

enum {
    GENERATOR_VERSION = 2,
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
    bool must_defeat_naive; /* give the naive player less than three stars */
    char name[LEVEL_NAME_SIZE];
} Recipe;

/* Each feature is the lead at one difficulty, alone, and may appear at any above it. Difficulty 0
 * is a fair level with any lead. */
Recipe recipe_for(Random *random, LevelRequest request);

/* Empties `level`, names it, and draws the recipe's layout on it, one way round or another. */
Draft recipe_draft(const Recipe *recipe, Level *level, Random *random);

#endif
