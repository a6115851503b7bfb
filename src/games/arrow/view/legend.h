/* Help on the things that one level holds. */
#ifndef SWERVE_GAMES_ARROW_VIEW_LEGEND_H
#define SWERVE_GAMES_ARROW_VIEW_LEGEND_H

#include "games/arrow/level/level.h"

/* Appends a line for each. What the campaign teaches last comes first. */
void legend_write(const Level *level, Buffer *text);

#endif
