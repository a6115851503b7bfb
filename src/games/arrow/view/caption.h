/* How a round of the arrow game stands, in words: its figures, advice and the keys on offer. */
#ifndef SWERVE_GAMES_ARROW_VIEW_CAPTION_H
#define SWERVE_GAMES_ARROW_VIEW_CAPTION_H

#include "games/game.h"

/* The Game table's `caption`. */
void arrow_caption(const Scene *scene, Caption *caption);

#endif
