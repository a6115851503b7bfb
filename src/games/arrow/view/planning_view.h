/* Shows a level that is being planned: its lines, pins, forecasts, hints and lessons. */
#ifndef SWERVE_GAMES_ARROW_VIEW_PLANNING_VIEW_H
#define SWERVE_GAMES_ARROW_VIEW_PLANNING_VIEW_H

#include "games/arrow/view/prospect.h"

/* Draws the whole scene of a round that is ready and has controls. */
void planning_draw(const Scene *scene, const Prospect *prospect, Canvas *canvas);

#endif
