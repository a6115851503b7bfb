/* Makes levels from seeds, the same on every machine.
 *
 * Each has a name, a par, a limit on ink and a stored solution that the real rules have flown for
 * three stars. A straight line clears none.
 *
 * A seed is a promise: a day's level is the same for everybody, in every release. The solver and
 * the rules decide which drafts are kept, so a change to either can break that promise as surely as
 * a change here. golden_test notices. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_GENERATOR_H
#define SWERVE_GAMES_ARROW_GENERATOR_GENERATOR_H

#include "games/arrow/level/level.h"

/* `difficulty` counts from 1 without limit; 0 lets the seed choose. */
void generator_make(Level *level, uint64_t seed, int difficulty);

/* Appends that level's text. This is the `generate` of the game's Levels. */
void generator_write(uint64_t seed, int difficulty, Buffer *text);

#endif
