/* Finds a gap between walls that an arrow fits through, but that is too narrow for a hand. */
#ifndef SWERVE_GAMES_ARROW_EDITOR_GAPS_H
#define SWERVE_GAMES_ARROW_EDITOR_GAPS_H

#include "games/arrow/flight/flight.h"

#define GAP_FAIR 8.0 /* units: two rows of an 80x24 terminal */

/* The narrowest such gap, from side to side; or a segment with no length. The plane's edge is a
 * wall. Given a `flight`, only the gaps that its trails pass through count. */
Segment gap_find_narrowest(const Level *level, const Flight *flight);

#endif
