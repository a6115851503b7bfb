/* Draws a Play: the round, the bars, and the card that the moment calls for. */
#ifndef SWERVE_UI_SCREENS_ROUND_PLAY_VIEW_H
#define SWERVE_UI_SCREENS_ROUND_PLAY_VIEW_H

#include "ui/screens/round/play_cards.h"

/* Notes in `view` where the plane fell. */
void play_view_draw(PlayView *view, Frame *frame);

#endif
