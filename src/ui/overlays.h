/* What can appear over any screen. */
#ifndef SWERVE_UI_OVERLAYS_H
#define SWERVE_UI_OVERLAYS_H

#include "base/link.h"
#include "ui/frame.h"

/* Stands in for a screen that does not fit. */
void overlay_too_small(Frame *frame);

/* Frame rate, round trip and bytes a second, under the status line. */
void overlay_link(Frame *frame, Link link, int round_clock);

/* A message above the key row, wrapped if it is long. An empty one draws nothing. */
void overlay_notice(Frame *frame, const char *notice);

#endif
