/* The author's medals: for each built-in level, the shortest flight that a mouse is known to have
 * made. They are kept apart from the levels, whose text never changes, and found by identity. */
#ifndef SWERVE_GAMES_ARROW_MEDALS_H
#define SWERVE_GAMES_ARROW_MEDALS_H

#include "games/levels.h"

/* The length of the author's flight, in tenths of a unit; 0 for a level that has none. */
int medal_length(Hash identity);

/* Appends the commands that launch that flight, if there is one. */
void medal_launch(Hash identity, Commands *launch);

#endif
