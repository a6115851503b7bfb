/* How a flight ended, as a strip at the edge of the plane, so that the flight stays in view. */
#ifndef SWERVE_UI_SCREENS_ROUND_RESULT_STRIP_H
#define SWERVE_UI_SCREENS_ROUND_RESULT_STRIP_H

#include "play/play.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/plane_layout.h"

/* For a planned round that is over. Draw the keys first. */
void result_strip_draw(const Play *play, const Caption *caption, PlaneLayout layout, Frame *frame);

/* Adds the few keys that matter most after a win. */
void result_strip_offer(const Play *play, const Frame *frame, Flow *keys);

#endif
