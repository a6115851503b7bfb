/* A beam search for one arrow's path. Every stride that is kept is followed by one for each rate of
 * turn, and the most promising of those are kept in their turn. Nothing in it knows how to wait:
 * where the way is shut, the arrows that survive are those that happened to go round. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_BEAM_H
#define SWERVE_GAMES_ARROW_SOLVER_BEAM_H

#include "games/arrow/solver/stride.h"

/* Keeps `width` strides at a time, until the scout's work is spent. Replaces `path` if it finds a
 * way that works in the model. */
bool beam_search(Scout *scout, int width, Path *path);

#endif
