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

#include "games/arrow/generator/recipe.h"

void generator_make(Level *level, LevelRequest request);

/* Appends that level's text. This is the `generate` of the game's Levels. */
void generator_generate(LevelRequest request, Buffer *text);

#endif
