/* Chooses what a generated level is to be: its layout, its features and its name. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_RECIPE_H
#define SWERVE_GAMES_ARROW_GENERATOR_RECIPE_H

#include "games/arrow/generator/draft.h"

enum {
    GENERATOR_HARDEST = 30 /* levels beyond this difficulty are new, but no harder */
};

typedef struct {
    void (*layout)(Draft *draft);
    Feature lead;      /* what the level is about */
    Features features; /* the lead among them */
    double hardness;   /* as in Draft */
    char name[LEVEL_NAME_SIZE];
} Recipe;

/* Each feature is the lead at one difficulty, alone, and may appear at any above it. Difficulty 0
 * is a fair level with any lead. */
Recipe recipe_choose(Random *random, int difficulty);

/* Empties `level`, names it, and draws the recipe's layout on it, one way round or another. */
Draft recipe_draft(const Recipe *recipe, Level *level, Random *random);

#endif
