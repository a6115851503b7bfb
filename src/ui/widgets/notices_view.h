/* What can appear over any screen. */
#ifndef SWERVE_UI_WIDGETS_NOTICES_VIEW_H
#define SWERVE_UI_WIDGETS_NOTICES_VIEW_H

#include "base/link.h"
#include "ui/frame.h"

/* Stands in for a screen that does not fit. */
void notices_draw_too_small(Frame *frame);

/* Frame rate, round trip and bytes a second, in the first row where they hide no words. */
void notices_draw_link(Frame *frame, Link link, int round_clock);

/* A message above the key row, wrapped if it is long. An empty one draws nothing. */
void notices_draw_message(Frame *frame, const char *notice);

/* A line over the start of the last row of keys, or of the status line if there is none. */
void notices_draw_whisper(Frame *frame, const char *whisper);

/* Writes what slow work is being done, such as "Looking for a way", in the middle of `row` or above
 * the keys, with a mark that turns as `ticks` pass and a way to call it off, which arrives as
 * ACTION_CLOSE. */
void notices_draw_working(Frame *frame, int row, const char *work, int ticks);

#endif
