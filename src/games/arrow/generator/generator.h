/* Makes levels from seeds, the same on every machine.
 *
 * Each has a name, a par, a limit on ink and a stored solution that the real rules have flown for
 * three stars. A straight line clears none.
 *
 * From version 2, each is also fair to the shaky hand, and from middling difficulty up it gives the
 * naive player less than three stars.
 *
 * A request is a promise: a day's level is the same for everybody, in every release. The solver and
 * the rules decide which drafts are kept, and from version 2 so do the smoother and those two
 * players. A change to any can break that promise as surely as a change here. golden_test and
 * version_2_test notice. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_GENERATOR_H
#define SWERVE_GAMES_ARROW_GENERATOR_GENERATOR_H

#include "games/arrow/generator/recipe.h"

void generator_make(Level *level, LevelRequest request);

/* Appends that level's text. This is the `generate` of the game's Levels. */
void generator_generate(LevelRequest request, Buffer *text);

/* The same for version 1. */
void generator_write(uint64_t seed, int difficulty, Buffer *text);

#endif
