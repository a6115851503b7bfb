/* The sign that something slow is under way. */
#ifndef SWERVE_UI_WIDGETS_WORKING_H
#define SWERVE_UI_WIDGETS_WORKING_H

#include "ui/frame.h"

/* Writes what is being done, such as "Looking for a way", in the middle of `row`, with a mark that
 * turns as `ticks` pass and a way to call it off, which arrives as ACTION_CLOSE. */
void working_draw(Frame *frame, int row, const char *work, int ticks);

#endif
