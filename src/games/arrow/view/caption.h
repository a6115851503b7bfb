/* How a round of the arrow game stands, in words: its figures, advice and the keys on offer. */
#ifndef SWERVE_GAMES_ARROW_VIEW_CAPTION_H
#define SWERVE_GAMES_ARROW_VIEW_CAPTION_H

#include "games/arrow/view/prospect.h"

/* The Game table's `caption`. `prospect` is NULL unless the round is being planned. */
void arrow_caption(const Scene *scene, const Prospect *prospect, Caption *caption);

#endif
