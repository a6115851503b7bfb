/* A beam search for one arrow's path. Every step that is kept is followed by one for each rate of
 * turn, and the most promising of those are kept in their turn. Nothing in it knows how to wait:
 * where the way is shut, the arrows that survive are those that happened to go round. */
#ifndef SWERVE_GAMES_ARROW_SOLVER_BEAM_SEARCH_H
#define SWERVE_GAMES_ARROW_SOLVER_BEAM_SEARCH_H

#include "games/arrow/solver/search_step.h"

/* Keeps `width` steps at a time, until the context's work is spent. Replaces `path` if it finds a
 * way that works in the model. */
bool beam_search(SearchContext *context, int width, Path *path);

#endif
