/* The table that follows each level of a sprint, and the podium that follows the last. */
#ifndef SWERVE_UI_SCREENS_ROOMS_SPRINT_RESULTS_H
#define SWERVE_UI_SCREENS_ROOMS_SPRINT_RESULTS_H

#include "play/sprint/sprint.h"
#include "ui/frame.h"

void sprint_draw_table(const Sprint *sprint, Frame *frame);
void sprint_draw_podium(const Sprint *sprint, Frame *frame, Area body);

#endif
