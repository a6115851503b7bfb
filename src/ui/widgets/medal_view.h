/* How a mode's medals look, on every screen. */
#ifndef SWERVE_UI_WIDGETS_MEDAL_VIEW_H
#define SWERVE_UI_WIDGETS_MEDAL_VIEW_H

#include "play/ladder.h"
#include "ui/frame.h"

/* Its colour; for MEDAL_NONE, that of a medal still to be won. */
Style medal_style(Medal medal);

/* A mark for each medal up to `won`, and a ring for each above it, as in "●●◦◦". They take the
 * style of `won`. */
const char *medal_marks(Medal won);

/* The rows that medal_draw_ladder takes in `width` cells. */
int medal_ladder_height(int width);

/* Draws each medal with the score that wins it, centred in `area`. */
void medal_draw_ladder(Frame *frame, Area area, const Ladder *ladder);

/* The mark of one that has been won. */
const char *medal_mark(Medal medal);

/* As in "● Silver medal!". */
Title medal_news(Medal medal);

#endif
